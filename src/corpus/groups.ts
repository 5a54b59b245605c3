import { columnOf, numberIn } from './columns.ts';
import type { Corpus } from './corpus.ts';

export interface Groups {
  names: string[];
  /** Each document's index in `names`, or -1 if a cell is empty. */
  groupOfDocument: Int32Array;
}

/** Groups documents by a column, or by several crossed. Numbers and dates come in their own order, and texts as they first appear. */
export function groupDocuments(corpus: Corpus, by: string | string[]): Groups {
  const columns = [by].flat().map((name) => columnOf(corpus, name));
  const keys = corpus.documents.map((_, document) => {
    const values = columns.map((column) => column.values[document]);
    return values.includes('') ? undefined : values.join('\0');
  });
  const placesOfValues = columns.map(({ type, values }) => {
    const distinct = [...new Set(values)];
    if (type !== 'text') distinct.sort(type === 'number' ? (a, b) => numberIn(a) - numberIn(b) : undefined);
    return new Map(distinct.map((value, place) => [value, place]));
  });
  const groups = [...new Set(keys)]
    .flatMap((key) =>
      key === undefined ? [] : { key, places: key.split('\0').map((value, at) => placesOfValues[at]?.get(value) ?? 0) },
    )
    .sort((a, b) => a.places.map((place, at) => place - b.places[at]).find(Boolean) ?? 0);
  const indexes = new Map<string | undefined, number>(groups.map(({ key }, index) => [key, index]));
  return {
    names: groups.map(({ key }) => key.replaceAll('\0', ' / ')),
    groupOfDocument: Int32Array.from(keys, (key) => indexes.get(key) ?? -1),
  };
}
