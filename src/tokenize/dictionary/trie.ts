import { withRoom } from '../../base/arrays.ts';

/**
 * A double-array trie over character codes. The child of a node by `code` is the slot at the node's BASE plus
 * `code`. No two nodes share a base, so the code in a slot's CHECK proves whose child it is.
 */
export const SLOT_SIZE = 3;
/** Low half: the code that leads here. High half: a bit for each child's code modulo 16, which spares most failing probes. */
export const CHECK = 0;
export const BASE = 1;
export const VALUE = 2;
export const childBit = (code: number): number => 0x10000 << (code & 15);

/** After this many misfits, later nodes with about as many children pass over the gaps that were tried. */
const PATIENCE = 16;

/** Builds the trie, with its root in slot 0. `keys` are sorted and distinct, and no value is 0. A quick fit never goes back for a gap. */
export function buildTrie(
  keys: string[],
  values: ArrayLike<number>,
  codeOfUnit: Uint16Array,
  fit: 'tight' | 'quick',
): Int32Array {
  let slots = new Int32Array(1024 * SLOT_SIZE);
  // For a taken slot, a later slot to try; 0 for a free one.
  let skips = new Int32Array(1024);
  let isBase = new Uint8Array(1024);
  let slotCount = 1;
  const searchFrom = new Int32Array(33);
  skips[0] = 1;
  // Code 0 must never lead back to the root.
  isBase[0] = 1;

  const nextFree = (from: number): number => {
    let slot = from;
    while (slot < slotCount && skips[slot] !== 0) slot = skips[slot];
    if (slot > from) skips[from] = slot;
    return slot;
  };

  const findBase = (codes: number[]): number => {
    let lowest = codes[0];
    for (let i = 1; i < codes.length; i++) lowest = Math.min(lowest, codes[i]);
    const size = Math.clz32(codes.length - 1);
    let slot = nextFree(Math.max(searchFrom[size], lowest));
    for (let misfits = 0; ; misfits++, slot = nextFree(slot + 1)) {
      const base = slot - lowest;
      let fits = base >= slotCount || isBase[base] === 0;
      for (let i = 0; fits && i < codes.length; i++)
        fits = base + codes[i] >= slotCount || skips[base + codes[i]] === 0;
      if (fit === 'quick') searchFrom[size] = slot;
      if (fits) return base;
      if (misfits > PATIENCE) searchFrom[size] = nextFree(searchFrom[size] + 1);
    }
  };

  const place = (node: number, depth: number, first: number, to: number): void => {
    let from = first;
    if (keys[from].length === depth) slots[node * SLOT_SIZE + VALUE] = values[from++];
    if (from === to) return;
    const codes: number[] = [];
    const starts: number[] = [];
    for (let key = from; key < to; key++) {
      const code = codeOfUnit[keys[key].charCodeAt(depth)];
      if (key > from && code === codes[codes.length - 1]) continue;
      codes.push(code);
      starts.push(key);
    }
    starts.push(to);
    const base = findBase(codes);
    for (let i = 0; i < codes.length; i++) slotCount = Math.max(slotCount, base + codes[i] + 1);
    if (slotCount > skips.length) {
      skips = withRoom(skips, slotCount);
      slots = withRoom(slots, skips.length * SLOT_SIZE);
      isBase = withRoom(isBase, skips.length);
    }
    isBase[base] = 1;
    slots[node * SLOT_SIZE + BASE] = base;
    for (let i = 0; i < codes.length; i++) {
      const child = base + codes[i];
      slots[node * SLOT_SIZE + CHECK] |= childBit(codes[i]);
      slots[child * SLOT_SIZE + CHECK] = codes[i];
      skips[child] = child + 1;
    }
    for (let i = 0; i < codes.length; i++) place(base + codes[i], depth + 1, starts[i], starts[i + 1]);
  };
  if (keys.length > 0) place(0, 0, 0, keys.length);
  return slots.slice(0, slotCount * SLOT_SIZE);
}
