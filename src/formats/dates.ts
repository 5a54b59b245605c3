import { utc } from '@date-fns/utc/utc';
import { parse } from 'date-fns/parse';
import { InputError } from '../base/errors.ts';
import { say } from './messages.ts';

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** A date as it was written: its clock is in `time` as if it were UTC, and `ahead` is its zone in minutes. */
export type Written = { time: number; ahead?: number; isMonth: boolean };

// Patterns of date-fns, for what `inUsualForm` leaves.
const DAYS = ['y/M/d', 'yyyyMMdd', 'MMMM d y', 'd MMMM y', 'y MMMM d', 'd/MMM/yy', 'd/MMM/y'];
const MONTHS = ['y/M', 'MMMM y', 'MMM/y'];
const ORDERED = { dmy: 'd/M/y', mdy: 'M/d/y', ymd: 'y/M/d' };
const CLOCKS = ['H', 'H:m', 'H:m:s', 'H:m:s.SSS'].flatMap((clock) => [
  clock,
  `${clock.replace('H', 'h')} a`,
  `a ${clock.replace('H', 'h')}`,
]);
const PATTERNS = (order: DateOrder): string[] => [
  ...MONTHS,
  ...[...DAYS, ORDERED[order]].flatMap((day) => [day, ...CLOCKS.map((clock) => `${day} ${clock}`)]),
  'MMMM d H:m:s y',
];

const ERA = /^(?:(令和|平成|昭和)|([rhs])(?=[. ]?\d))\.?\s*(\d+|元)/;
const YEARS_BEFORE_ERA: Record<string, number> = { 令: 2018, r: 2018, 平: 1988, h: 1988, 昭: 1925, s: 1925 };
const WEEKDAY = /\(.*?\)|.曜日?|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?/g;
const ZONE =
  /(?<=:\d\d(?:[.,]\d+)? ?(?:[ap]m ?|午[前後] ?)?)(?:(z|utc|gmt|jst)? ?([+-])(\d\d?):?(\d\d)?|(z|utc|gmt|jst))(?= |$)/;
/** Such names mean different things in different countries. */
const NAMED_ZONE = /\d\s*(?:[ap]m\s*)?(?!jst|gmt|oct|sept|st)(?:[a-z]{1,2}[sd]|ce|[ek])t\b/i;
const UNCLEAR = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)(?!\d)/;
/** The day that spreadsheets count as 0. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);
const [FIRST_YEAR, LAST_YEAR] = [1980, 2200];

const plain = (cell: string): string =>
  cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(WEEKDAY, ' ')
    .replace(/,(?!\d)/g, ' ')
    .trim();

/** Without what date-fns does not know: eras, Japanese units, and the choice of separators. */
const inUsualForm = (text: string): string =>
  text
    .replace(ERA, (_, name, letter, year) => String(YEARS_BEFORE_ERA[(name ?? letter)[0]] + (Number(year) || 1)))
    .replace(/(?<=\d)(?:t(?=\d)|日|st|nd|rd|th)| at |午([前後])/g, (_, half) =>
      half ? ` ${half === '前' ? 'a' : 'p'}m ` : ' ',
    )
    .replace(/ ?[年月] ?|(?<!:\d+)[-.](?=\w)(?!m\b)/g, '/')
    .replace(/[時分]/g, ':')
    .replace(/(?<=:\d+)[.,](\d+)/, (_, fraction) => `.${fraction.padEnd(3, '0').slice(0, 3)}`)
    .replace(/ ?([ap])\.?m\b\.?/, ' $1m')
    .replace(/[秒:/.](?= |$)|(?<=sep)t\b/g, '')
    .replace(/ +/g, ' ')
    .trim();

