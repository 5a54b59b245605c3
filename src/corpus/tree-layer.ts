import type { Layer } from './layers.ts';

export const TREES = 'trees';

/** A span for each chunk. `headDistances` says how many chunks to the right its head lies, and is 0 for a root. */
export type Trees = Required<Layer<'headDistances'>> & { columns: { scores?: Float64Array } };

/** Chunks follow one another, so `bounds` is their starts and then the number of tokens. */
export const treeLayer = (bounds: Uint32Array, columns: Trees['columns']): Trees => ({
  spans: { starts: bounds.subarray(0, -1), ends: bounds.subarray(1) },
  columns,
});
