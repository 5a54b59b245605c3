import { InputError } from '../base/errors.ts';
import { say } from './messages.ts';

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK =
  /(?:t|\s|^)(午前|午後)?\s*(\d{1,2})(?:時(?!\d)|[:時](\d{1,2})(?:[:分](\d{1,2}(?:[.,]\d+)?)秒?|分)?)\s*(?:([ap])\.?m\b\.?)?\s*(z|utc|gmt|jst)?\s*([+-]\d\d(?::?\d\d)?)?/;
const ERA = /(?:(令和|平成|昭和)|^\s*([rhs]))\.?\s*(\d+|元)/;
const YEARS_BEFORE_ERA: Record<string, number> = { 令: 2018, r: 2018, 平: 1988, h: 1988, 昭: 1925, s: 1925 };
/** Such names mean different things in different countries. */
const NAMED_ZONE = /\d\s*(?:[ap]m\s*)?(?!jst|gmt|oct|sept|st)(?:[a-z]{1,2}[sd]|ce|[ek])t\b/i;
/** The day that spreadsheets count as 0. */
const SERIAL_ZERO = [1899, 11, 30] as const;
const [FIRST_YEAR, LAST_YEAR] = [1980, 2200];

/** A cell as its date's numbers in the order written, with a named month apart, and its clock. */
function split(cell: string): { numbers: string[]; month: number; clock: RegExpExecArray | null; isDotted: boolean } {
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)/g, ' ')
    .replace(ERA, (_, name, letter, year) => String(YEARS_BEFORE_ERA[(name ?? letter)[0]] + (Number(year) || 1)));
  const clock = CLOCK.exec(text.replace(/日(?=\S)/, '日 '));
  const date = clock ? clock.input.replace(CLOCK, ' ') : text;
  const numbers = /^\s*(\d{4})(\d\d)(\d\d)\s*$/.exec(date)?.slice(1) ?? date.match(/\d+/g) ?? [];
  return {
    numbers,
    month: MONTHS.findIndex((name) => date.includes(name)) + 1,
    clock,
    isDotted: /^\d+\.\d+\./.test(date),
  };
}

function timeOfNumber(value: number): number {
  if (value >= 1e5) return value * (value < 1e11 ? 1000 : value < 1e14 ? 1 : 1e-3);
  return new Date(
    SERIAL_ZERO[0],
    SERIAL_ZERO[1],
    SERIAL_ZERO[2] + Math.floor(value),
    0,
    0,
    Math.round((value % 1) * 86400),
  ).getTime();
}

function timeOfText({ numbers, month: named, clock }: ReturnType<typeof split>, order: DateOrder): number {
  if (numbers.length !== (named ? 2 : 3)) return NaN;
  const [a, b, c] = numbers.map(Number);
  const isYearFirst = numbers[0].length === 4 || (order === 'ymd' && !named);
  const [written, month, day] = named
    ? isYearFirst
      ? [a, named, b]
      : [b, named, a]
    : isYearFirst
      ? [a, b, c]
      : order === 'dmy'
        ? [c, b, a]
        : [c, a, b];
  const year = written < 100 ? 2000 + written : written;
  const [, period, hours = '0', minutes = '0', seconds = '0', letter, zone, offset] = clock ?? [];
  const half = period ?? letter;
  const hour = half ? (Number(hours) % 12) + (/p|後/.test(half) ? 12 : 0) : Number(hours);
  if (new Date(Date.UTC(year, month - 1, day)).getUTCMonth() !== month - 1 || hour > 24 || Number(minutes) > 59)
    return NaN;
  const parts = [
    year,
    month - 1,
    day,
    hour,
    Number(minutes),
    0,
    Math.round(1000 * Number(seconds.replace(',', '.'))),
  ] as const;
  if (!zone && !offset) return new Date(...parts).getTime();
  const ahead = offset
    ? Number(`${offset[0]}1`) * (60 * Number(offset.slice(1, 3)) + (offset.length > 3 ? Number(offset.slice(-2)) : 0))
    : zone === 'jst'
      ? 540
      : 0;
  return Date.UTC(...parts) - 60_000 * ahead;
}

/**
 * A column of dates or times as milliseconds since 1970; those with no zone are local. One date such as 25/3/2024 settles
 * the order of day and month for all. `placeOf` names a cell in messages.
 */
export function parseTimes(cells: string[], placeOf: (index: number) => string, given?: DateOrder): number[] {
  const isNumber = (cell: string): boolean => /^\d[\d,]*(?:\.\d+)?$/.test(cell) && !/^(?:19|20)\d{6}$/.test(cell);
  const parts = cells.map((cell) => (isNumber(cell.trim()) ? undefined : split(cell)));
  const unclear = parts.flatMap((part, index) =>
    part && !part.month && part.numbers.length === 3 && part.numbers[0].length < 4 ? [{ ...part, index }] : [],
  );
  const order =
    given ??
    (unclear.some(({ numbers, isDotted }) => isDotted || Number(numbers[0]) > 12)
      ? 'dmy'
      : unclear.some(({ numbers }) => Number(numbers[1]) > 12)
        ? 'mdy'
        : undefined);
  const fail = (index: number, problem: string): never => {
    throw new InputError(`${placeOf(index)}: "${cells[index].slice(0, 40)}" ${problem}`);
  };
  const rounded = cells.findIndex((cell) => /^\d[.,]?\d*e\+?\d+$/i.test(cell.trim()));
  if (rounded >= 0) fail(rounded, say('roundedTime'));
  const zoned = cells.findIndex((cell) => NAMED_ZONE.test(cell));
  if (zoned >= 0) fail(zoned, say('namedZone'));
  // 24/03/05 may also be the Japanese 2024-03-05.
  const isShort =
    unclear.length > 0 && unclear.every(({ numbers }) => numbers[2].length < 4 && Number(numbers[1]) <= 12);
  if (unclear.length > 0 && (!order || (isShort && !given))) fail(unclear[0].index, say('ambiguousDate'));
  return parts.map((part, index) => {
    const time = part
      ? timeOfText(part, order ?? 'mdy')
      : Math.round(timeOfNumber(Number(cells[index].replaceAll(',', ''))));
    const year = new Date(time).getFullYear();
    return year >= FIRST_YEAR && year <= LAST_YEAR ? time : fail(index, say('notDate'));
  });
}
