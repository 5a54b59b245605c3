type NumberArray =
  Int8Array | Int16Array | Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** The array itself if it holds `length` items, or else a larger copy. */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}

export function concatenate<T extends NumberArray>(type: new (length: number) => T, parts: ArrayLike<number>[]): T {
  const whole = new type(parts.reduce((length, part) => length + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

/** The index of the first highest score. */
export function highestAt(scores: Float32Array): number {
  let best = 0;
  for (let at = 1, top = scores[0]; at < scores.length; at++) {
    if (scores[at] <= top) continue;
    top = scores[at];
    best = at;
  }
  return best;
}

/** Indexes from the highest score to the lowest; ties keep their order. */
export function orderByDescending(scores: ArrayLike<number>): Uint32Array {
  const order: number[] = [];
  for (let index = 0; index < scores.length; index++) order.push(index);
  return new Uint32Array(order.sort((a, b) => scores[b] - scores[a]));
}

/** Where each index stands in `order`. */
export function ranksOf(order: ArrayLike<number>): Uint32Array {
  const ranks = new Uint32Array(order.length);
  for (let rank = 0; rank < order.length; rank++) ranks[order[rank]] = rank;
  return ranks;
}

/** The last index whose value is at most `value`, in an ascending array; -1 if there is none. */
export function lastAtMost(ascending: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Numbers distinct strings in order of first sight. */
export class Interner {
  readonly values: string[] = [];
  private readonly ids = new Map<string, number>();

  idOf(value: string): number {
    let id = this.ids.get(value);
    if (id === undefined) {
      id = this.values.push(value) - 1;
      this.ids.set(value, id);
    }
    return id;
  }

  find(value: string): number | undefined {
    return this.ids.get(value);
  }
}
