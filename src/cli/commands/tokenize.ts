import type { Command } from 'commander';
import { ByteCache, ByteWriter } from '../../base/bytes.ts';
import type { Row } from '../../base/result.ts';
import { type Batch, forEachDocument, spaceBefore } from '../../corpus/batch.ts';
import { DELIMITED, rowFormatter } from '../../formats/rows.ts';
import { addInput, type InputFlags, openInput } from '../input.ts';
import { addOutput, formatOf, type OutputFlags, topOf, writeRows } from '../output.ts';
import { write } from '../targets.ts';

const COLUMNS = ['document', 'surface', 'lemma', 'pos', 'reading', 'start', 'end', 'normal', 'wordClass'];
const TOKENS_AT_ONCE = 2048;

/** Some tokens of one document, with where each starts in it. */
interface Run {
  batch: Batch;
  document: string;
  from: number;
  starts: number[];
}

async function* runsOf(
  batches: AsyncIterable<Batch>,
  summary: { documents: number; tokens: number },
): AsyncGenerator<Run[]> {
  let [document, end] = ['', 0];
  for await (const batch of batches) {
    summary.documents += batch.documents.length;
    summary.tokens += batch.tokens.length;
    const ranges: number[][] = [];
    forEachDocument(batch, (...range) => ranges.push(range));
    let [runs, size]: [Run[], number] = [[], 0];
    for (const [index, first, last] of ranges) {
      if (index >= 0) [document, end] = [batch.documents[index].name, 0];
      for (let from = first; from < last; from += TOKENS_AT_ONCE) {
        const starts: number[] = [];
        for (let token = from; token < Math.min(last, from + TOKENS_AT_ONCE); token++) {
          end += spaceBefore(batch, token).length;
          starts.push(end);
          end += batch.types[batch.tokens[token]].surface.length;
        }
        runs.push({ batch, document, from, starts });
        size += starts.length;
        if (size < TOKENS_AT_ONCE) continue;
        yield runs;
        [runs, size] = [[], 0];
      }
    }
    if (size > 0) yield runs;
  }
}

async function* rowsOf(blocks: AsyncIterable<Run[]>): AsyncGenerator<Row[]> {
  for await (const runs of blocks) {
    yield runs.flatMap(({ batch: { types, tokens }, document, from, starts }) =>
      starts.map((start, index) => {
        const { surface, lemma, pos, reading, normal, wordClass } = types[tokens[from + index]];
        return { document, surface, lemma, pos, reading, start, end: start + surface.length, normal, wordClass };
      }),
    );
  }
}

/** The same rows as bytes, with each type's cells written once a batch and then copied: a row object takes longer than its token did. */
async function* linesOf(blocks: AsyncIterable<Run[]>, format: keyof typeof DELIMITED): AsyncGenerator<Uint8Array> {
  const { separator, lineEnd, cellText } = DELIMITED[format];
  const [output, fixed] = [new ByteWriter(), new ByteWriter()];
  let [cached, cache]: [Batch | undefined, ByteCache] = [undefined, new ByteCache(0)];
  output.write(rowFormatter(format, COLUMNS).head());
  for await (const runs of blocks) {
    for (const { batch, document, from, starts } of runs) {
      if (batch !== cached) [cached, cache] = [batch, new ByteCache(2 * batch.types.length)];
      fixed.take();
      fixed.write(separator + cellText(document));
      for (let index = 0; index < starts.length; index++) {
        const type = batch.tokens[from + index];
        const { surface, lemma, pos, reading, normal, wordClass } = batch.types[type];
        output.copy(fixed, 1, fixed.length - 1);
        while (!cache.copyTo(output, 2 * type))
          cache.set(2 * type, ['', surface, lemma, pos, reading, ''].map(cellText).join(separator));
        output.writeNumber(starts[index]);
        output.copy(fixed, 0, 1);
        output.writeNumber(starts[index] + surface.length);
        while (!cache.copyTo(output, 2 * type + 1))
          cache.set(2 * type + 1, ['', normal, wordClass].map(cellText).join(separator) + lineEnd);
      }
    }
    yield output.take();
  }
  yield output.take();
}

export function configure(command: Command): void {
  addInput(command);
  addOutput(command);
  command.action(async (paths: string[], flags: InputFlags & OutputFlags) => {
    const summary = { documents: 0, tokens: 0 };
    const runs = runsOf((await openInput(paths, flags)).batches, summary);
    const format = formatOf(flags);
    if ((format === 'tsv' || format === 'csv') && topOf(flags) === 0) return write(flags.output, linesOf(runs, format));
    await writeRows(flags, {
      columns: COLUMNS,
      blocks: rowsOf(runs),
      summary: () => summary,
      options: { lang: flags.lang },
    });
  });
}
