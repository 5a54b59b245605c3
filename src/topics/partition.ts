// Sorts documents into groups by their words.
import type { CountMatrix } from '../corpus/matrix.ts';
import { seededRandom } from '../math/random.ts';
import { embed, groupPoints } from './semantic-space.ts';

/** Texts with no more different words than this, on average, are short: each is taken to be about one thing. */
const SHORT_TEXT = 40;
/** How many dimensions are kept besides one for each group, for short texts and for long ones. */
const [SPARE_IF_SHORT, SPARE_IF_LONG] = [4, 50];
/** What is added to each word's count in each group. */
export const SMOOTHING = 0.05;
const SWEEPS = 25;

export const areShort = ({ features, unitCount }: CountMatrix): boolean => features.length <= SHORT_TEXT * unitCount;

/** Gibbs sampling of a mixture in which each document has one group (Yin and Wang, 2014). It ends with each in its likeliest. */
function resample(
  { unitCount, featureCount, starts, features }: CountMatrix,
  labels: Int32Array,
  k: number,
  seed: number,
): void {
  const uses = new Float32Array(featureCount * k).fill(SMOOTHING);
  const [totals, sizes, odds] = [SMOOTHING * featureCount, 0.1, 0].map((prior) => new Float64Array(k).fill(prior));
  const [inverses, random] = [totals.map((total) => 1 / total), seededRandom(seed)];
  const move = (unit: number, step: number): void => {
    const label = labels[unit];
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) uses[features[entry] * k + label] += step;
    totals[label] += step * (starts[unit + 1] - starts[unit]);
    inverses[label] = 1 / totals[label];
    sizes[label] += step;
  };
  /** Fills in the odds of each group, and returns their sum. They are scaled after each word, or they would vanish. */
  const weigh = (unit: number): number => {
    odds.set(sizes);
    let total = 1;
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) {
      const [row, scale] = [features[entry] * k, 1 / total];
      total = 0;
      for (let group = 0; group < k; group++) {
        odds[group] *= uses[row + group] * inverses[group] * scale;
        total += odds[group];
      }
    }
    return total;
  };
  for (let unit = 0; unit < unitCount; unit++) move(unit, 1);
  for (let sweep = SWEEPS; sweep > 0; sweep--) {
    for (let unit = 0; unit < unitCount; unit++) {
      move(unit, -1);
      let [left, label] = [random() * weigh(unit), 0];
      if (sweep > 2) for (; label < k - 1 && left >= odds[label]; label++) left -= odds[label];
      else for (let group = 1; group < k; group++) if (odds[group] > odds[label]) label = group;
      labels[unit] = label;
      move(unit, 1);
    }
  }
}

/** Sampling may empty a group. It then gets back the documents that it started with. */
function refill(labels: Int32Array, first: Int32Array, k: number): void {
  for (let round = 0; round < k; round++) {
    const used = new Set(labels);
    if (first.every((label) => used.has(label))) return;
    for (const [unit, label] of first.entries()) if (!used.has(label)) labels[unit] = label;
  }
}

/** Returns a function that gives each document's group, for any number of groups up to `most`. Every document must have a word. */
export function partitioner(matrix: CountMatrix, most: number, seed: number): (k: number) => Int32Array {
  const isShort = areShort(matrix);
  const spare = isShort ? SPARE_IF_SHORT : SPARE_IF_LONG;
  const embedding = embed(matrix, most + spare, !isShort, seed);
  return (k) => {
    const first = groupPoints(embedding, Math.min(embedding.rank, k + spare), k, seed);
    if (!isShort) return first;
    const labels = first.slice();
    resample(matrix, labels, k, seed);
    refill(labels, first, k);
    return labels;
  };
}
