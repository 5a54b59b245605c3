import { Interner } from '../base/arrays.ts';
import { usualSpellings } from '../formats/document.ts';
import type { Corpus } from './corpus.ts';
import { ColumnReader } from './select.ts';

export interface Groups {
  names: string[];
  /** Each document's index in `names`, or -1 if a cell is empty. */
  groupOfDocument: Int32Array;
}

/** Groups documents by a column, or by several crossed. Values that differ only in letter case, width or spaces are one. */
export function groupDocuments({ documents }: Corpus, by: string | string[]): Groups {
  const columns = [by].flat().map((column) => {
    const reader = new ColumnReader(column);
    const values = documents.map((document) => reader.valueOf(document) ?? '');
    reader.check();
    return usualSpellings(values);
  });
  const keys = new Interner();
  const groupOfDocument = Int32Array.from(documents, (_, document) => {
    if (columns.some((values) => values[document] === '')) return -1;
    return keys.idOf(
      columns.length === 1 ? columns[0][document] : columns.map((values) => values[document]).join('\0'),
    );
  });
  return { names: keys.values.map((key) => key.replaceAll('\0', ' / ')), groupOfDocument };
}
