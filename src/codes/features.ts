// What an analysis counts: the content words, or in their place codes or named patterns.
import { refuseGiven } from '../base/options.ts';
import { type Context, startsOf } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { type CountMatrix, countMatrix, matrixOfLists } from '../corpus/matrix.ts';
import { inOrder, type Places, placesOfTokens, placesOfWord } from '../corpus/places.ts';
import { contentWordsOf, type WordChoice } from '../corpus/vocabulary.ts';
import { applyPatterns, applyRules, type Coding } from './coding.ts';
import { say } from './messages.ts';
import type { Rules } from './rules.ts';

export interface Counted {
  matrix: CountMatrix;
  areWords: boolean;
  nameAt(feature: number): string;
  find(name: string): number | undefined;
  /** A word's tokens, or a code's units. */
  totals: readonly number[];
  /** Words from the commonest down, and codes in their own order. */
  ranking(limit?: number): number[];
  placesOf(name: unknown): Places;
  placesOfAny(features: number[]): Places;
  notes: string[];
}

export type FeatureChoice = WordChoice & { rules?: Rules; of?: string[] };

function countedCodes({ names, units, placesOf, notes }: Coding, unitCount: number): Counted {
  return {
    matrix: matrixOfLists(unitCount, units),
    areWords: false,
    nameAt: (code) => names[code],
    find: (name) => (names.includes(name) ? names.indexOf(name) : undefined),
    totals: units.map(({ length }) => length),
    ranking: (limit) => [...names.keys()].slice(0, limit),
    placesOf: (name) => placesOf(names.indexOf(String(name))),
    placesOfAny: (codes) => inOrder(codes.map(placesOf)),
    notes,
  };
}

export function countedIn(corpus: Corpus, choice: FeatureChoice, context: Context): Counted {
  const { rules, of = [], all, pos, unit = 'word' } = choice;
  if (rules === undefined && of.length === 0) {
    const { vocabulary, wordIds } = contentWordsOf(corpus, choice);
    return {
      matrix: countMatrix(corpus, context, { ids: wordIds, count: vocabulary.size }),
      areWords: true,
      nameAt: (id) => vocabulary.wordAt(id),
      find: (word) => vocabulary.find(word),
      totals: vocabulary.tokenCounts(),
      ranking: (limit) => vocabulary.ranking(limit),
      placesOf: (word) => placesOfWord(corpus, choice, word),
      placesOfAny(ids) {
        const isWanted = new Set(ids);
        const types = wordIds.map((id) => Number(isWanted.has(id)));
        return placesOfTokens(corpus, (type) => types[type] === 1);
      },
      notes: [],
    };
  }
  const unused = {
    all: all || undefined,
    pos,
    unit: unit === 'word' ? undefined : unit,
    of: (rules !== undefined && of[0]) || undefined,
  };
  refuseGiven(unused, Object.keys(unused), say('notWithCodes'));
  const coding =
    rules === undefined
      ? applyPatterns(corpus, [...new Set(of)], context, choice)
      : applyRules(corpus, rules, context, choice);
  return countedCodes(coding, startsOf(corpus, context).length - 1);
}
