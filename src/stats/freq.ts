import { sum } from '../base/arrays.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { WordCounter } from '../corpus/counters.ts';
import { placesOfWord } from '../corpus/places.ts';
import { CONTENT_OPTIONS, Vocabulary } from '../corpus/vocabulary.ts';

/** The word list: each word with its tokens and the documents that it is in. */
export const freq = defineAnalysis({
  name: 'freq',
  options: CONTENT_OPTIONS,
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
          columns: ['rank', 'word', 'count', 'documents'],
          rowCount: vocabulary.size,
          rowAt: (index: number) => {
            if (index >= ranking.length) ranking = vocabulary.ranking(2 * index);
            const id = ranking[index];
            return {
              rank: index + 1,
              word: vocabulary.wordAt(id),
              count: counts[id],
              documents: counter.documentCounts[id],
            };
          },
          summary: { tokens: sum(counts), types: vocabulary.size },
        };
      },
    };
  },
  evidence: { keys: () => ['word'], places: (corpus, options, { word }) => placesOfWord(corpus, options, word) },
});
