// Finds the stretch of time in which a word was most over-used, and gathers the words that tell of one event.
import { sum } from '../base/arrays.ts';
import type { CountMatrix } from '../corpus/matrix.ts';
import { g2 } from '../math/association.ts';
import { chiSquareTail } from '../math/significance.ts';

export interface Change {
  feature: number;
  change: 'rising' | 'falling' | 'burst';
  /** Periods, by number. The stretch runs from `from` to before `to`. */
  from: number;
  to: number;
  peak: number;
  /** G² of the stretch against the rest. */
  score: number;
  /** The features that changed with it. */
  others: number[];
}

/** A word must be this many times as common in its stretch as outside it. */
const LEAST_RATIO = 1.5;
const FALSE_ALARM = 0.05;
/** The rates, as multiples of the mean, above which stretches are sought. */
const RATES = [1.2, 1.7, 3, 6];
/** A word goes with another if they rise and fall together this closely, or if this share of its uses in the stretch is beside the other. */
const [LEAST_CORRELATION, LEAST_SHARED] = [0.85, 0.3];

/** For each rate, the stretch that most exceeds it (Kadane's search); and every stretch that reaches an end. */
function stretchesOf(counts: number[], expected: number[]): [from: number, to: number][] {
  const stretches = counts.slice(1).flatMap((_, cut): [number, number][] => [
    [0, cut + 1],
    [cut + 1, counts.length],
  ]);
  for (const rate of RATES) {
    let [best, run, start] = [{ excess: 0, from: 0, to: 0 }, 0, 0];
    for (let period = 0; period < counts.length; period++) {
      if (run <= 0) [run, start] = [0, period];
      run += counts[period] - rate * expected[period];
      if (run > best.excess) best = { excess: run, from: start, to: period + 1 };
    }
    if (best.to > best.from) stretches.push([best.from, best.to]);
  }
  return stretches;
}

/** How many times wider than chance the share jumps from one period to the next, as it does when a few documents speak for a period. */
function dispersionOf(counts: number[], exposures: number[]): number {
  const jumps = counts.slice(1).flatMap((count, before) => {
    const [both, share] = [count + counts[before], exposures[before + 1] / (exposures[before] + exposures[before + 1])];
    return both > 0 ? (count - both * share) ** 2 / (both * share * (1 - share)) : [];
  });
  // The median of χ² with one degree of freedom is 0.455. With few jumps, one of them is the change itself.
  return jumps.length < 6 ? 1 : Math.max(1, jumps.sort((a, b) => a - b)[jumps.length >> 1] / 0.455);
}

const runningSums = (values: number[]): number[] => {
  const sums = [0];
  for (const value of values) sums.push(sums[sums.length - 1] + value);
  return sums;
};

/** `exposures` is how much was said in each period, so that longer answers do not pass for a change. `wordCount` words are tested. */
export function changeOf(
  feature: number,
  counts: number[],
  exposures: number[],
  wordCount: number,
): Change | undefined {
  const [uses, sizes] = [runningSums(counts), runningSums(exposures)];
  const [all, total, periods] = [uses[counts.length], sizes[counts.length], counts.length];
  let best = { score: 0, from: 0, to: 0 };
  for (const [from, to] of stretchesOf(
    counts,
    exposures.map((size) => (size * all) / total),
  )) {
    const [count, size] = [uses[to] - uses[from], sizes[to] - sizes[from]];
    const score = count * (total - size) >= LEAST_RATIO * (all - count) * size ? g2(count, size, all, total) : 0;
    if (score > best.score) best = { score, from, to };
  }
  const tests = (wordCount * periods * (periods + 1)) / 2;
  if (chiSquareTail(best.score / dispersionOf(counts, exposures), 1) * tests > 2 * FALSE_ALARM || best.score === 0)
    return undefined;
  // A small period's share is mostly chance, so each is drawn a little towards the stretch's own.
  const [rate, pull] = [
    (uses[best.to] - uses[best.from]) / (sizes[best.to] - sizes[best.from]),
    (0.25 * total) / periods,
  ];
  const shares = counts
    .slice(best.from, best.to)
    .map((count, at) => (count + pull * rate) / (exposures[best.from + at] + pull));
  const peak = best.from + shares.indexOf(Math.max(...shares));
  return {
    feature,
    change:
      best.to === periods && shares[shares.length - 1] >= rate / 2 ? 'rising' : best.from === 0 ? 'falling' : 'burst',
    ...best,
    peak,
    others: [],
  };
}

