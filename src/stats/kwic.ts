import { lastAtMost } from '../base/arrays.ts';
import { choice, integer, text } from '../base/options.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { lineOf } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findMatches } from '../corpus/matcher.ts';
import { singleWordOf } from '../corpus/pattern.ts';
import { LIST_OPTIONS } from '../corpus/word-lists.ts';
import { reconcile } from './reconcile.ts';

export const PATTERN = text(
  'words, wild*cards, /regular expressions/ and [parts of speech], as in "[名詞] の 猫|犬"',
  'PATTERN',
);

/** Each type's place when surfaces are sorted without regard to case. */
function alphabeticalRanks({ types }: Corpus): Uint32Array {
  const keys = types.map((type) => type.surface.toLowerCase());
  const rankOfKey = new Map([...new Set(keys)].sort().map((key, rank) => [key, rank]));
  return Uint32Array.from(keys, (key) => rankOfKey.get(key) as number);
}

/** A concordance: each match between its neighbours. */
export const kwic = defineAnalysis({
  name: 'kwic',
  argument: 'pattern',
  options: {
    pattern: PATTERN,
    window: integer('how many tokens to show on each side', 10, 0, 1000),
    sort: choice('order by place in the text, or by the tokens to the left or right, nearest first', [
      'text',
      'left',
      'right',
    ]),
    ...LIST_OPTIONS,
  },
  compute(corpus, options) {
    const { tokens, documentStarts, documents } = corpus;
    const { starts, ends } = findMatches(corpus, options.pattern as string, options);
    const word = singleWordOf(options.pattern as string);
    const documentIds = starts.map((start) => lastAtMost(documentStarts, start));
    const firsts = starts.map((start, match) => Math.max(documentStarts[documentIds[match]], start - options.window));
    const lasts = ends.map((end, match) => Math.min(documentStarts[documentIds[match] + 1], end + options.window));
    const order = starts.map((_, match) => match);
    if (options.sort !== 'text') {
      const ranks = alphabeticalRanks(corpus);
      const rankAt = (match: number, distance: number): number => {
        const token = options.sort === 'left' ? starts[match] - 1 - distance : ends[match] + distance;
        return token >= firsts[match] && token < lasts[match] ? ranks[tokens[token]] : -1;
      };
      order.sort((a, b) => {
        let difference = 0;
        for (let distance = 0; difference === 0 && distance < options.window; distance++)
          difference = rankAt(a, distance) - rankAt(b, distance);
        return difference;
      });
    }
    return {
      columns: ['document', 'left', 'match', 'right'],
      rowCount: order.length,
      rowAt: (index: number) => {
        const match = order[index];
        return {
          document: documents[documentIds[match]].name,
          left: lineOf(corpus, firsts[match], starts[match]),
          match: lineOf(corpus, starts[match], ends[match]),
          right: lineOf(corpus, ends[match], lasts[match]),
        };
      },
      placeOf: (index: number) => [starts[order[index]], ends[order[index]]],
      summary: {
        matches: order.length,
        documents: new Set(documentIds).size,
        ...(word && reconcile(corpus, word, { starts, ends }, options)),
      },
    };
  },
});
