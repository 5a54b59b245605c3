import { lastAtMost } from '../base/arrays.ts';
import { ByteCache, ByteWriter } from '../base/bytes.ts';
import { ROWS_AT_ONCE, type Table } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { type Batch, forEachDocument, spaceBefore } from '../corpus/batch.ts';
import type { Delimited } from '../formats/rows.ts';
import type { WordType } from '../tokenize/types.ts';

const COLUMNS = ['document', 'surface', 'lemma', 'pos', 'reading', 'start', 'end', 'normal', 'wordClass', 'negated'];

const BYTES_AT_ONCE = 1 << 17;
const SPARE_TYPES = 1 << 17;

type TokenRow = Pick<WordType, 'surface' | 'lemma' | 'pos' | 'reading' | 'normal' | 'wordClass' | 'negated'> & {
  document: string;
  start: number;
  end: number;
};
type Sizes = { documents: number; tokens: number };

/** Where a stream has got to: a document may go on in the next batch. */
type Reached = { document: string; end: number };

/** Some tokens of one document, with where each starts in it. */
type Run = { document: string; from: number; starts: Uint32Array };

const lengthsOf = (types: WordType[]): Uint32Array => new Uint32Array(types.map(({ surface }) => surface.length));

function runsOf(batch: Batch, reached: Reached): Run[] {
  const [runs, starts] = [[] as Run[], new Uint32Array(batch.tokens.length)];
  const lengths = lengthsOf(batch.types);
  forEachDocument(batch, (index, from, to) => {
    let end = index < 0 ? reached.end : 0;
    for (let token = from; token < to; token++) {
      starts[token] = end + spaceBefore(batch, token).length;
      end = starts[token] + lengths[batch.tokens[token]];
    }
    Object.assign(reached, { end, document: batch.documents[index]?.name ?? reached.document });
    if (to > from) runs.push({ document: reached.document, from, starts: starts.subarray(from, to) });
  });
  return runs;
}

function rowOf({ types, tokens }: Batch, { document, from, starts }: Run, index: number): TokenRow {
  const [{ surface, lemma, pos, reading, normal, wordClass, negated }, start] = [
    types[tokens[from + index]],
    starts[index],
  ];
  return { document, surface, lemma, pos, reading, start, end: start + surface.length, normal, wordClass, negated };
}

/** Writes the rows as bytes, with each type's cells written once and then copied: a row object takes longer than its token did. */
class LineWriter {
  private readonly output = new ByteWriter();
  private readonly name = new ByteWriter();
  /** A type's cells before the offsets are under its key, and those after them under the next. */
  private readonly keys = new Map<WordType, number>();
  private cache = new ByteCache(0);
  private room = 0;

  private keysOf(types: WordType[], { separator, lineEnd, cellText }: Delimited): Uint32Array {
    if (this.keys.size + types.length > this.room) {
      this.room = SPARE_TYPES + types.length;
      this.cache = new ByteCache(2 * this.room);
      this.keys.clear();
    }
    const add = (type: WordType): number => {
      const [key, { surface, lemma, pos, reading, normal, wordClass, negated }] = [2 * this.keys.size, type];
      this.cache.set(key, ['', surface, lemma, pos, reading, ''].map(cellText).join(separator));
      this.cache.set(key + 1, ['', normal, wordClass, negated].map(cellText).join(separator) + lineEnd);
      this.keys.set(type, key);
      return key;
    };
    return new Uint32Array(types.map((type) => this.keys.get(type) ?? add(type)));
  }

  *lines({ types, tokens }: Batch, runs: Run[], format: Delimited): Generator<Uint8Array> {
    const [keys, lengths] = [this.keysOf(types, format), lengthsOf(types)];
    for (const { document, from, starts } of runs) {
      this.name.take();
      this.name.write(String(format.cellText(document)));
      for (let at = 0; at < starts.length; at += ROWS_AT_ONCE) {
        const some = starts.subarray(at, at + ROWS_AT_ONCE);
        this.write(tokens.subarray(from + at), some, lengths, keys, format.separator.charCodeAt(0));
        if (this.output.length > BYTES_AT_ONCE) yield this.output.take();
      }
    }
    yield this.output.take();
  }

  private write(
    tokens: Uint32Array,
    starts: Uint32Array,
    lengths: Uint32Array,
    keys: Uint32Array,
    separator: number,
  ): void {
    const { output, name, cache } = this;
    for (let token = 0; token < starts.length; token++) {
      output.copy(name, 0, name.length);
      cache.copyTo(output, keys[tokens[token]]);
      output.writeNumber(starts[token]);
      output.writeByte(separator);
      output.writeNumber(starts[token] + lengths[tokens[token]]);
      cache.copyTo(output, keys[tokens[token]] + 1);
    }
  }
}

/** Every token in order, with its place in its document. */
export const tokens = defineAnalysis({
  name: 'tokenize',
  options: {},
  readsNegation: true,
  compute(corpus): Table<TokenRow, Sizes> {
    const runs = runsOf(corpus, { document: '', end: 0 });
    const firsts = runs.map(({ from }) => from);
    return {
      columns: COLUMNS,
      rowCount: corpus.tokens.length,
      rowAt(token) {
        const run = runs[lastAtMost(firsts, token)];
        return rowOf(corpus, run, token - run.from);
      },
      placeOf: (token) => [token, token + 1],
      summary: { documents: corpus.documents.length, tokens: corpus.tokens.length },
    };
  },
  stream() {
    const [reached, summary, writer] = [{ document: '', end: 0 }, { documents: 0, tokens: 0 }, new LineWriter()];
    return {
      columns: COLUMNS,
      summary,
      *add(batch) {
        summary.documents += batch.documents.length;
        summary.tokens += batch.tokens.length;
        for (const run of runsOf(batch, reached))
          for (let index = 0; index < run.starts.length; index++) yield rowOf(batch, run, index);
      },
      lines: (batch, format) => writer.lines(batch, runsOf(batch, reached), format),
      finish: () => [],
    };
  },
});
