import { type Dictionary, entryCount, featureValuesOf } from '../tokenize/dictionary/dictionary.ts';
import { END, ENTRY, START, WORD_SIZE } from '../tokenize/lattice.ts';
import { TypeTable, typeFromFeatures, type WordType } from '../tokenize/types.ts';
import type { TraitTable } from './traits.ts';

/** The types and traits of words as MeCab splits them. */
export class MecabWords {
  private readonly dictionary: Dictionary;
  private readonly traits: TraitTable;
  private readonly table = new TypeTable();
  /** For each known entry, one more than the id of its type. */
  private readonly typeOfEntry: Int32Array;
  readonly types = this.table.types;
  /** By type id, where its traits are. */
  readonly places: number[] = [];

  constructor(dictionary: Dictionary, traits: TraitTable) {
    this.dictionary = dictionary;
    this.traits = traits;
    this.typeOfEntry = new Int32Array(entryCount(dictionary));
  }

  /** The type id of one of an analyser's words. */
  idOf(text: string, words: Int32Array, word: number): number {
    const entry = words[word * WORD_SIZE + ENTRY];
    if (this.typeOfEntry[entry] !== 0) return this.typeOfEntry[entry] - 1;
    const id = this.table.idOf(
      entry,
      text,
      words[word * WORD_SIZE + START],
      words[word * WORD_SIZE + END],
      this.describe,
    );
    if (id === this.places.length) this.places.push(this.traits.add(this.types[id]));
    if (entry >= this.dictionary.unknownCount) this.typeOfEntry[entry] = id + 1;
    return id;
  }

  private readonly describe = (entry: number, surface: string): WordType =>
    typeFromFeatures(surface, featureValuesOf(this.dictionary, entry, surface));
}
