// Counts of anything, such as phrases, split by the group of the document that each use is in.
import { lastAtMost } from '../base/arrays.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { TupleCounts } from '../corpus/tuples.ts';
import { g2 } from '../math/association.ts';
import { adjustedForMany, chiSquareTail } from '../math/significance.ts';
import { type Grouping, groupsOf } from './groups.ts';

/** Gives rows whose score is a G² their p, allowing for that many tests. */
export function setAdjustedP(rows: { score: number; pAdjusted: number }[], testCount: number): void {
  const ps = rows.map(({ score }) => chiSquareTail(Math.abs(score), 1));
  for (const [row, p] of adjustedForMany(ps, Math.max(testCount, rows.length)).entries()) rows[row].pAdjusted = p;
}

export interface GroupedCount {
  group: string;
  item: number;
  count: number;
  /** G² of the item's share of this group's uses against its share of the others'; negative if it is lower. */
  score: number;
  pAdjusted: number;
}

/** Counts uses of items that are known by number. */
export class GroupedCounter {
  readonly notes: string[];
  private readonly documentStarts: Uint32Array;
  private readonly groups: ReturnType<typeof groupsOf>;
  private readonly pairs = new TupleCounts(2);
  private readonly pair = new Int32Array(2);

  constructor(corpus: Corpus, grouping: Grouping) {
    this.documentStarts = corpus.documentStarts;
    this.groups = groupsOf(corpus, grouping);
    this.notes = this.groups.notes;
  }

  /** Returns the number of the item in its group, or -1 if the token is in no group. */
  add(item: number, token: number): number {
    this.pair[0] = this.groups.groupOfDocument[lastAtMost(this.documentStarts, token)];
    this.pair[1] = item;
    return this.pair[0] < 0 ? -1 : this.pairs.add(this.pair, 0, 1);
  }

  /** For each group, its items from the commonest down. `index` is what `add` returned. */
  lists(minCount: number): (GroupedCount & { index: number })[][] {
    const { pairs, groups } = this;
    const [groupTotals, itemTotals] = [groups.names.map(() => 0), new Map<number, number>()];
    for (let index = 0; index < pairs.size; index++) {
      groupTotals[pairs.itemAt(index, 0)] += pairs.countAt(index);
      itemTotals.set(pairs.itemAt(index, 1), (itemTotals.get(pairs.itemAt(index, 1)) ?? 0) + pairs.countAt(index));
    }
    const lists = groups.names.map((): (GroupedCount & { index: number })[] => []);
    for (const index of pairs.ranking(minCount)) {
      const [group, item, count] = [pairs.itemAt(index, 0), pairs.itemAt(index, 1), pairs.countAt(index)];
      const score = g2(count, groupTotals[group], itemTotals.get(item) as number, pairs.total);
      lists[group].push({ group: groups.names[group], item, count, score, pAdjusted: 1, index });
    }
    setAdjustedP(lists.flat(), itemTotals.size * groups.names.length);
    return lists;
  }
}
