import { orderByDescending } from '../base/arrays.ts';
import { UsageError } from '../base/errors.ts';
import { choice, integer, refuseGiven, type ValuesOf } from '../base/options.ts';
import { shareOut, type Table, withNotes } from '../base/result.ts';
import { defineAnalysis, type Tally } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { NgramCounter } from '../corpus/counters.ts';
import { TupleCounts } from '../corpus/tuples.ts';
import { Vocabulary, WORD_OPTIONS, type WordChoice } from '../corpus/vocabulary.ts';
import { MEASURES, type Measure } from '../math/association.ts';
import { GroupedCounter } from './grouped-counts.ts';
import { GROUP_OPTIONS, isGrouped, withinGroup } from './groups.ts';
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

/** With groups, `score` is G² against the other groups; with a measure, it is that measure. */
type NgramRow = { group?: string; ngram: string; count: number; score?: number; pAdjusted?: number };
type Sizes = { tokens: number; types: number };

/** The options that count files can follow too. */
export const NGRAM_OPTIONS = {
  n: { ...integer(say('nHelp'), 2, 1, 20), short: 'n' },
  minCount: integer(say('ngramMinCountHelp'), 1, 1),
  ...WORD_OPTIONS,
  unit: choice(say('ngramUnitHelp'), ['word', 'lemma', 'surface', 'char']),
};
const OPTIONS = {
  n: NGRAM_OPTIONS.n,
  minCount: NGRAM_OPTIONS.minCount,
  measure: choice(say('ngramMeasureHelp'), ['count', 'g2', 'logdice', 'mi', 't']),
  ...GROUP_OPTIONS,
  ...(NGRAM_OPTIONS as Omit<typeof NGRAM_OPTIONS, 'n' | 'minCount'>),
};
type Settings = ValuesOf<typeof OPTIONS>;

/** Each n-gram's score at its weakest cut in two, so that all its words must belong together. */
function scoresOf(grams: TupleCounts, shorter: TupleCounts[], indexes: Uint32Array, measure: Measure): Float64Array {
  const countOf = (ids: Int32Array, start: number, length: number): number =>
    shorter[length - 1].countAt(shorter[length - 1].add(ids, start, 0));
  return Float64Array.from(indexes, (index) => {
    const ids = grams.tupleAt(index);
    let least = Infinity;
    for (let cut = 1; cut < ids.length; cut++)
      least = Math.min(
        least,
        measure(grams.countAt(index), countOf(ids, 0, cut), countOf(ids, cut, ids.length - cut), shorter[0].total),
      );
    return least;
  });
}

function startTally(options: Settings): Tally<NgramRow, Sizes> {
  const { measure, n } = options;
  if (measure !== 'count' && n === 1) throw new UsageError(say('measureNeedsPairs'));
  const counter = ngramCounter(options);
  const shorter = Array.from({ length: measure === 'count' ? 0 : n - 1 }, (_, index) => new TupleCounts(index + 1));
  return {
    add: (batch) => counter.add(batch, shorter),
    finish() {
      counter.vocabulary.check();
      const { grams } = counter;
      const ranking = grams.ranking(options.minCount);
      const rowOf = (place: number): NgramRow => ({
        ngram: counter.textAt(ranking[place]),
        count: grams.countAt(ranking[place]),
      });
      const table = {
        columns: ['ngram', 'count'],
        rowCount: ranking.length,
        rowAt: rowOf,
        summary: { tokens: grams.total, types: grams.size },
      };
      if (measure === 'count') return table;
      const scores = scoresOf(grams, shorter, ranking, MEASURES[measure].score);
      const order = orderByDescending(scores);
      return {
        ...table,
        columns: [...table.columns, 'score'],
        rowAt: (index) => ({ ...rowOf(order[index]), score: scores[order[index]] }),
      };
    },
  };
}

function byGroup(corpus: Corpus, options: Settings & { top: number }): Table<NgramRow, Sizes> {
  if (options.measure !== 'count') refuseGiven(options, ['measure'], say('withGroups'));
  const [counter, grouped] = [ngramCounter(options), new GroupedCounter(corpus, options)];
  counter.addEach(corpus, (index, token) => grouped.add(index, token));
  counter.vocabulary.check();
  const rows = shareOut(grouped.lists(options.minCount), options.top);
  const rowAt = (index: number): NgramRow => {
    const { group, item, count, score, pAdjusted } = rows[index];
    return { group, ngram: counter.textAt(item), count, score, pAdjusted };
  };
  const summary = { tokens: counter.grams.total, types: counter.grams.size };
  return withNotes(
    { columns: ['group', 'ngram', 'count', 'score', 'pAdjusted'], rowCount: rows.length, rowAt, summary },
    grouped.notes,
  );
}

/** Runs of words or characters, by their count or by how strongly they hold together. They never cross a sentence. */
export const ngrams = defineAnalysis({
  name: 'ngrams',
  options: OPTIONS,
  tally: startTally,
  needsWhole: isGrouped,
  compute: byGroup,
  evidence: {
    keys: ({ by }) => (by === undefined ? ['ngram'] : ['group', 'ngram']),
    places: (corpus, options, { group, ngram }) =>
      withinGroup(corpus, options, group, ngramCounter(options).placesOf(corpus, String(ngram))),
  },
});
