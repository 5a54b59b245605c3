import { lastAtMost } from '../base/arrays.ts';
import { integer } from '../base/options.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { MAX_PAIR_WINDOW, PairCounter, WHOLE_WEIGHT } from '../corpus/counters.ts';
import { NEGATION } from '../corpus/negation.ts';
import { chosenWords, type Places, placesOfTokens } from '../corpus/places.ts';
import { Vocabulary, WORD_OPTIONS } from '../corpus/vocabulary.ts';
import { say } from './messages.ts';

/** Each pair of words that stand near each other, once. `weight` counts a meeting at distance d as 1/d. */
export const cooccur = defineAnalysis({
  name: 'cooccur',
  options: {
    window: integer(say('pairWindowHelp'), 5, 1, MAX_PAIR_WINDOW),
    minCount: integer(say('pairMinCountHelp'), 1, 1),
    ...WORD_OPTIONS,
    negation: NEGATION,
  },
  tally(options) {
    const counter = new PairCounter(new Vocabulary(options, 'words'), options.window);
    return {
      add: (batch) => counter.add(batch),
      finish() {
        const { vocabulary, pairs, weights } = counter;
        vocabulary.check();
        const ranking = pairs.ranking(options.minCount);
        return {
          columns: ['word', 'other', 'count', 'weight'],
          rowCount: ranking.length,
          rowAt: (row: number) => {
            const index = ranking[row];
            const [word, other] = counter.pairAt(index).map((id) => vocabulary.wordAt(id));
            return { word, other, count: pairs.countAt(index), weight: weights[index] / WHOLE_WEIGHT };
          },
          summary: { tokens: pairs.total, types: pairs.size },
        };
      },
    };
  },
  evidence: {
    keys: () => ['word', 'other'],
    places(corpus, options, { word, other }) {
      const { tokens, paragraphStarts } = corpus;
      const [isOne, isOther] = [word, other].map(chosenWords(corpus, options, 'words').testFor);
      const places: Places = { starts: [], ends: [] };
      for (const start of placesOfTokens(corpus, (type) => isOne(type) || isOther(type)).starts) {
        const isPartner = isOne(tokens[start]) ? isOther : isOne;
        const limit = Math.min(start + options.window + 1, paragraphStarts[lastAtMost(paragraphStarts, start) + 1]);
        for (let token = start + 1; token < limit; token++) {
          if (!isPartner(tokens[token])) continue;
          places.starts.push(start);
          places.ends.push(token + 1);
        }
      }
      return places;
    },
  },
});
