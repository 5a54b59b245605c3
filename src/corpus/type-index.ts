import { Interner } from '../base/arrays.ts';
import { lowerCase, spokenForm } from '../tokenize/characters.ts';
import { typeOf, type WordType } from '../tokenize/types.ts';

/** Numbers distinct types in order of first sight. */
export class TypeIndex {
  readonly types: WordType[] = [];
  private readonly lastOfSurface = new Map<string, number>();
  /** For each type, the one before it with the same surface, or -1. */
  private readonly previous: number[] = [];

  /** Batch after batch brings the same objects. */
  private readonly idOfObject = new Map<WordType, number>();

  idOf(type: WordType): number {
    let id = this.idOfObject.get(type);
    if (id === undefined) {
      id = this.idOfValue(type);
      this.idOfObject.set(type, id);
    }
    return id;
  }

  private idOfValue(type: WordType): number {
    const last = this.lastOfSurface.get(type.surface) ?? -1;
    for (let id = last; id >= 0; id = this.previous[id]) {
      const known = this.types[id];
      if (isSameAnalysis(known, type)) return id;
    }
    this.lastOfSurface.set(type.surface, this.types.length);
    this.previous.push(last);
    return this.types.push(type) - 1;
  }
}

const isSameAnalysis = (a: WordType, b: WordType): boolean =>
  a.pos === b.pos &&
  a.lemma === b.lemma &&
  a.reading === b.reading &&
  a.pronunciation === b.pronunciation &&
  a.form === b.form &&
  a.conjugation === b.conjugation &&
  a.wordClass === b.wordClass &&
  a.normal === b.normal;

/** Types as a few long strings, which cross threads and load from files far faster than objects. No field holds a tab. */
export interface PackedTypes {
  surfaces: string;
  /** Empty where the lemma is the surface. */
  lemmas: string;
  readings: string;
  /** Empty where it follows from the reading. */
  pronunciations: string;
  /** Empty where the normal form is the lemma in lower case. */
  normals: string;
  tags: string[];
  tagIds: Uint32Array;
}

export function packTypes(types: WordType[]): PackedTypes {
  const tags = new Interner();
  const tagIds = new Uint32Array(types.length);
  types.forEach(({ pos, conjugation, form, wordClass, language }, id) => {
    tagIds[id] = tags.idOf(`${pos}\t${conjugation}\t${form}\t${wordClass}\t${language}`);
  });
  return {
    surfaces: types.map((type) => type.surface).join('\t'),
    lemmas: types.map((type) => (type.lemma === type.surface ? '' : type.lemma)).join('\t'),
    readings: types.map((type) => type.reading).join('\t'),
    pronunciations: types
      .map(({ reading, pronunciation, conjugation }) =>
        pronunciation === spokenForm(reading, conjugation !== '') ? '' : pronunciation,
      )
      .join('\t'),
    normals: types.map((type) => (type.normal === lowerCase(type.lemma) ? '' : type.normal)).join('\t'),
    tags: tags.values,
    tagIds,
  };
}

export function unpackTypes(packed: PackedTypes): WordType[] {
  const [surfaces, lemmas, readings, pronunciations, normals] = [
    packed.surfaces,
    packed.lemmas,
    packed.readings,
    packed.pronunciations,
    packed.normals,
  ].map((column) => column.split('\t'));
  const tags = packed.tags.map((tag) => {
    const [pos, conjugation, form, wordClass, language] = tag.split('\t');
    return { pos, conjugation, form, wordClass, language, reading: '', pronunciation: '', normal: '' } as WordType;
  });
  const types: WordType[] = [];
  for (let id = 0; id < packed.tagIds.length; id++) {
    const known = tags[packed.tagIds[id]];
    known.reading = readings[id];
    known.pronunciation = id < pronunciations.length ? pronunciations[id] : '';
    known.normal = id < normals.length ? normals[id] : '';
    types.push(typeOf(surfaces[id], lemmas[id] || surfaces[id], known.pos, known));
  }
  return types;
}
