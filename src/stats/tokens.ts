import { lastAtMost } from '../base/arrays.ts';
import { ByteCache, ByteWriter } from '../base/bytes.ts';
import { ROWS_AT_ONCE, type Table } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { type Batch, forEachDocument, spaceBefore } from '../corpus/batch.ts';
import type { Delimited } from '../formats/rows.ts';
import type { WordType } from '../tokenize/types.ts';

const COLUMNS = ['document', 'surface', 'lemma', 'pos', 'reading', 'start', 'end', 'normal', 'wordClass'];

type TokenRow = Pick<WordType, 'surface' | 'lemma' | 'pos' | 'reading' | 'normal' | 'wordClass'> & {
  document: string;
  start: number;
  end: number;
};
type Sizes = { documents: number; tokens: number };

/** Where a stream has got to: a document may go on in the next batch. */
type Reached = { document: string; end: number };

/** Some tokens of one document, with where each starts in it. */
type Run = { document: string; from: number; starts: Uint32Array };

function runsOf(batch: Batch, reached: Reached): Run[] {
  const [runs, starts] = [[] as Run[], new Uint32Array(batch.tokens.length)];
  const lengths = Uint32Array.from(batch.types, ({ surface }) => surface.length);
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
  const [{ surface, lemma, pos, reading, normal, wordClass }, start] = [types[tokens[from + index]], starts[index]];
  return { document, surface, lemma, pos, reading, start, end: start + surface.length, normal, wordClass };
}

/** The rows as bytes, with each type's cells written once a batch and then copied: a row object takes longer than its token did. */
function* linesOf(
  batch: Batch,
  runs: Run[],
  { separator, lineEnd, cellText }: Delimited,
  output: ByteWriter,
): Generator<Uint8Array> {
  const [fixed, cache] = [new ByteWriter(), new ByteCache(2 * batch.types.length)];
  const writeLine = (type: number, start: number): void => {
    const { surface, lemma, pos, reading, normal, wordClass } = batch.types[type];
    output.copy(fixed, 1, fixed.length - 1);
    while (!cache.copyTo(output, 2 * type))
      cache.set(2 * type, ['', surface, lemma, pos, reading, ''].map(cellText).join(separator));
    output.writeNumber(start);
    output.copy(fixed, 0, 1);
    output.writeNumber(start + surface.length);
    while (!cache.copyTo(output, 2 * type + 1))
      cache.set(2 * type + 1, ['', normal, wordClass].map(cellText).join(separator) + lineEnd);
  };
  for (const { document, from, starts } of runs) {
    fixed.take();
    fixed.write(separator + cellText(document));
    for (let index = 0; index < starts.length; index++) {
      writeLine(batch.tokens[from + index], starts[index]);
      if ((from + index + 1) % ROWS_AT_ONCE === 0) yield output.take();
    }
  }
  yield output.take();
}

/** Every token in order, with its place in its document. */
export const tokens = defineAnalysis({
  name: 'tokenize',
  options: {},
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
    const [reached, summary, output] = [{ document: '', end: 0 }, { documents: 0, tokens: 0 }, new ByteWriter()];
    return {
      columns: COLUMNS,
      summary,
      *add(batch) {
        summary.documents += batch.documents.length;
        summary.tokens += batch.tokens.length;
        for (const run of runsOf(batch, reached))
          for (let index = 0; index < run.starts.length; index++) yield rowOf(batch, run, index);
      },
      lines: (batch, format) => linesOf(batch, runsOf(batch, reached), format, output),
      finish: () => [],
    };
  },
});
