// What topics and clusters share: the words and the documents to learn from, the number of groups, and a first sorting.

import { highestAt, sum } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { memo } from '../base/memo.ts';
import { choice, integer, SEED, type ValuesOf } from '../base/options.ts';
import { UNITS } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { type CountMatrix, countMatrix, keepFeatures, keepUnits, unitCounts } from '../corpus/matrix.ts';
import { CONTENT_OPTIONS, contentWordsOf } from '../corpus/vocabulary.ts';
import { seededRandom, shuffle } from '../math/random.ts';
import { say } from './messages.ts';
import { partitioner } from './partition.ts';
import { coherenceOf, liftsOf, profilesOf, tellingWordsOf } from './profiles.ts';

export const SORTING_OPTIONS = {
  k: { ...integer(say('kHelp'), 0, 2, 300), default: undefined as number | undefined, short: 'k' },
  context: choice(say('contextHelp'), UNITS),
  seed: SEED,
  ...CONTENT_OPTIONS,
};
export type SortingOptions = ValuesOf<typeof SORTING_OPTIONS>;

export interface Sorting {
  k: number;
  /** All the documents, by the words that are used. */
  matrix: CountMatrix;
  wordAt(feature: number): string;
  featureOfType(type: number): number;
  /** The documents that were learned from, their rows and their groups. */
  sampled: number[];
  sample: CountMatrix;
  labels: Int32Array;
  /** False if the number of groups was left open and no number is better than chance. */
  isFound: boolean;
  notes: string[];
}

const [LEAST_DOCUMENTS, DOCUMENTS_PER_GROUP] = [10, 2];
const MOST_WORDS = 20_000;
/** Groups are learned from at most this many documents and pairs of a document and a word, and their number from fewer. */
const [LEARNED, TRIED] = [
  { documents: 20_000, entries: 500_000 },
  { documents: 4000, entries: 120_000 },
];
const TRIED_NUMBERS = [2, 3, 4, 5, 6, 8, 10, 12, 16, 20];
/** Small groups always hang together well, so a number is tried only with this many times its square of documents. */
const DOCUMENTS_PER_PAIR = 3;
/** Coherences within the first are equally good; and groups must be better than those of shuffled words by the second. */
const [AS_GOOD, BETTER_THAN_CHANCE] = [0.01, 0.03];

/** The first of some shuffled documents that the limits allow, in order. */
function sampleOf({ starts }: CountMatrix, shuffled: number[], limits: typeof LEARNED, least: number): number[] {
  let [count, entries] = [0, 0];
  for (; count < shuffled.length && (count < least || (count < limits.documents && entries < limits.entries)); count++)
    entries += starts[shuffled[count] + 1] - starts[shuffled[count]];
  return shuffled.slice(0, count).sort((a, b) => a - b);
}

/** The mean over the documents of their group's coherence. */
function meanCoherence(matrix: CountMatrix, labels: Int32Array, k: number): number {
  const coherences = tellingWordsOf(profilesOf(matrix, labels, k)).map((words) => coherenceOf(matrix, words));
  return sum(Array.from(labels, (label) => coherences[label])) / labels.length;
}

/** The same documents and words, with the words dealt out at random. A word that a document gets twice counts once. */
function withWordsShuffled(matrix: CountMatrix, seed: number): CountMatrix {
  const [dealt, starts, features] = [
    shuffle(matrix.features.slice(), seededRandom(seed)),
    matrix.starts.slice(),
    [] as number[],
  ];
  for (let unit = 0; unit < matrix.unitCount; unit++) {
    for (const feature of new Set(dealt.subarray(matrix.starts[unit], matrix.starts[unit + 1]))) features.push(feature);
    starts[unit + 1] = features.length;
  }
  return { ...matrix, starts, features: new Uint32Array(features), counts: new Uint32Array(features.length).fill(1) };
}

