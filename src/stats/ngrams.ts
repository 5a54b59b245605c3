import { choice, integer } from '../base/options.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { NgramCounter } from '../corpus/counters.ts';
import { Vocabulary, WORD_OPTIONS, type WordChoice } from '../corpus/vocabulary.ts';
import { say } from './messages.ts';

export function ngramCounter(options: Omit<WordChoice, 'unit'> & { n: number; unit: string }): NgramCounter {
  const ofCharacters = options.unit === 'char';
  const vocabulary = new Vocabulary(
    {
      ...options,
      unit: options.unit === 'word' || options.unit === 'lemma' ? options.unit : 'surface',
      all: options.all || ofCharacters,
    },
    'words',
  );
  return new NgramCounter(vocabulary, options.n, ofCharacters);
}

/** The commonest runs of words or characters. They never cross a sentence. */
export const ngrams = defineAnalysis({
  name: 'ngrams',
  options: {
    n: { ...integer(say('nHelp'), 2, 1, 20), short: 'n' },
    minCount: integer(say('ngramMinCountHelp'), 1, 1),
    ...WORD_OPTIONS,
    unit: choice(say('ngramUnitHelp'), ['word', 'lemma', 'surface', 'char']),
  },
  tally(options) {
    const counter = ngramCounter(options);
    return {
      add: (batch) => counter.add(batch),
      finish() {
        counter.vocabulary.check();
        const { grams } = counter;
        const ranking = grams.ranking(options.minCount);
        return {
          columns: ['ngram', 'count'],
          rowCount: ranking.length,
          rowAt: (index: number) => ({ ngram: counter.textAt(ranking[index]), count: grams.countAt(ranking[index]) }),
          summary: { tokens: grams.total, types: grams.size },
        };
      },
    };
  },
  evidence: {
    keys: () => ['ngram'],
    places: (corpus, options, { ngram }) => ngramCounter(options).placesOf(corpus, String(ngram)),
  },
});
