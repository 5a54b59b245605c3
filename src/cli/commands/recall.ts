import type { Command } from 'commander';
import { UsageError } from '../../base/errors.ts';
import { syncWanikani } from '../../node/reviews.ts';
import { fitRecall } from '../../recall/analyses.ts';
import { packRecallModel, RECALL_OPTIONS } from '../../recall/model.ts';
import { addFlags, note, valuesOf } from '../flags.ts';
import { say } from '../messages.ts';
import { addNeed, NEEDS, type NeedFlags } from '../needs.ts';
import { write } from '../targets.ts';

export async function configure(command: Command): Promise<void> {
  const fit = command
    .command('fit')
    .description(say('recallFitCommand'))
    .requiredOption('-o, --output <MODEL>', say('saveHelp'));
  addFlags(fit, RECALL_OPTIONS);
  await addNeed(fit, 'log');
  fit.action(async (path: string, flags: NeedFlags & { output: string }) => {
    const log = await NEEDS.log.read([path], flags);
    await write(flags.output, [packRecallModel(fitRecall(log, valuesOf(RECALL_OPTIONS, flags)))]);
    note(say('savedRecall', { path: flags.output, reviews: log.reviews.length }));
  });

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
