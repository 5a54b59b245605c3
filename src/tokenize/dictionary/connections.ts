import { orderByDescending, ranksOf } from '../../base/arrays.ts';
import type { Matrix } from './source.ts';

export interface ConnectionSections {
  /** Indexed by `rightId * leftIdCount + leftId`, with the renumbered ids. */
  connectionCosts: Int16Array;
  /** The renumbered id for each id of the source. */
  leftIds: Uint16Array;
  rightIds: Uint16Array;
  /**
   * At `best * leadStride + other`: the most that a word with right id `other` can gain on one with right id `best`,
   * whatever follows, in units of 2^leadShift. A path that trails by more can never win.
   */
  leads: Uint8Array;
}

/** Working out the leads takes time cubic in the number of ids; larger dictionaries go without pruning. */
const MAX_LEAD_WORK = 1e10;
/** The leads of rarer ids are rounded up coarsely, so that the file compresses. */
const COMMON_IDS = 512;

/** Renumbers the ids so that the busiest share cache lines. Id 0, the sentence boundary, stays. */
export function packConnections(
  matrix: Matrix,
  leftUse: Float64Array,
  rightUse: Float64Array,
  prune: boolean,
): ConnectionSections & { leadStride: number; leadShift: number } {
  const { leftIdCount, rightIdCount, costs } = matrix;
  const renumber = (use: Float64Array): Uint16Array => Uint16Array.from(ranksOf(orderByDescending(use.with(0, 1e300))));
  const leftIds = renumber(leftUse);
  const rightIds = renumber(rightUse);
  const connectionCosts = new Int16Array(costs.length);
  for (let right = 0; right < rightIdCount; right++) {
    for (let left = 0; left < leftIdCount; left++) {
      connectionCosts[rightIds[right] * leftIdCount + leftIds[left]] = costs[right * leftIdCount + left];
    }
  }
  const sections = { connectionCosts, leftIds, rightIds };
  if (!prune || rightIdCount * costs.length > MAX_LEAD_WORK) {
    // 255 << 9 is more than two 16-bit costs can differ by.
    return { ...sections, leads: new Uint8Array(rightIdCount).fill(255), leadStride: 0, leadShift: 9 };
  }
  const exact = new Int32Array(rightIdCount * rightIdCount);
  for (let a = 0; a < rightIdCount; a++) {
    for (let b = 0; b < a; b++) compareRows(connectionCosts, leftIdCount, a, b, exact, rightIdCount);
  }
  const largest = exact.reduce((a, b) => Math.max(a, b));
  const leadShift = Math.max(0, Math.ceil(Math.log2(largest / 255)));
  const leads = new Uint8Array(exact.length).map((_, index) => {
    const lead = Math.max(0, Math.ceil(exact[index] / 2 ** leadShift));
    const isRare = index % rightIdCount >= COMMON_IDS || index / rightIdCount >= COMMON_IDS;
    return isRare ? lead | 31 : lead;
  });
  return { ...sections, leads, leadStride: rightIdCount, leadShift };
}

function compareRows(costs: Int16Array, width: number, a: number, b: number, leads: Int32Array, stride: number): void {
  const rowA = a * width;
  const rowB = b * width;
  let most = costs[rowA] - costs[rowB];
  let least = most;
  for (let left = 1; left < width; left++) {
    const difference = costs[rowA + left] - costs[rowB + left];
    if (difference > most) most = difference;
    if (difference < least) least = difference;
  }
  leads[a * stride + b] = most;
  leads[b * stride + a] = -least;
}
