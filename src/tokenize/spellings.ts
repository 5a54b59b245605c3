import { lowerCase } from './characters.ts';
import { SHIPPED_ENGLISH } from './english/data.ts';
import { americanOf } from './english/lemmas.ts';
import { lookUp } from './sorted-table.ts';
import { isTaggedEnglish } from './tags.ts';
import type { WordType } from './types.ts';

/** The one key for all the spellings of a word. It depends on the lemma alone, so no two rows of a table can look alike. */
export const normalOf = (spellings: Uint16Array | undefined, lemma: string): string =>
  (spellings && lemma.charCodeAt(0) > 0x3000 && lookUp(spellings, lemma)) || lowerCase(lemma);

/** The key that a word which the user names would have in a corpus. */
export function normalIn({ spellings, types }: { spellings?: Uint16Array; types: WordType[] }, word: string): string {
  const mayBeEnglish = /^[a-z]/i.test(word) && !SHIPPED_ENGLISH.mustBeFetched && types.some(isTaggedEnglish);
  return mayBeEnglish ? americanOf(SHIPPED_ENGLISH.get(), word.toLowerCase()) : normalOf(spellings, word);
}
