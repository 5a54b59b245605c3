import { readAsset } from '#platform';
import { type Option, text } from '../base/options.ts';
import { defineQuestion, withColumns } from '../base/question.ts';
import { DUE_OPTIONS, dueCards, evaluateRecall, forgettingCurves } from './analyses.ts';
import type { ReviewLog } from './log.ts';
import { say } from './messages.ts';
import { openRecallModel, RECALL_OPTIONS } from './model.ts';

const MODEL: Option<string | undefined> = { ...text(say('recallModelHelp'), 'MODEL'), input: 'path', short: 'm' };

async function withModel<Values>({ model, ...values }: Values & { model?: string }): Promise<object> {
  return model ? { ...values, model: openRecallModel(await readAsset(model), model) } : values;
}

export const dueQuestion = defineQuestion({
  options: { ...DUE_OPTIONS, model: MODEL },
  answer: async ([log]: [ReviewLog], values) =>
    withColumns(['card', 'recall', 'due', 'label', 'reason'], dueCards(log, await withModel(values))),
});

export const curveQuestion = defineQuestion({
  options: { ...RECALL_OPTIONS, model: MODEL },
  answer: async ([log]: [ReviewLog], values) =>
    withColumns(['memory', 'days', 'reviews', 'predicted', 'observed'], forgettingCurves(log, await withModel(values))),
});

export const calibrationQuestion = defineQuestion({
  options: RECALL_OPTIONS,
  answer([log]: [ReviewLog], values, { onNote }) {
    const result = evaluateRecall(log, values);
    const { summary } = result;
    const [ours, fsrs, constant] = [summary, summary.baselines.fsrs, summary.baselines.constant].map(({ logLoss }) =>
      logLoss.toFixed(4),
    );
    onNote(say('logLosses', { ours, fsrs, constant }));
    return withColumns(['card', 'time', 'predicted', 'recalled'], result);
  },
});
