import { fromFit } from './fits.ts';

export const CLASS_COUNT = 256;
/** How far back the other word of a pair of classes stands, and what that pair's fit counts for. */
export const PAIRS = [
  { distance: 2, say: 0.6 },
  { distance: 3, say: 0.35 },
];
const WORD_SAY = 0.8;

/** Word classes tell which words could follow where the words themselves were never seen together: "to" wants a verb. */
export interface WordClasses {
  classes: Uint8Array;
  /** Each word's row of fits as the word before. */
  rows: Uint16Array;
  /** The row of each `pairKey`, or 0 if the pair is too rare to have one. */
  pairRows?: Uint16Array;
  /** For each row and class, how well the class follows. */
  fits: Int8Array;
}

export const pairKey = (pair: number, earlier: number, last: number): number =>
  (pair * CLASS_COUNT + earlier) * CLASS_COUNT + last;

/** A factor for ranking a word after the ids before `end`. The classes speak only of what lies beyond the `seen` words that its n-gram covers. */
export function classFit(
  { classes, rows, pairRows, fits }: WordClasses,
  ids: number[],
  end: number,
  word: number,
  seen: number,
): number {
  let steps = seen === 0 ? WORD_SAY * fits[rows[ids[end - 1]] * CLASS_COUNT + classes[word]] : 0;
  for (let pair = 0; pairRows && pair < PAIRS.length; pair++) {
    const { distance, say } = PAIRS[pair];
    if (distance <= seen || distance > end) continue;
    const row = pairRows[pairKey(pair, classes[ids[end - distance]], classes[ids[end - 1]])];
    if (row > 0) steps += say * fits[row * CLASS_COUNT + classes[word]];
  }
  return fromFit(steps);
}
