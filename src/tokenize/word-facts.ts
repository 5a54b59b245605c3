// A few bytes of facts for each of many words. A word is kept only as a hash, so one unknown word in thousands gets another's facts.
import { hashText } from '../math/random.ts';

export interface WordFacts {
  /** An open hash table, with 0 in its empty cells. */
  checks: Uint16Array;
  /** The first fact of every cell, then the second, and so on. */
  facts: Uint8Array;
}

const FULLNESS = 0.9;
const checkOf = (hash: number): number => Math.imul(hash, 0x2c1b3c6d) >>> 16 || 1;

/** The word's cell, or the empty one where it would go. */
function cellOf(checks: Uint16Array, hash: number): number {
  const check = checkOf(hash);
  let cell = (hash >>> 1) % checks.length;
  while (checks[cell] !== 0 && checks[cell] !== check) cell = (cell + 1) % checks.length;
  return cell;
}

/** Words that come first are the quickest to find, and win a clash of hashes. */
export function packFacts(words: Map<string, number[]>, factCount: number): WordFacts {
  const checks = new Uint16Array(Math.ceil(words.size / FULLNESS) + 1);
  const facts = new Uint8Array(checks.length * factCount);
  for (const [word, values] of words) {
    const cell = cellOf(checks, hashText(word));
    if (checks[cell] !== 0) continue;
    checks[cell] = checkOf(hashText(word));
    for (const [fact, value] of values.entries()) facts[fact * checks.length + cell] = value;
  }
  return { checks, facts };
}

/** All zero for a word that is not there. */
export function factsOf({ checks, facts }: WordFacts, word: string): number[] {
  const values: number[] = [];
  for (let at = cellOf(checks, hashText(word)); at < facts.length; at += checks.length) values.push(facts[at]);
  return values;
}

/** One number for each value, which also tells its place in the list. That of a truth is odd if it is true. */
export const hashTraits = (values: (string | number | boolean)[]): number[] =>
  values.map((value, place) => {
    if (typeof value === 'boolean') return 2 * place + Number(value);
    return typeof value === 'string' ? hashText(value, place) : hashText('', 1000 * value + place);
  });
