import { sum } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { integer, type Option, resolveOptions, share, type ValuesOf } from '../base/options.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { splittingOf } from '../tokenize/recipe.ts';
import { ADJUSTED, COUNT, type CountedLevel, countNgrams, PARENT, RECORD, TOTAL, WORD } from './count.ts';
import { learnClasses } from './learn-classes.ts';
import { learnTopics } from './learn-topics.ts';
import { say } from './messages.ts';
import { childOf, LanguageModel, type Level, START_ID } from './model.ts';
import { toSequence } from './sequence.ts';
import { TOPIC_COUNT } from './topics.ts';
import type { Word } from './words.ts';

export const PREDICT_TRAIN_OPTIONS = {
  order: integer(say('orderHelp'), 4, 1, 8),
  coverage: share(say('coverageHelp'), 1),
  maxWords: integer(say('maxWordsHelp'), 65536, 4, 2 ** 24),
  size: {
    description: say('sizeHelp'),
    default: 16,
    input: 'number',
    placeholder: 'MB',
    expects: (value) => (typeof value === 'number' && value >= 0 && value <= 4000 ? undefined : say('sizeRange')),
  } as Option<number>,
};

/** A byte then reaches a probability of 10^-8. */
const QUANTUM = 1 / 32;
const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5];
const MIN_TOKENS_FOR_FITS = 100_000;
/** The share of a model's size that the pairs of word classes may take. */
const PAIR_SHARE = 0.1;
/** In a smaller model, n-grams make better use of that room. */
const MIN_BYTES_FOR_PAIRS = 8e6;
const MAX_THRESHOLD = 1000;

/** Chen and Goodman's discounts for counts of 1, 2 and more. On too little text they are undefined or absurd. */
function discountsOf(n: Float64Array): number[] {
  const y = n[1] / (n[1] + 2 * n[2]);
  const discounts = [0, ...[1, 2, 3].map((count) => count - ((count + 1) * y * n[count + 1]) / n[count])];
  return discounts.every((discount, count) => count === 0 || (discount > 0 && discount < count))
    ? discounts
    : FALLBACK_DISCOUNTS;
}

/** Fills the room that is left with n-grams that just missed their threshold, those after the rarest contexts first. */
function reprieve(counted: CountedLevel[], level: number, threshold: number, room: number): void {
  const { records, size } = counted[level];
  const contextCount = (at: number): number =>
    Math.min(0xffff, counted[level - 1].records[records[at + PARENT] * RECORD + COUNT]);
  const missed = new Uint32Array(0x10000);
  for (let at = 0; at < size * RECORD; at += RECORD)
    if (records[at + COUNT] === threshold - 1) missed[contextCount(at)]++;
  let limit = 0;
  for (let left = room; limit < missed.length && missed[limit] <= left; limit++) left -= missed[limit];
  for (let at = 0; at < size * RECORD; at += RECORD)
    if (records[at + COUNT] === threshold - 1 && contextCount(at) < limit) records[at + COUNT]++;
}

/** The least count at each length with which the model fits. They never fall with length, so a kept n-gram's parts are kept. */
function chooseThresholds(
  counted: CountedLevel[],
  vocabulary: Word[],
  bytes: number,
): { thresholds: number[]; isExact: boolean } {
  const atLeast = counted.map(({ records, size }) => {
    const counts = new Float64Array(MAX_THRESHOLD + 2);
    for (let node = 0; node < size; node++) counts[Math.min(records[node * RECORD + COUNT], MAX_THRESHOLD)]++;
    for (let count = MAX_THRESHOLD - 1; count >= 0; count--) counts[count] += counts[count + 1];
    return counts;
  });
  const fixed = vocabulary.reduce(
    (total, { text, keys }) => total + 2 * (text.length + (keys === text ? 0 : keys.length + 3) + 1),
    2048,
  );
  const thresholds = counted.map(() => 0);
  const sizeWith = (costBytes: number): number =>
    thresholds.reduce(
      (total, least, level) =>
        total +
        atLeast[level][least] *
          (1.01 + (vocabulary.length > 65536 ? 4 : 2) + costBytes + (level + 1 < counted.length ? costBytes : -1)),
      fixed,
    );
  if (sizeWith(4) <= bytes) return { thresholds, isExact: true };
  for (let least = 2; least <= MAX_THRESHOLD + 1; least++) {
    for (let level = counted.length - 1; level >= 0; level--) {
      if (sizeWith(1) <= bytes) {
        if (least > 2 || level + 1 < counted.length) {
          const raised = Math.max(1, (level + 1) % counted.length);
          reprieve(
            counted,
            raised,
            thresholds[raised],
            (bytes - sizeWith(1)) / (vocabulary.length > 65536 ? 7.1 : 5.1),
          );
        }
        return { thresholds, isExact: false };
      }
      if (level > 0) thresholds[level] = least;
    }
  }
  throw new InputError(say('vocabularyTooLarge', { megabytes: (sizeWith(1) / 1e6).toFixed(2) }));
}

