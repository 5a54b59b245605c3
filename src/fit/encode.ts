import { InputError } from '../base/errors.ts';
import { looseForm, usualSpellings } from '../formats/document.ts';
import { type DecimalMark, looksLikeNumber, numbersOf } from '../formats/numbers.ts';
import { requireColumn, type Sheet } from '../formats/sheet.ts';
import { say } from './messages.ts';

/** One input of a model: a column's number, or 1 where it has one value. Models see `(value - mean) / scale`. */
export interface Term {
  column: string;
  value?: string;
  mean: number;
  scale: number;
}

export interface Encoded {
  terms: Term[];
  inputs: Float64Array[];
  /** Numbers, or indexes in `classes`. */
  targets: number[];
  classes: string[] | undefined;
  notes: string[];
}

const MAX_TERMS = 500;
const MISSING = /^(?:|na|n\/a|nan|null|none|-|\?|#n\/a)$/;

export const termName = ({ column, value }: Term): string => (value === undefined ? column : `${column}=${value}`);

/** Turns a table into numbers at unit scale, with a term for each value of a column of words. Rows with gaps are left out. */
export function encodeSheet(
  sheet: Sheet,
  { target, inputs: given, decimal }: { target: string; inputs: string[]; decimal?: DecimalMark },
  needsClasses: boolean,
): Encoded {
  const targetColumn = requireColumn(sheet, target);
  const isEmpty = (column: number): boolean => sheet.rows.every((row) => (row[column] ?? '').trim() === '');
  const columns =
    given.length > 0
      ? given.map((name) => requireColumn(sheet, name))
      : [...sheet.columns.keys()].filter((column) => column !== targetColumn && !isEmpty(column));
  // Among words, "none" and "NA" may be values.
  const isMissing = (row: number, column: number, cell = looseForm(sheet.rows[row][column] ?? '')): boolean =>
    cell === '' || (hasNumbers[column] && MISSING.test(cell));
  const hasNumbers = sheet.columns.map(
    (_, column) => sheet.rows.filter((row) => looksLikeNumber(row[column] ?? '')).length > sheet.rows.length / 2,
  );
  const isWhole = sheet.rows.map((_, row) => ![targetColumn, ...columns].some((column) => isMissing(row, column)));
  const rows = [...sheet.rows.keys()].filter((row) => isWhole[row]);
  const gaps = sheet.rowNumbers.filter((_, row) => !isWhole[row]);
  const notes =
    gaps.length > 0
      ? [
          say('leftOutRows', {
            count: gaps.length,
            rows: gaps.slice(0, 10).join(', '),
            more: gaps.length > 10 ? say('andMore') : '',
          }),
        ]
      : [];
  if (rows.length < 2 || columns.length === 0)
    throw new InputError(say('tableTooSmall', { name: sheet.name, notes: notes.join('') }).trim());
  const cellsOf = (column: number): string[] => usualSpellings(rows.map((row) => sheet.rows[row][column]));

  const raw = columns.flatMap((column): { column: string; value?: string; numbers: number[] }[] => {
    const numbers = numbersOf(sheet, column, rows, decimal);
    if (numbers) return [{ column: sheet.columns[column], numbers }];
    const cells = cellsOf(column);
    const values = [...new Set(cells)].sort();
    if (values.length > MAX_TERMS)
      throw new InputError(
        say('tooManyValues', { column: sheet.columns[column], count: values.length, limit: MAX_TERMS }),
      );
    return values.map((value) => ({
      column: sheet.columns[column],
      value,
      numbers: cells.map((cell) => (cell === value ? 1 : 0)),
    }));
  });
  if (raw.length > MAX_TERMS) throw new InputError(say('tooManyInputs', { count: raw.length, limit: MAX_TERMS }));
  const terms = raw.map(({ numbers, ...term }) => ({
    ...term,
    ...(term.value === undefined ? spreadOf(numbers) : { mean: 0, scale: 1 }),
  }));
  const inputs = rows.map((_, row) =>
    Float64Array.from(terms, ({ mean, scale }, term) => (raw[term].numbers[row] - mean) / scale),
  );

  const numbers = needsClasses ? undefined : numbersOf(sheet, targetColumn, rows, decimal);
  const labels = numbers ? [] : cellsOf(targetColumn);
  const classes = numbers ? undefined : [...new Set(labels)].sort();
  if (classes?.length === 1)
    throw new InputError(say('constantTarget', { column: sheet.columns[targetColumn], value: classes[0] }));
  return {
    terms,
    inputs,
    targets: numbers ?? labels.map((label) => (classes as string[]).indexOf(label)),
    classes,
    notes,
  };
}

export function spreadOf(numbers: number[]): { mean: number; scale: number } {
  const mean = numbers.reduce((sofar, number, index) => sofar + (number - sofar) / (index + 1), 0);
  return {
    mean,
    scale: Math.sqrt(numbers.reduce((total, number) => total + (number - mean) ** 2, 0) / numbers.length) || 1,
  };
}
