import { extname } from 'node:path';
import type { Command } from 'commander';
import { UsageError } from '../base/errors.ts';
import { choice, integer, text } from '../base/options.ts';
import { notesOf, ROWS_AT_ONCE, type Row, type Table } from '../base/result.ts';
import { type DataFormat, rowFormatter } from '../formats/rows.ts';
import { addFlags, note } from './flags.ts';
import { say } from './messages.ts';
import { write } from './targets.ts';

export interface OutputFlags {
  format?: string;
  top?: number;
  output?: string;
  plot?: string;
}

export const ROW_FORMATS = ['table', 'tsv', 'csv', 'json'];
const TERMINAL_ROWS = 20;

export function addOutput(command: Command, { formats = ROW_FORMATS, plots = false } = {}): void {
  addFlags(
    command,
    {
      format: {
        ...choice(
          say('formatHelp', { format: formats[0], elsewhere: formats[0] === 'table' ? say('tsvInPipe') : '' }),
          formats,
        ),
        default: undefined,
      },
      top: {
        ...integer(say('topHelp', { rows: TERMINAL_ROWS }), 0, 0),
        default: undefined,
      },
      output: { ...text(say('outputHelp'), 'FILE'), short: 'o' },
      ...(plots && {
        plot: text(say('plotHelp'), formats.includes('dot') && formats[0] === 'table' ? 'FILE.svg|.dot' : 'FILE.svg'),
      }),
    },
    'Output:',
  );
}

export function formatOf({ format, output }: OutputFlags, formats = ROW_FORMATS): string {
  if (format) return format;
  const extension = extname(output ?? '')
    .slice(1)
    .toLowerCase();
  if (/^(?:xlsx?|gz|svg|png|pdf|html|jsonl)$/.test(extension))
    throw new UsageError(say('badExtension', { extension, formats: formats.slice(1).join(', ') }));
  if (formats.includes(extension)) return extension;
  return formats[0] === 'table' && (output !== undefined || !process.stdout.isTTY) ? 'tsv' : formats[0];
}

/** How many rows to write; 0 is all. */
export function topOf(flags: OutputFlags, formats = ROW_FORMATS): number {
  return (
    flags.top ??
    (flags.output === undefined && process.stdout.isTTY && formatOf(flags, formats) === 'table' ? TERMINAL_ROWS : 0)
  );
}

export interface RowStream {
  columns: string[];
  blocks: Iterable<Row[]> | AsyncIterable<Row[]>;
  /** Asked for after the last block. */
  summary(): object;
  options: object;
  recipe?(): object | undefined;
  rowCount?: number;
}

function* blocksOf(table: Pick<Table, 'rowCount' | 'rowAt'>, top: number): Generator<Row[]> {
  // One row too many tells the writer that there are more.
  const count = Math.min(table.rowCount, top === 0 ? Infinity : top + 1);
  for (let from = 0; from < count; from += ROWS_AT_ONCE) {
    const rows: Row[] = [];
    for (let index = from; index < Math.min(count, from + ROWS_AT_ONCE); index++) rows.push(table.rowAt(index));
    yield rows;
  }
}

export function writeTable(
  flags: OutputFlags,
  table: Table,
  options: object,
  recipe?: RowStream['recipe'],
): Promise<void> {
  return writeRows(flags, {
    ...table,
    blocks: blocksOf(table, topOf(flags)),
    summary: () => table.summary,
    options,
    recipe,
  });
}

export async function writeRows(flags: OutputFlags, stream: RowStream): Promise<void> {
  await writeFormatted(flags, stream);
  notesOf(stream.summary()).forEach(note);
}

async function writeFormatted(
  flags: OutputFlags,
  { columns, blocks, summary, options, recipe, rowCount }: RowStream,
): Promise<void> {
  const format = formatOf(flags);
  const top = topOf(flags);
  let left = top || Infinity;
  async function* shown(): AsyncGenerator<Row[]> {
    for await (const block of blocks) {
      const rows = block.length > left ? block.slice(0, left) : block;
      left -= block.length;
      yield rows;
      if (left < 0) return;
    }
  }
  async function* data(): AsyncGenerator<string> {
    const formatter = rowFormatter(format as DataFormat, columns);
    // Held back until there are rows, so that bad input leaves no header behind.
    let head = formatter.head();
    for await (const rows of shown()) {
      yield head + formatter.rows(rows);
      head = '';
    }
    yield head + formatter.tail(summary(), options, recipe?.());
  }
  if (format !== 'table') return write(flags.output, data());

  const { formatNumber, formatSummary, formatTable } = await import('../formats/terminal.ts');
  const rows: Row[][] = [];
  for await (const block of shown()) rows.push(block);
  const width = (flags.output === undefined && process.stdout.columns) || Infinity;
  const footer = formatSummary(summary());
  await write(flags.output, [formatTable(columns, rows.flat(), width), footer && `\n${footer}\n`]);
  if (left < 0)
    note(
      say('showingFirst', {
        top,
        total: rowCount === undefined ? '' : say('ofTotal', { rowCount: formatNumber(rowCount) }),
      }),
    );
}

/** Draws a chart if a file was named for it. Only then are the charts loaded. */
export async function writeChart(
  path: string | undefined,
  draw: (charts: typeof import('../charts/index.ts')) => string,
): Promise<void> {
  if (path !== undefined) await write(path, [draw(await import('../charts/index.ts'))]);
}
