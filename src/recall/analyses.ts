import { lastAtMost, sum } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { flag, resolveOptions, share, text, type ValuesOf } from '../base/options.ts';
import type { Result } from '../base/result.ts';
import { parseTimes } from '../formats/dates.ts';
import { areaUnderCurve, logLoss } from '../learn/metrics.ts';
import { History, type Memory, type Target } from './history.ts';
import { DAY, type ReviewLog } from './log.ts';
import { say } from './messages.ts';
import { fitTargets, RECALL_OPTIONS, type RecallModel, scoreOf } from './model.ts';

export const DUE_OPTIONS = {
  retention: share(say('retentionHelp'), 0.9),
  at: text(say('atHelp'), 'TIME'),
  all: flag(say('allHelp')),
  ...RECALL_OPTIONS,
};

type Given<Declared extends typeof RECALL_OPTIONS> = Partial<ValuesOf<Declared>> & { model?: RecallModel };
const mean = (values: number[]): number => sum(values) / values.length;

/** A learner's forgetting model, from the whole log. */
export const fitRecall = (log: ReviewLog, options?: Partial<ValuesOf<typeof RECALL_OPTIONS>>): RecallModel =>
  fitTargets(new History(log).targets, options);

const TRAINING_SHARE = 0.8;
type Scores = { logLoss: number; auc: number };
export type RecallEvaluation = Result<
  { card: string; time: string; predicted: number; recalled: boolean },
  Scores & { targets: number; baselines: Record<'constant' | 'fsrs', Scores> }
>;

function tooShort(): InputError {
  return new InputError(say('historyTooShort'));
}

/** Fits on the first 80% of the reviews by time and predicts the rest, beside the constant and FSRS's defaults. */
export function evaluateRecall(log: ReviewLog, given: Partial<ValuesOf<typeof RECALL_OPTIONS>> = {}): RecallEvaluation {
  const options = resolveOptions(RECALL_OPTIONS, given);
  const { reviews, targets } = new History(log);
  const cut = reviews[Math.floor(TRAINING_SHARE * reviews.length)]?.time;
  const [train, test] = [
    targets.filter(({ review }) => review.time < cut),
    targets.filter(({ review }) => review.time >= cut),
  ];
  if (test.length === 0) throw tooShort();
  const model = fitTargets(train, options);
  const outcomes = test.map(({ recalled }) => recalled);
  const scores = (predicted: number[]): Scores => ({
    logLoss: logLoss(predicted, outcomes),
    auc: areaUnderCurve(predicted, outcomes),
  });
  const constant = (sum(train.map(({ recalled }) => recalled)) + 0.9) / (train.length + 1);
  const rows = test.map((target) => ({
    card: target.review.card,
    time: new Date(target.review.time).toISOString(),
    predicted: scoreOf(model, target)(target.days),
    recalled: target.recalled === 1,
  }));
  const baselines = { constant: scores(test.map(() => constant)), fsrs: scores(test.map(({ fsrs }) => fsrs)) };
  return {
    rows,
    summary: { ...scores(rows.map(({ predicted }) => predicted)), targets: test.length, baselines },
    options,
  };
}

/** Memories are grouped by FSRS's stability in days, and reviews by the days since the last. */
const STRENGTHS = { fresh: 0, young: 3, settled: 15, old: 60 };
const GAPS = [0, 1.5, 3, 6, 12, 24, 48, 96, 192, 384, 768];
const CURVE_SAMPLE = 300;

export type ForgettingCurves = Result<
  { memory: string; days: number; reviews: number; predicted: number; observed: number },
  { curves: { memory: string; points: [days: number, recall: number][] }[] }
>;

