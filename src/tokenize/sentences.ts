import { withRoom } from '../base/arrays.ts';
import { is } from './tags.ts';
import type { TokenList, WordType } from './types.ts';

// What a type means for sentence boundaries.
const ENDS = 1;
/** A full stop, which may also close an abbreviation. */
const PERIOD = 2;
const OPENS = 4;
const CLOSES = 8;
/** It cannot start a sentence, so a quotation before it is part of a longer one. */
const CONTINUES = 16;
const ABBREVIATION = 32;
const LOWER_CASE = 64;
const ENGLISH = 128;
const NUMBER = 256;
/** An abbreviation only before a number, as in "No. 5". */
const COUNTER = 512;
const ELLIPSIS = 1024;

const ABBREVIATIONS =
  /^(?:mr|mrs|ms|messrs|mme|mlle|dr|prof|rev|hon|st|mt|jr|sr|gen|col|capt|lt|lieut|sgt|gov|sen|rep|vs|cf|approx|dept|ave|e\.g|i\.e)$/;
const COUNTERS = /^(?:no|nos|vol|fig|p|pp|ch|sec|art|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec)$/;
const MAY_END = /^(?:etc|inc|ltd|co|corp|esq|al)$/;
/** A bracket that is still open after this many tokens is taken for a stray one. */
const MAX_BRACKET_TOKENS = 400;

function roleOf(type: WordType): number {
  const { surface, lemma } = type;
  let role = type.language === 'en' ? ENGLISH : 0;
  if (/^[。!?.]+$/.test(lemma) && !/^[…‥]/.test(surface)) role |= ENDS | (lemma === '.' ? PERIOD : 0);
  if (/^(?:\.\.|…)/.test(lemma)) role |= ELLIPSIS;
  if (/^[「『(〈《【〔[“]$/.test(lemma)) role |= OPENS;
  if (/^[」』)〉》】〕\]”"']$/.test(lemma)) role |= CLOSES;
  if (/^[、,;:]$/.test(lemma) || is(type, 'particle') || /^(?:と|って|など|なんて)$/.test(surface)) role |= CONTINUES;
  if (is(type, 'number')) role |= NUMBER;
  if (!/^[a-z]/i.test(surface)) return role;
  const lowered = surface.toLowerCase();
  if (ABBREVIATIONS.test(lowered) || /^[A-HJ-Z]$/.test(surface)) role |= ABBREVIATION;
  if (COUNTERS.test(lowered)) role |= COUNTER;
  if (MAY_END.test(lowered)) role |= ELLIPSIS;
  return /^[a-z]/.test(surface) ? role | LOWER_CASE : role;
}

/** Finds where sentences start among tokens of either language. */
export class SentenceSplitter {
  private readonly types: WordType[];
  private readonly tokens: TokenList;
  private roles = new Uint16Array(1024);
  private described = 0;

  constructor(types: WordType[], tokens: TokenList) {
    this.types = types;
    this.tokens = tokens;
  }

  /** Appends the first token of each sentence in the paragraph of tokens `from` to before `to`. */
  split(from: number, to: number, starts: number[]): void {
    this.roles = withRoom(this.roles, this.types.length);
    for (; this.described < this.types.length; this.described++)
      this.roles[this.described] = roleOf(this.types[this.described]);
    const { roles } = this;
    const { typeIds } = this.tokens;
    let sentenceStart = from;
    starts.push(from);
    for (let token = from; token < to; token++) {
      const role = roles[typeIds[token]];
      if ((role & (ENDS | OPENS)) === 0) continue;
      if ((role & OPENS) !== 0) {
        if ((role & ENGLISH) === 0) token = this.skipEmbedded(token, to, token === sentenceStart);
        continue;
      }
      let next = token + 1;
      while (next < to && this.trails(next)) next++;
      if (next < to && this.endsSentence(token, next, sentenceStart)) {
        starts.push(next);
        sentenceStart = next;
      }
      token = next - 1;
    }
  }

  private roleAt(token: number): number {
    return this.roles[this.tokens.typeIds[token]];
  }

  private followsSpace(token: number): boolean {
    const { starts, typeIds } = this.tokens;
    return starts[token] > starts[token - 1] + this.types[typeIds[token - 1]].surface.length;
  }

  /** Further marks and closing quotes stay with the sentence that they touch. */
  private trails(token: number): boolean {
    return (this.roleAt(token) & (ENDS | CLOSES | ELLIPSIS)) !== 0 && !this.followsSpace(token);
  }

  /** The closing bracket, if the one at `open` starts a quotation inside a longer sentence; else `open`. */
  private skipEmbedded(open: number, to: number, startsSentence: boolean): number {
    let depth = 0;
    for (let token = open; token < Math.min(to, open + MAX_BRACKET_TOKENS); token++) {
      const role = this.roleAt(token);
      if ((role & OPENS) !== 0) depth++;
      else if ((role & CLOSES) !== 0 && !/^["']$/.test(this.types[this.tokens.typeIds[token]].lemma) && --depth === 0) {
        const goesOn = token + 1 < to && (this.roleAt(token + 1) & CONTINUES) !== 0;
        return goesOn || !startsSentence ? token : open;
      }
    }
    return open;
  }

  /** Whether the mark at `mark` ends a sentence, given that `next` is the first token after it and its trailers. */
  private endsSentence(mark: number, next: number, sentenceStart: number): boolean {
    const role = this.roleAt(mark);
    const before = mark > sentenceStart ? this.roleAt(mark - 1) : 0;
    const after = this.roleAt(next);
    const isQuoted = (this.roleAt(next - 1) & CLOSES) !== 0;
    const isFullStop = this.types[this.tokens.typeIds[mark]].lemma === '。';
    if ((after & CONTINUES) !== 0 && (isQuoted || !isFullStop)) return false;
    if ((role & PERIOD) !== 0 && next === mark + 1) {
      const isListNumber = (before & NUMBER) !== 0 && mark === sentenceStart + 1;
      if ((before & ABBREVIATION) !== 0 || isListNumber || ((before & COUNTER) !== 0 && (after & NUMBER) !== 0))
        return false;
    }
    if ((after & LOWER_CASE) !== 0 && !isFullStop && (isQuoted || ((role | before) & ELLIPSIS) !== 0)) return false;
    if ((role & after & ENGLISH) !== 0) return this.followsSpace(next);
    // In Japanese, dots are an ellipsis, or part of a name such as Node.js.
    return (
      (role & ELLIPSIS) === 0 &&
      !((role & PERIOD) !== 0 && (after & (LOWER_CASE | NUMBER)) !== 0 && !this.followsSpace(next))
    );
  }
}
