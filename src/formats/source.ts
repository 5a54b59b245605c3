import { freeMemory } from '#platform';
import { InputError } from '../base/errors.ts';
import { containerKind } from '../store/container.ts';
import { isWrapped } from '../tokenize/layout.ts';
import { type InputFile, lengthOf, MAX_WHOLE_BYTES, openBytes, peek, readAllBytes, tooLarge } from './bytes.ts';
import { type DocumentInfo, findColumn, looseForm, type Passage, PassageCutter, passagesOfText } from './document.ts';
import { outOfHeap } from './memory.ts';
import { say } from './messages.ts';
import { evidentTextColumn, requireColumn, type Sheet, sheetOfGrid } from './sheet.ts';
import { type DecodeOptions, joinText, textChunks } from './text.ts';

export interface ReadOptions {
  /** Any name that `TextDecoder` knows. By default it is detected. */
  encoding?: string;
  /** The column or columns that hold the text, by name or number. By default the evident one. */
  text?: string | string[];
  /** The sheet of a workbook, by name or number. By default the fullest. */
  sheet?: string;
  /** Other columns that will be asked for. Naming one makes a `.txt` file a table. */
  columns?: string[];
  /** Hears what was assumed or passed over. */
  onNote?(note: string): void;
}

/** The sheets of a workbook, and the one that was read. */
export interface Workbook {
  sheets: string[];
  chosen: string;
}

/** What a file holds, before anything is made of it. */
export type Content =
  | { kind: 'corpus'; bytes: Uint8Array }
  | { kind: 'sheet'; sheet: Sheet; workbook?: Workbook }
  | { kind: 'text' | 'lattice'; head: string; chunks: AsyncIterable<string> };

/** The extensions of the files that are read from a folder. */
export const READABLE =
  /(?:^[^.]*|\.(?:txt|text|md|markdown|csv|tsv|tab|xlsx|xlsm|json|jsonl|ndjson|wiki|wikitext|mediawiki|xml|mecab|cabocha))(?:\.gz)?$/i;
const FILE_COLUMNS = ['file', 'folder'];
const AOZORA_COLUMNS = [...FILE_COLUMNS, 'title', 'author'];
const [BYTES_PER_CHARACTER, BYTES_PER_ROW] = [6, 600];
const HEAD_CHARACTERS = 32768;
const MAX_CORPUS_BYTES = 2 ** 32 - 1;

const extensionOf = (name: string): string => /\.(\w+)(?:\.gz)?$/i.exec(name)?.[1].toLowerCase() ?? '';