/** The smallest number whose groups hang together about as well as any, and whether that is better than chance. */
function chooseNumber(matrix: CountMatrix, numbers: number[], seed: number): { k: number; isReal: boolean } {
  const labelsOf = partitioner(matrix, Math.max(...numbers), seed);
  const coherences = numbers.map((k) => meanCoherence(matrix, labelsOf(k), k));
  const chosen = coherences.findIndex((coherence) => coherence >= Math.max(...coherences) - AS_GOOD);
  const [k, shuffled] = [numbers[chosen], withWordsShuffled(matrix, seed)];
  const chance = meanCoherence(shuffled, partitioner(shuffled, k, seed)(k), k);
  return { k, isReal: coherences[chosen] > chance + BETTER_THAN_CHANCE };
}

function sort(corpus: Corpus, options: SortingOptions): Sorting {
  const { vocabulary, wordIds } = contentWordsOf(corpus, options);
  const all = countMatrix(corpus, 'document', { ids: wordIds, count: vocabulary.size });
  const uses = unitCounts(all);
  // A word of one document links it to no other.
  const words = vocabulary
    .ranking()
    .filter((id) => uses[id] > 1)
    .slice(0, MOST_WORDS);
  const matrix = keepFeatures(all, words);
  const filled = [...corpus.documents.keys()].filter((unit) => matrix.starts[unit + 1] > matrix.starts[unit]);
  const least = Math.max(LEAST_DOCUMENTS, DOCUMENTS_PER_GROUP * (options.k ?? 0));
  if (filled.length < least) throw new InputError(say('tooFewDocuments', { count: filled.length, least }));
  const shuffled = shuffle(filled.slice(), seededRandom(options.seed));
  const tried = keepUnits(matrix, sampleOf(matrix, shuffled, TRIED, 200));
  const numbers = options.k
    ? [options.k]
    : TRIED_NUMBERS.filter((k) => k === 2 || DOCUMENTS_PER_PAIR * k * k <= tried.unitCount);
  // Chance is no explanation for the groups of a large corpus, so a given number is not tried there.
  const chosen =
    options.k && filled.length > TRIED.documents / 2 ? undefined : chooseNumber(tried, numbers, options.seed);
  const k = options.k ?? (chosen?.k as number);
  const sampled = sampleOf(matrix, shuffled, LEARNED, 20 * k);
  const sample = keepUnits(matrix, sampled);
  const featureOfWord = new Map(words.map((id, feature) => [id, feature]));
  const isFound = options.k !== undefined || chosen?.isReal === true;
  const notes = [
    !options.k && isFound && say('chosenNumber', { k, numbers: numbers.join(', ') }),
    chosen?.isReal === false && say(isFound ? 'likeChance' : 'noGroups'),
    isFound && sampled.length < filled.length && say('sampled', { count: sampled.length, total: filled.length }),
    isFound && filled.length < matrix.unitCount && say('wordless', { count: matrix.unitCount - filled.length }),
  ].filter((note) => note !== false);
  return {
    ...{ k, matrix, sampled, sample, isFound, notes },
    labels: partitioner(sample, k, options.seed)(k),
    wordAt: (feature) => vocabulary.wordAt(words[feature]),
    featureOfType: (type) => featureOfWord.get(wordIds[type]) ?? -1,
  };
}

const sortings = memo<Corpus, Sorting>();

export function sortingOf(corpus: Corpus, options: SortingOptions): Sorting {
  const key = JSON.stringify(Object.keys(SORTING_OPTIONS).map((name) => options[name as keyof SortingOptions]));
  return sortings(corpus, key, () => sort(corpus, options));
}

/** Each document's group, or -1 if it has no word. One that was not learned from goes where its words are likeliest. */
export function labelAll({ k, matrix, sampled, sample, labels }: Sorting): Int32Array {
  const { unitCount, starts, features } = matrix;
  const all = new Int32Array(unitCount).fill(-1);
  const sizes = new Float32Array(k);
  for (const [place, unit] of sampled.entries()) {
    all[unit] = labels[place];
    sizes[labels[place]]++;
  }
  const [lifts, priors, scores] = [liftsOf(profilesOf(sample, labels, k)), sizes.map(Math.log), new Float32Array(k)];
  for (let unit = 0; unit < unitCount; unit++) {
    if (all[unit] >= 0 || starts[unit] === starts[unit + 1]) continue;
    scores.set(priors);
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++)
      for (let group = 0; group < k; group++) scores[group] += lifts[features[entry] * k + group];
    all[unit] = highestAt(scores);
  }
  return all;
}
