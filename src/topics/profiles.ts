// What the groups of a sorting are like: their words, and how well those hang together.
import { orderByDescending, sum } from '../base/arrays.ts';
import { type CountMatrix, keepFeatures, sharedUnits } from '../corpus/matrix.ts';
import { SMOOTHING } from './partition.ts';

/** How much each of `k` groups has of each word, by word and then group. */
export interface Profiles {
  k: number;
  counts: Float32Array;
}

export const TELLING_WORDS = 10;

/** In how many of each group's documents each word is. */
export function profilesOf(
  { unitCount, featureCount, starts, features }: CountMatrix,
  labels: Int32Array,
  k: number,
): Profiles {
  const counts = new Float32Array(featureCount * k);
  for (let unit = 0; unit < unitCount; unit++)
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) counts[features[entry] * k + labels[unit]]++;
  return { k, counts };
}

export function totalsOf({ k, counts }: Profiles): Float64Array {
  const totals = new Float64Array(k);
  for (let at = 0; at < counts.length; at++) totals[at % k] += counts[at];
  return totals;
}

/** Each word's smoothed share of each group. */
export function sharesOf(profiles: Profiles): Float32Array {
  const { k, counts } = profiles;
  const totals = totalsOf(profiles).map((total) => total + (SMOOTHING * counts.length) / k);
  return counts.map((count, at) => (count + SMOOTHING) / totals[at % k]);
}

/** The log of how many times commoner each word is in each group than in all. */
export function liftsOf(profiles: Profiles): Float32Array {
  const [{ k }, shares, totals] = [profiles, sharesOf(profiles), totalsOf(profiles)];
  const all = sum(totals);
  for (let row = 0; row < shares.length; row += k) {
    let usual = 0;
    for (let group = 0; group < k; group++) usual += (shares[row + group] * totals[group]) / all;
    for (let group = 0; group < k; group++) shares[row + group] = Math.log(shares[row + group] / usual);
  }
  return shares;
}

/** For each group, the words that add most to its divergence from the whole. */
export function tellingWordsOf(profiles: Profiles): number[][] {
  const [{ k, counts }, lifts] = [profiles, liftsOf(profiles)];
  return Array.from({ length: k }, (_, group) => {
    const words: number[] = [];
    for (let word = 0; word * k < counts.length; word++)
      if (counts[word * k + group] >= 0.5 && (lifts[word * k + group] > 0 || k === 1)) words.push(word);
    const order = orderByDescending(words.map((word) => counts[word * k + group] * lifts[word * k + group]));
    return Array.from(order.subarray(0, TELLING_WORDS), (place) => words[place]);
  });
}

/** The mean normalised PMI of the words' pairs over the documents: 0 if they meet by chance, and 1 if always. */
export function coherenceOf(matrix: CountMatrix, words: number[]): number {
  const [shared, size, total] = [sharedUnits(keepFeatures(matrix, words)), words.length, matrix.unitCount];
  const scores = words.flatMap((_, one) =>
    words.slice(0, one).map((__, other) => {
      // Half a meeting keeps two words that never meet from weighing as much as all the rest.
      const [joint, expected] = [
        shared[one * size + other],
        (shared[one * (size + 1)] * shared[other * (size + 1)]) / total,
      ];
      const smoothed = joint || Math.min(0.5, expected);
      return joint === total || expected === 0 ? 0 : Math.log(smoothed / expected) / -Math.log(smoothed / total);
    }),
  );
  return scores.length === 0 ? 0 : sum(scores) / scores.length;
}
