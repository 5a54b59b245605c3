import { linkEnd, numberEnd, startsTag, tagEnd, wordEnd } from '../atoms.ts';
import { clusterEnd, DIGIT, JAPANESE, kindAt, LETTER, normalise, WHITESPACE } from '../characters.ts';
import { TAGS } from '../tags.ts';
import { type TokenList, type TypeTable, typeOf, type WordType } from '../types.ts';
import { plainLemma } from './lemmas.ts';

// Origins in the type table; negative, since the dictionary's entries take the rest.
const WORD = -1;
const NUMBER = -2;
const SYMBOL = -3;
const KEPT_PHRASE = -4;

const phraseKey = (text: string): string => normalise(text).toLowerCase().replace(/\s+/g, ' ');

/** What later recipes keep whole. A model goes on splitting text as it did when it was made. */
export interface Keeps {
  /** #hashtags and @handles. */
  tags?: boolean;
  /** R&D. Such recipes also tag, so their lemmas are left to the tagger. */
  ampersands?: boolean;
}

const AFTER_AMPERSAND = /(?<=(?<![A-Za-z])[A-Za-z]{1,3})&(?!(?:amp|lt|gt|quot|nbsp);)(?=[A-Za-z]{1,3}(?![A-Za-z]))/y;

/** English words, with the lemmas that can be told without their classes. */
export class EnglishScanner {
  private readonly lemmas: () => Uint8Array;
  private readonly table: TypeTable;
  /** The phrases to keep as one word (true), and whatever one of them starts with (false). */
  private readonly phrases = new Map<string, boolean>();
  private readonly startsPhrase: boolean[] = [];
  private readonly keeps: Keeps;
  private origin = WORD;

  /** `lemmas` is not asked for its table until a word is met. */
  constructor(lemmas: () => Uint8Array, table: TypeTable, phrases: string[], keeps: Keeps) {
    this.keeps = keeps;
    this.lemmas = lemmas;
    this.table = table;
    for (const key of phrases.map(phraseKey)) {
      for (let end = 0; end < key.length; ) {
        end = key[end] === ' ' ? end + 1 : this.tokenEnd(key, end, key.length);
        this.phrases.set(key.slice(0, end), end === key.length || this.phrases.get(key.slice(0, end)) === true);
      }
    }
  }

  scan(text: string, from: number, to: number, tokens: TokenList): void {
    const { table, describe } = this;
    const hasPhrases = this.phrases.size > 0;
    for (let start = from; start < to; ) {
      const unit = text.charCodeAt(start);
      if (unit === 0x20 || ((unit < 0x21 || unit > 0x7e) && kindAt(text, start) === WHITESPACE)) {
        start++;
        continue;
      }
      let end = this.tokenEnd(text, start, to);
      let typeId = table.idOf(this.origin, text, start, end, describe);
      if (hasPhrases && this.mayStartPhrase(typeId)) {
        const phraseEnd = this.phraseEnd(text, start, to);
        if (phraseEnd > start) {
          end = phraseEnd;
          typeId = table.idOf(KEPT_PHRASE, text, start, end, describe);
        }
      }
      tokens.push(typeId, start);
      start = end;
    }
  }

  /** Where the token at `start` ends. It leaves the token's sort in `origin`. */
  private tokenEnd(text: string, start: number, to: number): number {
    const unit = text.charCodeAt(start);
    const kind = (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a ? LETTER : kindAt(text, start);
    this.origin = kind === LETTER || kind === JAPANESE ? WORD : kind === DIGIT ? NUMBER : SYMBOL;
    let end: number;
    if (kind === LETTER) {
      end = wordEnd(text, start, to);
      if (end + 1 < to && text.charCodeAt(end) === 0x26 && this.keeps.ampersands) {
        AFTER_AMPERSAND.lastIndex = end;
        if (AFTER_AMPERSAND.test(text)) end = wordEnd(text, end + 1, to);
      }
    } else if (kind === DIGIT) {
      end = numberEnd(text, start, to);
      if (end < to && kindAt(text, end) === LETTER) {
        end = wordEnd(text, end, to);
        this.origin = WORD;
      }
    } else if (this.keeps.tags && startsTag(unit) && tagEnd(text, start, to) > start) {
      // A handle is an address, as a link is.
      this.origin = /[#＃]/.test(text[start]) ? WORD : SYMBOL;
      return tagEnd(text, start, to);
    } else {
      end = clusterEnd(text, start, to);
      // An ellipsis, a typewriter's dash, or a run of Japanese in a text that was declared English.
      const runsOn = (): boolean =>
        kind === JAPANESE ? kindAt(text, end) === JAPANESE : text.charCodeAt(end) === unit;
      if (kind === JAPANESE || unit === 0x2e || unit === 0x2d)
        while (end < to && runsOn()) end = clusterEnd(text, end, to);
      return end;
    }
    const link = linkEnd(text, start, end, to);
    if (link <= end) return end;
    this.origin = SYMBOL;
    return link;
  }

  private mayStartPhrase(typeId: number): boolean {
    while (this.startsPhrase.length <= typeId) {
      this.startsPhrase.push(this.phrases.has(phraseKey(this.table.types[this.startsPhrase.length].surface)));
    }
    return this.startsPhrase[typeId];
  }

  /** The end of the longest kept phrase at `start`, or `start`. Its last word may be inflected. */
  private phraseEnd(text: string, start: number, to: number): number {
    let found = start;
    for (let end = start; end < to && text[end] !== '\t'; ) {
      if (kindAt(text, end) === WHITESPACE) {
        end++;
        continue;
      }
      end = this.tokenEnd(text, end, to);
      const key = phraseKey(text.slice(start, end));
      if (this.phrases.get(this.phraseLemma(key))) found = end;
      if (!this.phrases.has(key)) break;
    }
    return found;
  }

  private phraseLemma(key: string): string {
    return this.phrases.get(key) ? key : key.replace(/(?<= )\S+$/, (word) => plainLemma(this.lemmas(), word));
  }

  private readonly describe = (origin: number, surface: string): WordType => {
    let lemma = normalise(surface);
    if (origin === WORD)
      lemma = this.keeps.ampersands ? lemma.toLowerCase() : plainLemma(this.lemmas(), lemma.toLowerCase());
    if (origin === KEPT_PHRASE) lemma = this.phraseLemma(phraseKey(surface));
    return typeOf(
      surface,
      lemma,
      origin === NUMBER ? TAGS.englishNumber : origin === SYMBOL ? TAGS.englishSymbol : TAGS.englishWord,
    );
  };
}

/** Numbers and signs alone need no model. */
export function hasEnglishWord(types: WordType[], tokens: Int32Array | Uint32Array, from: number, to: number): boolean {
  for (let token = from; token < to; token++) if (types[tokens[token]].pos === TAGS.englishWord) return true;
  return false;
}
