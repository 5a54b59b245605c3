import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { UsageError } from '../../base/errors.ts';
import { names, SEED } from '../../base/options.ts';
import { packClassifier } from '../../classify/classifier.ts';
import { splitExamples } from '../../classify/split.ts';
import { CLASSIFY_OPTIONS, trainClassifier } from '../../classify/train.ts';
import { fileError } from '../../node/errors.ts';
import { recordWrite } from '../../node/ledger.ts';
import { addFlags, note } from '../flags.ts';
import { readValues } from '../input.ts';
import { say } from '../messages.ts';
import { addNeed, NEEDS, type NeedFlags } from '../needs.ts';
import { type OutputFlags, writeChart } from '../output.ts';
import { write } from '../targets.ts';
import { addUserWordFlags, readUserWordFlags } from '../user-words.ts';

type Flags = NeedFlags & OutputFlags & { seed?: number };
const PARTS = ['train', 'valid', 'test'];
const examplesIn = NEEDS.examples.read;

export async function configure(command: Command): Promise<void> {
  const split = command.command('split').description(say('splitCommand'));
  await addNeed(split.requiredOption('-o, --output <DIR>', say('splitOutputHelp')), 'examples');
  addFlags(split, {
    shares: names(say('sharesHelp')),
    columns: names(say('keptColumnsHelp')),
    seed: SEED,
  });
  split.action(async (paths: string[], flags: Flags & { output: string; shares?: string[] }) => {
    const shares = flags.shares?.map(Number) ?? [80, 10, 10];
    if (shares.length !== 3 || !shares.every((share) => share >= 0) || !(shares[0] > 0))
      throw new UsageError(say('badShares'));
    const parts = splitExamples(await examplesIn(paths, flags), { shares, seed: flags.seed });
    try {
      mkdirSync(flags.output, { recursive: true });
    } catch (error) {
      throw fileError('write', flags.output, error);
    }
    const { default: Papa } = await import('papaparse');
    const columns = flags.columns ?? [];
    const targets = PARTS.map((name) => join(flags.output, `${name}.tsv`));
    for (const target of targets) recordWrite(target);
    for (const [index, examples] of parts.entries()) {
      const rows = examples.map(({ label, text, values }) => [
        label,
        text,
        ...columns.map((column) => values?.[column]),
      ]);
      await write(targets[index], [
        Papa.unparse(columns.length > 0 ? [['label', 'text', ...columns], ...rows] : rows, {
          delimiter: '\t',
          newline: '\n',
        }),
        '\n',
      ]);
    }
    note(
      say('wroteParts', {
        parts: parts.map((part, index) => say('countToFile', { count: part.length, path: targets[index] })).join(', '),
      }),
    );
  });

  const train = (await addNeed(command.command('train').description(say('classifyTrainCommand')), 'examples'))
    .requiredOption('-o, --output <MODEL>', say('saveHelp'))
    .option('--valid <FILE>', say('validHelp'))
    .option('--plot <FILE.svg>', say('tuningPlotHelp'));
  addFlags(train, CLASSIFY_OPTIONS);
  addUserWordFlags(train);
  train.action(async (paths: string[], flags: Flags & { valid?: string }) => {
    const examples = await examplesIn(paths, flags);
    const valid = flags.valid === undefined ? undefined : await examplesIn([flags.valid], flags);
    const { classifier, cost, trials } = await trainClassifier(examples, {
      ...(await readValues(flags, CLASSIFY_OPTIONS)),
      valid,
      ...(await readUserWordFlags(flags)),
    });
    await write(flags.output, [packClassifier(classifier)]);
    const chosen = trials.find((trial) => trial.cost === cost);
    if (chosen) await writeChart(flags.plot, (charts) => charts.tuningChart(trials, cost));
    const verdict = chosen ? say('tuningVerdict', { accuracy: chosen.accuracy.toFixed(3), cost }) : say('tooFewToTune');
    note(
      say('savedClassifier', {
        path: flags.output,
        texts: examples.length,
        classes: classifier.meta.labels.length,
        verdict,
      }),
    );
  });

  (await addNeed(command.command('export').description(say('classifyExportCommand')), 'classifier'))
    .requiredOption('-o, --output <FILE>', say('writeHelp'))
    .action(async (flags: Flags) =>
      write(flags.output, [packClassifier(await NEEDS.classifier.read([], flags), { compact: true })]),
    );
}
