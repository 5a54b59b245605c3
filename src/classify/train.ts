import { InputError } from '../base/errors.ts';
import { choice, integer, names, type Option, resolveOptions, SEED, type ValuesOf } from '../base/options.ts';
import type { Result } from '../base/result.ts';
import { LIST_OPTIONS } from '../corpus/word-lists.ts';
import { calibrate } from '../learn/logistic.ts';
import { signFlipTest } from '../learn/metrics.ts';
import { SparseLogistic } from '../learn/sparse-logistic.ts';
import { hasJapanese } from '../tokenize/characters.ts';
import { englishSource } from '../tokenize/english/source.ts';
import { FIRST_RECIPE, splitsAlike } from '../tokenize/recipe.ts';
import type { TokenizerOptions } from '../tokenize/tokenizer.ts';
import { Classifier } from './classifier.ts';
import { say } from './messages.ts';
import { type Example, splitExamples, withUsualLabels } from './split.ts';
import { Vectoriser } from './vectoriser.ts';

export const CLASSIFY_OPTIONS = {
  features: choice(say('featuresHelp'), ['rich', 'words', 'chars']),
  columns: names(say('columnsHelp')),
  cost: {
    description: say('costHelp'),
    default: undefined,
    input: 'number',
    placeholder: 'C',
    expects: (value) => (Number(value) > 0 && Number(value) <= 1e6 ? undefined : say('costRange')),
  } as Option<number | undefined>,
  seed: SEED,
  ...LIST_OPTIONS,
};
export type ClassifyOptions = Partial<ValuesOf<typeof CLASSIFY_OPTIONS>>;
type Splitting = Omit<TokenizerOptions, 'lang' | 'lemmas'>;
export type Trial = { cost: number; accuracy: number; logLoss: number };

const FIRST_COST = 30;
const MAX_TRIALS = 3;
/** Scores that have to be softened more than this have learned noise, and call for a lower cost rather than a higher. */
const OVERFITTED = 0.5;
const MAX_WEIGHTS = 500_000_000;
/** Fewer held-out texts than this say too little to choose by. */
const MIN_HELD_OUT = 20;
/** More than this say nothing new, and beside ten times as many they are not worth a second fit. */
const MAX_HELD_OUT = 10_000;
const FALLBACK_COST = 100;

