import { type Format, openContainer, packContainer } from '../store/container.ts';
import { say } from './messages.ts';

const LEMMAS_FORMAT: Format = { kind: 'lemma table', version: 1 };
const TAB = 0x09;
const NEWLINE = 0x0a;
/** Their `'s` is "is", "has" or "us", not a possessive. */
const CONTRACTING = /^(?:it|he|she|that|there|here|what|who|where|when|how|why|let)'s$/;

/** `forms` maps inflected forms to their lemmas, all in lower-case ASCII. */
export function packLemmas(forms: Map<string, string>): Uint8Array {
  const lines = Array.from(forms, ([form, lemma]) => `${form}\t${lemma}\n`).sort();
  return packContainer(LEMMAS_FORMAT, { meta: {}, sections: { lines: new TextEncoder().encode(lines.join('')) } });
}

export function openLemmas(bytes: Uint8Array, name = say('theLemmaTable')): Uint8Array {
  return openContainer<unknown, { lines: Uint8Array }>(LEMMAS_FORMAT, bytes, name).sections.lines;
}

/** English lemmas, found by binary search in sorted lines of `form⇥lemma`. */
export class Lemmas {
  private readonly lines: Uint8Array;

  constructor(lines: Uint8Array) {
    this.lines = lines;
  }

  /** `word` is in lower case. A word that is no known inflection is its own lemma. */
  lemmaOf(word: string): string {
    if (word.endsWith("'s") && !CONTRACTING.test(word)) return this.find(word.slice(0, -2)) ?? word.slice(0, -2);
    return this.find(word) ?? word;
  }

  private find(word: string): string | undefined {
    const { lines } = this;
    let low = 0;
    let high = lines.length;
    while (low < high) {
      let start = (low + high) >>> 1;
      while (start > low && lines[start - 1] !== NEWLINE) start--;
      let same = 0;
      while (same < word.length && lines[start + same] === word.charCodeAt(same)) same++;
      const order = (same < word.length ? word.charCodeAt(same) : TAB) - lines[start + same];
      let end = start + same;
      while (lines[end] !== NEWLINE) end++;
      if (order === 0) return String.fromCharCode(...lines.subarray(start + same + 1, end));
      if (order < 0) high = start;
      else low = end + 1;
    }
    return undefined;
  }
}
