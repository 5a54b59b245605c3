import type { Command } from 'commander';
import { readAsset } from '#platform';
import { UsageError } from '../../base/errors.ts';
import type { Options } from '../../base/options.ts';
import { readReviewFile, syncWanikani } from '../../node/reviews.ts';
import { DUE_OPTIONS, dueCards, evaluateRecall, fitRecall, forgettingCurves } from '../../recall/analyses.ts';
import type { ReviewLog } from '../../recall/log.ts';
import { openRecallModel, packRecallModel, RECALL_OPTIONS } from '../../recall/model.ts';
import { TABLE_OPTIONS } from '../../recall/table.ts';
import { addFlags, ENCODING, note, SHEET, valuesOf } from '../flags.ts';
import { say } from '../messages.ts';
import { addOutput, formatOf, type OutputFlags, writeChart, writeResult } from '../output.ts';
import { write } from '../targets.ts';

type Flags = OutputFlags & { model?: string };
const READING = { ...TABLE_OPTIONS, sheet: SHEET, encoding: ENCODING };
const MODEL_FLAG = ['-m, --model <MODEL>', say('recallModelHelp')] as const;

/** A command that reads a log and acts on it with the values of its declared options. */
function onLog(
  command: Command,
  declared: Options,
  act: (log: ReviewLog, options: object, flags: Flags) => Promise<void>,
): Command {
  addFlags(command.argument('<LOG>', say('logHelp')), declared);
  addFlags(command, READING, 'Input:');
  return command.action(async (path: string, flags: Flags) => {
    const model = flags.model && { model: openRecallModel(await readAsset(flags.model), flags.model) };
    await act(
      await readReviewFile(path, { ...valuesOf(READING, flags), onNote: note }),
      { ...valuesOf(declared, flags), ...model },
      flags,
    );
  });
}

export function configure(command: Command): void {
  const fit = command
    .command('fit')
    .description(say('recallFitCommand'))
    .requiredOption('-o, --output <MODEL>', say('saveHelp'));
  onLog(fit, RECALL_OPTIONS, async (log, options, { output }) => {
    await write(output, [packRecallModel(fitRecall(log, options))]);
    note(say('savedRecall', { path: output, reviews: log.reviews.length }));
  });

  const due = onLog(
    command
      .command('due')
      .description(say('dueCommand'))
      .option(...MODEL_FLAG),
    DUE_OPTIONS,
    async (log, options, flags) => {
      const result = dueCards(log, options);
      await writeResult(flags, ['card', 'recall', 'due', 'label', 'reason'], result);
      if (result.rows.length === 0) note(say('nothingDue'));
    },
  );
  addOutput(due);

  const curve = onLog(
    command
      .command('curve')
      .description(say('curveCommand'))
      .option(...MODEL_FLAG),
    RECALL_OPTIONS,
    async (log, options, flags) => {
      const result = forgettingCurves(log, options);
      await writeChart(flags.plot, (charts) => charts.forgettingChart(result));
      await writeResult(flags, ['memory', 'days', 'reviews', 'predicted', 'observed'], result);
    },
  );
  addOutput(curve, { plots: true });

  const evaluate = onLog(
    command.command('eval').description(say('recallEvalCommand')),
    RECALL_OPTIONS,
    async (log, options, flags) => {
      const result = evaluateRecall(log, options);
      await writeChart(flags.plot, (charts) => charts.calibrationChart(result));
      await writeResult(flags, ['card', 'time', 'predicted', 'recalled'], result);
      const { logLoss, baselines } = result.summary;
      if (formatOf(flags) !== 'json')
        note(
          say('logLosses', {
            ours: logLoss.toFixed(4),
            fsrs: baselines.fsrs.logLoss.toFixed(4),
            constant: baselines.constant.logLoss.toFixed(4),
          }),
        );
    },
  );
  addOutput(evaluate, { plots: true });

  command
    .command('sync')
    .description(say('syncCommand'))
    .requiredOption('--log <FILE>', say('syncLogHelp'))
    .option('--api <URL>', say('apiHelp'))
    .action(async ({ log, api }: { log: string; api?: string }) => {
      const token = process.env.WANIKANI_API_TOKEN;
      if (!token) throw new UsageError(say('needsToken'));
      const { added, reviews, isFirst } = await syncWanikani(log, { token, api });
      note(isFirst ? say('firstSnapshot', { log }) : say('addedReviews', { added, log, reviews }));
    });
}
