import type { Command } from 'commander';
import { lastAtMost } from '../../base/arrays.ts';
import { type Batch, textOf } from '../../corpus/batch.ts';
import { rowFormatter } from '../../formats/rows.ts';
import { TREE_FORMATS } from '../../parse/formats.ts';
import { loadParser, makeChunks, type ParsedSentence, type Parser } from '../../parse/parser.ts';
import { sentenceTrees } from '../../parse/trees.ts';
import type { WordType } from '../../tokenize/types.ts';
import { MODEL_FLAG, note } from '../flags.ts';
import { addInput, type InputFlags, openInput } from '../input.ts';
import { say } from '../messages.ts';
import { addOutput, formatOf, type OutputFlags, writeChart } from '../output.ts';
import { write } from '../targets.ts';

type Sentence = ParsedSentence<WordType> & { document: string };

const FORMATS = [...Object.keys(TREE_FORMATS), 'json'];
const PLOTTED_SENTENCES = 20;
const CHARACTERS_AT_ONCE = 1 << 16;

async function* sentencesOf(batches: AsyncIterable<Batch>, parser: Parser): AsyncGenerator<Iterable<Sentence>> {
  let earlier = '';
  function* ofBatch(batch: Batch): Generator<Sentence> {
    for (const tree of sentenceTrees(batch, parser.treesOf(batch))) {
      const chunks = makeChunks(
        tree.map(({ start, words, head, score }) => ({
          text: textOf(batch, start, start + words.length),
          tokens: words,
          head,
          score,
        })),
      );
      const last = tree[tree.length - 1];
      const document = batch.documents[lastAtMost(batch.documentStarts, tree[0].start)]?.name ?? earlier;
      yield { document, text: textOf(batch, tree[0].start, last.start + last.words.length), chunks };
    }
    earlier = batch.documents.at(-1)?.name ?? earlier;
  }
  for await (const batch of batches) yield ofBatch(batch);
}

export function configure(command: Command): void {
  command.option(...MODEL_FLAG);
  addInput(command);
  addOutput(command, { formats: FORMATS, plots: true });
  command.action(async (paths: string[], flags: InputFlags & OutputFlags & { model?: string }) => {
    const format = formatOf(flags, FORMATS);
    const parser = await loadParser({ model: flags.model });
    const { batches } = await openInput(paths, { ...flags, recipe: parser.tokenizer.recipe });
    const json = format === 'json' ? rowFormatter('json', []) : undefined;
    const plotted: Sentence[] = [];
    let count = 0;
    async function* output(): AsyncGenerator<string> {
      let text = json?.head() ?? (format === 'xml' ? '<sentences>\n' : '');
      reading: for await (const sentences of sentencesOf(batches, parser)) {
        for (const sentence of sentences) {
          if (count === (flags.top || Infinity)) break reading;
          if (count++ < (flags.top || PLOTTED_SENTENCES)) plotted.push(sentence);
          text += json
            ? json.rows([sentence as never])
            : TREE_FORMATS[format as keyof typeof TREE_FORMATS](sentence.chunks);
          if (text.length < CHARACTERS_AT_ONCE) continue;
          yield text;
          text = '';
        }
      }
      yield text +
        (json?.tail({ sentences: count }, { model: flags.model }) ?? (format === 'xml' ? '</sentences>\n' : ''));
    }
    await write(flags.output, output());
    if (flags.plot === undefined) return;
    await writeChart(flags.plot, (charts) => charts.treeChart(plotted));
    if (count > plotted.length) note(say('plottedFirst', { path: flags.plot, shown: plotted.length, count }));
  });
}
