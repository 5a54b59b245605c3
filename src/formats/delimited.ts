import Papa from 'papaparse';
import { lineError } from '../base/errors.ts';
import { say } from './messages.ts';

const DELIMITERS = [',', '\t', ';', '|'];
/** Stands for a character that the text does not have: no delimiter, or no quoting. */
const NONE = '\uffff';
const SAMPLE_ROWS = 200;

const isBlank = (row: string[]): boolean => row.every((cell) => cell.trim() === '');

function parse(text: string, delimiter: string, quoteChar: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, quoteChar, newline: '\n', preview });
}

/** The commonest number of cells, and the share of the rows that have it. */
function usualWidth(rows: string[][]): { width: number; share: number } {
  const counts = new Map<number, number>();
  const filled = rows.filter((row) => !isBlank(row));
  for (const row of filled) counts.set(row.length, (counts.get(row.length) ?? 0) + 1);
  const [[width, count] = [0, 0]] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return { width, share: count / Math.max(1, filled.length) };
}

/** The delimiter that divides the rows most evenly. Commas in a single column of prose divide nothing. */
function chooseDelimiter(text: string, expected: string): string {
  const sample = text.slice(0, 1 << 18);
  const candidates = DELIMITERS.map((delimiter) => {
    const readings = ['"', NONE].map((quote) => parse(sample, delimiter, quote, SAMPLE_ROWS).data);
    const [{ width, share }] = readings
      .slice(0, delimiter === '\t' ? 2 : 1)
      .map(usualWidth)
      .sort((a, b) => b.share - a.share);
    const inFirstRow = (readings[0].find((row) => !isBlank(row))?.length ?? 0) > 1;
    const isProse = !inFirstRow && readings[0].every((row) => row.slice(1).every((cell) => cell.startsWith(' ')));
    const fits = !isProse && (width > 1 ? share >= 0.5 || inFirstRow : inFirstRow && delimiter === expected);
    return {
      delimiter,
      score: fits
        ? (width > 1 ? share : 0.01) + (inFirstRow ? 0.3 : 0) + (delimiter === expected ? 0.05 : 0) + width / 1e4
        : 0,
    };
  });
  const [best] = candidates.sort((a, b) => b.score - a.score);
  return best.score > 0 ? best.delimiter : NONE;
}

const unquote = (cell: string): string =>
  /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;

/** The rows of CSV or TSV, blank ones included. `expected` is the delimiter that the file's name suggests. */
export function parseDelimited(raw: string, name: string, expected: string): { grid: string[][]; delimiter: string } {
  const [declaration = '', declared] = /^sep=(.)\r?\n/i.exec(raw) ?? [];
  const text = raw.slice(declaration.length).replace(/\r\n?/g, '\n');
  const delimiter = declared ?? chooseDelimiter(text, expected);
  return { grid: gridOf(text, name, delimiter), delimiter };
}

function gridOf(text: string, name: string, delimiter: string): string[][] {
  // TSV is often written with no quoting, and then a quote is just a character.
  const literal = (): string[][] => parse(text, delimiter, NONE).data.map((row) => row.map(unquote));
  const plain = delimiter === '\t' ? literal() : undefined;
  if (plain && usualWidth(plain).share === 1) return plain;
  const { data, errors } = parse(text, delimiter, '"');
  if (errors.length === 0) return data;
  if (plain || delimiter === NONE) return plain ?? literal();
  const line = text.slice(0, errors[0].index).split('\n').length;
  throw lineError(name, line, say('unclosedQuote'));
}
