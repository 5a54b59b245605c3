import { InputError } from '../../base/errors.ts';
import { say } from '../messages.ts';
import type { ConnectionSections } from './connections.ts';
import type { Entry } from './source.ts';

/** An entry is two numbers: its left id under the count of spares, then its cost over its right id. */
export const ENTRY_SIZE = 2;

/**
 * A group is the entries of one surface, as `first << GROUP_SHIFT | count`. It counts only the cheapest entry for each
 * pair of ids, since no other can be on the best path. The spares follow, for n-best lists.
 */
export const GROUP_SHIFT = 9;
export const GROUP_COUNT_MASK = (1 << GROUP_SHIFT) - 1;
const MAX_ENTRIES = 2 ** (32 - GROUP_SHIFT);

export function groupBySurface(entries: Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const group = groups.get(entry.surface);
    if (group) group.push(entry);
    else groups.set(entry.surface, [entry]);
  }
  return groups;
}

/** Lays out groups one after another, numbering their entries from `firstEntry`. */
export class EntryTable {
  readonly entries: Entry[] = [];
  private readonly spareCounts = new Map<number, number>();
  private readonly firstEntry: number;

  constructor(firstEntry = 0) {
    this.firstEntry = firstEntry;
  }

  addGroup(group: Entry[]): number {
    const isSpare = (entry: Entry, index: number): boolean =>
      group.some(
        (other, otherIndex) =>
          other.leftId === entry.leftId &&
          other.rightId === entry.rightId &&
          (other.cost < entry.cost || (other.cost === entry.cost && otherIndex < index)),
      );
    const first = this.firstEntry + this.entries.length;
    if (first + group.length > MAX_ENTRIES) throw new InputError(say('tooManyEntries', { limit: MAX_ENTRIES }));
    if (group.length === 1) {
      this.entries.push(group[0]);
      return (first << GROUP_SHIFT) | 1;
    }
    // Reversed, because the lattice lets the last one added win a tie.
    const contenders = group.filter((entry, index) => !isSpare(entry, index)).reverse();
    if (contenders.length > GROUP_COUNT_MASK) {
      throw new InputError(say('tooManyHomographs', { word: group[0].surface, limit: GROUP_COUNT_MASK }));
    }
    this.spareCounts.set(this.entries.length, group.length - contenders.length);
    this.entries.push(...contenders, ...group.filter(isSpare));
    return (first << GROUP_SHIFT) | contenders.length;
  }

  pack({ leftIds, rightIds }: ConnectionSections): Int32Array {
    const packed = new Int32Array(this.entries.length * ENTRY_SIZE);
    this.entries.forEach((entry, index) => {
      packed[index * ENTRY_SIZE] = ((this.spareCounts.get(index) ?? 0) << 16) | leftIds[entry.leftId];
      packed[index * ENTRY_SIZE + 1] = (entry.cost << 16) | rightIds[entry.rightId];
    });
    return packed;
  }
}
