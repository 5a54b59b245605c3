import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { loadClassifier } from '../../api/classify.ts';
import { UsageError } from '../../base/errors.ts';
import { integer, names, refuseGiven, SEED } from '../../base/options.ts';
import { type Row, tableOf } from '../../base/result.ts';
import { type Classifier, packClassifier } from '../../classify/classifier.ts';
import { evaluateClassifier } from '../../classify/evaluate.ts';
import { type ExampleOptions, examplesOfSheet, type PlacedExample, readExamples } from '../../classify/read.ts';
import { splitExamples } from '../../classify/split.ts';
import {
  CLASSIFY_OPTIONS,
  type ClassifyOptions,
  compareSettings,
  FOLDS,
  trainClassifier,
} from '../../classify/train.ts';
import type { Text } from '../../classify/vectoriser.ts';
import { openContents } from '../../formats/contents.ts';
import { ENCODING } from '../../formats/reading-options.ts';
import { lineBlocks, textChunks } from '../../formats/text.ts';
import { fileError } from '../../node/errors.ts';
import { expandPaths } from '../../node/files.ts';
import { recordWrite } from '../../node/ledger.ts';
import type { UserWordOptions } from '../../tokenize/dictionary/user.ts';
import { addFlags, note, repeated } from '../flags.ts';
import { pathsOrStdin, readValues } from '../input.ts';
import { say } from '../messages.ts';
import { addOutput, inBlocks, type OutputFlags, writeChart, writeResult, writeRows, writeTable } from '../output.ts';
import { write } from '../targets.ts';
import {
  addUserWordFlags,
  DICTIONARY_FLAG,
  dictionaryOf,
  readUserWordFlags,
  type UserWordFlags,
} from '../user-words.ts';

type Flags = ExampleOptions & OutputFlags & UserWordFlags & { model: string; seed?: number };
const MODEL = ['-m, --model <MODEL>', say('classifierHelp')] as const;
const PARTS = ['train', 'valid', 'test'];

function withInput(command: Command): Command {
  command
    .argument('[INPUT...]', say('examplesHelp'))
    .option('--text <COLUMN>', say('textColumnHelp'), repeated)
    .option('--label <COLUMN>', say('labelColumnHelp'))
    .option('--sheet <NAME>', say('workbookSheetHelp'));
  addFlags(command, { encoding: ENCODING });
  return command;
}

const readingOf = ({ text, sheet, encoding }: ExampleOptions): ExampleOptions => ({
  text,
  sheet,
  encoding,
  onNote: note,
});

const examplesIn = (paths: string[], flags: ExampleOptions, columns = flags.columns): Promise<PlacedExample[]> =>
  readExamples(expandPaths(pathsOrStdin(paths), note), { ...readingOf(flags), label: flags.label, columns });

async function* labelled(classifier: Classifier, paths: string[], flags: Flags): AsyncGenerator<Row[]> {
  const options = { ...flags, columns: classifier.meta.columns, onNote: note };
  function* rowsOf(texts: Text[]): Generator<Row> {
    for (const example of texts) {
      const { label, probability } = classifier.predict(example);
      yield { label, probability, text: example.text };
    }
  }
  const files = expandPaths(pathsOrStdin(paths), note);
  // Lines from a pipe are answered as they come, so it is not held up to see what else it might be.
  const isLines =
    files.length === 1 &&
    files[0].name === 'standard input' &&
    (flags.text ?? flags.sheet ?? flags.label ?? options.columns[0]) === undefined;
  const contents = isLines
    ? [{ name: files[0].name, content: { kind: 'text' as const, chunks: textChunks(files[0], flags) } }]
    : openContents(files, options);
  for await (const { name, content } of contents) {
    if (content.kind === 'text') refuseGiven(flags, ['label'], say('onLinesOfText'));
    if (content.kind === 'corpus') throw new UsageError(say('corpusNotTexts', { name }));
    if (content.kind === 'sheet') yield* inBlocks(rowsOf(examplesOfSheet(content.sheet, options, false)));
    else
      for await (const block of lineBlocks(content.chunks, name))
        yield* inBlocks(
          rowsOf(
            block
              .replace(/\r?\n$/, '')
              .split(/\r\n?|\n/)
              .map((text) => ({ text })),
          ),
        );
  }
}

/** A setting is typed as the flags of `train`. */
async function parseSetting(typed: string): Promise<ClassifyOptions & UserWordOptions> {
  const parser = new Command().exitOverride().configureOutput({ outputError: () => {} });
  addFlags(parser, CLASSIFY_OPTIONS);
  addUserWordFlags(parser);
  const flags = parser.parse(typed.split(/\s+/).filter(Boolean), { from: 'user' }).opts();
  return { ...(await readValues(flags, CLASSIFY_OPTIONS)), ...(await readUserWordFlags(flags)) };
}

