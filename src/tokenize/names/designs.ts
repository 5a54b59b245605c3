// What the finder of names looks at in each language.

import type { Design } from '../../learn/sequence.ts';
import { ENGLISH_KEYS } from '../english/traits.ts';
import { is } from '../tags.ts';
import type { WordType } from '../types.ts';
import { factsOf, hashTraits, type WordFacts } from '../word-facts.ts';
import { mayFollow, NAME_LABELS } from './labels.ts';

export const ENGLISH_NAMES: Design = {
  labels: NAME_LABELS,
  keys: ENGLISH_KEYS,
  runKeys: ['word:before', 'word:first', 'word:last', 'word:after', 'name:first', 'name:last', 'guess:last'],
  combinations: [
    'word:before0',
    'word:first0',
    'word:last0',
    'word:after0',
    'name:first0 name:last0',
    'guess:last0 isCapitalised1',
    'guess0 word-1',
    'word-1 word0',
    'word0 word1',
    'word-2 word-1 shape0',
    'shape0 word1 word2',
    'word-1 name0',
    'name0 word1',
    'name-1 name0',
    'name0 name1',
    'tags-1 shape0 tags1',
    'shape-1 shape0 shape1',
    'casing0 shape-1 setting',
    'name0 setting',
  ],
  leastOdds: 0.0005,
  hopeless: 5,
  mayFollow,
};

export const JAPANESE_NAMES: Design = {
  labels: NAME_LABELS,
  keys: ['word', 'pos', 'script', 'company', 'ending', 'name', 'isNoun'],
  runKeys: ['word:before', 'word:last', 'ending:last', 'word:after', 'pos:first', 'company:last'],
  combinations: [
    'word:before0',
    'word:last0',
    'word:last0 isNoun1 isNoun-1',
    'ending:last0',
    'word:after0 isNoun1',
    'pos:first0 isNoun1',
    'company:last0 pos0',
    'word0 isNoun-1 isNoun1',
    'name0 isNoun-1 isNoun1',
    'word-1 word0',
    'word0 word1',
    'word-2 word-1',
    'word1 word2',
    'pos-1 word0',
    'word0 pos1',
    'word-1 pos0',
    'pos0 word1',
    'pos-1 pos0 pos1',
    'pos0 pos1 pos2',
    'pos-2 pos-1 pos0',
    'script-1 script0 script1',
    'name-1 name0',
    'name0 name1',
    'script0 word1',
  ],
  leastOdds: 0.0005,
  hopeless: 5,
  mayFollow,
};

/** The facts of a Japanese word: its class among words that keep the same company, and the lists of names that have it. */
export const [COMPANY, LISTS, FACT_COUNT] = [0, 1, 2];

const scriptOf = (word: string): string =>
  word
    .replace(/[A-Z]+/g, 'A')
    .replace(/[a-z]+/g, 'a')
    .replace(/\d+/g, '0')
    .replace(/[ァ-ヺー]+/g, 'K')
    .replace(/[ぁ-ゖ]+/g, 'H')
    .replace(/[\p{sc=Han}々]+/gu, 'C')
    .slice(0, 3);

export function japaneseTraits(known: WordFacts, type: WordType): number[] {
  const { lemma, pos } = type;
  const word = lemma.slice(0, 20);
  const [facts, script] = [factsOf(known, word), scriptOf(word)];
  // Any kanji may tell, and in other scripts a pair of letters.
  const width = script.includes('C') ? 1 : 2;
  const pieces = Array.from({ length: Math.min(8, word.length - width + 1) }, (_, at) => word.slice(at, at + width));
  return hashTraits([
    word,
    pos,
    script + Math.min(word.length, 4),
    facts[COMPANY],
    word.slice(-1),
    script + facts[LISTS],
    (is(type, 'noun') && !is(type, 'dependentNoun')) || is(type, 'prefix') || /^[・=＝]$/.test(word),
    0,
    word[0],
    word.slice(0, 2),
    word.slice(-2),
    word.slice(-3),
    `${pos} ${script}`,
    `${pos} ${facts[LISTS]}`,
    `${script} ${facts[COMPANY]}`,
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (facts[LISTS] >> bit) & 1),
  ]).concat(pieces.map((piece) => hashTraits([`piece ${piece}`])[0]));
}
