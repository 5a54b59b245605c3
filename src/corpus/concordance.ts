import { lastAtMost } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { choice, integer, names, type ValuesOf } from '../base/options.ts';
import type { Table } from '../base/result.ts';
import { lineOf } from './batch.ts';
import { columnOf } from './columns.ts';
import type { Corpus } from './corpus.ts';
import type { Matches } from './matcher.ts';
import { say } from './messages.ts';

export const CONCORDANCE_OPTIONS = {
  window: integer(say('windowHelp'), 10, 0, 1000),
  sort: choice(say('sortHelp'), ['text', 'left', 'right']),
  columns: names(say('columnsHelp')),
};

const COLUMNS = ['document', 'left', 'match', 'right'];

export type Concordance = Table<
  { document: string; left: string; match: string; right: string },
  { matches: number; documents: number }
>;

/** Each type's place when surfaces are sorted without regard to case. */
function alphabeticalRanks({ types }: Corpus): Uint32Array {
  const keys = types.map((type) => type.surface.toLowerCase());
  const rankOfKey = new Map([...new Set(keys)].sort().map((key, rank) => [key, rank]));
  return Uint32Array.from(keys, (key) => rankOfKey.get(key) as number);
}

/** Each place between its neighbours. */
export function concordance(
  corpus: Corpus,
  { starts, ends }: Matches,
  options: ValuesOf<typeof CONCORDANCE_OPTIONS>,
): Concordance {
  const { tokens, documentStarts, documents } = corpus;
  const documentIds = starts.map((start) => lastAtMost(documentStarts, start));
  const firsts = starts.map((start, match) => Math.max(documentStarts[documentIds[match]], start - options.window));
  const lasts = ends.map((end, match) => Math.min(documentStarts[documentIds[match] + 1], end + options.window));
  // A column may have the name of one of ours.
  const extras = options.columns.map((name) => ({
    name: COLUMNS.includes(name) ? `${name} (column)` : name,
    values: columnOf(corpus, name).values,
  }));
  const empty = extras.find(({ values }) => !values.some(Boolean));
  if (empty) throw new InputError(say('emptyColumn', { column: empty.name }));
  const order = starts.map((_, match) => match);
  if (options.sort !== 'text') {
    const ranks = alphabeticalRanks(corpus);
    const rankAt = (match: number, distance: number): number => {
      const token = options.sort === 'left' ? starts[match] - 1 - distance : ends[match] + distance;
      return token >= firsts[match] && token < lasts[match] ? ranks[tokens[token]] : -1;
    };
    order.sort((a, b) => {
      let difference = 0;
      for (let distance = 0; difference === 0 && distance < options.window; distance++)
        difference = rankAt(a, distance) - rankAt(b, distance);
      return difference;
    });
  }
  return {
    columns: [...COLUMNS, ...extras.map(({ name }) => name)],
    rowCount: order.length,
    rowAt: (index: number) => {
      const match = order[index];
      return {
        document: documents[documentIds[match]].name,
        left: lineOf(corpus, firsts[match], starts[match]),
        match: lineOf(corpus, starts[match], ends[match]),
        right: lineOf(corpus, ends[match], lasts[match]),
        ...Object.fromEntries(extras.map(({ name, values }) => [name, values[documentIds[match]]])),
      };
    },
    placeOf: (index: number) => [starts[order[index]], ends[order[index]]],
    summary: { matches: order.length, documents: new Set(documentIds).size },
  };
}
