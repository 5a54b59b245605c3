import type { Cell, Row } from '../base/result.ts';

export type DataFormat = 'tsv' | 'csv' | 'json';

/** Writes a result in three steps, so that rows can stream. */
export interface RowFormatter {
  head(): string;
  rows(rows: Row[]): string;
  tail(summary: object, options: object, recipe?: object): string;
}

const ESCAPES: Record<string, string> = { '\t': '\\t', '\n': '\\n', '\r': '\\r' };

function tsvCell(cell: Cell): Cell {
  return typeof cell === 'string' && /[\t\n\r]/.test(cell)
    ? cell.replace(/[\t\n\r]/g, (control) => ESCAPES[control])
    : cell;
}

/** An apostrophe keeps a spreadsheet from running a text as a formula. */
function csvCell(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const DELIMITED = {
  // Excel reads CSV as UTF-8 only after a byte order mark.
  csv: { start: '\ufeff', separator: ',', lineEnd: '\r\n', cellText: csvCell },
  tsv: { start: '', separator: '\t', lineEnd: '\n', cellText: tsvCell },
};

export type Delimited = typeof DELIMITED.tsv;

export function rowFormatter(format: DataFormat, columns: string[]): RowFormatter {
  if (format === 'json') {
    let separator = '\n';
    return {
      head: () => '{"rows": [',
      rows(rows) {
        let text = '';
        for (const row of rows) {
          text += separator + JSON.stringify(row);
          separator = ',\n';
        }
        return text;
      },
      tail: (summary, options, recipe) =>
        `\n], "summary": ${JSON.stringify(summary)}, "options": ${JSON.stringify(options)}${recipe ? `, "recipe": ${JSON.stringify(recipe)}` : ''}}\n`,
    };
  }
  const { start, separator, lineEnd, cellText } = DELIMITED[format];
  return {
    head: () => start + columns.map(cellText).join(separator) + lineEnd,
    rows(rows) {
      let text = '';
      for (const row of rows) {
        for (let column = 0; column < columns.length; column++)
          text += (column > 0 ? separator : '') + cellText(row[columns[column]]);
        text += lineEnd;
      }
      return text;
    },
    tail: () => '',
  };
}

/** A whole result as TSV, CSV or JSON. */
export function formatResult(
  { rows, summary, options, recipe }: { rows: object[]; summary: object; options: object; recipe?: object },
  format: DataFormat,
): string {
  const formatter = rowFormatter(format, Object.keys(rows[0] ?? {}));
  return formatter.head() + formatter.rows(rows as Row[]) + formatter.tail(summary, options, recipe);
}
