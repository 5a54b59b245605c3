import { sum } from '../base/arrays.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { WordCounter } from '../corpus/counters.ts';
import { placesOfWord } from '../corpus/places.ts';
import { CONTENT_OPTIONS, Vocabulary } from '../corpus/vocabulary.ts';

/** The word list: each word with its tokens, the documents that it is in, and how many of its uses are negated. */
export const freq = defineAnalysis({
  name: 'freq',
  options: CONTENT_OPTIONS,
  readsNegation: true,
  tally(options) {
    const vocabulary = new Vocabulary(options, 'content words');
    const counter = new WordCounter(vocabulary);
    return {
      add: (batch) => counter.add(batch),
      finish() {
        vocabulary.check();
        const counts = vocabulary.tokenCounts();
        let ranking = vocabulary.ranking(options.top || Infinity);
        return {
          columns: ['rank', 'word', 'count', 'documents', 'negated'],
          rowCount: vocabulary.size,
          rowAt: (index: number) => {
            if (index >= ranking.length) ranking = vocabulary.ranking(2 * index);
            const id = ranking[index];
            return {
              rank: index + 1,
              word: vocabulary.wordAt(id),
              count: counts[id],
              documents: counter.documentCounts[id],
              negated: counter.negatedCounts[id],
            };
          },
          summary: { tokens: sum(counts), types: vocabulary.size },
        };
      },
    };
  },
  evidence: { keys: () => ['word'], places: (corpus, options, { word }) => placesOfWord(corpus, options, word) },
});
