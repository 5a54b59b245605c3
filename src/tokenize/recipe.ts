import type { UserWord } from './dictionary/user.ts';
import type { Language } from './layout.ts';

/** The dictionaries that ship with kotolab. The default is IPADIC with today's words. */
export const [MODERN, IPADIC] = ['modern', 'ipadic'];
export const isShipped = (dictionary: unknown): boolean => dictionary === MODERN || dictionary === IPADIC;

/** How text becomes tokens, as plain data. Corpora, models and results record it, and `loadTokenizer` follows it. */
export interface Recipe {
  /** `modern`, `ipadic`, or the path or URL of a compiled dictionary, which must then have the checksum. */
  dictionary: string;
  checksum?: number;
  words: UserWord[];
  userDict: string;
  lang?: Language;
  /** Without it, English words have no class, and a lemma that follows from their spelling alone. */
  tagsEnglish?: boolean;
  /** For a corpus: how its files were read, and each selection of documents since. */
  reading?: object;
  where?: object[];
  dropRepeats?: boolean;
}

/** What made every file that records no recipe. It stays so when the defaults change. */
export const FIRST_RECIPE: Recipe = { dictionary: IPADIC, words: [], userDict: '' };

/** The part that decides the tokens. */
export const splittingOf = ({ dictionary, checksum, words, userDict, lang, tagsEnglish }: Recipe): Recipe => ({
  dictionary,
  checksum,
  words,
  userDict,
  lang,
  tagsEnglish,
});

export function splitsAlike(...recipes: [Recipe, Recipe]): boolean {
  const [first, second] = recipes.map(({ dictionary, checksum = dictionary, words, userDict, lang, tagsEnglish }) =>
    JSON.stringify([checksum, words, userDict, lang, tagsEnglish]),
  );
  return first === second;
}
