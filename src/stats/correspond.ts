import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { sum } from '../base/arrays.ts';
import { InputError, UsageError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { choice, integer } from '../base/options.ts';
import { tableOf, withNotes } from '../base/result.ts';
import { type Counted, countedIn } from '../codes/features.ts';
import { RULES } from '../codes/rules.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { featureTotals } from '../corpus/matrix.ts';
import { keepPlaces } from '../corpus/places.ts';
import { TYING_OPTIONS } from '../corpus/vocabulary.ts';
import { countByGroup, GROUP_OPTIONS, inGroup, type NamedCounts, nameOfGrouping } from './groups.ts';
import { say } from './messages.ts';

const MAX_GROUPS = 2000;
const NEGLIGIBLE = 1e-12;

export interface Correspondence {
  rows: [x: number, y: number][];
  columns: [x: number, y: number][];
  /** The share of the total inertia on each of the two axes. */
  inertia: [number, number];
  totalInertia: number;
}

/** The first two principal coordinates of a table's rows and columns. No row or column may be all zeros. */
export function correspondenceOf(table: number[][]): Correspondence {
  const counts = new Matrix(table);
  const total = counts.sum();
  const rowMasses = counts.sum('row').map((count) => count / total);
  const columnMasses = counts.sum('column').map((count) => count / total);
  const residuals = table.map((row, i) =>
    row.map((count, j) => (count / total - rowMasses[i] * columnMasses[j]) / Math.sqrt(rowMasses[i] * columnMasses[j])),
  );
  const { leftSingularVectors, rightSingularVectors, diagonal } = new SingularValueDecomposition(residuals, {
    autoTranspose: true,
  });
  const inertias = diagonal.map((value) => (value ** 2 > NEGLIGIBLE ? value ** 2 : 0));
  const totalInertia = sum(inertias);
  const coordinates = (vectors: Matrix, masses: number[]): [number, number][] =>
    masses.map((mass, point) => {
      // An axis has no direction of its own, so the first column is put on its negative side.
      const on = (axis: number): number =>
        inertias[axis]
          ? ((rightSingularVectors.get(0, axis) > 0 ? -1 : 1) * vectors.get(point, axis) * diagonal[axis]) /
            Math.sqrt(mass)
          : 0;
      return [on(0), on(1)];
    });
  return {
    rows: coordinates(leftSingularVectors, rowMasses),
    columns: coordinates(rightSingularVectors, columnMasses),
    inertia: [inertias[0] / totalInertia || 0, inertias[1] / totalInertia || 0],
    totalInertia,
  };
}

/** The most distinctive words are chosen among this many times as many of the commonest. */
const POOL = 3;

/** Of the words of the documents that are in a group, the commonest, or those whose χ² over the groups is highest. */
function mappedWords(
  counted: Counted,
  groups: NamedCounts[],
  { size, select }: { size: number; select: string },
): number[] {
  const totals = featureTotals(groups, counted.matrix.featureCount);
  const common = counted
    .ranking()
    .filter((id) => totals[id] > 0)
    .sort((a, b) => totals[b] - totals[a]);
  if (select === 'common') return common.slice(0, size);
  // χ² is the sum of O² / E, less the word's count.
  const [tokens, chi2] = [sum(totals), totals.map((total) => -total)];
  for (const { features, counts, total } of groups)
    for (const [place, id] of features.entries()) chi2[id] += (counts[place] ** 2 * tokens) / (total * totals[id]);
  const chosen = new Set(
    common
      .slice(0, POOL * size)
      .sort((a, b) => chi2[b] - chi2[a])
      .slice(0, size),
  );
  return common.filter((id) => chosen.has(id));
}

/** A map on which groups lie towards the words that they use more than others do. */
export const correspond = defineAnalysis({
  name: 'correspond',
  options: {
    ...GROUP_OPTIONS,
    size: integer(say('correspondSizeHelp'), 60, 2, 500),
    select: choice(say('selectHelp'), ['distinctive', 'common']),
    rules: RULES,
    ...TYING_OPTIONS,
  },
  compute(corpus, options) {
    if (options.by === undefined) throw new UsageError(say('correspondNeedsGroups'));
    const counted = countedIn(corpus, options, 'document');
    const { groups: allGroups, notes } = countByGroup(corpus, options, counted.matrix);
    if (allGroups.length > MAX_GROUPS) {
      throw new InputError(
        say('tooManyGroups', { column: nameOfGrouping(options.by), count: allGroups.length, limit: MAX_GROUPS }),
      );
    }
    const words = mappedWords(counted, allGroups, options);
    const groups = allGroups
      .map(({ name, features, counts }) => {
        const countOfWord = new Map(features.map((id, index) => [id, counts[index]]));
        return { name, counts: words.map((id) => countOfWord.get(id) ?? 0) };
      })
      .filter(({ counts }) => sum(counts) > 0);
    const { rows, columns, inertia, totalInertia } = correspondenceOf(
      words.map((_, word) => groups.map(({ counts }) => counts[word])),
    );
    const points = [
      ...columns.map(([x, y], group) => ({ label: groups[group].name, kind: 'group', x, y })),
      ...rows.map(([x, y], word) => ({ label: counted.nameAt(words[word]), kind: 'word', x, y })),
    ];
    const mapped = new Set(groups.map(({ name }) => name));
    const unmapped = allGroups.map(({ name }) => name).filter((name) => !mapped.has(name));
    if (unmapped.length > 0) notes.push(say('unmappedGroups', { unmapped: someOf(unmapped) }));
    return withNotes(tableOf(['label', 'kind', 'x', 'y'], points, { inertia, totalInertia }), [
      ...counted.notes,
      ...notes,
    ]);
  },
  evidence: {
    keys: () => ['label', 'kind'],
    places(corpus, options, { label, kind }) {
      if (options.by === undefined) throw new UsageError(say('correspondNeedsGroups'));
      const counted = countedIn(corpus, options, 'document');
      if (kind === 'word') return keepPlaces(counted.placesOf(label), inGroup(corpus, options));
      const mapped = mappedWords(counted, countByGroup(corpus, options, counted.matrix).groups, options);
      return keepPlaces(counted.placesOfAny(mapped), inGroup(corpus, options, String(label)));
    },
  },
});
