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
import { addOutput, formatOf, type OutputFlags, writeChart, writeResult } from '../output.ts';
import { write } from '../targets.ts';

type Flags = OutputFlags & { model?: string };
const READING = { ...TABLE_OPTIONS, sheet: SHEET, encoding: ENCODING };
const MODEL_FLAG = ['-m, --model <MODEL>', 'from recall fit (default: fit one now)'] as const;

/** A command that reads a log and acts on it with the values of its declared options. */
function onLog(
  command: Command,
  declared: Options,
  act: (log: ReviewLog, options: object, flags: Flags) => Promise<void>,
): Command {
  addFlags(
    command.argument('<LOG>', "an Anki package or collection, a log from recall sync, FSRS's CSV or a table"),
    declared,
  );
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
    .description('fit your forgetting model')
    .requiredOption('-o, --output <MODEL>', 'where to save it');
  onLog(fit, RECALL_OPTIONS, async (log, options, { output }) => {
    await write(output, [packRecallModel(fitRecall(log, options))]);
    note(`Saved ${output}, fitted to ${log.reviews.length} reviews.`);
  });

  const due = onLog(
    command
      .command('due')
      .description('what to review now')
      .option(...MODEL_FLAG),
    DUE_OPTIONS,
    async (log, options, flags) => {
      const result = dueCards(log, options);
      await writeResult(flags, ['card', 'recall', 'due', 'label', 'reason'], result);
      if (result.rows.length === 0) note('Nothing is due.');
    },
  );
  addOutput(due);

  const curve = onLog(
    command
      .command('curve')
      .description('your forgetting curves beside what happened')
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
    command.command('eval').description('score the model on the last fifth of the log'),
    RECALL_OPTIONS,
    async (log, options, flags) => {
      const result = evaluateRecall(log, options);
      await writeChart(flags.plot, (charts) => charts.calibrationChart(result));
      await writeResult(flags, ['card', 'time', 'predicted', 'recalled'], result);
      const { logLoss, baselines } = result.summary;
      if (formatOf(flags) !== 'json')
        note(
          `Log loss, where lower is better: kotolab ${logLoss.toFixed(4)}, FSRS's defaults ${baselines.fsrs.logLoss.toFixed(4)}, the constant ${baselines.constant.logLoss.toFixed(4)}.`,
        );
    },
  );
  addOutput(evaluate, { plots: true });

  command
    .command('sync')
    .description(
      'add your WaniKani reviews to a log, using the token in WANIKANI_API_TOKEN; history starts with the first sync',
    )
    .requiredOption('--log <FILE>', 'where the history is kept')
    .option('--api <URL>', "another address than WaniKani's own")
    .action(async ({ log, api }: { log: string; api?: string }) => {
      const token = process.env.WANIKANI_API_TOKEN;
      if (!token) throw new UsageError("Set WANIKANI_API_TOKEN to a read-only token from WaniKani's settings.");
      const { added, reviews, isFirst } = await syncWanikani(log, { token, api });
      note(
        isFirst
          ? `Saved a first snapshot in ${log}. WaniKani keeps no past reviews, so your history starts now: sync again after each session.`
          : `Added ${added} review(s); ${log} has ${reviews}.`,
      );
    });
}
