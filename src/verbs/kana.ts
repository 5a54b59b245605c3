import { toHiragana as fromRomaji } from 'wanakana';
import { normalise, toHiragana } from '../tokenize/characters.ts';

export const KANJI = '\\p{sc=Han}々〆';
const LONG_VOWELS: Record<string, string> = { a: 'aa', i: 'ii', u: 'uu', e: 'ei' };
const PARTICLES: Record<string, string> = { o: 'wo', wa: 'ha', e: 'he' };

export const isHiragana = (text: string): boolean => /^[ぁ-ゖー]+$/.test(text);

/** A reading as it sounds, since rōmaji cannot tell づ from ず. */
export const soundOf = (kana: string): string =>
  !/[ァ-ヶづぢ]/.test(kana) ? kana : toHiragana(kana).replaceAll('づ', 'ず').replaceAll('ぢ', 'じ');

/** A word as it was typed, without the spaces and marks around it, and with rōmaji as hiragana. */
export function spellingOf(typed: string, longO = 'ou'): string {
  const word = normalise(typed).replace(/^[\p{P}\p{Z}\s~〜]+|[\p{P}\p{Z}\s]+$/gu, '');
  if (!/^[\p{sc=Latin}\s'-]+$/u.test(word)) return word.replace(/\s+/g, '');
  const plain = word
    .toLowerCase()
    .normalize('NFD')
    .replace(/([aiueo])[\u0304\u0302]/g, (_, vowel) => LONG_VOWELS[vowel] ?? longO);
  const parts = plain
    .split(/[\s-]+/)
    .map((part, index) => (index > 0 && Object.hasOwn(PARTICLES, part) ? PARTICLES[part] : part));
  // Hepburn writes ん as m before b, m and p.
  const kana = parts.map((part) => fromRomaji(part.replace(/m(?=[bmp])/g, 'n'))).join('');
  return isHiragana(kana) ? kana : word;
}
