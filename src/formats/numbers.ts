// Numbers as people write them in tables.

import { InputError } from '../base/errors.ts';
import { looseForm } from './document.ts';
import { say } from './messages.ts';
import type { Sheet } from './sheet.ts';

const MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof MARKS)[number];

/** A cell such as -¥1,200 or 8 %. Its digits still have their separators. */
interface Amount {
  sign: number;
  digits: string;
  unit: string;
}

const CURRENCY = '[¥\\\\$€£]|us\\$|usd|eur|jpy';
const UNIT = `${CURRENCY}|%|[千万億]?円|ドル|ユーロ|[歳才人名個件回点分秒泊]|時間|°c|[kcm]?m|[km]?g|m?l`;
const AMOUNT = new RegExp(
  `^([-+−▲△(]?) ?(${CURRENCY})? ?([-−]?)((?:\\d+(?:[.,]\\d+|[ '’]\\d{3})*\\.?|\\.\\d+)(?:e[-+]?\\d+)?) ?(${UNIT})?(\\)?)$`,
);
const GROUPED = { point: /^\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d*)?$/, comma: /^\d{1,3}(?:\.\d{3})+(?:,\d+)?$/ };

function amountOf(cell: string): Amount | undefined {
  const [, sign, before = '', innerSign, digits, after = '', bracket] = AMOUNT.exec(looseForm(cell)) ?? [];
  if (digits === undefined || (sign === '(') !== (bracket === ')')) return undefined;
  const plain = digits.replace(/[ '’]/g, '');
  if (MARKS.every((mark) => Number.isNaN(numberOf(plain, mark)))) return undefined;
  return {
    sign: /[^+]/.test(sign + innerSign) ? -1 : 1,
    digits: plain,
    unit: (before + after).replace(/^(?:\\|円|jpy)$/, '¥'),
  };
}

export const looksLikeNumber = (cell: string): boolean => amountOf(cell) !== undefined;

/** NaN if the digits cannot be read with that mark. */
function numberOf(digits: string, mark: DecimalMark): number {
  const isGrouped = GROUPED[mark].test(digits) && !digits.startsWith('0');
  if (mark === 'point') return Number(isGrouped ? digits.replaceAll(',', '') : digits);
  if (!isGrouped && digits.includes('.')) return NaN;
  return Number(digits.replaceAll('.', '').replace(',', '.'));
}

/** The mark that the first cell which can be read in only one way has. */
function evidentMark(cells: string[]): DecimalMark | undefined {
  for (const cell of cells) {
    const digits = /[.,]/.test(cell) ? amountOf(cell)?.digits : undefined;
    const fitting = digits ? MARKS.filter((mark) => !Number.isNaN(numberOf(digits, mark))) : [];
    if (fitting.length === 1) return fitting[0];
  }
  return undefined;
}

/**
 * Some rows of a column as numbers, if most of them are; then any other cell is an error. A currency, a per cent sign
 * or a unit is dropped, so 8% is 8.
 */
export function numbersOf(sheet: Sheet, column: number, rows: number[], given?: DecimalMark): number[] | undefined {
  const cells = rows.map((row) => sheet.rows[row][column]);
  const amounts = cells.map(amountOf);
  const refuse = (index: number, problem: string): never => {
    throw new InputError(
      say('badCell', {
        name: sheet.name,
        row: sheet.rowNumbers[rows[index]],
        cell: cells[index].trim(),
        column: sheet.columns[column],
        problem,
      }),
    );
  };
  const found = amounts.filter((amount) => amount !== undefined);
  const unit = found.find((amount) => amount.unit !== '')?.unit ?? '';
  // 1人, 2人 and 3人以上 are choices.
  const isCounted = !/^$|[¥$€£%円]/.test(unit);
  if (found.length <= rows.length / 2 || (isCounted && found.length < rows.length)) return undefined;
  const odd = amounts.findIndex((amount) => amount && amount.unit !== '' && amount.unit !== unit);
  if (odd >= 0) refuse(odd, say('mixedUnits', { unit }));
  // Tables have semicolons in the countries that write decimal commas, but not only there.
  const mayHaveCommas = sheet.delimiter === ';';
  const mark = given ?? evidentMark(cells) ?? (mayHaveCommas ? evidentMark(sheet.rows.flat()) : undefined);
  const unclear = !mark && mayHaveCommas ? amounts.findIndex((amount) => /[.,]/.test(amount?.digits ?? '')) : -1;
  if (unclear >= 0) refuse(unclear, say('ambiguousDecimal'));
  const numbers = amounts.map((amount) => (amount ? amount.sign * numberOf(amount.digits, mark ?? 'point') : NaN));
  const bad = numbers.findIndex((number) => !Number.isFinite(number));
  return bad < 0 ? numbers : refuse(bad, say('notNumber'));
}
