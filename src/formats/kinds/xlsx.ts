import { InputError } from '../../base/errors.ts';
import { type InputFile, lengthOf } from '../bytes.ts';
import type { Content } from '../content.ts';
import { findColumn } from '../document.ts';
import { type Grid, sheetOfGrid } from '../header.ts';
import { checkTableSize, countOf, MAX_CELLS } from '../limits.ts';
import { requireHeap } from '../memory.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import { decode } from '../text.ts';
import { type Attributes, elementsOf, linkedMember, walkXml } from './xml.ts';
import type { Archive } from './zip.ts';

/** What all the sheets of a workbook share. `dayZero` is in milliseconds since 1970. */
type Book = { name: string; strings: string[]; dateStyles: boolean[]; dayZero: number };
type Place = [row: number, column: number];

const MAIN = 'xl/workbook.xml';
/** Formats that have only a number: Excel's own dates and times, and those of its East Asian editions. */
const DATE_FORMAT_ID = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8])$/;
const LEAST_CELL = '<c><v>1</v></c>';
/** A cell this far to the right of all others is a stray, and the empty columns before it are left out. */
const WIDEST_GAP = 50;
const DAY = 86_400_000;

/** Excel writes control characters as _x000D_. */
const unescaped = (text: string): string =>
  text.replace(/_x(00[01][\dA-F]|005F)_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Besides the usual letters, Japanese formats have g and e for the era and aaa for the weekday. */
const isDateFormat = (code: string): boolean =>
  /[ymdhsg]|aaa|e(?![-+])/i.test(code.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|general|g\/標準/gi, '')) &&
  !/\[[hms]+\]/i.test(code);

function placeOf(reference: string): Place {
  let [column, at] = [0, 0];
  for (; reference.charCodeAt(at) > 64; at++) column = 26 * column + reference.charCodeAt(at) - 64;
  return [Number(reference.slice(at)), column - 1];
}

function cellText({ t: type = 'n', s: style }: Attributes, value: string, book: Book): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'b') return String(value === '1');
  if (type !== 'n') return type === 'e' ? '' : unescaped(value);
  const number = Number(value);
  // A long id would lose its last digits as a number.
  if (!book.dateStyles[Number(style)] || !(number >= 0 && number < 3e6))
    return /^-?\d*$/.test(value) ? value : String(Number(number.toPrecision(15)));
  // A day is stored as a fraction, which may fall just short of its second.
  const [day, clock] = new Date(book.dayZero + 1000 * Math.round((number * DAY) / 1000))
    .toISOString()
    .slice(0, 19)
    .split('T');
  return number < 1 ? clock.replace(/:00$/, '') : `${day} ${clock}`.replace(' 00:00:00', '');
}

