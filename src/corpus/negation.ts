import { withRoom } from '../base/arrays.ts';
import { memo } from '../base/memo.ts';
import { choice } from '../base/options.ts';
import { isNegator, negatedBy } from '../tokenize/negation.ts';
import type { WordType } from '../tokenize/types.ts';
import type { Batch } from './batch.ts';
import { type Annotator, type Layer, layerOf } from './layers.ts';
import { say } from './messages.ts';

export const NEGATION = choice(say('negationHelp'), ['apart', 'merge']);

/** What a row prints after a negated word. */
export const negationMark = ({ language }: WordType): string => (language === 'ja' ? '(否定)' : '(not)');

export const unmarked = (word: string): string => word.replace(/(?<=.)\((?:否定|not)\)$/, '');

/** A span for each negated token. A word that is negated twice has none. */
export const NEGATED: Annotator<Required<Layer<never>>> = {
  layerName: 'negated',
  annotate({ types, tokens, sentenceStarts }) {
    const negates = new Uint8Array(types.map((type) => Number(isNegator(type))));
    const denied = new Set<number>();
    let sentence = 0;
    const typeAt = (token: number): WordType | undefined =>
      token >= sentenceStarts[sentence] && token < sentenceStarts[sentence + 1] ? types[tokens[token]] : undefined;
    for (let token = nextOf(tokens, negates, 0); token < tokens.length; token = nextOf(tokens, negates, token + 1)) {
      while (sentenceStarts[sentence + 1] <= token) sentence++;
      for (const word of negatedBy(typeAt, token)) if (!denied.delete(word)) denied.add(word);
    }
    const starts = Uint32Array.from(denied).sort();
    return { spans: { starts, ends: starts.map((start) => start + 1) }, columns: {} };
  },
};

function nextOf(tokens: Uint32Array, isWanted: Uint8Array, from: number): number {
  let token = from;
  while (token < tokens.length && isWanted[tokens[token]] === 0) token++;
  return token;
}

const marked = memo<Batch, Batch>();

/** The same batch, with types of their own for the negated uses. Whatever counts types can then count them apart. */
export function withNegation(batch: Batch): Batch {
  const result = marked(batch, '', () => {
    const { starts } = layerOf(batch, NEGATED).spans;
    if (starts.length === 0) return batch;
    const [types, tokens, counts] = [
      batch.types.slice(),
      batch.tokens.slice(),
      withRoom(batch.typeCounts.slice(), batch.types.length + starts.length),
    ];
    const negatedOf = new Map<number, number>();
    for (const token of starts) {
      const type = tokens[token];
      if (!negatedOf.has(type)) negatedOf.set(type, types.push({ ...types[type], negated: true }) - 1);
      tokens[token] = negatedOf.get(type) as number;
      counts[type]--;
      counts[tokens[token]]++;
    }
    return { ...batch, types, tokens, typeCounts: counts.slice(0, types.length) };
  });
  return marked(result, '', () => result);
}
