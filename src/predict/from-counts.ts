import { Interner, sum, withRoom } from '../base/arrays.ts';
import { InputError, UsageError } from '../base/errors.ts';
import { resolveOptions, type ValuesOf } from '../base/options.ts';
import { type CountFolder, readCounts } from '../formats/counts.ts';
import { requireMemory } from '../formats/memory.ts';
import { countNgrams } from './count.ts';
import { say } from './messages.ts';
import { type LanguageModel, UNKNOWN_ID } from './model.ts';
import { chooseVocabulary } from './sequence.ts';
import { modelOf, PREDICT_TRAIN_OPTIONS } from './train.ts';
import { wordOfWritten } from './typed-ngrams.ts';
import { END, makeWord, SPECIAL_WORDS } from './words.ts';

/** The model keeps its counts in 32 bits. */
const MAX_TOKENS = 2 ** 31 - 1;
const BYTES_PER_WORD = 40;

/** A model from the count files of `spark ngrams`, whose length is its order. */
export async function languageModelOfCounts(
  { name, kind, options: { n = 0, unit }, parts }: CountFolder,
  given: Partial<ValuesOf<typeof PREDICT_TRAIN_OPTIONS>> = {},
  onNote?: (note: string) => void,
): Promise<LanguageModel> {
  if (kind !== 'ngrams' || unit === 'char') throw new InputError(say('notNgramCounts', { name }));
  const { order, coverage, maxWords, size } = resolveOptions(PREDICT_TRAIN_OPTIONS, { order: n, ...given });
  if (order !== n) throw new UsageError(say('orderMismatch', { name, n, order: n }));
  if (unit !== 'typed') onNote?.(say('countsNotTyped', { name, unit }));

  const names = new Interner();
  const entries = SPECIAL_WORDS.map((special) => ({ ...makeWord(special), count: 0, index: names.idOf(special) }));
  const entryOfWritten = new Map<string, number>();
  const entryOf = (written: string): number => {
    if (!entryOfWritten.has(written)) {
      const word = wordOfWritten(written);
      const index = names.idOf(word.id);
      entries[index] ??= { ...word, count: 0, index };
      entryOfWritten.set(written, index);
    }
    return entryOfWritten.get(written) as number;
  };
  // A gap, which is -1 for now, stands before and after each n-gram.
  let [ids, weights, rows] = [new Int32Array(1024), new Float64Array(1024), 0];
  await readCounts(parts, 1, 1, ([ngram], [count]) => {
    const words = ngram.split(' ');
    // A kept phrase has spaces of its own, and no keyboard suggests one.
    if (words.length !== n) return;
    if (rows === weights.length)
      requireMemory(2 * BYTES_PER_WORD * n * rows, say('trainingOnNgrams', { rows }), say('recountAdvice'));
    [ids, weights] = [withRoom(ids, (rows + 1) * (n + 1) + 1), withRoom(weights, rows + 1)];
    ids[rows * (n + 1)] = -1;
    words.forEach((word, place) => {
      const entry = entryOf(word);
      ids[rows * (n + 1) + 1 + place] = words[place - 1] === END ? -1 : entry;
      entries[entry].count += count;
    });
    weights[rows++] = count;
  });
  if (rows === 0) throw new InputError(say('noNgrams', { name }));
  const tokens = sum(weights);
  // Scaling keeps the proportions, and a count of 1 stays 1.
  if (tokens > MAX_TOKENS) weights = weights.map((count) => Math.ceil((count * MAX_TOKENS) / (2 * tokens)));

  const vocabulary = chooseVocabulary(entries, coverage, maxWords);
  const idOfEntry = new Int32Array(entries.length).fill(UNKNOWN_ID);
  for (const [id, { index }] of vocabulary.entries()) idOfEntry[index] = id;
  ids[rows * (n + 1)] = -1;
  const sequence = ids
    .subarray(0, rows * (n + 1) + 1)
    .map((entry) => (entry < 0 ? vocabulary.length : idOfEntry[entry]));
  return modelOf(
    countNgrams(sequence, vocabulary.length, n, true, weights),
    vocabulary,
    sequence,
    size * 1e6 || Infinity,
    true,
  );
}
