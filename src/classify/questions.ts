import { flag, integer, refuseGiven, SEED, text } from '../base/options.ts';
import { defineQuestion, withColumns } from '../base/question.ts';
import { inBlocks, type Row } from '../base/result.ts';
import type { Classifier } from './classifier.ts';
import { evaluateClassifier } from './evaluate.ts';
import { say } from './messages.ts';
import type { Example } from './split.ts';
import { type ClassifyOptions, compareSettings, FOLDS } from './train.ts';
import type { Text } from './vectoriser.ts';

export const scoringQuestion = defineQuestion({
  options: { mistakes: flag(say('mistakesHelp')), seed: SEED },
  answer([classifier, examples]: [Classifier, Example[]], { mistakes, seed }, { onNote }) {
    const evaluation = evaluateClassifier(classifier, examples, { seed });
    const { summary } = evaluation;
    const [accuracy, low, high] = [summary.accuracy, ...summary.intervals.accuracy].map((share) => share.toFixed(3));
    onNote(say('accuracyInterval', { accuracy, low, high }));
    const table = mistakes
      ? { columns: ['label', 'predicted', 'probability', 'text'], rows: summary.mistakes }
      : { columns: ['label', 'precision', 'recall', 'f1', 'support'] };
    return { ...evaluation, evaluation, ...table };
  },
});

export const labellingQuestion = defineQuestion({
  options: {},
  answer([classifier, texts]: [Classifier, AsyncIterable<Text[]>]) {
    async function* blocks(): AsyncGenerator<Row[]> {
      for await (const some of texts) {
        for (const block of inBlocks(some)) {
          yield block.map((one) => {
            const { label, probability } = classifier.predict(one);
            return { label, probability, text: one.text };
          });
        }
      }
    }
    return { columns: ['label', 'probability', 'text'], rows: [], blocks: blocks(), summary: {}, options: {} };
  },
});

export const weightsQuestion = defineQuestion({
  options: {
    sentence: text(say('explainedHelp'), 'TEXT'),
    each: { ...integer(say('eachHelp'), 10, 1), default: undefined as number | undefined },
  },
  optionalArgument: 'sentence',
  answer([classifier]: [Classifier], { sentence, each }) {
    const table = { columns: ['label', 'feature', 'weight'], options: { text: sentence } };
    if (sentence === undefined) return { ...table, rows: classifier.topWeights(each), summary: {} };
    refuseGiven({ each }, ['each'], say('whenExplainingText'));
    return { ...table, rows: classifier.explain(sentence), summary: classifier.predict(sentence) };
  },
});

export const comparingQuestion = defineQuestion({
  options: { folds: FOLDS, seed: SEED },
  answer: async ([settings, examples]: [[ClassifyOptions, ClassifyOptions], Example[]], options) =>
    withColumns(['fold', 'first', 'second'], await compareSettings(examples, settings, options)),
});
