import { InputError } from '../base/errors.ts';
import { requireMemory } from '../formats/memory.ts';
import { say } from './messages.ts';

/** Tuples are stored in pages, so that growing never copies them. */
const PAGE_BITS = 16;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
const MAX_TUPLES = 400_000_000;

/** Counts tuples of ids, numbering them in order of first sight. */
export class TupleCounts {
  readonly width: number;
  size = 0;
  total = 0;
  /** Each record is a tuple and its count. */
  private readonly pages: Int32Array[] = [];
  /** One more than a tuple's number in the low bits, and the rest of its hash above, which spares most comparisons. */
  private slots = new Int32Array(1024);

  constructor(width: number) {
    this.width = width;
  }

  /** Counts every tuple of neighbours among the first `length` ids. */
  addWindows(ids: Int32Array, length: number): void {
    for (let start = 0; start + this.width <= length; start++) this.add(ids, start, 1);
  }

  /** Returns the tuple's number. */
  add(ids: Int32Array, start: number, count: number): number {
    const { slots, pages, width } = this;
    const mask = slots.length - 1;
    const hash = hashOf(ids, start, width);
    this.total += count;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (((slots[slot] ^ hash) & ~mask) !== 0) continue;
      const index = (slots[slot] & mask) - 1;
      const page = pages[index >> PAGE_BITS];
      const record = (index & PAGE_MASK) * (width + 1);
      let same = 0;
      while (same < width && page[record + same] === ids[start + same]) same++;
      if (same < width) continue;
      page[record + width] += count;
      return index;
    }
    if ((this.size & PAGE_MASK) === 0) pages.push(new Int32Array((width + 1) << PAGE_BITS));
    const page = pages[pages.length - 1];
    const record = (this.size & PAGE_MASK) * (width + 1);
    for (let place = 0; place < width; place++) page[record + place] = ids[start + place];
    page[record + width] = count;
    slots[slot] = (hash & ~mask) | ++this.size;
    if (this.size * 4 > slots.length * 3) this.grow();
    return this.size - 1;
  }

  itemAt(index: number, place: number): number {
    return this.pages[index >> PAGE_BITS][(index & PAGE_MASK) * (this.width + 1) + place];
  }

  tupleAt(index: number): Int32Array {
    const record = (index & PAGE_MASK) * (this.width + 1);
    return this.pages[index >> PAGE_BITS].subarray(record, record + this.width);
  }

  countAt(index: number): number {
    return this.itemAt(index, this.width) >>> 0;
  }

  /** The tuples with at least `minCount`, from the commonest down, and in order of first sight among equals. */
  ranking(minCount: number): Uint32Array {
    // A counting sort: there are few distinct counts, however many tuples there are.
    const places = new Map<number, number>();
    for (let index = 0; index < this.size; index++) {
      const count = this.countAt(index);
      if (count >= minCount) places.set(count, (places.get(count) ?? 0) + 1);
    }
    let length = 0;
    for (const [count, tuples] of [...places].sort(([a], [b]) => b - a)) {
      places.set(count, length);
      length += tuples;
    }
    const order = new Uint32Array(length);
    for (let index = 0; index < this.size; index++) {
      const count = this.countAt(index);
      const place = places.get(count);
      if (place === undefined) continue;
      order[place] = index;
      places.set(count, place + 1);
    }
    return order;
  }

  private grow(): void {
    if (this.size > MAX_TUPLES) {
      throw new InputError(say('tooManySequences', { limit: MAX_TUPLES }));
    }
    const { pages, width } = this;
    requireMemory(
      8 * this.slots.length + 4 * (width + 1) * this.size,
      say('countingSequences', { this: this.size }),
      say('shorterAdvice'),
    );
    const slots = new Int32Array(this.slots.length * 2);
    const mask = slots.length - 1;
    for (let index = 0; index < this.size; index++) {
      const hash = hashOf(pages[index >> PAGE_BITS], (index & PAGE_MASK) * (width + 1), width);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (index + 1);
    }
    this.slots = slots;
  }
}

function hashOf(ids: Int32Array, start: number, width: number): number {
  let hash = 0;
  for (let place = 0; place < width; place++) {
    hash = Math.imul(hash + ids[start + place] + 1, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