/** Interpolated modified Kneser-Ney. What a pruned n-gram would have had goes to the shorter contexts. */
function estimate(counted: CountedLevel[], thresholds: number[]): Level[] {
  const wordCount = counted[0].size;
  const levels: Level[] = [];
  // Of the level before: each kept n-gram's probability and its last words' place, and each counted one's new place.
  let shorter = {
    probabilities: new Float64Array([1 / (wordCount - 1)]),
    suffixes: new Int32Array(1),
    places: new Int32Array(1),
    totals: new Float64Array(1),
  };
  for (let word = 0; word < wordCount; word++)
    shorter.totals[0] += word === START_ID ? 0 : counted[0].records[word * RECORD + ADJUSTED];

  counted.forEach(({ records, size, spectrum }, length) => {
    const discounts = discountsOf(spectrum);
    const places = new Int32Array(size);
    let kept = 0;
    for (let node = 0; node < size; node++)
      if (records[node * RECORD + COUNT] >= thresholds[length]) places[node] = kept++;
    const words = wordCount > 65536 ? new Uint32Array(kept) : new Uint16Array(kept);
    const [probabilities, totals, parents] = [new Float64Array(kept), new Float64Array(kept), new Int32Array(kept)];
    const leftOver = new Float64Array(shorter.totals.length).fill(1);
    const childStarts = new Uint32Array(leftOver.length + 1);
    for (let node = 0; node < size; node++) {
      if (records[node * RECORD + COUNT] < thresholds[length]) continue;
      const place = places[node];
      const parent = shorter.places[records[node * RECORD + PARENT]];
      words[place] = records[node * RECORD + WORD];
      const adjusted = words[place] === START_ID ? 0 : records[node * RECORD + ADJUSTED];
      probabilities[place] = (adjusted - discounts[Math.min(adjusted, 3)]) / shorter.totals[parent];
      leftOver[parent] -= probabilities[place];
      totals[place] = records[node * RECORD + TOTAL];
      parents[place] = parent;
      childStarts[parent + 1]++;
    }
    for (let parent = 0; parent < leftOver.length; parent++) childStarts[parent + 1] += childStarts[parent];
    if (length > 0) Object.assign(levels[length - 1], { childStarts, backoffs: costsOf(leftOver) });
    const suffixes = new Int32Array(kept);
    for (let place = 0; place < kept; place++) {
      if (length > 0)
        suffixes[place] =
          length === 1 ? words[place] : childOf(levels, length - 1, shorter.suffixes[parents[place]], words[place]);
      if (words[place] !== START_ID)
        probabilities[place] += leftOver[parents[place]] * shorter.probabilities[suffixes[place]];
    }
    levels.push({
      words,
      costs: costsOf(probabilities),
      backoffs: new Float32Array(),
      childStarts: new Uint32Array(1),
    });
    shorter = { probabilities, suffixes, places, totals };
  });
  return levels;
}

/** ARPA writes a probability of nothing as -99. */
function costsOf(probabilities: Float64Array): Float32Array {
  const costs = new Float32Array(probabilities.length);
  for (let index = 0; index < costs.length; index++) costs[index] = Math.min(99, 0 - Math.log10(probabilities[index]));
  return costs;
}

function quantise(costs: Level['costs']): Uint8Array {
  const steps = new Uint8Array(costs.length);
  for (let index = 0; index < costs.length; index++) steps[index] = Math.min(255, costs[index] / QUANTUM + 0.5);
  return steps;
}

/** Trains an n-gram model over a corpus's paragraphs, punctuation included. */
export function trainLanguageModel(
  corpus: Corpus,
  given: Partial<ValuesOf<typeof PREDICT_TRAIN_OPTIONS>> = {},
): LanguageModel {
  const { order, coverage, maxWords, size } = resolveOptions(PREDICT_TRAIN_OPTIONS, given);
  if (corpus.tokens.length === 0) throw new InputError(say('emptyCorpus'));
  const { vocabulary, ids } = toSequence(corpus, coverage, maxWords);
  const bytes = size * 1e6 || Infinity;
  // Nearly every token starts a long n-gram of its own, so past this size those could not be kept anyway.
  const model = modelOf(countNgrams(ids, vocabulary.length, order, 2 * ids.length < bytes), vocabulary, ids, bytes);
  if (corpus.recipe) model.recipe = splittingOf(corpus.recipe);
  return model;
}

/** `ids` are running text, or with `hasGaps` n-grams that were counted elsewhere, which tell nothing of topics. */
export function modelOf(
  counted: CountedLevel[],
  vocabulary: Word[],
  ids: Int32Array,
  bytes: number,
  hasGaps = false,
): LanguageModel {
  const isLarge = counted.length > 1 && ids.length >= MIN_TOKENS_FOR_FITS && bytes > 2e6;
  const classes = isLarge
    ? learnClasses(counted, ids, bytes < MIN_BYTES_FOR_PAIRS ? 0 : PAIR_SHARE * bytes)
    : undefined;
  const hasTopics = isLarge && !hasGaps && TOPIC_COUNT * vocabulary.length < bytes / 4;
  const topics = hasTopics ? learnTopics(ids, vocabulary.length) : undefined;
  const extraBytes = sum(Object.values({ ...classes, ...topics }).map((array) => array.byteLength));
  const { thresholds, isExact } = chooseThresholds(counted, vocabulary, bytes - extraBytes);
  const levels = estimate(counted, thresholds).map((level) =>
    isExact ? level : { ...level, costs: quantise(level.costs), backoffs: quantise(level.backoffs) },
  );
  return new LanguageModel(
    vocabulary.map((word) => word.text),
    vocabulary.map((word) => word.keys),
    levels,
    isExact ? 1 : QUANTUM,
    classes,
    topics,
  );
}
