import { withRoom } from '../../base/arrays.ts';
import { Labeller } from '../../learn/labeller.ts';
import { normalise } from '../characters.ts';
import { lookUp } from '../sorted-table.ts';
import { TAGS, WORD_CLASSES, type WordClass } from '../tags.ts';
import { typeOf, type WordType } from '../types.ts';
import { factsOf } from '../word-facts.ts';
import type { EnglishData } from './data.ts';
import { TAGGER } from './designs.ts';
import { americanOf, lemmaOf } from './lemmas.ts';
import {
  CAPITAL_SHIFT,
  CASING,
  englishTraits,
  IN_CAPITALS,
  IN_LOWER_CASE,
  IN_TITLE_CASE,
  LISTS,
  RATHER_IN_CAPITALS,
  STANDS_ALONE,
  styleReader,
  WEB_CASING,
  withoutPossessive,
} from './traits.ts';

const inTitleCase = (word: string): string => word[0].toUpperCase() + word.slice(1).toLowerCase();

/** A name has a key of its own if it is spelt like a common word: Bush, US. Any other is one with its uses in lower case. */
function keyOfName(data: EnglishData, name: string): string {
  const word = name.toLowerCase();
  const { [CASING]: casing, [LISTS]: lists } = factsOf(data, word);
  if (name === word || (casing & IN_LOWER_CASE) === 0) return americanOf(data, word);
  if ((casing & IN_CAPITALS) !== 0 && name === name.toUpperCase()) return name;
  return (casing & IN_TITLE_CASE) !== 0 && (lists & STANDS_ALONE) !== 0 ? inTitleCase(name) : americanOf(data, word);
}

/** It is spelt like a common word, but seen more often in capitals: AIDS. */
function isAcronym(data: EnglishData, word: string): boolean {
  if (word.length < 3 || word !== word.toUpperCase()) return false;
  const { [CASING]: casing, [WEB_CASING]: web } = factsOf(data, word.toLowerCase());
  return (casing & IN_CAPITALS) !== 0 && (web & RATHER_IN_CAPITALS) !== 0 && web >> 2 >= 5;
}

function taggedType(data: EnglishData, untagged: WordType, wordClass: WordClass): WordType {
  const { surface, pos } = untagged;
  if (pos !== TAGS.englishWord) return untagged;
  const written = withoutPossessive(normalise(surface).replace(/\s+/g, ' '));
  const word = written.toLowerCase();
  if (wordClass === 'PROPN' || (wordClass === 'NOUN' && isAcronym(data, written))) {
    const name = written.slice(0, lookUp(data.exceptions, `${word} PROPN`)?.length);
    return typeOf(surface, name, pos, { wordClass, normal: keyOfName(data, name) });
  }
  const lemma = word.includes(' ') ? untagged.lemma : lemmaOf(data, word, wordClass);
  // American, CD and R&D keep their capitals.
  const casing = word === written ? 0 : factsOf(data, lemma)[CASING];
  const keepsCase =
    word.startsWith(lemma) &&
    (casing >> CAPITAL_SHIFT >= 4 ||
      ((casing & IN_LOWER_CASE) === 0 && /\p{Lu}.*\p{Lu}/u.test(written) && word.length <= 5));
  return typeOf(surface, keepsCase ? written.slice(0, lemma.length) : lemma, pos, {
    wordClass,
    normal: americanOf(data, lemma),
  });
}

/** Gives English tokens their classes. Each class of a spelling is a type of its own, with the lemma that follows from it. */
export class Tagger {
  private readonly data: EnglishData;
  private readonly types: WordType[];
  private readonly styleOf: ReturnType<typeof styleReader>;
  private readonly labeller: Labeller;
  /** For a type, its first tagged type; and for that, the next with the same spelling. The low bits say the class. */
  private next = new Int32Array(1024);

  constructor(data: EnglishData, types: WordType[]) {
    this.data = data;
    this.types = types;
    this.styleOf = styleReader(types);
    this.labeller = new Labeller(TAGGER, data, (type) => englishTraits(data, types[type].surface));
  }

  /** Replaces the types of one sentence. */
  tag(typeIds: Int32Array, from: number, to: number): void {
    const labels = this.labeller.label(typeIds, from, to, this.styleOf(typeIds, from, to));
    this.next = withRoom(this.next, this.types.length + to - from);
    for (let token = from; token < to; token++) typeIds[token] = this.variantOf(typeIds[token], labels[token - from]);
  }

  private variantOf(untagged: number, label: number): number {
    const { next, types } = this;
    let type = untagged;
    for (; next[type] !== 0; type = next[type] >> 5) if ((next[type] & 31) === label) return next[type] >> 5;
    const tagged = taggedType(this.data, types[untagged], WORD_CLASSES[label]);
    if (tagged === types[untagged]) return untagged;
    next[type] = (types.length << 5) | label;
    return types.push(tagged) - 1;
  }
}
