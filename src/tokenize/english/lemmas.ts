// The dictionary form of an English word, which is given in lower case.
import { lookUp } from '../sorted-table.ts';
import type { WordClass } from '../tags.ts';
import { factsOf } from '../word-facts.ts';
import type { EnglishData } from './data.ts';
import { CASING, IN_LOWER_CASE, withoutPossessive } from './traits.ts';

/** Without its class, a word that is no known inflection is its own lemma. */
export function plainLemma(lines: Uint8Array, word: string): string {
  const stem = withoutPossessive(word);
  return lookUp(lines, stem) ?? stem;
}

const VERB_ENDING = /.(?:[^s]s|ed|ing)$/;
const ENDINGS: Partial<Record<WordClass, RegExp>> = {
  NOUN: /.[^s]s$/,
  VERB: VERB_ENDING,
  AUX: VERB_ENDING,
  ADJ: /..(?:er|est)$/,
};

/** For a word that the table lacks: of the stems that could give it, the first that is known, or else the likeliest. */
function guessLemma(data: EnglishData, word: string): string {
  if (/..ie[sd]$/.test(word)) return `${word.slice(0, -3)}y`;
  if (word.endsWith('s')) return /[ui]s$/.test(word) ? word : word.replace(/(?<=ss|x|[cs]h)es$|s$/, '');
  const stem = word.replace(/(?:ed|ing)$/, '');
  if (!/[aeiouy].|.[aeiouy]/.test(stem) || /[^aeiouy]{2}n$/.test(stem)) return word;
  const likeliest = /([^aeioulsfz])\1$/.test(stem)
    ? stem.slice(0, -1)
    : /(?:[cuvz]|[^s]s|[bdgkpt]l|[^aeo]at|[^aeiou][aiou][dkmb])$/.test(stem)
      ? `${stem}e`
      : stem;
  return [likeliest, stem, `${stem}e`].find((one) => one.length > 2 && factsOf(data, one)[CASING] > 0) ?? likeliest;
}

/** What the rules make of a word. The exceptions are the words that they get wrong. */
export function regularLemma(data: EnglishData, word: string, wordClass: WordClass): string {
  if (!ENDINGS[wordClass]?.test(word) || word.includes("'")) return word;
  return lookUp(data.lines, word) ?? (wordClass === 'ADJ' ? word : guessLemma(data, word));
}

/** People stretch words as they type: sooo, goooood. */
function unstretched(data: EnglishData, word: string): string {
  if (!/([a-z])\1\1/.test(word) || word.length < 4) return word;
  const forms = ['$1$1', '$1'].map((letters) => word.replace(/([a-z])\1{2,}/g, letters));
  return forms.find((form) => (factsOf(data, form)[CASING] & IN_LOWER_CASE) !== 0) ?? word;
}

export function lemmaOf(data: EnglishData, written: string, wordClass: WordClass): string {
  const word = unstretched(data, written);
  const last = wordClass === 'ADJ' ? 0 : word.lastIndexOf('-') + 1;
  const part = word.slice(last);
  return word.slice(0, last) + (lookUp(data.exceptions, `${part} ${wordClass}`) ?? regularLemma(data, part, wordClass));
}

/** The key of a word that is no name. */
export const americanOf = ({ spellings }: EnglishData, word: string): string =>
  word.includes('-') || word.includes(' ')
    ? word.replace(/[^- ]+/g, (part) => lookUp(spellings, part) ?? part)
    : (lookUp(spellings, word) ?? word);