/** For memories of each strength: the mean curve that the model gives them, and what happened at each gap. */
export function forgettingCurves(
  log: ReviewLog,
  { model, ...given }: Given<typeof RECALL_OPTIONS> = {},
): ForgettingCurves {
  const options = resolveOptions(RECALL_OPTIONS, given);
  const { targets } = new History(log);
  if (targets.length === 0) throw tooShort();
  const fitted = model ?? fitTargets(targets, options);
  const longest = targets.reduce((most, { days }) => Math.max(most, days), 10);
  const result: ForgettingCurves = { rows: [], summary: { curves: [] }, options };
  const bounds = Object.values(STRENGTHS);
  Object.keys(STRENGTHS).forEach((memory, strength) => {
    const own = targets.filter(({ stability }) => lastAtMost(bounds, stability) === strength);
    if (own.length === 0) return;
    for (const gap of GAPS.keys()) {
      const near = own.filter(({ days }) => lastAtMost(GAPS, days) === gap);
      const meanOf = (value: (target: Target) => number): number => mean(near.map(value));
      if (near.length === 0) continue;
      const predicted = meanOf((target) => scoreOf(fitted, target)(target.days));
      result.rows.push({
        memory,
        days: meanOf(({ days }) => days),
        reviews: near.length,
        predicted,
        observed: meanOf(({ recalled }) => recalled),
      });
    }
    const curves = own
      .filter((_, index) => index % Math.ceil(own.length / CURVE_SAMPLE) === 0)
      .map((target) => scoreOf(fitted, target));
    const steps = Array.from({ length: 41 }, (_, step) => 0.5 * (2 * longest) ** (step / 40));
    result.summary.curves.push({
      memory,
      points: steps.map((days) => [days, mean(curves.map((curve) => curve(days)))]),
    });
  });
  return result;
}

const MAX_DAYS = 36_500;
const LEARNED_DAYS = 60;
/** Wrong on three of the last six days that it was asked. */
const keepsFailing = ({ recentLapses }: Memory): boolean =>
  (recentLapses & 0b111111).toString(2).replaceAll('0', '').length >= 3;

/** When recall falls to the retention, by bisection on the logarithm of the days. */
function daysUntil(recallAfter: (days: number) => number, retention: number): number {
  let [low, high] = [1 / 24, MAX_DAYS];
  while (high > low * 1.001) {
    const middle = Math.sqrt(low * high);
    if (recallAfter(middle) > retention) low = middle;
    else high = middle;
  }
  return high;
}

export type DueCards = Result<
  { card: string; recall: number; due: string; label: string; reason: string },
  { cards: number; due: number; meanRecall: number; notes: string[] }
>;

/** The cards whose recall has fallen to the retention, the weakest first, and those that keep failing. */
export function dueCards(log: ReviewLog, { model, ...given }: Given<typeof DUE_OPTIONS> = {}): DueCards {
  const options = resolveOptions(DUE_OPTIONS, given);
  const now = options.at === undefined ? Date.now() : parseTimes([options.at], () => say('timeAsked'))[0];
  const untrained = (log.untrained ?? []).map((review) => ({ ...review, isEstimated: true }));
  const history = new History(
    { ...log, reviews: [...log.reviews, ...untrained].filter(({ time }) => time <= now) },
    now,
  );
  const fitted = model ?? fitTargets(history.targets, { seed: options.seed });
  const all = [...history.memories]
    .filter(([card]) => !log.cards?.get(card)?.isPaused)
    .map(([card, memory]) => {
      const facts = history.factsNow(memory);
      const recallAfter = scoreOf(fitted, facts);
      const recall = recallAfter((now - memory.time) / DAY);
      const isLow = recall <= options.retention;
      const reason = keepsFailing(memory)
        ? say('keepsFailing')
        : !isLow
          ? ''
          : facts.stability >= LEARNED_DAYS
            ? say('longThoughtLearned')
            : say('fading');
      const due = new Date(memory.time + DAY * daysUntil(recallAfter, options.retention))
        .toISOString()
        .replace(/:\d\d\.\d+/, '');
      return { card, recall, due, label: log.cards?.get(card)?.label ?? '', reason };
    });
  const due = all.filter(({ reason }) => reason !== '');
  const later = options.at === undefined ? log.reviews.filter(({ time }) => time > now + DAY).length : 0;
  const notes = later > 0 ? [say('futureReviews', { count: later })] : [];
  const rows = (options.all ? all : due).sort((a, b) => a.recall - b.recall);
  return {
    rows,
    summary: { cards: all.length, due: due.length, meanRecall: mean(all.map(({ recall }) => recall)) || 0, notes },
    options,
  };
}
