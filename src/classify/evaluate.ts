import { InputError } from '../base/errors.ts';
import type { Result } from '../base/result.ts';
import { bootstrapIntervals, bootstrapWeight, type ClassScores, scoresOf } from '../learn/metrics.ts';
import type { Classifier } from './classifier.ts';
import { say } from './messages.ts';
import { type Example, withUsualLabels } from './split.ts';

export interface EvaluationSummary {
  accuracy: number;
  macroF1: number;
  /** With one label for each text, this is the accuracy. */
  microF1: number;
  macroPrecision: number;
  macroRecall: number;
  /** The middle 95% by the Bayesian bootstrap. */
  intervals: Record<'accuracy' | 'macroF1', [number, number]>;
  /** True classes down and predicted ones across, in the order of the rows. */
  confusion: number[][];
  mistakes: { label: string; predicted: string; probability: number; text: string }[];
  notes: string[];
}
export type Evaluation = Result<ClassScores & { label: string }, EvaluationSummary>;

const ROUNDS = 1000;
const MISTAKES = 10;

export function evaluateClassifier(
  classifier: Classifier,
  labelled: (Example & { place?: string })[],
  { seed = 1 } = {},
): Evaluation {
  const examples = withUsualLabels(labelled, classifier.meta.labels);
  if (examples.length === 0) throw new InputError(say('nothingToScore'));
  const predictions = examples.map((example) => classifier.predict(example));
  const labels = [...new Set([...examples, ...predictions].map(({ label }) => label))].sort();
  const indexes = new Map(labels.map((label, index) => [label, index]));
  const confusion = labels.map(() => labels.map(() => 0));
  for (const [row, { label }] of examples.entries())
    confusion[indexes.get(label) as number][indexes.get(predictions[row].label) as number]++;
  const { classes, accuracy, macroF1 } = scoresOf(confusion);
  const draw = (random: () => number): number[] => {
    const drawn = scoresOf(confusion.map((row) => row.map((count) => bootstrapWeight(count, random))));
    return [drawn.accuracy, drawn.macroF1];
  };
  const [ofAccuracy, ofMacroF1] = bootstrapIntervals(draw, labels.length > 200 ? 100 : ROUNDS, seed);
  const mistakes = examples
    .flatMap(({ label, text }, row) =>
      predictions[row].label === label
        ? []
        : [{ label, predicted: predictions[row].label, probability: predictions[row].probability, text }],
    )
    .sort((a, b) => b.probability - a.probability);
  const notes = labels
    .filter((label) => !classifier.meta.labels.includes(label))
    .map((label) => {
      const first = examples.findIndex((example) => example.label === label);
      return say('unseenLabel', { label, place: examples[first].place ?? say('textNumber', { number: first + 1 }) });
    });
  const mean = (name: 'precision' | 'recall'): number =>
    classes.reduce((total, scores) => total + scores[name], 0) / classes.length;
  return {
    rows: labels.map((label, index) => ({ label, ...classes[index] })),
    summary: {
      accuracy,
      macroF1,
      microF1: accuracy,
      macroPrecision: mean('precision'),
      macroRecall: mean('recall'),
      intervals: { accuracy: ofAccuracy, macroF1: ofMacroF1 },
      confusion,
      mistakes: mistakes.slice(0, MISTAKES),
      notes,
    },
    options: { seed },
  };
}
