// Which rows of a grid are titles, which name the columns, and which are data.
import { InputError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { looseForm } from './document.ts';
import { checkTableSize } from './limits.ts';
import { say } from './messages.ts';
import type { Opened } from './readers.ts';
import { SAMPLE_ROWS, type Sheet, TEXT_NAME } from './sheet.ts';

/** Rows of cells. `numbers` are theirs in the file, if some are missing. */
export type Grid = Pick<Sheet, 'rows' | 'copies'> & { numbers?: number[] };

const OTHER_NAME =
  /^(?:id|no\.?|name|label|class|category|group|date|time|timestamp|title|author|rating|score|age|gender|sex|番号|名前|氏名|ラベル|分類|日付|日時|タイムスタンプ|評価|年齢|年代|性別)$/;
const NUMERIC = /^[-+]?[\d.,:/ T-]*\d(?:[%Z]| [ap]m)?$/i;
const QUESTION = /(?:\?|ください|下さい|[すた]か)[。.]?(?: ?\(.*\))?$/;
/** What SurveyMonkey writes under a question that has one part. */
const ONLY_PART = /^(?:response|open-ended response|回答|自由回答|自由記述回答)$/;
const TITLE_ROWS = 20;

const isKnownName = (cell: string): boolean => TEXT_NAME.test(looseForm(cell)) || OTHER_NAME.test(looseForm(cell));
const isYear = (cell: string): boolean => /^\s*(?:19|20)\d\d\s*$/.test(cell);
const isFilled = (cell: string | undefined): boolean => cell !== undefined && cell.trim() !== '';
const hasSurveyParts = (row: string[]): boolean =>
  row.some((cell) => /^(?:open-ended )?response$|^自由(?:記述)?回答$/i.test(cell.trim()));
const filledCount = (row: string[]): number => row.filter(isFilled).length;
const meanLength = (cells: string[]): number =>
  cells.reduce((total, cell) => total + cell.length, 0) / Math.max(1, cells.length);

/** For each cell, how much it differs from those below as a name would: from -1 to 2. */
function headerVotes(row: string[], below: string[][]): number[] {
  return row.map((cell, column): number => {
    const head = looseForm(cell.slice(0, 500));
    if (head === '') return 0;
    const cells = below.map((other) => looseForm(other[column]?.slice(0, 500) ?? '')).filter((other) => other !== '');
    // A long table may repeat its header.
    if (
      cells.includes(head) &&
      !below.some((other) => row.length > 2 && other.join() === row.join() && !NUMERIC.test(other[0]))
    )
      return -1;
    if (isKnownName(head)) return 2;
    if (
      isYear(cell) &&
      [-1, 1].some((step) => Number(row[column + step]) === Number(cell) + step) &&
      !cells.some(isYear)
    )
      return 1;
    if (cells.length > 0 && cells.every((other) => NUMERIC.test(other))) return NUMERIC.test(head) ? -1 : 1;
    if (cells.length >= 6 && new Set(cells).size <= cells.length / 3) return 1;
    if (QUESTION.test(head)) return cells.filter((other) => QUESTION.test(other)).length > cells.length / 2 ? 0 : 1;
    if (/[。.!]$|[がはを].*[いただるす]$|^(?:特に)?[無な][しい]$|^(?:none|no|n\/a|ok|good)$/.test(head)) return -0.5;
    return !head.includes(' ') && (head.length < meanLength(cells) * 0.4 || /^\w+_\w+$|^q\d+$/.test(head)) ? 0.5 : 0;
  });
}

const scoreOf = (rows: string[][], at: number): number =>
  headerVotes(rows[at], rows.slice(at + 1, SAMPLE_ROWS)).reduce((a, b) => a + b, 0);

/** Whether a text has a row of names near its top and as many cells in the lines below, as Excel's "Unicode Text" has. */
export function looksLikeTable(head: string): boolean {
  const lines = head.split(/\r\n?|\n/, 100).filter(isFilled);
  return ['\t', ',', ';'].some((separator) => {
    if (!head.includes(separator)) return false;
    const rows = lines.map((line) => line.split(separator).map((cell) => cell.replace(/^"|"$/g, '')));
    return rows.slice(0, 6).some((names, at) => {
      const below = rows.slice(at + 1).filter((row) => row.length >= names.length);
      if (filledCount(names) < 2 || below.length <= (rows.length - at - 1) / 2) return false;
      // Prose has commas too.
      if (separator !== '\t')
        return names.every((name) => /^\S.{0,40}$/.test(name)) && names.some((name) => TEXT_NAME.test(looseForm(name)));
      return (at === 0 || names.some(isKnownName)) && scoreOf([names, ...below], 0) >= 1;
    });
  });
}

/** A row with a blank first cell over a count is the header of a table with an index. */
const usedCount = (row: string[], next: string[] = []): number =>
  filledCount(row) + Number(!isFilled(row[0]) && row.length === next.length && /^\d+$/.test(next[0]));

/** Whether the lower of two rows names the parts of what the upper names. */
function areJoined(rows: string[][], upper: number): boolean {
  const [above, below] = rows.slice(upper, upper + 2);
  if (!above || !below || filledCount(above) < 2) return false;
  if (hasSurveyParts(below) && (!isFilled(below[0]) || below.some((cell) => /^open-ended/i.test(cell)))) return true;
  // Qualtrics has ids above its questions.
  if (
    above.some((cell) => /^Q\d/.test(cell)) &&
    below.some((cell) => /^(?:Start ?Date|Response ?ID|開始日)$/i.test(cell))
  )
    return true;
  const hasGroups = below.some(
    (cell, column) => isFilled(cell) && !isFilled(above[column]) && above.slice(0, column).some(isFilled),
  );
  const votes = hasGroups ? headerVotes(below, rows.slice(upper + 2, SAMPLE_ROWS)) : [];
  return (
    votes.some((vote) => vote >= 1) &&
    votes.every((vote) => vote >= 0) &&
    !above.some((cell) => NUMERIC.test(cell.trim()))
  );
}

/** The first row of the table, and the first of its data. */
function findHeader(rows: string[][], named: string[], presumed: boolean): [first: number, data: number] {
  const top = rows.slice(0, TITLE_ROWS);
  const imported = top.findIndex((row) => row.some((cell) => cell.startsWith('{"ImportId"')));
  if (imported > 0) return [Math.max(0, imported - 2), imported + 1];
  // A number names a column by its place, if the table has that many.
  const widest = Math.max(...top.map((row) => row.length));
  const names = named.filter((column) => !/^\d+$/.test(column) || Number(column) > widest).map(looseForm);
  const counts = top.map((row, index) => usedCount(row, top[index + 1]));
  const fullest = Math.max(...counts);
  const firstFull = counts.findIndex((count) => count >= Math.max(Math.min(2, fullest), fullest * 0.6));
  const naming = top.findIndex(
    (row, index) => index <= firstFull + 2 && row.some((cell) => names.includes(looseForm(cell.slice(0, 2000)))),
  );
  // A header of known names may stand above rows that have more cells than it, or below a title that fills the row.
  const known = top.findIndex(
    (row, index) =>
      index <= firstFull + 2 &&
      counts[index] >= counts[0] &&
      row.some(
        (cell) =>
          TEXT_NAME.test(looseForm(cell.slice(0, 50))) ||
          (index > firstFull && /^(?:id|no\.?|番号|タイムスタンプ)$/i.test(cell)),
      ) &&
      scoreOf(rows, index) > 0,
  );
  let first = [naming, known, firstFull].find((index) => index >= 0) as number;
  if (areJoined(rows, first)) return [first, first + 2];
  if (areJoined(rows, first - 1)) return [first - 1, first + 1];
  const score = naming >= 0 || known >= 0 ? 1 : scoreOf(rows, first);
  // With one column there is too little to go on, unless its first cell alone is a single word.
  const isAlone = (cell = ''): boolean => !/\s|[ぁ-ゖ]{2}|^(?:特に)?[無な]し$/.test(cell.trim());
  const isLikely =
    fullest > 1 ||
    (isAlone(rows[first][0]) &&
      top.slice(first + 1).filter(([cell]) => !isAlone(cell)).length >= (top.length - first) / 2);
  if (score > 0 || (score === 0 && presumed && isLikely)) return [first, first + 1];
  // With no header to mark where the table starts, a row that has all its delimiters is data.
  while (first > 0 && rows[first - 1].length >= rows[first].length) first--;
  return [first, first];
}

/** The names that each column answers to, the best first. */
function namesOf(header: string[][], width: number): string[][] {
  const [above = [], below = []] = header
    .filter((row) => !row.some((cell) => cell.startsWith('{"ImportId"')))
    .slice(-2);
  const isSurvey = hasSurveyParts(below);
  let group = '';
  return Array.from({ length: width }, (_, column) => {
    const [upper, lower] = [above, below].map((row) => row[column]?.trim().replace(/\s*\n\s*/g, ' ') ?? '');
    group = upper || (lower && group);
    if (!lower || !group || lower === group) return [lower || upper];
    const [joined, isUnique] = [
      `${group} - ${lower}`,
      below.indexOf(below[column]) === below.lastIndexOf(below[column]),
    ];
    if (isSurvey) return ONLY_PART.test(looseForm(lower)) ? [group, joined] : [joined, upper, lower];
    return isUnique ? [lower, joined, upper] : [joined, upper];
  });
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

function givenHeader(header: string | number, numbers: number[], name: string): [first: number, data: number] {
  const [from, to = from] = String(header).split('-').map(Number);
  const [first, data] = [from, to + 1].map((row) => numbers.filter((number) => number < row).length);
  if (from > 0 && data <= first) throw new InputError(say('noHeaderThere', { name, rows: header }));
  return [first, data];
}

/** Finds the table in a grid: past any title rows, without blank rows, with or without a header. If nothing shows, `presumed` says whether it has one. */
export function sheetOfGrid(grid: Grid, { name, named, options }: Opened, presumed: boolean): Sheet {
  const [numbers, rows]: [number[], string[][]] = [[], []];
  let widest = 0;
  for (const [index, row] of grid.rows.entries()) {
    if (!row.some(isFilled)) continue;
    numbers.push(grid.numbers?.[index] ?? index + 1);
    rows.push(row);
    widest = Math.max(widest, row.length);
  }
  if (rows.length === 0) return { name, columns: [], rows: [], rowNumbers: [], headerRows: [] };
  checkTableSize(name, widest, widest * rows.length);
  const [first, data] =
    options.header === undefined ? findHeader(rows, named, presumed) : givenHeader(options.header, numbers, name);
  const width = Math.max(...rows.slice(first, data > first ? data : first + 2).map((row) => row.length));
  const wanted = named.map(looseForm);
  const known = namesOf(rows.slice(first, data), width);
  const isTaken = (other: string): boolean => known.some(([best]) => looseForm(best) === looseForm(other));
  const headings = known.map(
    ([best, ...others], column) =>
      others.find((other) => wanted.includes(looseForm(other)) && !isTaken(other)) || best || String(column + 1),
  );
  const columns = distinctNames(headings);
  const renamed = columns.filter((column, index) => column !== headings[index]);
  if (renamed.length > 0) options.onNote?.(say('renamedColumns', { name, renamed: someOf(renamed) }));

  // A table made for print repeats its header, with any legend, on each page.
  const furniture = new Set(
    data > first && width > 2 && !options.verbatim ? rows.slice(0, data).map((row) => row.join('\0')) : [],
  );
  const starts = new Set(rows.slice(0, data).map((row) => row[0]));
  const kept: number[] = [];
  for (let index = data; index < rows.length; index++) {
    const row = rows[index];
    if (row.length > width && row.slice(width).some(isFilled))
      throw new InputError(say('raggedRow', { name, row: numbers[index], cells: row.length, width }));
    if (!(starts.has(row[0]) && furniture.has(row.join('\0')))) kept.push(index);
  }
  const headerRows = numbers.slice(first, data);
  const found = [
    first > 0 && options.header === undefined && say('titleRows', { row: numbers[first] }),
    headerRows.length > 1 &&
      options.header === undefined &&
      say('headerFound', { rows: `${headerRows[0]}-${headerRows.at(-1)}` }),
    headerRows.length === 1 &&
      width === 1 &&
      named.length === 0 &&
      options.header === undefined &&
      say('onlyHeader', { header: columns[0] }),
    kept.length < rows.length - data && say('repeatedHeaders', { count: rows.length - data - kept.length }),
  ].filter(Boolean);
  if (found.length > 0) options.onNote?.(say('layoutFound', { name, found: found.join(say('andAlso')) }));
  return {
    name,
    columns,
    rows: kept.map((index) => rows[index]),
    rowNumbers: kept.map((index) => numbers[index]),
    headerRows,
    copies: grid.copies,
  };
}
