// What the tagger and the finder of names see of an English token.
import { withRoom } from '../../base/arrays.ts';
import { normalise } from '../characters.ts';
import type { WordType } from '../types.ts';
import { factsOf, hashTraits, type WordFacts } from '../word-facts.ts';

/**
 * The facts of a word, by place: its class among words that keep the same company; its usual tags and kind of name in
 * model-labelled text; how it is capitalised; its parts of speech and field of meaning in WordNet; the lists of names that
 * have it; how the web capitalises it; and the tag and the kind of name that another tagger guesses for it.
 */
export const [
  COMPANY,
  USUAL_TAGS,
  USUAL_NAME,
  CASING,
  CLASSES,
  FIELD,
  LISTS,
  WEB_CASING,
  GUESSED_TAG,
  GUESSED_NAME,
  FACT_COUNT,
] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Bits of CASING: the spellings that a dictionary has. Above them is how often it has a capital inside a sentence, from 1 to 5. */
export const [IN_LOWER_CASE, IN_TITLE_CASE, IN_CAPITALS, CAPITAL_SHIFT] = [1, 2, 4, 3];
/** Bits of WEB_CASING. Above them is how often it has any capital, from 1 to 7. */
export const [IS_COMMON, RATHER_IN_CAPITALS] = [1, 2];
/** Bits of LISTS. */
export const [GIVEN_NAME, SURNAME, PLACE, ORGANIZATION, PRODUCT, PART_OF_PLACE, PART_OF_ORGANIZATION] = [
  1, 2, 4, 8, 16, 32, 64,
];

/** It is a well-known name by itself. */
export const STANDS_ALONE = 128;

export const ENGLISH_KEYS = ['word', 'tags', 'shape', 'company', 'ending', 'casing', 'name', 'guess', 'isCapitalised'];

/** Their `'s` is "is", "has" or "us", not a possessive. */
const CONTRACTING = /^(?:it|he|she|that|there|here|what|who|where|when|how|why|let)'s$/i;

export const withoutPossessive = (word: string): string =>
  word.length > 2 && word[word.length - 2] === "'" && /s$/i.test(word) && !CONTRACTING.test(word)
    ? word.slice(0, -2)
    : word;

const shapeOf = (word: string): string =>
  /^[a-z]+$/.test(word)
    ? 'x'
    : word
        .replace(/\p{Ll}+/gu, 'x')
        .replace(/\p{Lu}{2,}/gu, 'XX')
        .replace(/(?!X)\p{Lu}/gu, 'X')
        .replace(/\d+/g, '0')
        .slice(0, 6);

/** A kept phrase is seen as its last word, and a hyphenated word that is not known as its last part. */
export function englishTraits(known: WordFacts, surface: string): number[] {
  const whole = normalise(surface).replace(/.*\s/s, '').slice(0, 40);
  const written = withoutPossessive(whole);
  const word = written.toLowerCase().replace(/\d/g, '0');
  const hyphen = word.lastIndexOf('-');
  let facts = factsOf(known, word);
  const isPart = hyphen > 0 && facts[USUAL_TAGS] === 0;
  if (isPart) facts = factsOf(known, word.slice(hyphen + 1));
  const shape = shapeOf(written);
  const isPossessive = written !== whole;
  const hasCapital = Number(shape.includes('X'));
  const tags = facts[USUAL_TAGS] + 256 * Number(isPart);
  return hashTraits([
    word,
    isPossessive ? "'s" : tags || `${facts[GUESSED_TAG]} ${hasCapital}`,
    isPossessive ? `${shape}'` : shape,
    facts[COMPANY],
    isPossessive ? "'s" : word.slice(-3),
    `${shape[0]}${shape[1] === 'X'} ${facts[WEB_CASING] >> 2} ${facts[CASING] & IN_LOWER_CASE}`,
    2 * (facts[USUAL_NAME] || 256 + facts[LISTS]) + hasCapital,
    2 * facts[GUESSED_NAME] + hasCapital,
    hasCapital === 1 && word !== 'i',
    0,
    2 * facts[WEB_CASING] + hasCapital,
    `${facts[GUESSED_TAG]} ${shape}`,
    `${facts[WEB_CASING] >> 2} ${shape} ${facts[GUESSED_TAG]}`,
    hasCapital ? written : '',
    word.slice(-1),
    word.slice(-2),
    word.slice(-4),
    word.slice(0, 3),
    word.slice(0, 4),
    hyphen > 0 ? word.slice(0, hyphen) : Math.min(word.length, 9) + 10 * hasCapital,
    hasCapital + word.slice(-2),
    2 * tags + hasCapital,
    2 * facts[COMPANY] + hasCapital,
    facts[CLASSES] + 256 * Number(isPart),
    `${facts[CLASSES] & 15} ${/(?:s|ed|ing|er|est|ly)$/.exec(word)?.[0]}`,
    2 * facts[FIELD] + hasCapital,
    2 * facts[LISTS] + hasCapital,
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (facts[LISTS] >> bit) & 1 && 1 + (facts[CASING] & IN_LOWER_CASE)),
    2 * (facts[CASING] >> CAPITAL_SHIFT) + hasCapital,
    `${shape} ${facts[CASING] & 7}`,
  ]);
}

const [OTHER, LOWER, TITLE, CAPITALS] = [1, 2, 3, 4];

function casingOf(surface: string): number {
  if (/^[a-z]/.test(surface)) return LOWER;
  return /^[A-Z]./s.test(surface) ? (surface.charCodeAt(1) >= 0x61 ? TITLE : CAPITALS) : OTHER;
}

/** Returns a function that says how a sentence uses capitals: as usual, not at all, on most words, or throughout; and whether it is as short as a heading. */
export function styleReader(
  types: Pick<WordType, 'surface'>[],
): (tokens: Int32Array | Uint32Array, from: number, to: number) => number {
  let casings = new Uint8Array(types.length);
  return (tokens, from, to) => {
    if (casings.length < types.length) casings = withRoom(casings, types.length);
    let lower = 0;
    let title = 0;
    let capitals = 0;
    for (let token = from; token < to; token++) {
      casings[tokens[token]] ||= casingOf(types[tokens[token]].surface);
      const casing = casings[tokens[token]];
      lower += Number(casing === LOWER);
      title += Number(casing === TITLE);
      capitals += Number(casing === CAPITALS);
    }
    const style = title + capitals === 0 ? 1 : capitals > title + lower ? 3 : title > lower ? 2 : 0;
    return 2 * style + Number(lower + title + capitals < 4);
  };
}
