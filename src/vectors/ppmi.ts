import { sum } from '../base/arrays.ts';
import { rowTotals, type SparseMatrix } from '../math/sparse.ts';
import { truncatedSvd } from '../math/svd.ts';

const SMOOTHING = 0.75;

/** Positive pointwise mutual information, in place. A column's weight is raised to 0.75, which tames the rare ones. */
export function toPpmi(
  { starts, columns, values }: SparseMatrix,
  columnWeights: ArrayLike<number>,
  weigh = (information: number, _count: number): number => information,
): SparseMatrix {
  const smoothed = Float64Array.from(columnWeights, (weight) => weight ** SMOOTHING);
  const total = sum(smoothed);
  let kept = 0;
  for (let row = 0, from = 0; row + 1 < starts.length; row++) {
    const to = starts[row + 1];
    const rowTotal = sum(values.subarray(from, to));
    for (let at = from; at < to; at++) {
      const information = Math.log((values[at] * total) / (rowTotal * smoothed[columns[at]]));
      if (information <= 0) continue;
      columns[kept] = columns[at];
      values[kept++] = weigh(information, values[at]);
    }
    starts[row + 1] = kept;
    from = to;
  }
  return { starts, columns: columns.subarray(0, kept), values: values.subarray(0, kept) };
}

/** A text with fewer counts than this, about 250,000 words by default, has none to spare and does best with plain PPMI. */
const AMPLE_COUNTS = 1e6;
/** A word with a larger share of the counts than this is thinned. */
const COMMON_SHARE = 1e-4;
/** A pair with this count is believed by half. */
const HALF_BELIEVED = 0.5;
/** The first dimensions mostly tell how common a word is, so this share of them weigh no more than the next. */
const CAPPED_SHARE = 0.1;
/** What a word's vector as a neighbour adds to its own. It draws together words that occur together. */
const NEIGHBOUR_SHARE = 0.5;

/** The counts to be expected if common words were dropped at random as word2vec drops them, in place. */
function thin(counts: SparseMatrix): SparseMatrix {
  const { starts, columns, values } = counts;
  const totals = rowTotals(counts);
  const common = COMMON_SHARE * sum(totals);
  const kept = totals.map((total) => Math.min(1, Math.sqrt(common / total)));
  for (let row = 0; row < totals.length; row++)
    for (let at = starts[row]; at < starts[row + 1]; at++) values[at] *= kept[row] * kept[columns[at]];
  return counts;
}

const weighedPpmi = (thinned: SparseMatrix): SparseMatrix =>
  toPpmi(
    thinned,
    rowTotals(thinned),
    (information, count) => (Math.sqrt(information) * count) / (count + HALF_BELIEVED),
  );

/** Dense rows from the counts, which it overwrites. There are fewer than `rank` dimensions if the matrix has no more. */
export function reducedPpmi(counts: SparseMatrix, rank: number, seed: number): { rows: Float32Array; dim: number } {
  const isAmple = sum(counts.values) >= AMPLE_COUNTS;
  const ppmi = isAmple ? weighedPpmi(thin(counts)) : toPpmi(counts, rowTotals(counts));
  const { values, left, right, width } = truncatedSvd(ppmi, rank, seed);
  const dim = values.length;
  const cap = values[isAmple ? Math.floor(CAPPED_SHARE * dim) : dim - 1];
  const weights = values.map((value) => Math.sqrt(Math.min(1, value / cap)));
  const rows = new Float32Array((left.length / width) * dim);
  for (let from = 0, to = 0; from < left.length; from += width, to += dim) {
    let [own, asNeighbour] = [0, 0];
    for (let at = from; at < from + dim; at++) {
      own += left[at] ** 2;
      asNeighbour += right[at] ** 2;
    }
    const share = isAmple && asNeighbour > 0 ? NEIGHBOUR_SHARE * Math.sqrt(own / asNeighbour) : 0;
    for (let at = 0; at < dim; at++) rows[to + at] = weights[at] * (left[from + at] + share * right[from + at]);
  }
  return { rows, dim };
}
