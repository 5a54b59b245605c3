import { memo } from '../base/memo.ts';
import { usualSpellings } from '../formats/document.ts';
import { DATE, NUMBER } from './cells.ts';
import type { Corpus } from './corpus.ts';
import { ColumnReader } from './select.ts';

export type ColumnType = 'text' | 'number' | 'date';

/** A column of the documents. Values that differ only in letter case, width or spaces have one spelling. */
export interface Column {
  type: ColumnType;
  /** For each document; empty if it has none. */
  values: string[];
}

const columns = memo<Corpus['documents'], Column>();

function typeOf(values: string[]): ColumnType {
  const distinct = [...new Set(values)].filter(Boolean).map((value) => value.normalize('NFKC'));
  if (distinct.length === 0) return 'text';
  return distinct.every((value) => DATE.test(value))
    ? 'date'
    : distinct.every((value) => NUMBER.test(value))
      ? 'number'
      : 'text';
}

/** A column by its name or number, worked out once for a corpus. */
export function columnOf({ documents }: Corpus, name: string): Column {
  return columns(documents, name, () => {
    const reader = new ColumnReader(name);
    const values = usualSpellings(documents.map((document) => reader.valueOf(document) ?? ''));
    reader.check();
    return { type: typeOf(values), values };
  });
}

export const columnNames = ({ documents }: Corpus): string[] => [
  ...new Set([...new Set(documents.map((document) => document.columns))].flat()),
];

/** Dates, or whole numbers that could be years. */
export const holdsTimes = ({ type, values }: Column): boolean =>
  type === 'date' ||
  (type === 'number' && [...new Set(values)].every((value) => /^(?:1\d|2[01])\d\d$|^$/.test(value.normalize('NFKC'))));
