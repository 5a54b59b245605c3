// The documents of a corpus in periods of time.
import { InputError } from '../base/errors.ts';
import type { Context } from '../corpus/batch.ts';
import { DATE } from '../corpus/cells.ts';
import { columnNames, columnOf, holdsTimes } from '../corpus/columns.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { type Groups, groupDocuments } from '../corpus/groups.ts';
import { finestPeriod, PERIODS, type Period, periodOf } from '../corpus/periods.ts';
import { groupsOfUnits, sizesOf } from '../stats/groups.ts';
import { say } from './messages.ts';

export interface Timeline extends Groups {
  date: string;
  every: Period;
  periodOfUnit: Int32Array;
  sizes: number[];
  notes: string[];
}

/** A period is chosen so that there are no more than the first, and the usual one has at least the second many documents. */
const [MOST_PERIODS, LEAST_DOCUMENTS] = [120, 20];
const MAX_PERIODS = 5000;

/** The first column of dates, or else of years. */
function dateColumnOf(corpus: Corpus): string {
  const columns = columnNames(corpus);
  const firstOf = (name: string): string =>
    corpus.documents
      .slice(0, 100)
      .map((one) => one.values[one.columns.indexOf(name)])
      .find(Boolean) ?? '';
  const likely = [
    ...columns.filter((name) => DATE.test(firstOf(name))),
    ...columns.filter((name) => /^\d{4}$/.test(firstOf(name)) && !/^(?:id|no)\b/i.test(name)),
  ];
  const found =
    likely.find((name) => holdsTimes(columnOf(corpus, name))) ?? likely.find((name) => DATE.test(firstOf(name)));
  if (found === undefined) throw new InputError(say('noDateColumn', { columns: columns.join(', ') }));
  return found;
}

function fittingPeriod(dates: string[]): Period {
  const counts = new Map<string, number>();
  for (const date of dates) if (date !== '') counts.set(date, (counts.get(date) ?? 0) + 1);
  const first = [...counts.keys()].reduce((most, date) => Math.max(most, PERIODS.indexOf(finestPeriod(date))), 0);
  let chosen = PERIODS[first];
  for (const every of PERIODS.slice(first)) {
    const sizes = new Map<string, number>();
    for (const [date, count] of counts)
      sizes.set(periodOf(date, every), (sizes.get(periodOf(date, every)) ?? 0) + count);
    if (sizes.size < 3) break;
    chosen = every;
    if (sizes.size <= MOST_PERIODS && [...sizes.values()].sort((a, b) => a - b)[sizes.size >> 1] >= LEAST_DOCUMENTS)
      break;
  }
  return chosen;
}

export function timelineOf(corpus: Corpus, options: { date?: string; every?: Period; context: Context }): Timeline {
  const { date = dateColumnOf(corpus) } = options;
  const column = columnOf(corpus, date);
  if (!holdsTimes(column)) {
    const value = column.values.find((one) => one !== '' && !DATE.test(one)) ?? '';
    throw new InputError(say('notDates', { column: date, value }));
  }
  const { every = fittingPeriod(column.values) } = options;
  const groups = groupDocuments(corpus, date, { every });
  const { length } = groups.names;
  if (length < 2 || length > MAX_PERIODS)
    throw new InputError(
      length < 2 ? say('onePeriod', { column: date }) : say('tooManyPeriods', { count: length, limit: MAX_PERIODS }),
    );
  const periodOfUnit = groupsOfUnits(corpus, groups, options.context);
  const undated = groups.groupOfDocument.filter((period) => period < 0).length;
  return {
    ...groups,
    date,
    every,
    periodOfUnit,
    sizes: sizesOf(periodOfUnit, length),
    notes: undated > 0 ? [say('undated', { count: undated, column: date })] : [],
  };
}
