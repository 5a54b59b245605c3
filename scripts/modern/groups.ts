export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/** Weights for values, under keys. */
export class Votes {
  readonly all = new Map<string, Map<string, number>>();

  add(key: string, value: string, weight = 1): void {
    const votes = this.all.get(key) ?? new Map<string, number>();
    this.all.set(key, votes.set(value, (votes.get(value) ?? 0) + weight));
  }

  /** The heaviest first. */
  ranked(key: string): [value: string, weight: number][] {
    return [...(this.all.get(key) ?? [])].sort((a, b) => b[1] - a[1]);
  }
}
