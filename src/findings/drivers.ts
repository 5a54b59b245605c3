import { lastAtMost, sum } from '../base/arrays.ts';
import { InputError, UsageError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { integer, SEED, share, text } from '../base/options.ts';
import { tableOf, withNotes } from '../base/result.ts';
import { countedIn } from '../codes/features.ts';
import { RULES } from '../codes/rules.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { NUMBER, numberIn } from '../corpus/cells.ts';
import { columnOf } from '../corpus/columns.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { type CountMatrix, keepFeatures, keepUnits, sharedUnits, unitCounts } from '../corpus/matrix.ts';
import { firstInEach, keepPlaces } from '../corpus/places.ts';
import { TYING_OPTIONS } from '../corpus/vocabulary.ts';
import { jaccard } from '../math/association.ts';
import { adjustedForMany } from '../math/significance.ts';
import { fitEffects } from './effects.ts';
import { say } from './messages.ts';

const [LEAST_DOCUMENTS, LEAST_USES] = [30, 5];
/** The regression has at most one word for this many documents. */
const DOCUMENTS_PER_WORD = 6;
/** Two words that share this much of their documents are one thing, as 新型 and コロナウイルス are. */
const INSEPARABLE = 0.8;

/** The documents that have a number in the column, and those numbers. */
function targetsOf(corpus: Corpus, column: string | undefined): { documents: number[]; targets: Float64Array } {
  if (column === undefined) throw new UsageError(say('needsTarget'));
  const { type, values } = columnOf(corpus, column);
  const documents = [...values.keys()].filter((document) => values[document] !== '');
  if (type !== 'number' && documents.length > 0)
    throw new InputError(
      say('notNumbers', {
        column,
        value: values.find((value) => value !== '' && !NUMBER.test(value.normalize('NFKC'))),
      }),
    );
  if (documents.length < LEAST_DOCUMENTS)
    throw new InputError(say('tooFewDocuments', { count: documents.length, least: LEAST_DOCUMENTS }));
  const targets = Float64Array.from(documents, (document) => numberIn(values[document]));
  if (targets.every((target) => target === targets[0])) throw new InputError(say('constantTarget', { column }));
  return { documents, targets };
}

/** Half of the words are the commonest, which have most to be held equal, and half are those whose documents differ most by themselves. */
function chooseWords(matrix: CountMatrix, candidates: number[], targets: Float64Array, size: number): number[] {
  const [uses, sums, mean] = [unitCounts(matrix), new Float64Array(matrix.featureCount), sum(targets) / targets.length];
  for (let unit = 0; unit < matrix.unitCount; unit++)
    for (let entry = matrix.starts[unit]; entry < matrix.starts[unit + 1]; entry++)
      sums[matrix.features[entry]] += targets[unit] - mean;
  const strengthOf = (id: number): number => sums[id] ** 2 / (uses[id] * (matrix.unitCount - uses[id]));
  const common = candidates.toSorted((a, b) => uses[b] - uses[a]);
  const telling = new Set(
    common
      .slice(size >> 1)
      .sort((a, b) => strengthOf(b) - strengthOf(a))
      .slice(0, size - (size >> 1)),
  );
  return common.filter((id, rank) => rank < size >> 1 || telling.has(id));
}

/** For each word, the commoner ones that it nearly always stands with. */
function twinsOf(matrix: CountMatrix): number[] {
  const [shared, size] = [sharedUnits(matrix), matrix.featureCount];
  const usesOf = (word: number): number => shared[word * (size + 1)];
  return Array.from({ length: size }, (_, word) => {
    for (let other = 0; other < word; other++)
      if (
        usesOf(other) < matrix.unitCount / 2 &&
        jaccard(shared[word * size + other], usesOf(word), usesOf(other)) >= INSEPARABLE
      )
        return other;
    return -1;
  });
}

/** The words or codes that go with a higher or a lower value, with the others and the document's length held equal. */
export const drivers = defineAnalysis({
  name: 'drivers',
  options: {
    target: text(say('targetHelp'), 'COLUMN'),
    rules: RULES,
    size: integer(say('driverSizeHelp'), 400, 1, 2000),
    fdr: share(say('fdrHelp'), undefined),
    seed: SEED,
    ...TYING_OPTIONS,
  },
  compute(corpus, options) {
    const { documents, targets } = targetsOf(corpus, options.target);
    const counted = countedIn(corpus, options, 'document');
    const all = keepUnits(counted.matrix, documents);
    const uses = unitCounts(all);
    const isTestable = (id: number): boolean => Math.min(uses[id], documents.length - uses[id]) >= LEAST_USES;
    const candidates = [...uses.keys()].filter(isTestable);
    const size = Math.min(options.size, Math.floor(documents.length / DOCUMENTS_PER_WORD));
    if (!counted.areWords && candidates.length > size)
      throw new InputError(say('tooManyCodes', { count: candidates.length, limit: size }));
    const chosen = counted.areWords ? chooseWords(all, candidates, targets, size) : candidates;
    const twins = twinsOf(keepFeatures(all, chosen));
    const features = chosen.filter((_, word) => !counted.areWords || twins[word] < 0);
    const lengths = Float64Array.from(documents, (document) =>
      Math.log1p(corpus.documentStarts[document + 1] - corpus.documentStarts[document]),
    );
    const { effects, r2 } = fitEffects(keepFeatures(all, features), lengths, targets, options.seed);
    // Every word that could have been chosen counts as a test.
    const adjusted = adjustedForMany(
      effects.map((effect) => effect?.p ?? 1),
      candidates.length,
    );
    const { fdr = counted.areWords ? 0.05 : 1 } = options;
    const rows = effects
      .flatMap((found, at) => {
        if (!found || adjusted[at] > fdr) return [];
        const { effect, low, high } = found;
        return {
          word: counted.nameAt(features[at]),
          effect,
          low,
          high,
          documents: uses[features[at]],
          pAdjusted: adjusted[at],
        };
      })
      .sort((a, b) => Math.abs(b.effect) / (b.high - b.low) - Math.abs(a.effect) / (a.high - a.low));
    const shown = new Set(rows.map(({ word }) => word));
    const pairs = twins.flatMap((twin, word) =>
      twin >= 0 && shown.has(counted.nameAt(chosen[twin]))
        ? `${counted.nameAt(chosen[twin])} = ${counted.nameAt(chosen[word])}`
        : [],
    );
    const untested = counted.areWords
      ? []
      : counted.ranking().filter((id) => !isTestable(id) || !effects[features.indexOf(id)]);
    const notes = [
      ...counted.notes,
      documents.length < corpus.documents.length &&
        say('unrated', { count: corpus.documents.length - documents.length, column: options.target }),
      pairs.length > 0 && say(counted.areWords ? 'twins' : 'twinCodes', { pairs: someOf(pairs) }),
      untested.length > 0 && say('untestedCodes', { codes: someOf(untested.map(counted.nameAt)), least: LEAST_USES }),
    ].filter((note) => note !== false);
    const summary = { documents: documents.length, mean: sum(targets) / targets.length, tested: features.length, r2 };
    return withNotes(tableOf(['word', 'effect', 'low', 'high', 'documents', 'pAdjusted'], rows, summary), notes);
  },
  evidence: {
    keys: () => ['word'],
    places(corpus, options, { word }) {
      const rated = new Set(targetsOf(corpus, options.target).documents);
      const places = firstInEach(countedIn(corpus, options, 'document').placesOf(word), corpus.documentStarts);
      return keepPlaces(places, (start) => rated.has(lastAtMost(corpus.documentStarts, start)));
    },
  },
});