async function readBook(archive: Archive, name: string): Promise<Book> {
  const [strings, dateStyles, codes] = [[] as string[], [] as boolean[], new Map<string, string>()];
  let text = '';
  await walkXml(
    archive.get('xl/sharedStrings.xml'),
    {
      text(piece, within) {
        if (within === 't') text += piece;
      },
      close(element) {
        if (element !== 'si') return;
        checkTableSize(name, 0, strings.push(unescaped(text)));
        text = '';
      },
    },
    ['rPh'],
  );
  await walkXml(
    archive.get('xl/styles.xml'),
    {
      open(element, { numFmtId: id, formatCode }) {
        if (element === 'numFmt') codes.set(id, formatCode);
        if (element === 'xf')
          dateStyles.push(codes.has(id) ? isDateFormat(codes.get(id) ?? '') : DATE_FORMAT_ID.test(id));
      },
    },
    ['cellStyleXfs', 'dxfs'],
  );
  const [{ date1904 = '' } = {}] = await elementsOf(archive.get(MAIN), 'workbookPr');
  return {
    name,
    strings,
    dateStyles,
    dayZero: /1|true/.test(date1904) ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
}

/** Counting is many times as fast as reading, so a sheet that may be too large is counted first. */
async function checkSize(file: InputFile, name: string): Promise<void> {
  const { size = 0 } = file;
  let cells = 0;
  if (size > MAX_CELLS * LEAST_CELL.length) {
    for await (const text of decode(file.chunks(), name, { encoding: 'utf-8' })) {
      cells += countOf(text, '</c>');
      checkTableSize(name, 0, cells);
    }
  }
  requireHeap(3 * size, say('holdingSheet', { name }), say('splitAdvice'));
}

async function readGrid(file: InputFile, book: Book): Promise<Grid> {
  await checkSize(file, book.name);
  // Columns are kept in the order of first sight, so that a stray cell far away takes no room.
  const [rows, slots, merges] = [new Map<number, string[]>(), new Map<number, number>(), [] as Place[][]];
  let [[row, column], cell, value]: [Place, Attributes, string] = [[0, -1], {}, ''];
  await walkXml(
    file,
    {
      open(element, attributes) {
        if (element === 'row') [row, column] = [Number(attributes.r ?? row + 1), -1];
        else if (element === 'c')
          [column, cell, value] = [attributes.r ? placeOf(attributes.r)[1] : column + 1, attributes, ''];
        else if (element === 'mergeCell' && attributes.ref?.includes(':'))
          merges.push(attributes.ref.split(':').map(placeOf));
      },
      text(text, within) {
        if (within === 'v' || within === 't') value += text;
      },
      close(element) {
        if (element !== 'c' || value === '') return;
        if (!slots.has(column)) slots.set(column, slots.size);
        if (!rows.has(row)) rows.set(row, []);
        checkTableSize(book.name, slots.size, slots.size * rows.size);
        (rows.get(row) as string[])[slots.get(column) as number] = cellText(cell, value, book);
      },
    },
    ['rPh'],
  );
  const columns = [...slots.keys()]
    .sort((a, b) => a - b)
    .flatMap((used, index, all) => {
      const gap = used - (all[index - 1] ?? -1);
      return gap > WIDEST_GAP ? used : Array.from({ length: gap }, (_, step) => used - gap + 1 + step);
    });
  checkTableSize(book.name, columns.length, columns.length * rows.size);
  const order = columns.map((one) => slots.get(one) ?? slots.size);
  for (const [number, cells] of rows)
    rows.set(
      number,
      order.map((slot) => cells[slot] ?? ''),
    );
  return { rows: [...rows.values()], numbers: [...rows.keys()], copies: fillMerged(rows, columns, merges, book.name) };
}

/** A merged cell holds for all its rows. */
function fillMerged(rows: Map<number, string[]>, columns: number[], merges: Place[][], name: string): Grid['copies'] {
  const copies = new Map<string[], number[]>();
  let covered = 0;
  for (const [[top, left], [bottom]] of merges) {
    covered += bottom - top;
    checkTableSize(name, 0, covered);
    const column = columns.indexOf(left);
    const value = rows.get(top)?.[column];
    for (let number = top + 1; value && number <= bottom; number++) {
      const row = rows.get(number);
      if (!row) continue;
      row[column] = value;
      copies.set(row, [...(copies.get(row) ?? []), column]);
    }
  }
  return copies;
}

/** The sheet that was asked for, or else the fullest of those that are not hidden. Charts are no sheets. */
export async function readWorkbook(archive: Archive, file: Opened): Promise<Content> {
  const {
    name,
    options: { sheet: wanted, onNote },
  } = file;
  const links = await elementsOf(archive.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const all = (await elementsOf(archive.get(MAIN), 'sheet')).flatMap((sheet) => {
    const id = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
    const link = links.find(({ Id, Type = '' }) => Id === id && Type.endsWith('/worksheet'));
    return link ? { title: sheet.name, isHidden: /hidden/i.test(sheet.state ?? ''), link: link.Target } : [];
  });
  const book = await readBook(archive, name);
  const sheets = all.map(({ title }) => title);
  const asked = wanted === undefined ? undefined : all[findColumn(sheets, String(wanted))];
  if (wanted !== undefined && !asked)
    throw new InputError(say('noSuchSheet', { name, wanted, names: sheets.join(', ') }));
  let [best, filled] = [{ grid: { rows: [] } as Grid, size: 0, chosen: sheets[0] }, [] as string[]];
  for (const { title, link, isHidden } of asked ? [asked] : all) {
    const grid = isHidden && !asked ? undefined : await readGrid(linkedMember(archive, MAIN, link, name), book);
    const size = grid?.rows.reduce((total, row) => total + lengthOf(row), 0) ?? 0;
    if (grid && size > best.size) best = { grid, size, chosen: title };
    if (size > 0 || !grid) filled.push(grid ? title : say('hiddenSheet', { title }));
  }
  if (filled.length > 1) onNote?.(say('readingSheet', { name, sheet: best.chosen, sheets: filled.join(', ') }));
  return { kind: 'sheet', sheet: sheetOfGrid(best.grid, file, true), workbook: { sheets, chosen: best.chosen } };
}
