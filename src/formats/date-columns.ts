import { dateReader, orderOf, type Written } from './dates.ts';
import { say } from './messages.ts';
import type { ReadOptions } from './reading-options.ts';
import type { Sheet } from './sheet.ts';

/** The share of a column's different values that must be dates. The others, such as "unknown", stay as they are. */
const DATE_SHARE = 0.9;

export function isoDate({ time, isMonth }: Written): string {
  const iso = new Date(time).toISOString();
  return isMonth ? iso.slice(0, 7) : iso.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

/** If a column holds dates, each of its values as 2024-04, 2024-04-01 or 2024-04-01 10:30:00. */
export function datesIn(
  { name, columns, rows }: Sheet,
  column: number,
  { dateOrder, onNote }: ReadOptions,
): Map<string, string> | undefined {
  const cells = [...new Set(rows.map((row) => row[column] ?? ''))].filter((cell) => cell.trim() !== '');
  const order = orderOf(cells, dateOrder);
  const readText = dateReader(typeof order === 'number' ? 'mdy' : order);
  // pandas writes milliseconds since 1970.
  const read = (cell: string): Written | undefined =>
    /^1\d{12}$/.test(cell) ? { time: Number(cell), isMonth: false } : readText(cell);
  const dates = new Map<string, Written>();
  for (const [index, cell] of cells.entries()) {
    const date = cell.length < 60 ? read(cell) : undefined;
    if (date) dates.set(cell, date);
    else if (index + 1 - dates.size > Math.min(20, Math.max(1, (1 - DATE_SHARE) * cells.length)) || cells.length < 3)
      return undefined;
  }
  if (typeof order === 'number') {
    onNote?.(say('unclearDates', { name, column: columns[column], cell: cells[order] }));
    return undefined;
  }
  // The day is the one that the writer saw, whatever the zone.
  return new Map(Array.from(dates, ([cell, date]) => [cell, isoDate(date)]));
}
