import { lowerCase } from './characters.ts';
import { lookUp } from './sorted-table.ts';

/** The one key for all the spellings of a word. It depends on the lemma alone, so no two rows of a table can look alike. */
export const normalOf = (spellings: Uint16Array | undefined, lemma: string): string =>
  (spellings && lemma.charCodeAt(0) > 0x3000 && lookUp(spellings, lemma)) || lowerCase(lemma);
