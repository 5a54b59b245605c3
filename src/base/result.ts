import { sum } from './arrays.ts';

export type Cell = string | number | boolean;
export type Row = Record<string, Cell>;

/** What every analysis returns: plain data. */
export interface Result<ResultRow = Row, Summary = object> {
  rows: ResultRow[];
  summary: Summary;
  options: Record<string, unknown>;
  /** How the text behind it was read and split. */
  recipe?: object;
}

/** Rows that are made when asked for, since there may be millions. */
export interface Table<TableRow = Row, Summary = object> {
  columns: string[];
  rowCount: number;
  rowAt(index: number): TableRow;
  /** For rows that stand for a place in a corpus: its first token, and the one after its last. */
  placeOf?(index: number): [from: number, to: number];
  summary: Summary;
  /** All its rows in a format, if that is faster than row by row: each file by what is added to its name. A piece is valid until the next. */
  written?(format: string): Record<string, Iterable<string | Uint8Array>> | undefined;
}

export function tableOf<TableRow, Summary>(
  columns: (keyof TableRow & string)[],
  rows: TableRow[],
  summary: Summary,
): Table<TableRow, Summary> {
  return { columns, rowCount: rows.length, rowAt: (index) => rows[index], summary };
}

/** A summary may have `notes`: what the reader should know of how the rows were made. */
export const notesOf = (summary: object): string[] => (summary as { notes?: string[] }).notes ?? [];

export function withNotes<Noted extends { summary: unknown }>(noted: Noted, notes: string[]): Noted {
  const summary = noted.summary as object;
  return notes.length === 0 ? noted : { ...noted, summary: { ...summary, notes: [...notesOf(summary), ...notes] } };
}

/** The first `top` rows; 0 means all. */
export function firstRows<TableRow>(table: Table<TableRow, unknown>, top: number): TableRow[] {
  const rows: TableRow[] = [];
  for (let index = 0; index < Math.min(top || Infinity, table.rowCount); index++) rows.push(table.rowAt(index));
  return rows;
}

/** Moves each group's best rows to the front, so that the first `top` rows show every group. */
export function shareOut<GroupRow>(lists: GroupRow[][], top: number): GroupRow[] {
  const shares = lists.map(() => 0);
  for (
    let left = Math.min(top, sum(lists.map((list) => list.length))), group = 0;
    left > 0;
    group = (group + 1) % lists.length
  ) {
    if (shares[group] === lists[group].length) continue;
    shares[group]++;
    left--;
  }
  return [
    ...lists.flatMap((list, group) => list.slice(0, shares[group])),
    ...lists.flatMap((list, group) => list.slice(shares[group])),
  ];
}

export const ROWS_AT_ONCE = 4096;

export function* inBlocks<Item>(items: Iterable<Item>): Generator<Item[]> {
  let block: Item[] = [];
  for (const item of items) {
    if (block.push(item) < ROWS_AT_ONCE) continue;
    yield block;
    block = [];
  }
  if (block.length > 0) yield block;
}
