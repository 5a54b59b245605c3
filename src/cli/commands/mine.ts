import type { Command } from 'commander';
import { firstRows, type Row, type Table } from '../../base/result.ts';
import type { Batch } from '../../corpus/batch.ts';
import { Miner, type MiningName } from '../../parse/mine.ts';
import { MINING_OPTIONS, MININGS } from '../../parse/mining.ts';
import { loadParser } from '../../parse/parser.ts';
import { SKETCH_OPTIONS, sketchTable } from '../../parse/sketch.ts';
import { addFlags, MODEL_FLAG, note } from '../flags.ts';
import { addInput, type InputFlags, openInput, openWhole } from '../input.ts';
import { addOutput, inBlocks, type OutputFlags, topOf, writeChart, writeRows, writeTable } from '../output.ts';

type Flags = InputFlags & OutputFlags & { model?: string };

async function* minedRows(miner: Miner, batches: AsyncIterable<Batch>): AsyncGenerator<Row[]> {
  for await (const batch of batches) yield* inBlocks(miner.add(batch));
  yield* inBlocks(miner.finish());
  if (miner.summary.matches === 0) note('Nothing was found. Only Japanese is parsed.');
}

export function configure(command: Command): void {
  for (const [name, { summary, options }] of Object.entries(MININGS)) {
    const declared = { ...options, ...MINING_OPTIONS };
    const mining = command
      .command(name)
      .description(summary)
      .option(...MODEL_FLAG);
    addFlags(mining, declared);
    addInput(mining);
    addOutput(mining);
    mining.action(async (paths: string[], flags: Flags) => {
      const { batches, values } = await openInput(paths, flags, declared);
      const miner = new Miner(name as MiningName, await loadParser({ model: flags.model }), values);
      await writeRows(flags, {
        columns: miner.columns,
        blocks: minedRows(miner, batches),
        summary: () => miner.summary,
        options: miner.options,
      });
    });
  }

  const { word: argument, ...others } = SKETCH_OPTIONS;
  const sketch = command.command('sketch').description('what is done to a word, what it does and what describes it');
  addFlags(sketch.argument('<WORD>', argument.description).option(...MODEL_FLAG), others);
  addInput(sketch);
  addOutput(sketch, { plots: true });
  sketch.action(async (word: string, paths: string[], flags: Flags) => {
    const { corpus, values } = await openWhole(paths, flags, others);
    const options = { ...values, word, top: topOf(flags) };
    const table = sketchTable(corpus, await loadParser({ model: flags.model }), options);
    await writeChart(flags.plot, (charts) =>
      charts.sketchChart({
        rows: firstRows(table, 0),
        summary: table.summary,
        options,
      }),
    );
    await writeTable(flags, table as Table<object> as Table, options);
    if (table.rowCount === 0) note(`Nothing was found for ${word}. Only Japanese is parsed.`);
  });
}
