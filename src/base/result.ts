export type Cell = string | number | boolean;
export type Row = Record<string, Cell>;

/** What every analysis returns: plain data. */
export interface Result<ResultRow = Row, Summary = object> {
  rows: ResultRow[];
  summary: Summary;
  options: Record<string, unknown>;
}

/** Rows that are made when asked for, since there may be millions. */
export interface Table<TableRow = Row, Summary = object> {
  columns: string[];
  rowCount: number;
  rowAt(index: number): TableRow;
  summary: Summary;
}

export function tableOf<TableRow, Summary>(
  columns: (keyof TableRow & string)[],
  rows: TableRow[],
  summary: Summary,
): Table<TableRow, Summary> {
  return { columns, rowCount: rows.length, rowAt: (index) => rows[index], summary };
}

/** The first `top` rows; 0 means all. */
export function firstRows<TableRow>(table: Table<TableRow, unknown>, top: number): TableRow[] {
  const rows: TableRow[] = [];
  for (let index = 0; index < Math.min(top || Infinity, table.rowCount); index++) rows.push(table.rowAt(index));
  return rows;
}
