import type { Workbook } from '../../src/formats/content.ts';
import { evidentTextColumn } from '../../src/formats/sheet.ts';
import { openContent } from '../../src/formats/source.ts';
import { type GivenFile, inputFiles, readableFiles } from './files.ts';
import type { Reading } from './session.ts';

/** The top of a file. Plain text has no columns, and a line in each row. */
export interface Preview {
  columns: string[];
  rows: string[][];
  rowCount?: number;
  text?: string;
  /** The rows that name the columns, as `header` takes them. */
  header?: string;
  /** One of these two. */
  workbook?: Workbook;
  encoding?: string;
}

const PREVIEW_ROWS = 6;
const CELL_CHARACTERS = 200;
/** From less text than this, an encoding other than UTF-8 is only a guess. */
const SURE_CHARACTERS = 500;

/** Nothing, if the file leaves nothing to choose. */
export async function previewFiles(files: GivenFile[], reading: Reading): Promise<Preview | undefined> {
  const [first] = await readableFiles(files);
  // A bad file in a folder is named when the folder is opened.
  return previewFile(first, reading).catch((error) => (first.name.includes('/') ? undefined : Promise.reject(error)));
}

export async function previewFile(file: GivenFile, reading: Reading): Promise<Preview | undefined> {
  let encoding = reading.encoding ?? 'utf-8';
  const onEncoding = (found: string): void => {
    encoding = found;
  };
  const content = await openContent(inputFiles([file])[0], { ...reading, onEncoding });
  if (content.kind === 'corpus' || content.kind === 'archive' || content.kind === 'prose') return undefined;
  const top = (rows: string[][]): string[][] =>
    rows.slice(0, PREVIEW_ROWS).map((row) => Array.from(row, (cell = '') => cell.slice(0, CELL_CHARACTERS)));
  if (content.kind !== 'sheet') {
    const isSure = /^utf/.test(encoding) || content.head.length >= SURE_CHARACTERS;
    return isSure ? undefined : { columns: [], rows: top(content.head.split('\n').map((line) => [line])), encoding };
  }
  const { sheet, workbook } = content;
  const { columns, rows, headerRows } = sheet;
  if (columns.length < 2 && (workbook ? workbook.sheets.length < 2 : /^utf/.test(encoding))) return undefined;
  return {
    columns,
    rows: top(rows),
    rowCount: rows.length,
    header: headerRows && [...new Set([headerRows[0] ?? 0, headerRows.at(-1) ?? 0])].join('-'),
    text: columns[evidentTextColumn(sheet)],
    ...(workbook ? { workbook } : { encoding }),
  };
}
