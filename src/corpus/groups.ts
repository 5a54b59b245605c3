import { InputError } from '../base/errors.ts';
import { numberIn } from './cells.ts';
import { type Column, columnOf, holdsTimes } from './columns.ts';
import type { Corpus } from './corpus.ts';
import { say } from './messages.ts';
import { finestPeriod, PERIODS, type Period, periodOf } from './periods.ts';

export interface Groups {
  names: string[];
  /** Each document's index in `names`, or -1 if a cell is empty. */
  groupOfDocument: Int32Array;
}

/** How values are put together. Without it, each value is a group. */
export interface Binning {
  every?: Period;
  /** Into how many ranges of about equal size a column of many numbers is cut; 0 is never. */
  bins?: number;
}

/** A column with more different numbers than this is a measurement, and no list of groups. */
const MAX_NUMBERS = 24;
const { compare } = new Intl.Collator('en', { numeric: true });

/** Each value's range, such as 20–34. Equal numbers are never parted. */
function rangesOf(sorted: string[], values: string[], bins: number): Map<string, string> {
  const counts = new Map<string, number>();
  for (const value of values) if (value !== '') counts.set(value, (counts.get(value) ?? 0) + 1);
  const total = values.filter(Boolean).length;
  const ranges = Array.from({ length: bins }, (): string[] => []);
  let below = 0;
  for (const value of sorted) {
    const count = counts.get(value) as number;
    ranges[Math.floor((bins * (below + count / 2)) / total)].push(value);
    below += count;
  }
  return new Map(
    ranges.flatMap((range) => range.map((value) => [value, range.length > 1 ? `${range[0]}–${range.at(-1)}` : value])),
  );
}

/** Each value's group, in the groups' order. */
function binsOf(name: string, column: Column, { every, bins = 0 }: Binning): Map<string, string> {
  const { type, values } = column;
  const sorted = [...new Set(values)]
    .filter(Boolean)
    .sort(type === 'number' ? (a, b) => numberIn(a) - numberIn(b) : compare);
  if (every && holdsTimes(column)) {
    const coarse = sorted.find((value) => PERIODS.indexOf(finestPeriod(value)) > PERIODS.indexOf(every));
    if (coarse) throw new InputError(say('periodTooFine', { column: name, value: coarse, every }));
    return new Map(sorted.map((value) => [value, periodOf(value.normalize('NFKC'), every)]));
  }
  if (type === 'number' && bins > 0 && sorted.length > MAX_NUMBERS) return rangesOf(sorted, values, bins);
  return new Map(sorted.map((value) => [value, value]));
}

/** Groups documents by a column, or by several crossed, in the natural order of their values. */
export function groupDocuments(corpus: Corpus, by: string | string[], binning: Binning = {}): Groups {
  const columnNames = [by].flat();
  if (binning.every && !columnNames.some((name) => holdsTimes(columnOf(corpus, name))))
    throw new InputError(say('noDatesToBin', { column: columnNames.join(', ') }));
  let groups: Groups = { names: [''], groupOfDocument: new Int32Array(corpus.documents.length) };
  for (const name of columnNames) {
    const column = columnOf(corpus, name);
    const bins = binsOf(name, column, binning);
    const labels = [...new Set(bins.values())];
    const placeOfLabel = new Map(labels.map((label, place) => [label, place]));
    const keys = Array.from(groups.groupOfDocument, (group, document) => {
      const place = placeOfLabel.get(bins.get(column.values[document]) as string);
      return group < 0 || place === undefined ? -1 : group * labels.length + place;
    });
    const used = [...new Set(keys)].filter((key) => key >= 0).sort((a, b) => a - b);
    const indexes = new Map(used.map((key, index) => [key, index]));
    const earlier = groups.names;
    groups = {
      names: used.map((key) =>
        [earlier[Math.floor(key / labels.length)], labels[key % labels.length]].filter(Boolean).join(' / '),
      ),
      groupOfDocument: new Int32Array(keys.map((key) => indexes.get(key) ?? -1)),
    };
  }
  return groups;
}
