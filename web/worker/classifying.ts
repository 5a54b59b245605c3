import { memo } from '../../src/base/memo.ts';
import { text } from '../../src/base/options.ts';
import { tableOf } from '../../src/base/result.ts';
import { confusionChart } from '../../src/charts/index.ts';
import type { Classifier } from '../../src/classify/classifier.ts';
import { evaluateClassifier } from '../../src/classify/evaluate.ts';
import { splitExamples } from '../../src/classify/split.ts';
import { trainClassifier } from '../../src/classify/train.ts';
import { featureWordOf } from '../../src/classify/vectoriser.ts';
import { type Corpus, documentText } from '../../src/corpus/corpus.ts';
import { ColumnReader } from '../../src/corpus/select.ts';
import { loadTokenizer } from '../../src/formats/load.ts';
import { commandLine } from './command.ts';
import type { Query } from './query.ts';
import { type Lists, type Session, sessionFor } from './session.ts';

type Trained = { classifier: Classifier; test: { label: string; text: string; document: number }[] };
const trainings = memo<Corpus, Promise<Trained>>();
const LABEL = text('the column with the labels', 'COLUMN');

function trainedOn({ corpus, userWords }: Session, column: string): Promise<Trained> {
  return trainings(corpus, column, async () => {
    const reader = new ColumnReader(column);
    const examples = corpus.documents
      .map((info, document) => ({
        label: reader.valueOf(info)?.trim() ?? '',
        text: documentText(corpus, document),
        document,
      }))
      .filter(({ label }) => label !== '');
    const [train, valid, test] = splitExamples(examples);
    return { classifier: (await trainClassifier(train, { valid, userWords })).classifier, test };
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
  const tokens = (await loadTokenizer(session.userWords)).tokenize(whole);
  const pieces = tokens.flatMap((token, index): [string, number][] => [
    [whole.slice(tokens[index - 1]?.end ?? 0, token.start), 0],
    [token.surface, weights.get(featureWordOf(token)) ?? 0],
  ]);
  return { ...classifier.predict(whole), pieces: pieces.filter(([piece]) => piece !== '') };
}

export const CLASSIFY_QUERIES: Record<string, Query> = {
  classify: {
    options: { label: LABEL },
    required: ['label'],
    async answer({ label }, typed) {
      const session = await sessionFor(typed);
      const { classifier, test } = await trainedOn(session, label);
      const evaluation = evaluateClassifier(classifier, test);
      const { accuracy, macroF1, notes } = evaluation.summary;
      const column = session.source.reading.text;
      return {
        table: tableOf(['label', 'precision', 'recall', 'f1', 'support'], evaluation.rows, {
          accuracy,
          macroF1,
          texts: test.length,
          notes,
        }),
        charts: [confusionChart(evaluation)],
        commands: [
          commandLine('classify split', session.paths, [
            ...(column ? ['--text', column] : []),
            '--label',
            label,
            '-o',
            'parts',
          ]),
          commandLine(
            'classify train',
            ['parts/train.tsv'],
            [
              '--valid',
              'parts/valid.tsv',
              ...(typed.words.trim() ? ['--words', 'words.txt'] : []),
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
    options: { label: LABEL, actual: text('the true class', 'LABEL'), predicted: text('the predicted class', 'LABEL') },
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
