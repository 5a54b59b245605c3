import Papa from 'papaparse';
import { lineError } from '../../base/errors.ts';
import { say } from '../messages.ts';

const SEPARATORS = [',', '\t', ';', '|'];
/** Lines above a table: those with no separator, and one that a blank line sets apart. */
const TITLES = /^(?:[^",\t;|\n]{0,500}\n|[^"\n]{1,500}\n\n(?=.+\n.)){0,20}/;
const SAMPLE_CHARACTERS = 1 << 16;

const unquote = (cell: string): string =>
  cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') && !cell.slice(1, -1).replaceAll('""', '').includes('"')
    ? cell.slice(1, -1).replaceAll('""', '"')
    : cell;

/** TSV and plain lists are often written with no quoting, and then a quote is just a character. */
function isUnquoted(body: string, separator: string): boolean {
  if (!body.includes('"')) return false;
  const lines = body.split('\n').filter((line) => line.trim() !== '');
  const width = lines[0].split(separator).length;
  if (width === 1) return /^"[^"\n]*"[^",;|\n]/m.test(body);
  return (
    separator === '\t' &&
    (lines.every((line) => line.split('\t').length === width) || /\t"[^"\n\t]*"[^"\t\n]/.test(body))
  );
}

/** The rows of CSV or TSV, blank ones included. */
export function parseDelimited(raw: string, name: string, isCsv: boolean): { grid: string[][]; delimiter: string } {
  const [declaration = '', declared] = /^sep=(.)\r?\n/i.exec(raw) ?? [];
  const text = raw.slice(declaration.length).replace(/\r\n?/g, '\n');
  const body = text.replace(TITLES, '');
  const sample = body.slice(0, SAMPLE_CHARACTERS);
  const delimiter =
    declared ??
    (!isCsv && sample.includes('\t')
      ? '\t'
      : Papa.parse(sample, { delimitersToGuess: SEPARATORS, newline: '\n', skipEmptyLines: true, preview: 10 }).meta
          .delimiter);
  const fastMode = isUnquoted(delimiter === '\t' ? body : text, delimiter) || undefined;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode });
  if (errors.length > 0) throw lineError(name, text.slice(0, errors[0].index).split('\n').length, say('unclosedQuote'));
  const grid = fastMode ? data.map((row) => row.map(unquote)) : data;
  return { grid: isOneColumn(grid, delimiter) ? grid.map((row) => [row.join(delimiter)]) : grid, delimiter };
}

/** Commas in a single column of prose divide nothing. */
function isOneColumn(grid: string[][], separator: string): boolean {
  const rows = grid.slice(0, 200).filter((row) => row.join('').trim() !== '');
  const divided = rows.filter((row) => row.length > 1);
  if (separator !== ',' || rows[0]?.length !== 1) return false;
  return (
    2 * divided.length < rows.length ||
    divided.every((row) => row.slice(1).every((cell) => /^(?: |\d{3}(?!\d))/.test(cell) && !/^\d+$/.test(cell)))
  );
}