const looksLikeWiki = (text: string): boolean =>
  /\[\[[^[\]\n]{1,200}\]\]/.test(text) &&
  /'''|\{\{|^==.+==|\[\[(?:Category|カテゴリ|File|ファイル):|^#(?:REDIRECT|転送)/im.test(text);
const looksLikeAozora = (text: string): boolean =>
  /【テキスト中に現れる記号について】|［＃[^］\n]{1,200}］|^底本：「|[\u4e00-\u9fff々]《[ぁ-ゖ]+》/m.test(text);

export const hasMarkup = (text: string): boolean => looksLikeWiki(text) || looksLikeAozora(text);

/** A file whose bytes have turned out to be text. `named` are the columns that the user asked for. */
interface OpenedText {
  name: string;
  extension: string;
  head: string;
  chunks: AsyncIterable<string>;
  named: string[];
  options: ReadOptions;
}

/** The first that recognises a file reads it. What none does is plain text. */
const TEXT_READERS: { recognises(file: OpenedText): boolean; read(file: OpenedText): Promise<Content> }[] = [
  {
    recognises: ({ extension }) => extension === 'mecab' || extension === 'cabocha',
    read: async ({ head, chunks }) => ({ kind: 'lattice', head, chunks }),
  },
  {
    recognises: ({ head }) => /^\s*(?:<\?xml[^>]*>\s*)?<mediawiki/.test(head),
    async read({ name, chunks }) {
      const { sheetOfExport } = await import('./wiki/article.ts');
      return { kind: 'sheet', sheet: sheetOfExport(await joinText(chunks, name), name) };
    },
  },
  {
    recognises: ({ extension, head }) =>
      /^(?:json|jsonl|ndjson)$/.test(extension) || /^\s*(?:\[\s*)?\{\s*"[^"\n]{1,100}"\s*:/.test(head),
    async read({ name, chunks }) {
      const { sheetOfJson } = await import('./json.ts');
      return { kind: 'sheet', sheet: sheetOfJson(await tableText(chunks, name), name) };
    },
  },
  {
    recognises: ({ extension, named, options }) =>
      /^(?:csv|tsv|tab)$/.test(extension) || named.length > 0 || options.text !== undefined,
    async read({ name, extension, chunks, named, options: { onNote } }) {
      const { parseDelimited } = await import('./delimited.ts');
      const isCsv = extension === 'csv';
      const { grid, delimiter } = parseDelimited(await tableText(chunks, name), name, isCsv);
      return {
        kind: 'sheet',
        sheet: { ...sheetOfGrid(grid, name, { named, presumeHeader: isCsv, onNote }), delimiter },
      };
    },
  },
];

export async function openContent(file: InputFile, options: ReadOptions & DecodeOptions): Promise<Content> {
  const { name } = file;
  const { onNote } = options;
  const bytes = await openBytes(file);
  if (containerKind(bytes.head) === 'corpus')
    return { kind: 'corpus', bytes: await readAllBytes(bytes.chunks, name, MAX_CORPUS_BYTES) };
  const named = [options.text ?? [], options.columns ?? []]
    .flat()
    .filter((column) => !AOZORA_COLUMNS.includes(looseForm(column)));
  if (String.fromCharCode(...bytes.head.subarray(0, 4)) === 'PK\x03\x04') {
    const { grid, ...workbook } = await chooseSheet(await readAllBytes(bytes.chunks, name), name, options);
    return { kind: 'sheet', sheet: sheetOfGrid(grid, name, { named, presumeHeader: true, onNote }), workbook };
  }
  const text = await peek(
    textChunks({ name, chunks: () => bytes.chunks }, options),
    (chunks) => lengthOf(chunks) >= HEAD_CHARACTERS,
  );
  const head = text.head.join('').slice(0, HEAD_CHARACTERS);
  const opened = { name, extension: extensionOf(name), head, chunks: text.all, named, options };
  return (
    TEXT_READERS.find((reader) => reader.recognises(opened))?.read(opened) ?? { kind: 'text', head, chunks: text.all }
  );
}

/** A table is held whole, as a string for each cell and several objects for each row. */
async function tableText(chunks: AsyncIterable<string>, name: string): Promise<string> {
  let [text, rows] = ['', 0];
  const { objects: room } = freeMemory();
  for await (const chunk of chunks) {
    for (let at = chunk.indexOf('\n'); at >= 0; at = chunk.indexOf('\n', at + 1)) rows++;
    text += chunk;
    if (text.length > MAX_WHOLE_BYTES) throw tooLarge(name);
    if (BYTES_PER_CHARACTER * text.length + BYTES_PER_ROW * rows > room)
      throw outOfHeap(say('holdingRows', { name, rows }), say('splitAdvice'));
  }
  return text;
}

async function chooseSheet(
  bytes: Uint8Array,
  name: string,
  { sheet: wanted, onNote }: ReadOptions,
): Promise<Workbook & { grid: string[][] }> {
  const { readXlsx } = await import('./xlsx.ts');
  const sheets = await readXlsx(bytes, name);
  const names = sheets.map(({ sheet }) => sheet);
  const sizes = sheets.map(({ grid }) => grid.reduce((size, row) => size + lengthOf(row), 0));
  const chosen = wanted === undefined ? sizes.indexOf(Math.max(...sizes)) : findColumn(names, wanted);
  if (wanted !== undefined && chosen < 0)
    throw new InputError(say('noSuchSheet', { name, wanted, names: names.join(', ') }));
  if (wanted === undefined && sheets.length > 1)
    onNote?.(say('readingSheet', { name, sheet: names[chosen], sheets: names.join(', ') }));
  return { grid: sheets[chosen]?.grid ?? [], sheets: names, chosen: names[chosen] };
}

export function fileInfo(name: string): DocumentInfo {
  const parts = name.split(/[/\\]/);
  return { name, columns: FILE_COLUMNS, values: [parts.at(-1) as string, parts.at(-2) ?? ''] };
}

/** A text file is one document. Markup from Aozora Bunko or MediaWiki is removed. */
export async function* passagesOfFile(
  name: string,
  head: string,
  chunks: AsyncIterable<string>,
  { onNote }: ReadOptions,
): AsyncGenerator<Passage[]> {
  const info = fileInfo(name);
  if (/wiki/.test(extensionOf(name)) || looksLikeWiki(head)) {
    const { WikiArticle } = await import('./wiki/article.ts');
    onNote?.(say('readAsWiki', { name }));
    yield passagesOfText(new WikiArticle(await joinText(chunks, name), name).text(), info);
  } else if (looksLikeAozora(head)) {
    const { readAozora } = await import('./aozora.ts');
    for (const { text, title, author } of readAozora(await joinText(chunks, name))) {
      yield passagesOfText(text, { name, columns: AOZORA_COLUMNS, values: [...info.values, title, author] });
    }
  } else {
    const cutter = new PassageCutter(info, isWrapped(head));
    for await (const chunk of chunks) yield cutter.push(chunk);
    yield cutter.finish();
  }
}

/** The columns that hold a table's text. */
export function textColumnsOf(sheet: Sheet, { text, onNote }: ReadOptions): number[] {
  if (text !== undefined) return [text].flat().map((wanted) => requireColumn(sheet, wanted));
  const column = evidentTextColumn(sheet);
  if (sheet.columns.length > 1) onNote?.(say('takingText', { name: sheet.name, column: sheet.columns[column] }));
  return [column];
}

/** Each row with text is one document, and its other cells are its metadata. */
export async function* passagesOfSheet(sheet: Sheet, options: ReadOptions): AsyncGenerator<Passage[]> {
  const { name, rows, rowNumbers } = sheet;
  if (rows.length === 0) return;
  const textColumns = textColumnsOf(sheet, options);
  const textOf = (row: string[]): string => textColumns.map((column) => row[column] ?? '').join('\n');
  const sample = rows.slice(0, 20);
  const isWiki =
    sample.filter((row) => looksLikeWiki(textOf(row).slice(0, HEAD_CHARACTERS))).length >= sample.length / 2;
  const wiki = isWiki ? await import('./wiki/article.ts') : undefined;
  const titleColumn = isWiki ? findColumn(sheet.columns, 'title') : -1;
  const columns = [...sheet.columns, ...FILE_COLUMNS];
  const fileValues = fileInfo(name).values;
  let passages: Passage[] = [];
  let empty = 0;
  for (const [index, row] of rows.entries()) {
    const rowName = row[titleColumn] ?? `${name}:${rowNumbers[index]}`;
    // Databases and Word leave control characters in cells.
    const cell = textOf(row).replace(/\x1b\[[\d;]*m|[\0-\b\x0e-\x1f\x7f]/g, '');
    const text = wiki ? new wiki.WikiArticle(cell, rowName).text() : cell;
    if (text.trim() === '') {
      empty++;
      continue;
    }
    const values = sheet.columns.map((_, column) => (textColumns.includes(column) ? '' : (row[column] ?? '')));
    passages.push(...passagesOfText(text, { name: rowName, columns, values: values.concat(fileValues) }));
    if (passages.length < 1000) continue;
    yield passages;
    passages = [];
  }
  yield passages;
  if (empty > 0) options.onNote?.(say('emptyRows', { name, empty, rows: rows.length }));
}
