import type { SequenceModel } from '../../learn/sequence.ts';
import { type Format, openContainer } from '../../store/container.ts';
import { Resident } from '../../store/resident.ts';
import type { WordFacts } from '../word-facts.ts';

export const NAMES_FORMAT: Format = { kind: 'model of names', version: 1 };

const open = <Sections>(bytes: Uint8Array, name: string): Sections =>
  openContainer<unknown, Sections>(NAMES_FORMAT, bytes, name).sections;

/** The English one uses the tagger's facts of words. */
export const NAME_MODELS = {
  en: new Resident('englishNames', open<SequenceModel>),
  ja: new Resident('japaneseNames', open<WordFacts & SequenceModel>),
};
