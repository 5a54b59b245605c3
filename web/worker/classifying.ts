import { memo } from '../../src/base/memo.ts';
import { text } from '../../src/base/options.ts';
import { tableOf } from '../../src/base/result.ts';
import { confusionChart } from '../../src/charts/index.ts';
import type { Classifier } from '../../src/classify/classifier.ts';
import { evaluateClassifier } from '../../src/classify/evaluate.ts';
import { splitExamples } from '../../src/classify/split.ts';
import { trainClassifier } from '../../src/classify/train.ts';
import { type Corpus, documentText } from '../../src/corpus/corpus.ts';
import { groupDocuments } from '../../src/corpus/groups.ts';
import { commandLine } from './command.ts';
import { say } from './messages.ts';
import type { Query } from './query.ts';
import { type Lists, listFlags, type Session, sessionFor } from './session.ts';

type Trained = {
  classifier: Classifier;
  test: { label: string; text: string; document: number }[];
  unlabelled: number;
};
const trainings = memo<Corpus, Promise<Trained>>();
const LABEL = text(say('labelHelp'), 'COLUMN');

function trainedOn({ corpus, userWords, lists }: Session, column: string): Promise<Trained> {
  return trainings(corpus, JSON.stringify([column, lists]), async () => {
    const { names, groupOfDocument } = groupDocuments(corpus, column);
    const examples = Array.from(groupOfDocument).flatMap((group, document) =>
      group < 0 ? [] : [{ label: names[group], text: documentText(corpus, document), document }],
    );
    const [train, valid, test] = splitExamples(examples);
    const { classifier } = await trainClassifier(train, { valid, ...userWords, ...lists });
    return { classifier, test, unlabelled: corpus.documents.length - examples.length };
  });
}

/** Each piece of a text with what it adds to the log odds of the predicted class. */
export async function explainText(
  typed: Lists,
  column: string,
  whole: string,
): Promise<{ label: string; probability: number; pieces: [text: string, weight: number][] }> {
  const session = await sessionFor(typed);
  const { classifier } = await trainedOn(session, column);
  const weights = new Map(classifier.explain(whole).map(({ feature, weight }) => [feature, weight]));
  const pieces = classifier.vectoriser
    .wordsOf(whole)
    .flatMap(({ start, end, word }, index, words): [string, number][] => [
      [whole.slice(words[index - 1]?.end ?? 0, start), 0],
      [whole.slice(start, end), weights.get(word) ?? 0],
    ]);
  return { ...classifier.predict(whole), pieces: pieces.filter(([piece]) => piece !== '') };
}

export const CLASSIFY_QUERIES: Record<string, Query> = {
  classify: {
    options: { label: LABEL },
    required: ['label'],
    async answer({ label }, typed) {
      const session = await sessionFor(typed);
      const { classifier, test, unlabelled } = await trainedOn(session, label);
      const evaluation = evaluateClassifier(classifier, test);
      const { accuracy, macroF1, notes } = evaluation.summary;
      if (unlabelled > 0) notes.push(say('unlabelled', { count: unlabelled }));
      return {
        table: tableOf(['label', 'precision', 'recall', 'f1', 'support'], evaluation.rows, {
          accuracy,
          macroF1,
          texts: test.length,
          notes,
        }),
        charts: [confusionChart(evaluation)],
        commands: [
          commandLine('classify split', session.paths, [...session.readingFlags, '--label', label, '-o', 'parts']),
          commandLine(
            'classify train',
            ['parts/train.tsv'],
            [
              '--valid',
              'parts/valid.tsv',
              ...listFlags(typed, ['words', 'stop', 'synonyms']),
              '-o',
              'texts.classifier',
            ],
          ),
          commandLine('classify eval', ['parts/test.tsv'], ['-m', 'texts.classifier']),
        ],
      };
    },
  },
  cell: {
    options: { label: LABEL, actual: text(say('actualHelp'), 'LABEL'), predicted: text(say('predictedHelp'), 'LABEL') },
    required: ['label', 'actual', 'predicted'],
    async answer({ label, actual, predicted }, typed) {
      const session = await sessionFor(typed);
      const { classifier, test } = await trainedOn(session, label);
      const rows = test
        .filter((example) => example.label === actual)
        .map((example) => ({ ...example, ...classifier.predict(example) }))
        .filter((row) => row.label === predicted);
      const startOf = (index: number): number => session.corpus.documentStarts[rows[index].document];
      return {
        table: { ...tableOf(['text', 'probability'], rows, {}), placeOf: (index) => [startOf(index), startOf(index)] },
        commands: [commandLine('classify predict', ['parts/test.tsv'], ['-m', 'texts.classifier'])],
      };
    },
  },
};
