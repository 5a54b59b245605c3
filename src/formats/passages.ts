// From what a file holds to the passages that are tokenized.
import { InputError } from '../base/errors.ts';
import { isWrapped } from '../tokenize/layout.ts';
import { FILE_COLUMNS, fileInfo, type Part } from './content.ts';
import type { FileContent } from './contents.ts';
import { findColumn, type Passage, PassageCutter, passagesOfText } from './document.ts';
import { say } from './messages.ts';
import { looksLikeWiki } from './readers.ts';
import type { ReadOptions } from './reading-options.ts';
import { evidentTextColumn, requireColumn, type Sheet } from './sheet.ts';
import { HEAD_CHARACTERS } from './source.ts';
import { joinHyphenated, joinJapaneseLines, wrappingWidth } from './unwrap.ts';

/** Hears a column's values that are now spelled otherwise. */
export type PassageOptions = ReadOptions & { onRespelled?(column: string, spellings: Map<string, string>): void };

const ENTITY = /&(?:amp|lt|gt|quot|apos|nbsp|#\d{2,6}|#x[\da-f]{2,5});|<br ?\/?>/i;
const NO_ANSWER = /^\s*[-‐－―—−ー*＊]?\s*$/;
const MAY_BE_DATE =
  /^\s*(?:[\d０-９]{1,4} ?[-/.／年] ?[\d０-９a-z]|(?:令和|平成|昭和|[rhs]\.? ?)[\d０-９元]|(?:[a-z]{3,9}\.?,? ){1,2}\d|\d\d?(?:st|nd|rd|th)? [a-z]{3})/i;
const DATE_NAME = /date|time|_at$|日/i;
const ISO_DATE = /^(?:\d{4}-\d\d(?:-\d\d(?: (?!00:00:00)\d\d:\d\d:\d\d)?)?)?$/;
const PASSAGES_AT_ONCE = 1000;

/** Text that was taken from the web keeps its entities and line breaks in markup, sometimes twice over. */
async function entityDecoder(name: string, { onNote }: ReadOptions): Promise<(text: string) => string> {
  const { decodeHTMLStrict } = await import('entities/decode');
  onNote?.(say('decodedEntities', { name }));
  return (text) => decodeHTMLStrict(text.replace(/<br ?\/?>/gi, '\n').replace(/&amp;(?=#?\w{2,8};)/g, '&'));
}

/** Whether the text would be read otherwise than line by line as it stands. */
export const needsMending = (head: string): boolean =>
  ENTITY.test(head) || wrappingWidth(head) > 0 || (isWrapped(head) && /[a-z]-\r?\n[a-z]/.test(head));

/** A text file is one document. */
async function* passagesOfFile(
  name: string,
  head: string,
  chunks: AsyncIterable<string>,
  options: ReadOptions,
): AsyncGenerator<Passage[]> {
  const { verbatim, onNote } = options;
  const [isEnglishWrapped, width] = verbatim ? [false, 0] : [isWrapped(head), wrappingWidth(head)];
  const decode =
    !verbatim && options.readAs !== 'text' && ENTITY.test(head) ? await entityDecoder(name, options) : undefined;
  if (isEnglishWrapped || width > 0) onNote?.(say('joinedLines', { name }));
  const mended = (passages: Passage[]): Passage[] =>
    passages.map((passage) => {
      const text = decode?.(passage.text) ?? passage.text;
      return { ...passage, text: isEnglishWrapped ? joinHyphenated(text) : text };
    });
  const cutter = new PassageCutter(fileInfo(name), isEnglishWrapped);
  for await (const chunk of width > 0 ? joinJapaneseLines(chunks, width, name) : chunks)
    yield mended(cutter.push(chunk));
  yield mended(cutter.finish());
}

/** The parts of a file are numbered from 1, if it has several. */
function* passagesOfParts(name: string, parts: Part[]): Generator<Passage[]> {
  const own = [...new Set(parts.flatMap(({ about }) => Object.keys(about)))];
  const [columns, { values }] = [[...FILE_COLUMNS, ...own], fileInfo(name)];
  const filled = parts.filter(({ text }) => text.trim() !== '');
  for (let from = 0; from < filled.length; from += PASSAGES_AT_ONCE) {
    yield filled.slice(from, from + PASSAGES_AT_ONCE).flatMap(({ text, about }, index) =>
      passagesOfText(
        text,
        {
          name: filled.length > 1 ? `${name}:${from + index + 1}` : name,
          columns,
          values: [...values, ...own.map((column) => about[column] ?? '')],
        },
        false,
      ),
    );
  }
}

/** The columns that hold a table's text. */
export function textColumnsOf(sheet: Sheet, { text, header, onNote }: ReadOptions): number[] {
  if (text !== undefined) return [text].flat().map((wanted) => requireColumn(sheet, wanted));
  const column = evidentTextColumn(sheet);
  const [row, second] = sheet.headerRows ?? [];
  const code = row === 1 && !second && header === undefined ? 'takingHeaderAndText' : 'takingText';
  if (sheet.columns.length > 1) onNote?.(say(code, { name: sheet.name, column: sheet.columns[column] }));
  return [column];
}

async function datesOf(
  sheet: Sheet,
  column: number,
  options: PassageOptions,
): Promise<Map<string, string> | undefined> {
  const first = sheet.rows.find((row) => row[column]?.trim())?.[column] ?? '';
  const isLikely =
    MAY_BE_DATE.test(first) || (DATE_NAME.test(sheet.columns[column]) && /^(?:(?:19|20)\d{6}|1\d{12})$/.test(first));
  if (
    !isLikely ||
    /^\s*\d+\.\d+\s*$/.test(first) ||
    options.verbatim ||
    sheet.rows.every((row) => ISO_DATE.test(row[column] ?? ''))
  )
    return undefined;
  const dates = (await import('./date-columns.ts')).datesIn(sheet, column, options);
  if (dates) options.onRespelled?.(sheet.columns[column], dates);
  return dates;
}

/** Each row with text is one document, and its other cells are its metadata. */
async function* passagesOfSheet(sheet: Sheet, options: PassageOptions): AsyncGenerator<Passage[]> {
  const { name, rows, rowNumbers, copies } = sheet;
  const { verbatim, onNote } = options;
  if (rows.length === 0) return;
  const textColumns = textColumnsOf(sheet, options);
  const textOf = (row: string[]): string =>
    textColumns.map((column) => (copies?.get(row)?.includes(column) ? '' : (row[column] ?? ''))).join('\n');
  const sample = rows.slice(0, 20);
  const isWiki =
    sheet.isWiki ??
    (!verbatim &&
      sample.filter((row) => looksLikeWiki(textOf(row).slice(0, HEAD_CHARACTERS))).length >= sample.length / 2);
  const wiki = isWiki ? await import('./wiki/article.ts') : undefined;
  if (isWiki && !sheet.isWiki) onNote?.(say('cellsAsWiki', { name }));
  const titleColumn = isWiki ? findColumn(sheet.columns, 'title') : -1;
  const dates: (Map<string, string> | undefined)[] = [];
  for (const column of sheet.columns.keys())
    dates.push(textColumns.includes(column) ? undefined : await datesOf(sheet, column, options));
  const columns = [...sheet.columns, ...FILE_COLUMNS];
  const fileValues = fileInfo(name).values;
  let decode: ((text: string) => string) | undefined;
  let [passages, empty]: [Passage[], number] = [[], 0];
  for (const [index, row] of rows.entries()) {
    const rowName = row[titleColumn] ?? `${name}:${rowNumbers[index]}`;
    // Databases and Word leave control characters in cells.
    let text = textOf(row).replace(/\x1b\[[\d;]*m|[\0-\b\x0e-\x1f\x7f]/g, '');
    if (wiki) text = new wiki.WikiArticle(text, rowName).text();
    else if (!verbatim && ENTITY.test(text)) {
      decode ??= await entityDecoder(name, options);
      text = decode(text);
    }
    if (verbatim ? text.trim() === '' : NO_ANSWER.test(text.trim())) {
      empty++;
      continue;
    }
    const values = sheet.columns.map((_, column) =>
      textColumns.includes(column) ? '' : (dates[column]?.get(row[column]) ?? row[column] ?? ''),
    );
    passages.push(...passagesOfText(text, { name: rowName, columns, values: values.concat(fileValues) }));
    if (passages.length < PASSAGES_AT_ONCE) continue;
    yield passages;
    passages = [];
  }
  yield passages;
  if (empty > 0) onNote?.(say('emptyRows', { name, empty, rows: rows.length }));
}

export function passagesOfContent(
  name: string,
  content: FileContent['content'],
  options: PassageOptions,
): AsyncIterable<Passage[]> | Iterable<Passage[]> {
  if (content.kind === 'sheet') return passagesOfSheet(content.sheet, options);
  if (content.kind === 'prose') return passagesOfParts(name, content.parts);
  if (content.kind === 'text') return passagesOfFile(name, content.head, content.chunks, options);
  throw new InputError(say('alreadySplit', { name }));
}
