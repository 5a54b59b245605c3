import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { sum } from '../base/arrays.ts';
import { InputError, UsageError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { integer } from '../base/options.ts';
import { tableOf, withNotes } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { featureTotals } from '../corpus/matrix.ts';
import { keepPlaces, placesOfTokens, placesOfWord } from '../corpus/places.ts';
import { contentWordsOf, TYING_OPTIONS } from '../corpus/vocabulary.ts';
import { BY, type Comparison, countByColumn, inGroup, nameOfGrouping } from './groups.ts';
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

/** The commonest words of the documents that are in a group. */
function mappedWords({ vocabulary, groups }: Omit<Comparison, 'notes'>, size: number): number[] {
  const totals = featureTotals(groups, vocabulary.size);
  return vocabulary
    .ranking()
    .filter((id) => totals[id] > 0)
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, size);
}

/** A map on which groups lie towards the words that they use more than others do. */
export const correspond = defineAnalysis({
  name: 'correspond',
  options: { by: BY, size: integer(say('correspondSizeHelp'), 60, 2, 500), ...TYING_OPTIONS },
  compute(corpus, options) {
    if (options.by === undefined) throw new UsageError(say('correspondNeedsGroups'));
    const { vocabulary, groups: allGroups, notes } = countByColumn(corpus, options.by, options);
    if (allGroups.length > MAX_GROUPS) {
      throw new InputError(
        say('tooManyGroups', { column: nameOfGrouping(options.by), count: allGroups.length, limit: MAX_GROUPS }),
      );
    }
    const words = mappedWords({ vocabulary, groups: allGroups }, options.size);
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
      ...rows.map(([x, y], word) => ({ label: vocabulary.wordAt(words[word]), kind: 'word', x, y })),
    ];
    const mapped = new Set(groups.map(({ name }) => name));
    const unmapped = allGroups.map(({ name }) => name).filter((name) => !mapped.has(name));
    if (unmapped.length > 0) notes.push(say('unmappedGroups', { unmapped: someOf(unmapped) }));
    return withNotes(tableOf(['label', 'kind', 'x', 'y'], points, { inertia, totalInertia }), notes);
  },
  evidence: {
    keys: () => ['label', 'kind'],
    places(corpus, options, { label, kind }) {
      if (options.by === undefined) throw new UsageError(say('correspondNeedsGroups'));
      if (kind === 'word') return keepPlaces(placesOfWord(corpus, options, label), inGroup(corpus, options.by));
      const mapped = new Set(mappedWords(countByColumn(corpus, options.by, options), options.size));
      const { wordIds } = contentWordsOf(corpus, options);
      return keepPlaces(
        placesOfTokens(corpus, (type) => mapped.has(wordIds[type])),
        inGroup(corpus, options.by, String(label)),
      );
    },
  },
});
