import { type Format, openContainer, packContainer } from '../../store/container.ts';
import { say } from '../messages.ts';
import { lookUp, tableLines } from '../sorted-table.ts';

const LEMMAS_FORMAT: Format = { kind: 'lemma table', version: 1 };
/** Their `'s` is "is", "has" or "us", not a possessive. */
const CONTRACTING = /^(?:it|he|she|that|there|here|what|who|where|when|how|why|let)'s$/;

/** `forms` maps inflected forms to their lemmas, all in lower-case ASCII. */
export function packLemmas(forms: Map<string, string>): Uint8Array {
  return packContainer(LEMMAS_FORMAT, { meta: {}, sections: { lines: new TextEncoder().encode(tableLines(forms)) } });
}

export function openLemmas(bytes: Uint8Array, name = say('theLemmaTable')): Uint8Array {
  return openContainer<unknown, { lines: Uint8Array }>(LEMMAS_FORMAT, bytes, name).sections.lines;
}

/** English lemmas. */
export class Lemmas {
  private readonly lines: Uint8Array;

  constructor(lines: Uint8Array) {
    this.lines = lines;
  }

  /** `word` is in lower case. A word that is no known inflection is its own lemma. */
  lemmaOf(word: string): string {
    if (word.endsWith("'s") && !CONTRACTING.test(word))
      return lookUp(this.lines, word.slice(0, -2)) ?? word.slice(0, -2);
    return lookUp(this.lines, word) ?? word;
  }
}