/** Trains a classifier. It chooses its regularisation and calibrates on `valid`, or on a tenth that it holds out and then learns from too. */
export async function trainClassifier(
  labelled: Example[],
  { valid, recipe, dictionary, words, userDict, ...given }: ClassifyOptions & Splitting & { valid?: Example[] } = {},
): Promise<{ classifier: Classifier; cost: number; trials: Trial[] }> {
  const { features, columns, cost: fixedCost, seed, stop, synonyms } = resolveOptions(CLASSIFY_OPTIONS, given);
  const examples = withUsualLabels(labelled);
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  if (labels.length < 2)
    throw new InputError(
      say('needsTwoClasses', {
        problem: labels.length === 0 ? say('noLabelledTexts') : say('oneLabel', { label: labels[0] }),
      }),
    );
  const indexOfLabel = new Map(labels.map((label, index) => [label, index]));
  const needsDictionary =
    (dictionary ?? words ?? userDict) !== undefined ||
    (recipe && !splitsAlike(recipe, FIRST_RECIPE)) ||
    examples.some(({ text }) => hasJapanese(text));
  const tokenizer = needsDictionary
    ? await (await import('../formats/load.ts')).loadTokenizer({ recipe, dictionary, words, userDict })
    : undefined;
  const base = {
    features,
    columns,
    stop,
    synonyms,
    labels,
    recipe: tokenizer?.recipe,
  };
  const start = async (from: Example[]): Promise<{ vectoriser: Vectoriser; learner: SparseLogistic }> => {
    const vectoriser = new Vectoriser(tokenizer ?? englishSource(), base);
    const classes = from.map(({ label }) => indexOfLabel.get(label) as number);
    const rows = vectoriser.fit(from, classes);
    const featureCount = vectoriser.names.values.length;
    if (Math.max(featureCount, from.length) * labels.length > MAX_WEIGHTS) {
      throw new InputError(say('tooManyClasses', { classes: labels.length, features: featureCount }));
    }
    return {
      vectoriser,
      learner: new SparseLogistic(rows, classes, featureCount, labels.length, seed),
    };
  };

  const isLarge = examples.length > 10 * MAX_HELD_OUT;
  const [learned, held] = valid
    ? [examples, withUsualLabels(valid, labels).filter(({ label }) => indexOfLabel.has(label))]
    : splitExamples(examples, { shares: [isLarge ? examples.length / MAX_HELD_OUT - 1 : 9, 1], seed });
  const trials: Trial[] = [];
  let best = {
    cost: fixedCost ?? FALLBACK_COST,
    sharpness: 1,
    logLoss: Infinity,
    classifier: undefined as Classifier | undefined,
    says: undefined as Float32Array | undefined,
  };
  if (held.length >= (valid ? 1 : MIN_HELD_OUT)) {
    const { vectoriser, learner } = await start(learned);
    const heldRows = vectoriser.rowsOf(held);
    const answers = held.map(({ label }) => indexOfLabel.get(label) as number);
    for (let trial = 0, direction = 0; trial < (fixedCost ? 1 : MAX_TRIALS); trial++) {
      const cost = fixedCost ?? Number(`${FIRST_COST}e${direction * trial}`);
      learner.fit(cost);
      const scores = held.map((_, row) =>
        Float64Array.from(learner.model.take(heldRows, heldRows.starts[row], heldRows.starts[row + 1]).score()),
      );
      const { sharpness, logLoss } = calibrate(scores, answers);
      trials.push({
        cost,
        accuracy: scores.filter((own, row) => own.indexOf(Math.max(...own)) === answers[row]).length / held.length,
        logLoss,
      });
      direction ||= sharpness < OVERFITTED ? -1 : 1;
      // Log loss is a far steadier guide than accuracy, and has one minimum.
      if (logLoss >= best.logLoss) break;
      best = {
        cost,
        sharpness,
        logLoss,
        says: valid || isLarge ? undefined : learner.says.slice(),
        classifier:
          valid || isLarge ? new Classifier({ ...base, sharpness }, vectoriser, learner.model.weights) : undefined,
      };
    }
  }
  const { cost, sharpness } = best;
  trials.sort((a, b) => a.cost - b.cost);
  if (best.classifier) return { classifier: best.classifier, cost, trials };
  const { vectoriser, learner } = await start(examples);
  const rowOf = new Map(examples.map((example, row) => [example, row]));
  if (best.says && rowOf.size === examples.length)
    learner.continueFrom(
      best.says,
      learned.map((example) => rowOf.get(example) as number),
    );
  learner.fit(cost);
  return { classifier: new Classifier({ ...base, sharpness }, vectoriser, learner.model.weights), cost, trials };
}

export const FOLDS = integer(say('foldsHelp'), 10, 2, 24);

/** The accuracy of two settings on the same folds, and the exact p of their difference under flips of its sign. */
export async function compareSettings(
  examples: Example[],
  settings: [ClassifyOptions, ClassifyOptions],
  given: { folds?: number; seed?: number } = {},
): Promise<
  Result<
    { fold: number; first: number; second: number },
    { first: number; second: number; difference: number; p: number }
  >
> {
  const { folds, seed } = resolveOptions({ folds: FOLDS, seed: SEED }, given);
  const parts = splitExamples(withUsualLabels(examples), { shares: new Array(folds).fill(1), seed });
  if (parts.some((part) => part.length === 0)) throw new InputError(say('tooFewForFolds', { folds }));
  const rows: { fold: number; first: number; second: number }[] = [];
  for (const [fold, test] of parts.entries()) {
    const accuracies: number[] = [];
    for (const setting of settings) {
      const { classifier } = await trainClassifier(parts.filter((part) => part !== test).flat(), { seed, ...setting });
      accuracies.push(
        test.filter((example) => classifier.predict(example).label === example.label).length / test.length,
      );
    }
    rows.push({ fold: fold + 1, first: accuracies[0], second: accuracies[1] });
  }
  const [first, second] = (['first', 'second'] as const).map(
    (side) => rows.reduce((total, row) => total + row[side], 0) / folds,
  );
  return {
    rows,
    summary: { first, second, difference: first - second, p: signFlipTest(rows.map((row) => row.first - row.second)) },
    options: { settings, folds, seed },
  };
}
