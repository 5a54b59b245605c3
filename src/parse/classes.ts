// Words that keep the same company get one class, so that the parser can treat a word that its examples lack like one that they have.

import { orderByDescending } from '../base/arrays.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { TupleCounts } from '../corpus/tuples.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { clusterWords } from '../predict/clustering.ts';
import { lowerCase } from '../tokenize/characters.ts';
import type { WordType } from '../tokenize/types.ts';
import type { ParserModel } from './model.ts';
import { classKeyOf } from './traits.ts';

const [MIN_COUNT, MAX_WORDS] = [4, 50_000];

/** A class for each word that is used often enough, the commonest word first. `keyOf` says which spellings are one word. */
export function wordClassesOf(
  corpus: Corpus,
  keyOf: (type: WordType) => string,
  minCount: number,
  maxWords = Infinity,
): Map<string, number> {
  const vocabulary = new Vocabulary({ unit: 'surface' }, 'words');
  const wordIds = corpus.types.map((type, id) => vocabulary.add(keyOf(type), corpus.typeCounts[id]));
  const words = vocabulary.ranking(maxWords).filter((id) => vocabulary.tokenCounts()[id] >= minCount);
  const rankOfWord = new Int32Array(vocabulary.size).fill(-1);
  for (const [rank, id] of words.entries()) rankOfWord[id] = rank;
  const [text, pairs] = [Int32Array.from(corpus.tokens, (type) => rankOfWord[wordIds[type]] ?? -1), new TupleCounts(2)];
  for (let token = 0; token + 1 < text.length; token++)
    if ((text[token] | text[token + 1]) >= 0) pairs.add(text, token, 1);
  const order = orderByDescending(
    Array.from({ length: pairs.size }, (_, pair) => words.length - pairs.itemAt(pair, 0)),
  );
  const starts = new Uint32Array(words.length + 1);
  for (const pair of order) starts[pairs.itemAt(pair, 0) + 1]++;
  for (let word = 0; word < words.length; word++) starts[word + 1] += starts[word];
  const followers = {
    starts,
    columns: Uint32Array.from(order, (pair) => pairs.itemAt(pair, 1)),
    values: Float32Array.from(order, (pair) => Math.sqrt(pairs.countAt(pair))),
  };
  const classes = clusterWords(followers, Uint32Array.from(words.keys()));
  return new Map(words.map((id, rank) => [vocabulary.keyAt(id), classes[rank]]));
}

export function learnClasses(corpus: Corpus): Pick<ParserModel, 'classKeys' | 'classes'> {
  const classes = wordClassesOf(corpus, ({ lemma }) => lowerCase(lemma), MIN_COUNT, MAX_WORDS);
  const keyed = Array.from(classes, ([word, found]) => [classKeyOf(word), found]).sort(([a], [b]) => a - b);
  return { classKeys: Int32Array.from(keyed, ([key]) => key), classes: Uint8Array.from(keyed, ([, found]) => found) };
}
