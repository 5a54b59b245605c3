/** A fit says in one byte how many times likelier a context makes a word: it is this many times the binary logarithm. */
const STEPS = 16;

export const toFit = (ratio: number): number => Math.max(-127, Math.min(127, Math.round(STEPS * Math.log2(ratio))));
export const fromFit = (steps: number): number => Math.exp((Math.LN2 * steps) / STEPS);
