// What `--where` asks of one column.
import { UsageError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { looseForm } from '../formats/document.ts';
import { DATE, NUMBER, numberIn } from './cells.ts';
import { say } from './messages.ts';

const ORDERS = {
  '<': (order: number): boolean => order < 0,
  '<=': (order: number): boolean => order <= 0,
  '>': (order: number): boolean => order > 0,
  '>=': (order: number): boolean => order >= 0,
};
type Value = string | number | boolean;
export type Comparison = Partial<Record<keyof typeof ORDERS | '!=', Value>>;
export type Condition = Value | Comparison;

const isValue = (value: unknown): value is Value => /^(?:string|number|boolean)$/.test(typeof value);
export const isPlainObject = (value: unknown): boolean => Object.prototype.toString.call(value) === '[object Object]';

export const isCondition = (value: unknown): boolean =>
  isValue(value) ||
  (isPlainObject(value) &&
    Object.entries(value as object).every(
      ([sign, bound]) => (sign === '!=' || Object.hasOwn(ORDERS, sign)) && isValue(bound),
    ));

/** A year, a month, a day or a time as it is typed, in the readers' form. */
function dateIn(typed: string): string | undefined {
  const [, year, month, day, time] =
    /^(\d{4})(?:年?$|[-/年](\d\d?)(?:月?$|[-/月](\d\d?)日?(?:[ T](\d\d:\d\d(?::\d\d)?))?$))/.exec(
      typed.normalize('NFKC').trim(),
    ) ?? [];
  return (
    year && [year, month, day].flatMap((part) => part?.padStart(2, '0') ?? []).join('-') + (time ? ` ${time}` : '')
  );
}

/** Negative if a cell comes before the bound, and NaN if they cannot be compared. A date is equal to any period that holds it. */
function orderAgainst(bound: string): (cell: string) => number {
  const [date, number] = [dateIn(bound), NUMBER.test(bound.normalize('NFKC').trim()) ? numberIn(bound) : Number.NaN];
  return (cell) => {
    if (date && DATE.test(cell)) {
      const [start, length] = [cell.replace('T', ' '), Math.min(cell.length, date.length)];
      return (
        Number(start.slice(0, length) > date.slice(0, length)) - Number(start.slice(0, length) < date.slice(0, length))
      );
    }
    return NUMBER.test(cell.normalize('NFKC').trim()) ? numberIn(cell) - number : Number.NaN;
  };
}

/** One value that a cell may equal. */
class Wanted {
  readonly typed: string;
  readonly forms: Set<string>;
  isMet = false;
  private readonly date: string | undefined;

  constructor(value: Value) {
    this.typed = String(value);
    this.forms = new Set([looseForm(this.typed)]);
    this.date = dateIn(this.typed);
  }

  equals(cell: string): boolean {
    const isEqual =
      this.forms.has(looseForm(cell)) ||
      (this.date !== undefined && DATE.test(cell) && cell.replace('T', ' ').startsWith(this.date));
    this.isMet ||= isEqual;
    return isEqual;
  }
}

/** A cell passes if it equals any of the plain values, and meets every comparison. */
export class ColumnTest {
  readonly column: string;
  private readonly allowed: Wanted[] = [];
  private readonly refused: Wanted[] = [];
  private readonly comparisons: { orderOf(cell: string): number; holds(order: number): boolean }[] = [];
  private readonly known = new Map<string, boolean | 'uncompared'>();
  private readonly uncompared = { count: 0, value: '' };

  constructor(column: string, conditions: Condition[]) {
    this.column = column;
    for (const condition of conditions) {
      if (isValue(condition)) this.allowed.push(new Wanted(condition));
      else for (const [sign, bound] of Object.entries(condition)) this.compare(sign as keyof Comparison, String(bound));
    }
  }

  private compare(sign: keyof Comparison, bound: string): void {
    if (sign === '!=') this.refused.push(new Wanted(bound));
    else if (dateIn(bound) || NUMBER.test(bound.normalize('NFKC').trim()))
      this.comparisons.push({ orderOf: orderAgainst(bound), holds: ORDERS[sign] });
    else throw new UsageError(say('badBound', { value: bound, column: this.column }));
  }

  passes(cell: string): boolean {
    if (this.known.size > 100_000) this.known.clear();
    const verdict = this.known.get(cell) ?? this.judge(cell);
    this.known.set(cell, verdict);
    if (verdict === 'uncompared') Object.assign(this.uncompared, { count: this.uncompared.count + 1, value: cell });
    return verdict === true;
  }

  private judge(cell: string): boolean | 'uncompared' {
    const [allowed, refused] = [this.allowed, this.refused].map(
      (values) => values.filter((value) => value.equals(cell)).length,
    );
    const isPlain = this.refused.length + this.comparisons.length === 0;
    if (refused > 0 || (allowed === 0 && (isPlain || this.allowed.length > 0))) return false;
    if (cell.trim() !== '' && this.comparisons.some(({ orderOf }) => Number.isNaN(orderOf(cell)))) return 'uncompared';
    return this.comparisons.every(({ orderOf, holds }) => holds(orderOf(cell)));
  }

  /** A date that is asked for as the file spells it is the same date after reading. */
  respell(spellings: Map<string, string>): void {
    for (const wanted of [...this.allowed, ...this.refused])
      for (const [written, date] of spellings)
        if (wanted.forms.has(looseForm(written))) wanted.forms.add(looseForm(date));
    this.known.clear();
  }

  examples(): string[] {
    return [...this.known.keys()]
      .filter(Boolean)
      .slice(0, 8)
      .map((value) => value.replace(/\s+/g, ' ').slice(0, 40));
  }

  notes(): string[] {
    const { column, uncompared } = this;
    const unmet = [...this.allowed, ...this.refused].flatMap(({ typed, isMet }) => (isMet ? [] : typed));
    return [
      ...(unmet.length > 0 ? [say('absentValues', { values: someOf(unmet), column })] : []),
      ...(uncompared.count > 0 ? [say('uncompared', { column, ...uncompared })] : []),
    ];
  }
}
