import type { Command } from 'commander';
import type { Row } from '../../base/result.ts';
import { type Batch, spaceBefore } from '../../corpus/batch.ts';
import { addInput, type InputFlags, openInput } from '../input.ts';
import { addOutput, checkTargets, type OutputFlags, writeRows } from '../output.ts';

const COLUMNS = ['document', 'surface', 'lemma', 'pos', 'reading', 'start', 'end'];
const ROWS_AT_ONCE = 512;

async function* tokenRows(
  batches: AsyncIterable<Batch>,
  summary: { documents: number; tokens: number },
): AsyncGenerator<Row[]> {
  let document = '';
  let end = 0;
  for await (const batch of batches) {
    const { types, tokens, documents, documentStarts } = batch;
    summary.documents += documents.length;
    summary.tokens += tokens.length;
    let next = 0;
    let rows: Row[] = [];
    for (let token = 0; token <= tokens.length; token++) {
      for (; next < documents.length && documentStarts[next] === token; next++) {
        document = documents[next].name;
        end = 0;
      }
      if (rows.length === ROWS_AT_ONCE || (token === tokens.length && rows.length > 0)) {
        yield rows;
        rows = [];
      }
      if (token === tokens.length) break;
      const { surface, lemma, pos, reading } = types[tokens[token]];
      const start = end + spaceBefore(batch, token).length;
      end = start + surface.length;
      rows.push({ document, surface, lemma, pos, reading, start, end });
    }
  }
}

export function configure(command: Command): void {
  addInput(command);
  addOutput(command);
  command.action(async (paths: string[], flags: InputFlags & OutputFlags) => {
    checkTargets(flags, paths);
    const { batches } = await openInput(paths, flags);
    const summary = { documents: 0, tokens: 0 };
    await writeRows(flags, {
      columns: COLUMNS,
      blocks: tokenRows(batches, summary),
      summary: () => summary,
      options: { lang: flags.lang },
    });
  });
}
