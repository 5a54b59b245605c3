import { concatenate } from '../base/arrays.ts';
import type { Batch, Range } from '../corpus/batch.ts';
import { type Trees, treeLayer } from '../corpus/tree-layer.ts';
import { is } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';
import type { ParserEngine } from './engine.ts';

export type WordRole = 'content' | 'function' | 'symbol';
export const roleOf = (word: Pick<WordType, 'pos'>): WordRole =>
  is(word, 'functionWord') ? 'function' : is(word, 'symbol') ? 'symbol' : 'content';

/** The offsets of a chunk's head word and function word, by CaboCha's rule. Without a function word both are the head. */
export function mainWordsIn(roles: WordRole[], from: number, to: number): { headIndex: number; functionIndex: number } {
  let headIndex = 0;
  let functionIndex = 0;
  for (let word = from; word < to; word++) {
    if (roles[word] === 'content') headIndex = word - from;
    if (roles[word] !== 'symbol') functionIndex = word - from;
  }
  return { headIndex, functionIndex };
}

export const mainWordsOf = (words: Pick<WordType, 'pos'>[]): ReturnType<typeof mainWordsIn> =>
  mainWordsIn(words.map(roleOf), 0, words.length);

/** Parses a batch's sentences. One that is English, or that `wanted` turns down, becomes a single chunk. */
export function findTrees(engine: ParserEngine, batch: Batch, wanted?: (from: number, to: number) => boolean): Trees {
  const { types, tokens, sentenceStarts } = batch;
  const places = new Int32Array(types.length);
  const isEnglish = (type: number): boolean => types[type].language === 'en';
  const chunkStarts: number[] = [];
  const headDistances: number[] = [];
  const scores: number[] = [];
  for (let sentence = 0; sentence + 1 < sentenceStarts.length; sentence++) {
    const from = sentenceStarts[sentence];
    const to = sentenceStarts[sentence + 1];
    if (wanted?.(from, to) === false || (isEnglish(tokens[from]) && tokens.subarray(from, to).every(isEnglish))) {
      chunkStarts.push(from);
      headDistances.push(0);
      scores.push(0);
      continue;
    }
    const count = engine.parse(to - from, (word) => {
      const type = tokens[from + word];
      places[type] ||= engine.table.placeOf(types[type]);
      return places[type];
    });
    for (let chunk = 0; chunk < count; chunk++) {
      chunkStarts.push(from + engine.chunkStarts[chunk]);
      headDistances.push(Math.max(0, engine.heads[chunk] - chunk));
      scores.push(engine.margins[chunk]);
    }
  }
  const columns = { headDistances: new Int32Array(headDistances), scores: new Float64Array(scores) };
  return treeLayer(concatenate(Uint32Array, [chunkStarts, [tokens.length]]), columns);
}

/** A chunk of a parsed batch. */
export interface TreeNode {
  /** Its first token in the batch, and its words. */
  start: number;
  words: WordType[];
  /** Indexes within the sentence; a root's head is -1. */
  head: number;
  dependents: number[];
  score: number;
}

/** Each sentence of a batch as its chunks. */
export function* sentenceTrees(
  { types, tokens, sentenceStarts }: Batch,
  { spans: { starts, ends }, columns: { headDistances, scores } }: Trees,
  wanted?: (from: number, to: number) => boolean,
): Generator<TreeNode[]> {
  for (let sentence = 0, chunk = 0; sentence + 1 < sentenceStarts.length; sentence++) {
    const end = sentenceStarts[sentence + 1];
    const isWanted = wanted?.(sentenceStarts[sentence], end) ?? true;
    const nodes: TreeNode[] = [];
    for (; chunk < starts.length && starts[chunk] < end; chunk++) {
      if (!isWanted) continue;
      const words: WordType[] = [];
      for (let token = starts[chunk]; token < ends[chunk]; token++) words.push(types[tokens[token]]);
      nodes.push({
        start: starts[chunk],
        words,
        head: headDistances[chunk] === 0 ? -1 : nodes.length + headDistances[chunk],
        dependents: [],
        score: scores?.[chunk] ?? 0,
      });
    }
    for (const [index, { head }] of nodes.entries()) nodes[head]?.dependents.push(index);
    if (isWanted) yield nodes;
  }
}

/** The tokens of some chunks in a row. */
export const rangeOf = (nodes: TreeNode[]): Range => [
  nodes[0].start,
  nodes[nodes.length - 1].start + nodes[nodes.length - 1].words.length,
];
