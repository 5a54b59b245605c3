import { concatenate, lastAtMost } from '../base/arrays.ts';
import { InputError, UsageError } from '../base/errors.ts';
import { type DocumentInfo, findColumn, missingColumn } from '../formats/document.ts';
import { type Batch, countTypes, forEachDocument, type Range } from './batch.ts';
import { ColumnTest, type Condition, isCondition, isPlainObject } from './conditions.ts';
import { type Corpus, CorpusBuilder } from './corpus.ts';
import { layersOfPieces } from './layers.ts';
import { say } from './messages.ts';

/** For each column, the values that a document may have there, and comparisons such as `{ '>=': 1980 }` that must all hold. */
export type Where = Record<string, Condition | Condition[]>;

/** A function or a regular expression has no columns, and would keep every document. */
export function checkedWhere(where: Where): Where {
  if (isPlainObject(where) && Object.values(where).flat().every(isCondition)) return where;
  throw new UsageError(say('badSelection'));
}

/** Reads one column, by name or number, from documents with any headers. */
export class ColumnReader {
  private readonly column: string;
  private readonly indexes = new Map<string[], number>();

  constructor(column: string) {
    this.column = column;
  }

  valueOf({ columns, values }: DocumentInfo): string | undefined {
    let index = this.indexes.get(columns);
    if (index === undefined) {
      index = findColumn(columns, this.column);
      this.indexes.set(columns, index);
    }
    return values[index];
  }

  /** Fails if no document so far had the column. */
  check(): void {
    if ([...this.indexes.values()].every((index) => index < 0)) {
      throw missingColumn(say('theInput'), this.column, [...new Set([...this.indexes.keys()].flat())]);
    }
  }
}

/** Keeps the documents that meet every condition, batch after batch. */
export class DocumentFilter {
  private readonly conditions: { reader: ColumnReader; test: ColumnTest }[];
  private readonly where: Where;
  private keepsCurrent = false;
  private kept = 0;

  constructor(where: Where) {
    this.where = where;
    this.conditions = Object.entries(where).map(([column, values]) => ({
      reader: new ColumnReader(column),
      test: new ColumnTest(column, [values].flat()),
    }));
  }

  apply(batch: Batch): Batch {
    const ranges: Range[] = [];
    const documents: DocumentInfo[] = [];
    const documentStarts: number[] = [];
    let length = 0;
    forEachDocument(batch, (index, from, to) => {
      if (index >= 0) this.keepsCurrent = this.accepts(batch.documents[index]);
      if (!this.keepsCurrent) return;
      if (index >= 0) {
        documents.push(batch.documents[index]);
        documentStarts.push(length);
      }
      ranges.push([from, to]);
      length += to - from;
    });
    this.kept += documents.length;
    const recipe = batch.recipe && { ...batch.recipe, where: [...(batch.recipe.where ?? []), this.where] };
    // An empty range keeps the layers of a batch that loses all its tokens.
    return {
      ...keepRanges(batch, ranges.length > 0 ? ranges : [[0, 0]]),
      recipe,
      spellings: batch.spellings,
      documents,
      documentStarts: new Uint32Array([...documentStarts, length]),
    };
  }

  /** Hears how a column's dates were respelled. */
  respell(name: string, spellings: Map<string, string>): void {
    for (const { test } of this.conditions)
      if (findColumn([name], test.column) >= 0 || /^\d+$/.test(test.column)) test.respell(spellings);
  }

  /** Fails if a column was never seen, or if nothing was kept. */
  check(): void {
    for (const { reader } of this.conditions) reader.check();
    if (this.kept > 0) return;
    const hints = this.conditions.map(({ test }) =>
      say('valuesSuchAs', { column: test.column, value: test.examples().join(', ') }),
    );
    throw new InputError(say('nothingSelected', { hints: hints.join('; ') }));
  }

  notes(): string[] {
    return this.conditions.flatMap(({ test }) => test.notes());
  }

  private accepts(document: DocumentInfo): boolean {
    let meetsAll = true;
    for (const { reader, test } of this.conditions) {
      const value = reader.valueOf(document);
      if (value === undefined || !test.passes(value)) meetsAll = false;
    }
    return meetsAll;
  }
}

/** The ranges hold whole paragraphs. */
export function keepRanges(batch: Batch, ranges: Range[]): Omit<Batch, 'documents' | 'documentStarts'> {
  const tokens = concatenate(
    Uint32Array,
    ranges.map(([from, to]) => batch.tokens.subarray(from, to)),
  );
  const offsets = [0];
  for (const [piece, [from, to]] of ranges.entries()) offsets.push(offsets[piece] + to - from);
  const within = (starts: ArrayLike<number>, [from, to]: number[]): [number, number] => [
    lastAtMost(starts, from - 1) + 1,
    lastAtMost(starts, to - 1) + 1,
  ];
  const forEachKept = (starts: ArrayLike<number>, visit: (index: number, newStart: number) => void): void => {
    for (const [piece, range] of ranges.entries()) {
      const [first, last] = within(starts, range);
      for (let index = first; index < last; index++) visit(index, starts[index] - range[0] + offsets[piece]);
    }
  };
  const keepStarts = (starts: Uint32Array): Uint32Array => {
    const kept: number[] = [];
    forEachKept(starts, (_, start) => kept.push(start));
    return new Uint32Array(kept.concat(tokens.length));
  };
  const rareSpaces = new Map<number, string>();
  const spaces = [...batch.rareSpaces.values()];
  forEachKept([...batch.rareSpaces.keys()], (index, token) => rareSpaces.set(token, spaces[index]));
  return {
    types: batch.types,
    typeCounts: countTypes(tokens, batch.types.length),
    tokens,
    spaces: concatenate(
      Uint8Array,
      ranges.map(([from, to]) => batch.spaces.subarray(from, to)),
    ),
    rareSpaces,
    sentenceStarts: keepStarts(batch.sentenceStarts),
    paragraphStarts: keepStarts(batch.paragraphStarts),
    layers: layersOfPieces(ranges.map((range, index) => ({ layers: batch.layers, range, offset: offsets[index] }))),
  };
}

/** The part of a corpus whose documents meet the conditions on each of the given columns. */
export function selectDocuments(corpus: Corpus, where: Where): Corpus {
  const filter = new DocumentFilter(checkedWhere(where));
  const builder = new CorpusBuilder();
  builder.add(filter.apply(corpus));
  filter.check();
  return builder.finish();
}
