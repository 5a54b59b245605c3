import { withRoom } from '../base/arrays.ts';
import { flag } from '../base/options.ts';
import { type Table, tableOf } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { chosenWords, placesOfRank, placesOfTokens } from '../corpus/places.ts';
import { Vocabulary, WORD_OPTIONS } from '../corpus/vocabulary.ts';
import { fitLine } from '../learn/linear.ts';
import { say } from './messages.ts';

export type ZipfRow = { rank: number; count: number } | { count: number; types: number };

export interface ZipfSummary {
  tokens: number;
  types: number;
  /** Zipf's law: count ≈ constant / rank^exponent. */
  exponent: number;
  constant: number;
  r2: number;
  /** Heaps' law: types ≈ heapsConstant × tokens^heapsExponent. */
  heapsExponent: number;
  heapsConstant: number;
  /** The share of the types that occur once. */
  hapaxShare: number;
}

/** The vocabulary is measured each time that the text has grown by this factor. */
const GROWTH_STEP = 1.1;

/** How many types have each count, given the counts from the highest down. */
export function spectrumOf(counts: ArrayLike<number>): { count: number; types: number }[] {
  const rows: { count: number; types: number }[] = [];
  for (let rank = counts.length - 1; rank >= 0; rank--) {
    if (counts[rank] !== counts[rank + 1]) rows.push({ count: counts[rank], types: 0 });
    rows[rows.length - 1].types++;
  }
  return rows;
}

/** Least-squares fits of Zipf's and Heaps' laws on log scales, and the frequency spectrum. */
export const zipf = defineAnalysis({
  name: 'zipf',
  options: { spectrum: flag(say('spectrumHelp')), ...WORD_OPTIONS },
  tally(options) {
    const vocabulary = new Vocabulary(options, 'words');
    const growth: [tokens: number, types: number][] = [];
    let seen = new Uint8Array(1024);
    let tokens = 0;
    let types = 0;
    let nextMeasure = 1;
    return {
      add(batch) {
        const wordIds = vocabulary.project(batch);
        seen = withRoom(seen, vocabulary.size);
        for (let token = 0; token < batch.tokens.length; token++) {
          const id = wordIds[batch.tokens[token]];
          if (id < 0) continue;
          types += 1 - seen[id];
          seen[id] = 1;
          if (++tokens < nextMeasure) continue;
          growth.push([tokens, types]);
          nextMeasure = Math.ceil(tokens * GROWTH_STEP);
        }
      },
      finish(): Table<ZipfRow, ZipfSummary> {
        vocabulary.check();
        const counts = Float64Array.from(vocabulary.tokenCounts()).sort().reverse();
        const law = fitLine(
          counts.map((_, index) => Math.log(index + 1)),
          counts.map(Math.log),
        );
        // In the first few words nearly every one is new, which says nothing about the law.
        const settled = growth.filter(([size]) => size >= Math.min(100, tokens / 10));
        const heaps = fitLine(
          settled.map(([size]) => Math.log(size)),
          settled.map(([, size]) => Math.log(size)),
        );
        const summary: ZipfSummary = {
          tokens,
          types,
          exponent: Math.abs(law.slope),
          constant: Math.exp(law.intercept),
          r2: law.r2,
          heapsExponent: heaps.slope,
          heapsConstant: Math.exp(heaps.intercept),
          hapaxShare: counts.filter((count) => count === 1).length / Math.max(1, types),
        };
        if (options.spectrum) return tableOf(['count', 'types'], spectrumOf(counts), summary);
        return {
          columns: ['rank', 'count'],
          rowCount: counts.length,
          rowAt: (index) => ({ rank: index + 1, count: counts[index] }),
          summary,
        };
      },
    };
  },
  evidence: {
    keys: ({ spectrum }) => [spectrum ? 'count' : 'rank'],
    places(corpus, options, { rank, count }) {
      if (!options.spectrum) return placesOfRank(corpus, options, Number(rank));
      // The first use of each word that has the count.
      const { vocabulary, wordIds } = chosenWords(corpus, options, 'words');
      const waiting = new Set(
        [...vocabulary.tokenCounts().entries()].flatMap(([id, uses]) => (uses === Number(count) ? id : [])),
      );
      return placesOfTokens(corpus, (type) => waiting.delete(wordIds[type]));
    },
  },
});