function standardised(counts: number[], exposures: number[]): number[] {
  const rate = sum(counts) / sum(exposures);
  const residuals = counts.map((count, period) => (count - rate * exposures[period]) / Math.sqrt(exposures[period]));
  const length = Math.sqrt(sum(residuals.map((value) => value * value)));
  return residuals.map((value) => value / length);
}

/** Keeps the strongest of each set of changes that tell of one event, with the rest as its `others`. */
export function gatherChanges(
  changes: Change[],
  series: number[][],
  exposures: number[],
  matrix: CountMatrix,
  periodOfUnit: Int32Array,
  nameOf: (feature: number) => string,
): Change[] {
  const ranked = changes.toSorted((a, b) => b.score - a.score);
  const rankOf = new Int32Array(matrix.featureCount).fill(-1);
  for (const [rank, { feature }] of ranked.entries()) rankOf[feature] = rank;
  const shared = sharedWithinStretch(ranked, rankOf, matrix, periodOfUnit);
  const curves = ranked.map(({ feature }) => standardised(series[feature], exposures));
  const sizes = runningSums(exposures);
  const leads: number[] = [];
  for (const [rank, change] of ranked.entries()) {
    const own = shared[rank * ranked.length + rank];
    const affinityTo = (lead: number): number => {
      const { from, to } = ranked[lead];
      const overlap = sizes[Math.min(to, change.to)] - sizes[Math.max(from, change.from)];
      if (overlap < 0.5 * (sizes[change.to] - sizes[change.from])) return 0;
      const correlation = sum(curves[rank].map((value, period) => value * curves[lead][period]));
      const [name, other] = [change, ranked[lead]]
        .map(({ feature }) => nameOf(feature))
        .sort((a, b) => a.length - b.length);
      // 物価高 stands in place of 物価, and so never beside it.
      if (name.length > 1 && other.startsWith(name) && correlation > 0.5) return 1;
      // Over a few periods any two changes look alike.
      return Math.max(
        shared[rank * ranked.length + lead] / own / LEAST_SHARED,
        exposures.length >= 24 && shared[rank * ranked.length + lead] > 0.05 * own
          ? correlation / LEAST_CORRELATION
          : 0,
      );
    };
    const affinities = leads.map(affinityTo);
    const closest = Math.max(...affinities);
    if (closest >= 1) ranked[leads[affinities.indexOf(closest)]].others.push(change.feature);
    else leads.push(rank);
  }
  return leads.map((lead) => ranked[lead]);
}

/** For each change, in how many units of its stretch it stands with itself and with each stronger one. */
function sharedWithinStretch(
  ranked: Change[],
  rankOf: Int32Array,
  { unitCount, starts, features }: CountMatrix,
  periodOfUnit: Int32Array,
): Uint32Array {
  const [shared, present] = [new Uint32Array(ranked.length ** 2), new Int32Array(ranked.length)];
  for (let unit = 0; unit < unitCount; unit++) {
    let count = 0;
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++)
      if (rankOf[features[entry]] >= 0) present[count++] = rankOf[features[entry]];
    for (let one = 0; one < count; one++) {
      const { from, to } = ranked[present[one]];
      if (periodOfUnit[unit] < from || periodOfUnit[unit] >= to) continue;
      for (let other = 0; other < count; other++) shared[present[one] * ranked.length + present[other]]++;
    }
  }
  return shared;
}
