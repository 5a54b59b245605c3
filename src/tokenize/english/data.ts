// The one file behind English words: the table of lemmas, and the tagger.
import type { SequenceModel } from '../../learn/sequence.ts';
import { type Format, openContainer } from '../../store/container.ts';
import { Resident } from '../../store/resident.ts';
import { say } from '../messages.ts';
import { factsOf, type WordFacts } from '../word-facts.ts';
import { CLASSES } from './traits.ts';

/** Version 1 had only `lines`. */
export const ENGLISH_FORMAT: Format = { kind: 'lemma table', version: 2 };

/** The tables are sorted lines of lower-case ASCII. */
export interface EnglishData extends WordFacts, SequenceModel {
  /** Each inflected form's lemma, where its class is not known. */
  lines: Uint8Array;
  /** By a form and a class, the lemma where that is another. */
  exceptions: Uint8Array;
  /** Each British spelling's American one. */
  spellings: Uint8Array;
}

export const openEnglish = (bytes: Uint8Array, name = say('theLemmaTable')): EnglishData =>
  openContainer<unknown, EnglishData>(ENGLISH_FORMAT, bytes, name).sections;

export const SHIPPED_ENGLISH = new Resident('lemmas', openEnglish);

/** By WordNet's counts, which are the high bits of the word's classes. */
export const isUsuallyNoun = (word: string): boolean => factsOf(SHIPPED_ENGLISH.get(), word)[CLASSES] >> 4 === 1;
