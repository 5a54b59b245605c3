import { normalise, toHiragana } from '../tokenize/characters.ts';
import type { WordSource } from '../tokenize/english/source.ts';
import { is } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';

// A sequence is a paragraph, and punctuation is part of it.
export const UNKNOWN = '<unk>';
export const START = '<s>';
export const END = '</s>';
export const NUMBER = '<num>';
export const SPECIAL_WORDS = [UNKNOWN, START, END];

/** A word as the predictor sees it. */
export interface Word {
  /** As written, and in lower case. */
  text: string;
  id: string;
  /** What is typed to get it: the id, or a reading in hiragana. */
  keys: string;
}

/** Whether it is something to suggest, as against punctuation or a placeholder. */
export const isSuggestible = (id: string): boolean => /^(?:[a-zぁ-ゖァ-ヺ\u4e00-\u9fff]|(?!ー)\p{L})/u.test(id);
export const endsSentence = (id: string): boolean => id === START || id === '“' || /^[.!?]$/.test(id);

export function makeWord(text: string, reading = ''): Word {
  const id = text.toLowerCase();
  return { text, id, keys: reading === '' && id < 'ぁ' ? id : toHiragana(reading || id) };
}

/** A token's words. A hyphen divides them, and a straight quote is told to open or to close by the space before it. */
export function wordsOfType({ surface, pos, reading }: WordType, followsSpace: boolean): Word[] {
  const text = normalise(surface);
  if (text === '"') return [makeWord(followsSpace ? '“' : '”')];
  if (/^\d/.test(text)) return [makeWord(NUMBER)];
  if (/\s/.test(text) || text.length > 40 || (text.length > 3 && /[@/]/.test(text))) return [makeWord(UNKNOWN)];
  return is({ pos }, 'englishWord') && text.includes('-')
    ? text.split(/(-)/).map((part) => makeWord(/^\d/.test(part) ? NUMBER : part))
    : [makeWord(text, isSuggestible(text) ? reading : '')];
}

const known = new WeakMap<WordType, [touching: Word[], spaced: Word[]]>();

export function splitWords(source: WordSource, paragraph: string): Word[] {
  const scanner = source.freshScanner();
  scanner.scan(paragraph, false, false);
  const { typeIds, starts, count } = scanner.tokens;
  const words: Word[] = [];
  for (let token = 0, end = -1; token < count; token++) {
    const type = scanner.types[typeIds[token]];
    let both = known.get(type);
    if (!both) {
      both = [wordsOfType(type, false), wordsOfType(type, true)];
      known.set(type, both);
    }
    for (const word of both[starts[token] > end ? 1 : 0]) words.push(word);
    end = starts[token] + type.surface.length;
  }
  return words;
}