function addTraining(command: Command): void {
  const split = withInput(command.command('split').description(say('splitCommand'))).requiredOption(
    '-o, --output <DIR>',
    say('splitOutputHelp'),
  );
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

  const train = withInput(command.command('train').description(say('classifyTrainCommand')))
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

  const compare = withInput(command.command('compare').description(say('classifyCompareCommand')))
    .option('--first <FLAGS>', say('firstSettingHelp'), '')
    .option('--second <FLAGS>', say('secondSettingHelp'), '--features words');
  addFlags(compare, { folds: FOLDS, seed: SEED });
  addOutput(compare);
  compare.action(async (paths: string[], flags: Flags & { first: string; second: string; folds?: number }) => {
    const [first, second] = await Promise.all([flags.first, flags.second].map(parseSetting));
    const examples = await examplesIn(paths, flags, [first.columns ?? [], second.columns ?? []].flat());
    const { rows, summary, options } = await compareSettings(examples, [first, second], {
      folds: flags.folds,
      seed: flags.seed,
    });
    await writeResult(flags, ['fold', 'first', 'second'], { rows, summary, options });
  });
}

export function configure(command: Command): void {
  addTraining(command);
  const predict = withInput(command.command('predict').description(say('classifyPredictCommand')))
    .requiredOption(...MODEL)
    .option(...DICTIONARY_FLAG);
  addOutput(predict);
  predict.action(async (paths: string[], flags: Flags) => {
    const blocks = labelled(await loadClassifier(flags.model, dictionaryOf(flags)), paths, flags);
    await writeRows(flags, {
      columns: ['label', 'probability', 'text'],
      blocks,
      summary: () => ({}),
      options: { model: flags.model },
    });
  });

  const evaluate = withInput(command.command('eval').description(say('classifyEvalCommand')))
    .requiredOption(...MODEL)
    .option(...DICTIONARY_FLAG)
    .option('--mistakes', say('mistakesHelp'));
  addFlags(evaluate, { seed: SEED });
  addOutput(evaluate, { plots: true });
  evaluate.action(async (paths: string[], flags: Flags & { mistakes?: boolean }) => {
    const classifier = await loadClassifier(flags.model, dictionaryOf(flags));
    const result = evaluateClassifier(classifier, await examplesIn(paths, flags, classifier.meta.columns), {
      seed: flags.seed,
    });
    const { summary } = result;
    await writeChart(flags.plot, (charts) => charts.confusionChart(result));
    const [columns, rows] = flags.mistakes
      ? [['label', 'predicted', 'probability', 'text'], summary.mistakes]
      : [['label', 'precision', 'recall', 'f1', 'support'], result.rows];
    await writeTable(flags, tableOf(columns, rows as object[] as Row[], summary), result.options);
    note(
      say('accuracy', {
        accuracy: summary.accuracy.toFixed(3),
        low: summary.intervals.accuracy[0].toFixed(3),
        high: summary.intervals.accuracy[1].toFixed(3),
      }),
    );
  });

  const explain = command
    .command('explain')
    .description(say('explainCommand'))
    .argument('[TEXT]')
    .requiredOption(...MODEL)
    .option(...DICTIONARY_FLAG);
  addFlags(explain, { each: integer(say('eachHelp'), 10, 1) });
  addOutput(explain, { plots: true });
  explain.action(async (text: string | undefined, flags: Flags & { each?: number }) => {
    if (text !== undefined) refuseGiven(flags, ['each'], say('whenExplainingText'));
    const classifier = await loadClassifier(flags.model, dictionaryOf(flags));
    const rows = text === undefined ? classifier.topWeights(flags.each) : classifier.explain(text);
    const bars = rows.slice(0, 200).map(({ label, feature, weight }, index) => ({
      label: feature,
      value: weight,
      heading: label === rows[index - 1]?.label ? undefined : label,
    }));
    await writeChart(flags.plot, (charts) => charts.barChart(say('logOdds'), bars));
    await writeTable(
      { top: 0, ...flags },
      tableOf(
        ['label', 'feature', 'weight'],
        rows as object[] as Row[],
        text === undefined ? {} : classifier.predict(text),
      ),
      { text },
    );
  });

  command
    .command('export')
    .description(say('classifyExportCommand'))
    .requiredOption(...MODEL)
    .option(...DICTIONARY_FLAG)
    .requiredOption('-o, --output <FILE>', say('writeHelp'))
    .action(async (flags: Flags) => {
      await write(flags.output, [
        packClassifier(await loadClassifier(flags.model, dictionaryOf(flags)), { compact: true }),
      ]);
    });
}
