// Tests and intervals, and the allowance for making many tests at once.

/** The normal deviate of a two-sided 95% interval. */
export const Z_95 = 1.959963984540054;
const MAX_TERMS = 10_000;

/** The chance that χ² is at least this large. It keeps its digits far into the tail. */
export function chiSquareTail(chi2: number, freedom: number): number {
  const [shape, x] = [freedom / 2, chi2 / 2];
  if (!(x > 0)) return 1;
  let logGamma = freedom % 2 === 0 ? 0 : Math.log(Math.PI) / 2;
  for (let factor = shape - 1; factor > 0; factor--) logGamma += Math.log(factor);
  const front = Math.exp(shape * Math.log(x) - x - logGamma);
  if (x < shape + 1) {
    let [term, series] = [1 / shape, 1 / shape];
    for (let step = 1; step < MAX_TERMS && term > 1e-16 * series; step++) {
      term *= x / (shape + step);
      series += term;
    }
    return 1 - front * series;
  }
  // Legendre's continued fraction, from its far end.
  let rest = 0;
  for (let step = 60 + Math.ceil(4 * Math.sqrt(shape)); step > 0; step--)
    rest = (step * (shape - step)) / (x + 2 * step + 1 - shape + rest);
  return front / (x + 1 - shape + rest);
}

/** Wilson's 95% interval for a share. */
export function shareInterval(count: number, total: number): [low: number, high: number] {
  const centre = count + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((count * (total - count)) / total + Z_95 ** 2 / 4);
  const bound = (value: number): number => value / (total + Z_95 ** 2);
  return [count === 0 ? 0 : bound(centre - reach), count === total ? 1 : bound(centre + reach)];
}

/** Benjamini and Hochberg's adjusted p. `testCount` may include tests that are not listed, which are taken to have found nothing. */
export function adjustedForMany(ps: number[], testCount = ps.length): number[] {
  const order = [...ps.keys()].sort((a, b) => ps[a] - ps[b]);
  const adjusted = new Array<number>(ps.length);
  for (let rank = ps.length, least = 1; rank > 0; rank--) {
    least = Math.min(least, (ps[order[rank - 1]] * testCount) / rank);
    adjusted[order[rank - 1]] = least;
  }
  return adjusted;
}

export interface SharesTest {
  chi2: number;
  p: number;
  /** Haberman's adjusted residual of each group. */
  residuals: number[];
  /** Whether over a fifth of the cells expect fewer than 5, which makes p unsafe. */
  isSparse: boolean;
}

/** Pearson's test of whether the groups have one share, with Yates's correction for two groups. */
export function compareShares(counts: number[], totals: number[]): SharesTest {
  const [all, total] = [counts, totals].map((values) => values.reduce((sum, value) => sum + value, 0));
  const share = all / total;
  const spreads = totals.map((size) => size * share * (1 - share));
  const excesses = counts.map((count, group) => count - totals[group] * share);
  const correction = counts.length === 2 ? 0.5 : 0;
  const chi2 = excesses.reduce(
    (sum, excess, group) => sum + (Math.max(0, Math.abs(excess) - correction) ** 2 / spreads[group] || 0),
    0,
  );
  const small = totals.flatMap((size) => [size * share, size * (1 - share)]).filter((expected) => expected < 5);
  return {
    chi2,
    p: chiSquareTail(chi2, counts.length - 1),
    residuals: excesses.map((excess, group) => excess / Math.sqrt(spreads[group] * (1 - totals[group] / total)) || 0),
    isSparse: share > 0 && share < 1 && small.length > 0.4 * totals.length,
  };
}
