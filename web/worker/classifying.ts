import { memo } from '../../src/base/memo.ts';
import { text } from '../../src/base/options.ts';
import { tableOf } from '../../src/base/result.ts';
import type { Classifier } from '../../src/classify/classifier.ts';
import { readTexts } from '../../src/classify/read.ts';
import { splitExamples } from '../../src/classify/split.ts';
import { CLASSIFY_OPTIONS, trainClassifier } from '../../src/classify/train.ts';
import { type Corpus, documentText } from '../../src/corpus/corpus.ts';
import { groupDocuments } from '../../src/corpus/groups.ts';
import { commandLine } from './command.ts';
import { findFiles } from './kept-files.ts';
import { say } from './messages.ts';
import type { Need, Query } from './query.ts';
import { type Lists, listFlags, readLists, type Session, sessionFor } from './session.ts';

type Labelled = { label: string; text: string; document: number };
type Trained = { classifier: Classifier; test: Labelled[]; notes: string[] };
const trainings = memo<Corpus, Promise<Trained>>();
const LABEL = text(say('labelHelp'), 'COLUMN');

function examplesIn(corpus: Corpus, column: string): { examples: Labelled[]; notes: string[] } {
  const { names, groupOfDocument } = groupDocuments(corpus, column);
  const examples = Array.from(groupOfDocument).flatMap((group, document) =>
    group < 0 ? [] : [{ label: names[group], text: documentText(corpus, document), document }],
  );
  const count = corpus.documents.length - examples.length;
  return { examples, notes: count > 0 ? [say('unlabelled', { count })] : [] };
}

function trainedOn({ corpus, userWords, lists }: Session, column: string): Promise<Trained> {
  return trainings(corpus, JSON.stringify([column, lists]), async () => {
    const { examples, notes } = examplesIn(corpus, column);
    const [train, valid, test] = splitExamples(examples);
    const { classifier } = await trainClassifier(train, { valid, ...userWords, ...lists });
    return { classifier, test, notes };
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

const LABELLED = { options: { label: LABEL }, required: ['label'] };
const MODEL_FLAG = ['-m', 'texts.classifier'];
const FEATURES = CLASSIFY_OPTIONS.features;

export const CLASSIFY_NEEDS = {
  classifier: {
    ...LABELLED,
    async find({ label }, typed) {
      const session = await sessionFor(typed);
      const { classifier, notes } = await trainedOn(session, label);
      const training = [
        '--valid',
        'parts/valid.tsv',
        ...listFlags(typed, ['words', 'stop', 'synonyms']),
        '-o',
        MODEL_FLAG[1],
      ];
      const commands = [
        commandLine('classify split', session.paths, [...session.readingFlags, '--label', label, '-o', 'parts']),
        commandLine('classify train', ['parts/train.tsv'], training),
      ];
      return { input: classifier, commands, flags: MODEL_FLAG, notes };
    },
  },
  heldOut: {
    find: async ({ label }, typed) => ({
      input: (await trainedOn(await sessionFor(typed), label)).test,
      paths: ['parts/test.tsv'],
    }),
  },
  examples: {
    ...LABELLED,
    async find({ label }, typed) {
      const { corpus, paths, readingFlags } = await sessionFor(typed);
      const { examples, notes } = examplesIn(corpus, label);
      return { input: examples, paths, flags: [...readingFlags, '--label', label], notes };
    },
  },
  settings: {
    options: { first: FEATURES, second: { ...FEATURES, default: 'words' } },
    async find({ first, second }, typed) {
      const { lists, userWords } = readLists(typed);
      const flagsFor = (features: string): string =>
        ['--features', features, ...listFlags(typed, ['words', 'stop', 'synonyms'])].join(' ');
      return {
        input: [first, second].map((features) => ({ features, ...lists, ...userWords })),
        flags: [`--first=${flagsFor(first)}`, `--second=${flagsFor(second)}`],
      };
    },
  },
  texts: {
    async find(_values, _lists, { view }) {
      const [{ input, paths }, notes] = [await findFiles(view), [] as string[]];
      return { input: readTexts(input, { onNote: (note) => notes.push(note) }), paths, notes };
    },
  },
} satisfies Record<string, Need>;

export const CLASSIFY_QUERIES: Record<string, Query> = {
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
        commands: [commandLine('classify predict', ['parts/test.tsv'], MODEL_FLAG)],
      };
    },
  },
};
