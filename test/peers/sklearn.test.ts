// Needs scikit-learn, in the Python that PYTHON names.
import { expect, test } from 'vitest';
import { evaluateClassifier } from '../../src/classify/evaluate.ts';
import { SparseLogistic } from '../../src/learn/sparse-logistic.ts';
import { seededRandom } from '../../src/math/random.ts';
import { run } from '../helpers.ts';

const random = seededRandom(4);
const python = (program, data) =>
  JSON.parse(
    run(
      process.env.PYTHON ?? 'python3',
      ['-c', `import json, sys\na, b = json.load(sys.stdin)\n${program}`],
      JSON.stringify(data),
    ).stdout,
  );
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test("the scores are scikit-learn's, also for classes that one side lacks", () => {
  const [truth, guesses] = ['aabcd', 'abcce'].map((labels) =>
    Array.from({ length: 200 }, () => labels[Math.floor(5 * random())]),
  );
  const classifier = { meta: { labels: [...'abce'] }, predict: ({ text }) => ({ label: text, probability: 1 }) };
  const { rows, summary } = evaluateClassifier(
    classifier,
    truth.map((label, row) => ({ label, text: guesses[row] })),
  );
  const [each, macro, micro] = python(
    `from sklearn.metrics import precision_recall_fscore_support as f
print(json.dumps([[list(map(float, x)) for x in f(a, b)], f(a, b, average='macro')[:3], f(a, b, average='micro')[2]]))`,
    [truth, guesses],
  );
  for (const [index, name] of ['precision', 'recall', 'f1', 'support'].entries())
    expect(rows.map((row) => row[name])).toEqual(near(each[index], 10));
  expect([summary.macroPrecision, summary.macroRecall, summary.macroF1, summary.microF1]).toEqual(
    near([...macro, micro], 10),
  );
});

test("the sparse solver finds scikit-learn's weights", () => {
  const inputs = Array.from({ length: 100 }, () => [1, random(), random() - 0.5]);
  const labels = inputs.map(([, x, y]) => Number(x + y + random() > 1));
  const rows = {
    starts: new Uint32Array(101).map((_, row) => 3 * row),
    columns: new Uint32Array(300).map((_, at) => at % 3),
    values: Float32Array.from(inputs.flat()),
  };
  const learner = new SparseLogistic(rows, labels, 3, 2, 1);
  learner.fit(3, { tolerance: 0, maxPasses: 200 });
  const theirs = python(
    `from sklearn.linear_model import LogisticRegression
print(LogisticRegression(C=3, fit_intercept=False, tol=1e-8).fit(a, b).coef_[0].tolist())`,
    [inputs, labels],
  );
  expect([1, 3, 5].map((at) => learner.model.weights[at])).toEqual(near(theirs, 2));
});