/** Reads the cells of one column. Cells of one shape share a pattern, so few are ever tried. */
export function dateReader(order: DateOrder): (cell: string) => Written | undefined {
  const [patterns, ofShape] = [PATTERNS(order), new Map<string, string>()];
  return (cell) => {
    const typed = plain(cell);
    const [zone, , sign, hours, minutes = 0, name] = ZONE.exec(typed) ?? [];
    const inFull = typed.replace(UNCLEAR, (_, a, __, b, c) =>
      order === 'ymd' ? `20${a}/${b}/${c}` : `${a}/${b}/${c.length < 4 ? 2000 + Number(c) : c}`,
    );
    const text = inUsualForm(zone ? inFull.replace(ZONE, ' ') : inFull);
    const shape = text.replace(/\d/g, '0').replace(/[a-z]+/g, 'a');
    let time = NaN;
    const fits = (pattern: string | undefined): boolean => {
      time = pattern ? parse(text, pattern, Date.UTC(2020, 0), { in: utc }).getTime() : NaN;
      return time >= Date.UTC(1000, 0) && time < Date.UTC(3000, 0);
    };
    const pattern = fits(ofShape.get(shape)) ? ofShape.get(shape) : patterns.find(fits);
    if (!pattern) return undefined;
    ofShape.set(shape, pattern);
    const ahead = sign ? Number(`${sign}1`) * (60 * Number(hours) + Number(minutes)) : name === 'jst' ? 540 : 0;
    return { time, ahead: zone ? ahead : undefined, isMonth: MONTHS.includes(pattern) };
  };
}

/** One date such as 25/3/2024 settles the order of day and month for all. If none does, this gives the first that is unclear. */
export function orderOf(cells: string[], given?: DateOrder): DateOrder | number {
  const unclear = cells.flatMap((cell, index) => {
    const [, first, separator, second, third] = UNCLEAR.exec(plain(cell)) ?? [];
    return first ? [{ index, separator, first: Number(first), second: Number(second), third }] : [];
  });
  if (given || unclear.length === 0) return given ?? 'ymd';
  // 24/03/05 may also be the Japanese 2024-03-05.
  if (unclear.every(({ second, third }) => third.length < 4 && second <= 12)) return unclear[0].index;
  if (unclear.some(({ first, separator }) => separator === '.' || first > 12)) return 'dmy';
  return unclear.some(({ second }) => second > 12) ? 'mdy' : unclear[0].index;
}

function instantOf({ time, ahead }: Pick<Written, 'time' | 'ahead'>): number {
  if (ahead !== undefined) return time - 60_000 * ahead;
  return new Date(new Date(time).toISOString().slice(0, -1)).getTime();
}

function timeOfNumber(value: number): number {
  if (value >= 1e5) return Math.round(value * (value < 1e11 ? 1000 : value < 1e14 ? 1 : 1e-3));
  return instantOf({ time: SERIAL_ZERO + 1000 * Math.round(86400 * value) });
}

/** A column of dates or times as milliseconds since 1970; those with no zone are local. `placeOf` names a cell in messages. */
export function parseTimes(cells: string[], placeOf: (index: number) => string, given?: DateOrder): number[] {
  const isNumber = (cell: string): boolean => /^\d[\d,]*(?:\.\d+)?$/.test(cell) && !/^(?:19|20)\d{6}$/.test(cell);
  const fail = (index: number, problem: string): never => {
    throw new InputError(`${placeOf(index)}: "${cells[index].slice(0, 40)}" ${problem}`);
  };
  const rounded = cells.findIndex((cell) => /^\d[.,]?\d*e\+?\d+$/i.test(cell.trim()));
  if (rounded >= 0) fail(rounded, say('roundedTime'));
  const zoned = cells.findIndex((cell) => NAMED_ZONE.test(cell));
  if (zoned >= 0) fail(zoned, say('namedZone'));
  const order = orderOf(cells, given);
  const read = dateReader(typeof order === 'number' ? fail(order, say('ambiguousDate')) : order);
  return cells.map((cell, index) => {
    const written = isNumber(cell.trim()) ? timeOfNumber(Number(cell.replaceAll(',', ''))) : read(cell);
    const time = typeof written === 'number' ? written : written && !written.isMonth ? instantOf(written) : NaN;
    const year = new Date(time).getFullYear();
    return year >= FIRST_YEAR && year <= LAST_YEAR ? time : fail(index, say('notDate'));
  });
}
