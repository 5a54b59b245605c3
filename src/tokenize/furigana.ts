import { toHiragana } from './characters.ts';
import { readNumber } from './numerals.ts';
import type { Token } from './types.ts';

/** `reading` is in hiragana, and empty where the text needs none. */
export type Ruby = { text: string; reading: string };

const KANJI_RUN = /([\p{sc=Han}ヶヵ][\p{sc=Han}\p{M}ヶヵ]*)/u;
const MAX_RUNS = 9;

/** A word's kanji, each run with its part of the reading. Okurigana stay bare. */
function rubyOf({ surface, reading }: Pick<Token, 'surface' | 'reading'>): Ruby[] {
  const runs = surface.split(KANJI_RUN);
  if (runs.length === 1 || reading === '' || runs.length > MAX_RUNS) return [{ text: surface, reading: '' }];
  const soundOf = (run: string): string =>
    toHiragana(run.normalize('NFKC')).replace(/[ーぁぃぅぇぉ]|\d+|[^ぁ-ゖー]+/g, (part) => {
      // A mark may only stretch the word, and a number may change its last sound: いち, いっ. Letters get a reading with the kanji.
      if (/[ーぁ-ぉ]/.test(part)) return `${part}?`;
      const sound = toHiragana(readNumber(part));
      return sound ? `(?:${sound}|${sound.slice(0, -1)}っ|しち|[しよく])` : '(?!)';
    });
  const found = new RegExp(
    `^${runs.map((run, index) => (index % 2 === 1 ? '(.+?)' : `(${soundOf(run)})`)).join('')}$`,
  ).exec(toHiragana(reading));
  if (!found) return [{ text: surface, reading: toHiragana(reading) }];
  return runs
    .map((text, index) => ({ text, reading: index % 2 === 1 ? found[index + 1] : '' }))
    .filter(({ text }) => text !== '');
}

/** Digits get a reading only where the counter's alone would mislead: the たち of 1日, the り of 2人. */
export function rubyAt(token: Token, index: number, tokens: Token[]): Ruby[] {
  const isNative =
    /^\d+$/.test(token.lemma) &&
    /^(?:日(?:タチ|カ)|日間カカン|人リ)$/.test(`${tokens[index + 1]?.surface}${tokens[index + 1]?.reading}`);
  return isNative ? [{ text: token.surface, reading: toHiragana(token.reading) }] : rubyOf(token);
}

/** Pieces that rebuild the text. Those with no reading are joined. */
export function piecesOf(text: string, tokens: Token[], divide: typeof rubyAt = rubyAt): Ruby[] {
  const pieces: Ruby[] = [];
  const add = (piece: Ruby): void => {
    const last = pieces.at(-1);
    if (last?.reading === '' && piece.reading === '') last.text += piece.text;
    else if (piece.text !== '') pieces.push(piece);
  };
  for (const [index, token] of tokens.entries()) {
    add({ text: text.slice(tokens[index - 1]?.end ?? 0, token.start), reading: '' });
    divide(token, index, tokens).forEach(add);
  }
  add({ text: text.slice(tokens.at(-1)?.end ?? 0), reading: '' });
  return pieces;
}
