import { toRomaji } from 'wanakana';
import { hasJapanese } from '../tokenize/characters.ts';
import { piecesOf, type Ruby } from '../tokenize/furigana.ts';
import { is } from '../tokenize/tags.ts';
import type { Tokenizer } from '../tokenize/tokenizer.ts';
import type { Token } from '../tokenize/types.ts';

const MACRONS: Record<string, string> = { a: 'ā', i: 'ī', u: 'ū', e: 'ē', o: 'ō' };

const hepburn = (kana: string): string =>
  toRomaji(kana.replaceAll('ヲ', 'オ').replaceAll('ー', '^'))
    .replace(/([aiueo])\^+/g, (_, vowel) => MACRONS[vowel])
    .replaceAll('^', '');

/** As `furigana`, but every Japanese word has its sound in Hepburn's rōmaji, with the endings that cling to it: 行った is itta. */
export function romaji(tokenizer: Tokenizer, text: string): Ruby[] {
  const words: Token[] = [];
  for (const token of tokenizer.tokenize(text)) {
    const last = words.at(-1);
    const isEnding =
      last?.conjugation &&
      ((is(token, 'auxiliary') && !/^(?:です|だ|らしい)$/.test(token.lemma)) ||
        is(token, 'verbSuffix') ||
        /^[てでば]$/.test(token.surface));
    if (
      last?.end === token.start &&
      last.pronunciation &&
      token.pronunciation &&
      (isEnding ||
        last.pronunciation.endsWith('ッ') ||
        (is(last, 'number') && (is(token, 'counter') || is(token, 'number'))))
    ) {
      const sound = token.lemma === 'う' ? 'ー' : token.pronunciation;
      words[words.length - 1] = {
        ...token,
        start: last.start,
        surface: last.surface + token.surface,
        pronunciation: last.pronunciation + sound,
      };
    } else words.push(token);
  }
  return piecesOf(text, words, ({ surface, pronunciation }) => [
    { text: surface, reading: hasJapanese(surface) ? hepburn(pronunciation) : '' },
  ]);
}
