import { Interner, withRoom } from '../base/arrays.ts';
import { lowerCase, spokenForm } from './characters.ts';
import type { Language } from './layout.ts';
import { readFeatures } from './profiles.ts';
import { languageOf, type WordClass, wordClassOf } from './tags.ts';

/** A spelling together with its analysis. */
export interface WordType {
  /** As written. */
  surface: string;
  /** The dictionary form, normalised. */
  lemma: string;
  /** The dictionary's levels joined by `-`, as in `名詞-一般`; for English `word`, `number` or `symbol`. */
  pos: string;
  /** In katakana; empty if not known. */
  reading: string;
  /** Katakana as spoken: ワ for the particle は. */
  pronunciation: string;
  /** How a Japanese word inflects (`五段・カ行イ音便`) and which form this is (`連用形`); else empty. */
  conjugation: string;
  form: string;
  language: Language;
  /** Its tag in Universal Dependencies. */
  wordClass: WordClass;
  /** One key for the spellings of a word. */
  normal: string;
  /** Whether this use is negated. Among a corpus's types that is marked only by `withNegation`. */
  negated: boolean;
}

/** `text.slice(start, end)` is the surface. */
export interface Token extends WordType {
  start: number;
  end: number;
}

/** All types with one part of speech share one string, which makes comparing them cheap. */
const partsOfSpeech = new Interner();

/** A type, with whatever is not given worked out from its lemma and part of speech. */
export function typeOf(surface: string, lemma: string, pos: string, known: Partial<WordType> = {}): WordType {
  return {
    surface,
    lemma,
    pos,
    reading: known.reading ?? '',
    pronunciation: known.pronunciation || (known.reading ? spokenForm(known.reading, Boolean(known.conjugation)) : ''),
    conjugation: known.conjugation ?? '',
    form: known.form ?? '',
    language: known.language || languageOf(pos),
    wordClass: known.wordClass || wordClassOf(pos, lemma),
    normal: known.normal || lowerCase(lemma),
    negated: known.negated ?? false,
  };
}

export function posOfLevels(levels: string[]): string {
  let pos = levels[0];
  for (let level = 1; levels[level]; level++) pos += `-${levels[level]}`;
  return partsOfSpeech.values[partsOfSpeech.idOf(pos)];
}

/** A type from a dictionary's feature columns; an unknown word has no dictionary form and no reading among them. */
export function typeFromFeatures(surface: string, columns: string[]): WordType {
  const features = readFeatures(columns);
  return typeOf(surface, features.lemma || surface, posOfLevels(features.levels), features);
}

// A slot is a type's id plus one, its origin, and the start and length of its spelling in `units`.
const SLOT_SIZE = 4;

/**
 * The types that a tokenizer has met, found by their place in a text with no string made. An origin is whatever
 * besides the spelling decides the analysis, such as a dictionary entry.
 */
export class TypeTable {
  readonly types: WordType[] = [];
  private slots = new Int32Array(1024 * SLOT_SIZE);
  private units = new Uint16Array(4096);
  private unitCount = 0;

  idOf(
    origin: number,
    text: string,
    start: number,
    end: number,
    describe: (origin: number, surface: string) => WordType,
  ): number {
    const slot = this.slotOf(origin, text, start, end);
    const id = this.slots[slot] - 1;
    return id >= 0 ? id : this.add(slot, origin, describe(origin, this.copy(text, start, end)));
  }

  private slotOf(origin: number, text: string, start: number, end: number): number {
    const { slots, units } = this;
    const length = end - start;
    let hash = origin;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x9e3779b1);
    const mask = slots.length - SLOT_SIZE;
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + SLOT_SIZE) & mask) {
      if (slots[slot] === 0) return slot;
      if (slots[slot + 1] !== origin || slots[slot + 3] !== length) continue;
      const spelling = slots[slot + 2];
      let same = 0;
      while (same < length && units[spelling + same] === text.charCodeAt(start + same)) same++;
      if (same === length) return slot;
    }
  }

  /** A long slice would keep its whole text alive, so it is rebuilt. */
  private copy(text: string, start: number, end: number): string {
    return end - start < 13 ? text.slice(start, end) : structuredClone(text.slice(start, end));
  }

  private add(slot: number, origin: number, type: WordType): number {
    const { surface } = type;
    this.units = withRoom(this.units, this.unitCount + surface.length);
    this.slots[slot] = this.types.push(type);
    this.slots[slot + 1] = origin;
    this.slots[slot + 2] = this.unitCount;
    this.slots[slot + 3] = surface.length;
    for (let i = 0; i < surface.length; i++) this.units[this.unitCount++] = surface.charCodeAt(i);
    if (this.types.length * SLOT_SIZE * 2 > this.slots.length) this.grow();
    return this.types.length - 1;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += SLOT_SIZE) {
      if (old[from] === 0) continue;
      const { surface } = this.types[old[from] - 1];
      const to = this.slotOf(old[from + 1], surface, 0, surface.length);
      for (let i = 0; i < SLOT_SIZE; i++) this.slots[to + i] = old[from + i];
    }
  }
}

/** Tokens as columns: each one's type id and its offset in the text. */
export class TokenList {
  count = 0;
  typeIds: Int32Array;
  starts: Int32Array;

  constructor(room = 1024) {
    this.typeIds = new Int32Array(room);
    this.starts = new Int32Array(room);
  }

  push(typeId: number, start: number): void {
    if (this.count === this.typeIds.length) {
      this.typeIds = withRoom(this.typeIds, this.count + 1);
      this.starts = withRoom(this.starts, this.count + 1);
    }
    this.typeIds[this.count] = typeId;
    this.starts[this.count++] = start;
  }
}
