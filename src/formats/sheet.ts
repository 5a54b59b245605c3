import { InputError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { findColumn, looseForm, missingColumn } from './document.ts';
import { say } from './messages.ts';

/** A table of text cells with named columns. */
export interface Sheet {
  name: string;
  columns: string[];
  rows: string[][];
  /** Each row's number as a spreadsheet or an editor shows it. */
  rowNumbers: number[];
  /** What stood between its cells, if it was text. */
  delimiter?: string;
  /** The column that held the text of the tables before it. */
  earlierText?: string;
}

const TEXT_NAME =
  /^(?:text|texts|body|content|comments?|reviews?|message|answer|response|feedback|sentence|tweet|本文|テキスト|コメント|自由記述|自由回答|回答|内容|感想|意見|ご意見|レビュー)$/;
const OTHER_NAME =
  /^(?:id|no\.?|name|label|class|category|group|date|time|title|author|rating|score|age|gender|sex|番号|名前|氏名|ラベル|分類|日付|日時|評価|年齢|年代|性別)$/;
const NUMERIC = /^[-+]?[\d.,:/ T-]*\d[%Z]?$/;
const TITLE_ROWS = 20;
const SAMPLE_ROWS = 1000;

const isYear = (cell: string): boolean => /^\s*(?:19|20)\d\d\s*$/.test(cell);
const filledCount = (row: string[]): number => row.filter((cell) => cell.trim() !== '').length;
const meanLength = (cells: string[]): number =>
  cells.reduce((total, cell) => total + cell.length, 0) / Math.max(1, cells.length);

/** Whether a row names the columns, judged by how it differs from the rows below. Ties go to `presumed`. */
function isHeader(row: string[], below: string[][], presumed: boolean): boolean {
  const votes = row.map((cell, column): number => {
    const head = looseForm(cell);
    const cells = below.map((other) => looseForm(other[column] ?? '')).filter((other) => other !== '');
    if (head === '') return 0;
    if (cells.includes(head)) return -1;
    if (TEXT_NAME.test(head) || OTHER_NAME.test(head)) return 2;
    if (
      isYear(cell) &&
      [-1, 1].some((step) => Number(row[column + step]) === Number(cell) + step) &&
      !cells.some(isYear)
    )
      return 1;
    if (cells.length > 0 && cells.every((other) => NUMERIC.test(other))) return NUMERIC.test(head) ? -1 : 1;
    const distinct = new Set(cells).size;
    if (cells.length >= 6 && distinct <= cells.length / 3) return 1;
    if (/[。.!]$/.test(head) && !/ください。$/.test(head)) return -0.5;
    return head.length < meanLength(cells) * 0.4 && !head.includes(' ') ? 0.5 : 0;
  });
  const total = votes.reduce((a, b) => a + b, 0);
  return total === 0 ? presumed : total > 0;
}

/** The second column named x becomes "x (2)". */
function distinctNames(headings: string[]): string[] {
  const [taken, lastNumbers] = [new Set(headings), new Map<string, number>()];
  return headings.map((heading) => {
    let number = (lastNumbers.get(heading) ?? 0) + 1;
    while (number > 1 && taken.has(`${heading} (${number})`)) number++;
    lastNumbers.set(heading, number);
    return number === 1 ? heading : `${heading} (${number})`;
  });
}

export interface SheetHints {
  /** Columns that the user has named; a row that has one is the header. */
  named: string[];
  presumeHeader: boolean;
  onNote?(note: string): void;
}

/** Finds the table in a grid of cells: past any title rows, without blank rows, with or without a header. */
export function sheetOfGrid(grid: string[][], name: string, { named, presumeHeader, onNote }: SheetHints): Sheet {
  const numbers: number[] = [];
  for (let index = 0; index < grid.length; index++)
    if (grid[index].some((cell) => cell.trim() !== '')) numbers.push(index + 1);
  const filled = numbers.map((number) => grid[number - 1]);
  if (filled.length === 0) return { name, columns: [], rows: [], rowNumbers: [] };

  const top = filled.slice(0, TITLE_ROWS);
  // A number names a column by its place, if the table has that many.
  const widest = Math.max(...top.map((row) => row.length));
  const names = named.filter((column) => !/^\d+$/.test(column) || Number(column) > widest).map(looseForm);
  const fullest = Math.max(...top.map(filledCount));
  const firstFull = top.findIndex((row) => filledCount(row) >= Math.max(Math.min(2, fullest), fullest * 0.6));
  const naming = top.findIndex(
    (row, index) => index <= firstFull + 2 && row.some((cell) => names.includes(looseForm(cell))),
  );
  let first = naming >= 0 ? naming : firstFull;
  // A header of known names may stand above rows that have more cells than it, or below a title that fills the row.
  const known = top.findIndex(
    (row, index) =>
      index <= first + 2 &&
      row.some((cell) => TEXT_NAME.test(looseForm(cell))) &&
      filledCount(row) >= filledCount(top[0]),
  );
  const isKnown = known >= 0 && isHeader(filled[known], filled.slice(known + 1, SAMPLE_ROWS), false);
  if (naming < 0 && isKnown) first = known;
  const hasHeader =
    naming >= 0 || isKnown || isHeader(filled[first], filled.slice(first + 1, SAMPLE_ROWS), presumeHeader);
  if (!hasHeader) {
    // With no header to mark where the table starts, a row that has all its delimiters is data.
    while (first > 0 && filled[first - 1].length >= filled[first].length) first--;
  }
  if (first > 0) onNote?.(say('titleRows', { name, row: numbers[first] }));

  const width =
    hasHeader || filled.length === 1
      ? filled[first].length
      : Math.max(filled[first].length, filled[first + 1]?.length ?? 0);
  const headings = Array.from(
    { length: width },
    (_, column) => (hasHeader && filled[first][column].trim()) || String(column + 1),
  );
  const columns = distinctNames(headings);
  const renamed = columns.filter((column, index) => column !== headings[index]);
  if (renamed.length > 0) onNote?.(say('renamedColumns', { name, renamed: someOf(renamed) }));
  const start = hasHeader ? first + 1 : first;
  for (let index = start; index < filled.length; index++) {
    if (filled[index].length > width && filledCount(filled[index].slice(width)) > 0) {
      throw new InputError(say('raggedRow', { name, row: numbers[index], cells: filled[index].length, width }));
    }
  }
  return { name, columns, rows: filled.slice(start), rowNumbers: numbers.slice(start) };
}

export function requireColumn(sheet: Sheet, wanted: string): number {
  const column = findColumn(sheet.columns, wanted);
  if (column < 0) throw missingColumn(sheet.name, wanted, sheet.columns);
  return column;
}

/** The column with the most prose in it; a name such as "comment" counts for a lot. */
export function evidentTextColumn({ columns, rows, earlierText = '' }: Sheet): number {
  if (/\D/.test(earlierText) && columns.includes(earlierText)) return columns.indexOf(earlierText);
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = rows.filter((_, index) => index % step === 0);
  const scores = columns.map((name, column) => {
    let score = 0;
    for (const cell of new Set(sample.map((row) => row[column]?.trim() ?? ''))) {
      const letters = cell.replace(/https?:\S+|[^\p{L}]/gu, '');
      const japanese = letters.replace(/[^\u3000-\u9fff]/g, '').length;
      score += (letters.length + japanese) * (japanese > 0 || cell.includes(' ') ? 1 : 0.1);
    }
    return score * (TEXT_NAME.test(looseForm(name)) ? 5 : 1);
  });
  return scores.indexOf(Math.max(...scores));
}
