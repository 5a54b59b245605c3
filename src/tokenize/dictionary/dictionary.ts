import { type Format, openContainer } from '../../store/container.ts';
import { say } from '../messages.ts';
import type { ConnectionSections } from './connections.ts';
import { ENTRY_SIZE } from './entries.ts';
import { type FeatureSections, unpackFeatures } from './features.ts';
import { splitRow } from './source.ts';

export const DICTIONARY_FORMAT: Format = { kind: 'dictionary', version: 1 };

/** How unknown words are proposed at a character. Characters with the same categories share a class. */
export interface CharacterClass {
  /** The name and index of the main category in char.def. */
  name: string;
  category: number;
  /** A bit for each category. */
  kinds: number;
  invoke: boolean;
  group: boolean;
  length: number;
  /** The entries of unk.def for the main category, as a group. */
  entries: number;
}

export interface DictionaryMeta {
  leftIdCount: number;
  rightIdCount: number;
  leadStride: number;
  leadShift: number;
  /** Entries below this number describe unknown words. */
  unknownCount: number;
  wordCount: number;
  classes: CharacterClass[];
  tags: string[][];
  /** What dicrc says. */
  settings: Record<string, string>;
}

export interface DictionarySections extends ConnectionSections, FeatureSections {
  /** Every UTF-16 unit has a code of its own, low for common ones. NUL has code 0, which no word holds. */
  codeOfUnit: Uint16Array;
  classOfUnit: Uint8Array;
  trie: Int32Array;
  entries: Int32Array;
  /** The left and right id, as in the source, that most words of each tag have. */
  idsOfTag: Uint16Array;
  /** Only the modern dictionary has these sorted tables: each lemma's normal spelling, readings that depend on the neighbours, and the common words of katakana or of one kanji. */
  spellings?: Uint16Array;
  readings?: Uint16Array;
  plainWords?: Uint16Array;
}

/** Words added to a dictionary. Their entries are numbered after its own. */
export interface UserWords {
  trie: Int32Array;
  entries: Int32Array;
  features: string[];
  /** For each entry, 1 if it wins whatever the costs say. */
  isListed: Uint8Array;
}

/** A compiled dictionary. It is never changed, so tokenizers and threads can share it. */
export interface Dictionary extends DictionaryMeta, DictionarySections {
  user: UserWords | undefined;
  checksum: number;
}

export function openDictionary(bytes: Uint8Array, name = say('theDictionary')): Dictionary {
  const { meta, sections, checksum } = openContainer<DictionaryMeta, DictionarySections>(
    DICTIONARY_FORMAT,
    bytes,
    name,
  );
  return { ...meta, ...sections, user: undefined, checksum };
}

export const systemEntryCount = (dictionary: Dictionary): number => dictionary.unknownCount + dictionary.wordCount;
export const entryCount = (dictionary: Dictionary): number =>
  systemEntryCount(dictionary) + (dictionary.user?.features.length ?? 0);

/** An entry's features as its CSV row has them. `surface` must be the entry's own spelling. */
export function featuresOf(dictionary: Dictionary, entry: number, surface: string): string {
  const userEntry = entry - systemEntryCount(dictionary);
  if (dictionary.user && userEntry >= 0) return dictionary.user.features[userEntry];
  return unpackFeatures(dictionary, dictionary.tags, entry, surface).join();
}

/** The same as a list of values. */
export function featureValuesOf(dictionary: Dictionary, entry: number, surface: string): string[] {
  const columns =
    entry < systemEntryCount(dictionary) ? unpackFeatures(dictionary, dictionary.tags, entry, surface) : undefined;
  return columns?.every((column) => column[0] !== '"') ? columns : splitRow(featuresOf(dictionary, entry, surface));
}

export interface EntryCosts {
  leftId: number;
  rightId: number;
  cost: number;
  /** For the first entry of a group, how many spares follow the group. */
  spareCount: number;
}

export function costsOf(dictionary: Dictionary, entry: number): EntryCosts {
  const userEntry = entry - systemEntryCount(dictionary);
  const [entries, index] =
    dictionary.user && userEntry >= 0 ? [dictionary.user.entries, userEntry] : [dictionary.entries, entry];
  const first = entries[index * ENTRY_SIZE];
  const second = entries[index * ENTRY_SIZE + 1];
  return { leftId: first & 0xffff, spareCount: first >>> 16, rightId: second & 0xffff, cost: second >> 16 };
}

export function connectionCost(dictionary: Dictionary, rightId: number, leftId: number): number {
  return dictionary.connectionCosts[rightId * dictionary.leftIdCount + leftId];
}
