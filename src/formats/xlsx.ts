import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../base/errors.ts';
import { MAX_WHOLE_BYTES, tooLarge } from './bytes.ts';
import { say } from './messages.ts';
import { notText } from './text.ts';

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    // A day is stored as a fraction, which may fall just short of its second. A time alone lies on day 0.
    return new Date(1000 * Math.round(cell.getTime() / 1000))
      .toISOString()
      .replace(/^1899-12-3[01]T|(?:(?<!^1899-12-3.)T00:00:00)?\.\d+Z$/g, '')
      .replace('T', ' ');
  // Excel writes control characters as _x000D_.
  return String(cell ?? '').replace(/_x(00[01][\dA-F]|005F)_/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

/** The sheets of a workbook that have anything in them, as grids of text. */
export async function readXlsx(bytes: Uint8Array, name: string): Promise<{ sheet: string; grid: string[][] }[]> {
  try {
    const parts: string[] = [];
    let unpacked = 0;
    unzipSync(bytes, {
      filter(part) {
        parts.push(part.name);
        unpacked += part.originalSize;
        return false;
      },
    });
    if (!parts.some((part) => part.startsWith('xl/')))
      throw notText(name, parts.some((part) => part.startsWith('word/')) ? say('wordDocument') : say('zipArchive'));
    if (unpacked > MAX_WHOLE_BYTES) throw tooLarge(name);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer, { trim: false });
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ sheet, grid: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(say('damagedWorkbook', { name }), { cause: error });
  }
}
