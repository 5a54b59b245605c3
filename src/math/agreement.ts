import type { Point } from './mds.ts';
import { seededRandom, shuffle } from './random.ts';

const MAX_EXACT = 9;
const SAMPLES = 9999;

/** Visits every order of the items by Heap's algorithm, one swap apart. */
export function forEachPermutation<Item>(items: Item[], visit: () => void): void {
  const counters = items.map(() => 0);
  visit();
  for (let place = 1; place < items.length; ) {
    if (counters[place] === place) {
      counters[place++] = 0;
      continue;
    }
    const other = place % 2 === 0 ? 0 : counters[place];
    [items[place], items[other]] = [items[other], items[place]];
    visit();
    counters[place]++;
    place = 1;
  }
}

function standardise(points: Point[]): Point[] {
  const [meanX, meanY] = [0, 1].map((axis) => points.reduce((total, point) => total + point[axis], 0) / points.length);
  const size = Math.sqrt(points.reduce((total, [x, y]) => total + (x - meanX) ** 2 + (y - meanY) ** 2, 0)) || 1;
  return points.map(([x, y]) => [(x - meanX) / size, (y - meanY) / size]);
}

function correlation(a: Point[], b: Point[]): number {
  let [xx, xy, yx, yy] = [0, 0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    xx += a[i][0] * b[i][0];
    xy += a[i][0] * b[i][1];
    yx += a[i][1] * b[i][0];
    yy += a[i][1] * b[i][1];
  }
  return Math.min(1, Math.sqrt(Math.max((xx + yy) ** 2 + (xy - yx) ** 2, (xx - yy) ** 2 + (xy + yx) ** 2)));
}

/** Bidimensional regression: r after the best shift, scale, rotation and flip, and how often a relabelling does as well. */
export function compareMaps(first: Point[], second: Point[], seed: number): { r: number; p: number; isExact: boolean } {
  const [a, b] = [standardise(first), standardise(second)];
  const r = correlation(a, b);
  let [asGood, tried] = [0, 0];
  const count = (): void => {
    tried++;
    if (correlation(a, b) >= r - 1e-12) asGood++;
  };
  const isExact = a.length <= MAX_EXACT;
  if (isExact) forEachPermutation(b, count);
  else for (const random = seededRandom(seed); tried <= SAMPLES; shuffle(b, random)) count();
  return { r, p: asGood / tried, isExact };
}

/** Ranks from 0, with ties sharing their mean. */
export function meanRanks(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const [firsts, lasts] = [new Map<number, number>(), new Map<number, number>()];
  for (const [rank, value] of sorted.entries()) {
    if (!firsts.has(value)) firsts.set(value, rank);
    lasts.set(value, rank);
  }
  return values.map((value) => ((firsts.get(value) as number) + (lasts.get(value) as number)) / 2);
}
