import { defineQuestion, shortened, values } from './kernel.ts';
import {
  CLASS,
  CLINGS,
  CLOSES,
  FIRST_CHARACTER,
  FLAGS,
  IS_FUNCTION,
  IS_SYMBOL,
  LAST_CHARACTER,
  LEMMA,
  OPENS,
  POS,
  ROLE,
  SHAPE,
  SURFACE,
} from './traits.ts';

// Does a chunk start between words b and c of the run a b c d e?
const { question, at: AT } = defineQuestion(
  1,
  [],
  [
    'style',
    'aRole',
    'aWord',
    'bWord',
    'bPos',
    'bRole',
    'bLast',
    'bShape',
    'cWord',
    'cLemma',
    'cPos',
    'cRole',
    'cFirst',
    'cLast',
    'cShape',
    'dWord',
    'dRole',
    'eRole',
    'state',
    'bClass',
    'cClass',
  ],
  `bWord cWord bRole+cRole|cLemma bWord+cPos|cLemma bPos+cPos
  aRole+bRole+cPos aRole|aWord+bWord aRole+bPos+cLemma bPos+cRole+dRole bPos+cLemma+dRole cWord+dWord bWord+cPos+dRole
  bLast+cPos+bPos bPos+cPos+cFirst|cLast bShape+cShape+cPos state+bRole+cPos cPos+dRole+eRole style+cLemma+bPos
  bClass+cPos|cClass bPos+cClass`,
);
export const BOUNDARY = question;
export const BOUNDARY_WITHOUT_CLASSES = shortened(BOUNDARY, 2, 3);

const HAS_WORD = 2;

/** What a chunk holds, given what it held before a word with these flags: a word, a function word, an open bracket. */
export const nextChunkState = (state: number, flags: number): number =>
  (state | (flags & (IS_FUNCTION | OPENS)) | (flags & IS_SYMBOL ? 0 : HAS_WORD)) & (flags & CLOSES ? ~OPENS : -1);

/** Half of all gaps are before a plain particle or a comma, and need no asking. */
export const mayStartChunk = (traits: Int32Array, word: number): boolean => (traits[word + FLAGS] & CLINGS) === 0;

/** `words` holds where each word's traits are. */
export const describeBoundary = (
  traits: Int32Array,
  words: Int32Array,
  next: number,
  count: number,
  state: number,
  style: number,
): void => {
  const a = next >= 2 ? words[next - 2] : 0;
  const b = words[next - 1];
  const c = words[next];
  const d = next + 1 < count ? words[next + 1] : 0;
  const e = next + 2 < count ? words[next + 2] : 0;
  values[AT.aRole] = traits[a + ROLE];
  values[AT.aWord] = traits[a + SURFACE];
  values[AT.bWord] = traits[b + SURFACE];
  values[AT.bPos] = traits[b + POS];
  values[AT.bRole] = traits[b + ROLE];
  values[AT.bLast] = traits[b + LAST_CHARACTER];
  values[AT.bShape] = traits[b + SHAPE];
  values[AT.cWord] = traits[c + SURFACE];
  values[AT.cLemma] = traits[c + LEMMA];
  values[AT.cPos] = traits[c + POS];
  values[AT.cRole] = traits[c + ROLE];
  values[AT.cFirst] = traits[c + FIRST_CHARACTER];
  values[AT.cLast] = traits[c + LAST_CHARACTER];
  values[AT.cShape] = traits[c + SHAPE];
  values[AT.dWord] = traits[d + SURFACE];
  values[AT.dRole] = traits[d + ROLE];
  values[AT.eRole] = traits[e + ROLE];
  values[AT.bClass] = traits[b + CLASS];
  values[AT.cClass] = traits[c + CLASS];
  values[AT.state] = state;
  values[AT.style] = style;
};
