import { InputError } from '../base/errors.ts';
import { choice, names, text } from '../base/options.ts';
import { type Table, tableOf, withNotes } from '../base/result.ts';
import { type Counted, countedIn } from '../codes/features.ts';
import { RULES } from '../codes/rules.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { startsOf, UNITS } from '../corpus/batch.ts';
import { type CountMatrix, keepFeatures, unitCounts } from '../corpus/matrix.ts';
import { firstInEach } from '../corpus/places.ts';
import { CONTENT_OPTIONS } from '../corpus/vocabulary.ts';
import { shareInterval } from '../math/significance.ts';
import { EVERY, withinGroup } from '../stats/groups.ts';
import { type Change, changeOf, gatherChanges } from './changes.ts';
import { say } from './messages.ts';
import { type Timeline, timelineOf } from './timeline.ts';

export interface TrendRow {
  period: string;
  word: string;
  count: number;
  total: number;
  share: number;
  /** Wilson's 95% interval. */
  low: number;
  high: number;
}

export interface ChangeRow {
  word: string;
  change: Change['change'];
  peak: string;
  score: number;
  /** The first and last periods in which it was over-used, and the words that changed with it. */
  from: string;
  to: string;
  with: string;
  documents: number;
}

/** With no words given, `series` has the shares of the first rows' words. */
type Summary = { date: string; every: string; periods: number; series?: TrendRow[] };

const [LEAST_USES, MOST_WORDS, LEAST_UNITS] = [5, 4000, 20];
const LONG_DOCUMENT = 2000;
const [DRAWN_CHANGES, NAMED_OTHERS] = [12, 12];

/** For each feature, its units in each period. */
function seriesOf(
  { unitCount, featureCount, starts, features }: CountMatrix,
  { periodOfUnit, names: periods }: Timeline,
): number[][] {
  const counts = new Uint32Array(featureCount * periods.length);
  for (let unit = 0; unit < unitCount; unit++)
    for (let entry = starts[unit]; periodOfUnit[unit] >= 0 && entry < starts[unit + 1]; entry++)
      counts[features[entry] * periods.length + periodOfUnit[unit]]++;
  return Array.from({ length: featureCount }, (_, feature) => [
    ...counts.subarray(feature * periods.length, (feature + 1) * periods.length),
  ]);
}

const sharesOf = (word: string, counts: number[], { names: periods, sizes }: Timeline): TrendRow[] =>
  counts.flatMap((count, period) => {
    const [low, high] = shareInterval(count, sizes[period]);
    return sizes[period] === 0
      ? []
      : { period: periods[period], word, count, total: sizes[period], share: count / sizes[period], low, high };
  });

function findChanges(counted: Counted, timeline: Timeline): { rows: ChangeRow[]; series: TrendRow[] } {
  const uses = unitCounts(counted.matrix);
  const words = counted.ranking(MOST_WORDS).filter((id) => uses[id] >= LEAST_USES);
  const matrix = keepFeatures(counted.matrix, words);
  const series = seriesOf(matrix, timeline);
  // The 1 keeps a period with no words from dividing by zero.
  const exposures = timeline.names.map((_, period) => series.reduce((total, counts) => total + counts[period], 1));
  const found = series.flatMap((counts, feature) => changeOf(feature, counts, exposures, words.length) ?? []);
  const spellings = words.map(counted.nameAt);
  const nameOf = (feature: number): string => spellings[feature];
  const changes = gatherChanges(found, series, exposures, matrix, timeline.periodOfUnit, nameOf);
  const rows = changes.map(({ feature, change, peak, score, from, to, others }) => ({
    ...{
      word: nameOf(feature),
      change,
      peak: timeline.names[peak],
      score,
      from: timeline.names[from],
      to: timeline.names[to - 1],
    },
    with: others.slice(0, NAMED_OTHERS).map(nameOf).join(', ') + (others.length > NAMED_OTHERS ? ', …' : ''),
    documents: series[feature].reduce((total, count) => total + count),
  }));
  return {
    rows,
    series: changes
      .slice(0, DRAWN_CHANGES)
      .flatMap(({ feature }) => sharesOf(nameOf(feature), series[feature], timeline)),
  };
}

/** The share of the documents that have some words or codes, period by period; or, with none given, the words whose share changed. */
export const trends = defineAnalysis({
  name: 'trends',
  options: {
    of: names(say('trendWordsHelp')),
    date: text(say('dateHelp'), 'COLUMN'),
    every: { ...EVERY, description: say('periodHelp') },
    rules: RULES,
    context: choice(say('unitHelp'), UNITS),
    ...CONTENT_OPTIONS,
  },
  compute(corpus, options): Table<TrendRow | ChangeRow, Summary> {
    const [timeline, counted] = [timelineOf(corpus, options), countedIn(corpus, options, options.context)];
    const summary = { date: timeline.date, every: timeline.every, periods: timeline.names.length };
    const notes = [...timeline.notes, ...counted.notes];
    if (options.context === 'document' && corpus.tokens.length > LONG_DOCUMENT * corpus.documents.length)
      notes.push(say('longDocuments'));
    if (!counted.areWords) {
      const rows = seriesOf(counted.matrix, timeline).flatMap((counts, feature) =>
        sharesOf(counted.nameAt(feature), counts, timeline),
      );
      return withNotes(tableOf(['period', 'word', 'count', 'total', 'share', 'low', 'high'], rows, summary), notes);
    }
    if (counted.matrix.unitCount < LEAST_UNITS)
      throw new InputError(say('tooFewDocuments', { count: counted.matrix.unitCount, least: LEAST_UNITS }));
    const { rows, series } = findChanges(counted, timeline);
    return withNotes(
      tableOf(['word', 'change', 'peak', 'score', 'from', 'to', 'with', 'documents'], rows, { ...summary, series }),
      notes,
    );
  },
  evidence: {
    keys: ({ of = [], rules }) => (of.length > 0 || rules !== undefined ? ['period', 'word'] : ['word']),
    places(corpus, options, { period, word }) {
      const { date, every } = timelineOf(corpus, options);
      const places = firstInEach(
        countedIn(corpus, options, options.context).placesOf(word),
        startsOf(corpus, options.context),
      );
      return withinGroup(corpus, { by: date, every }, period, places);
    },
  },
});
