import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kotolab, kotolabJson, scratch } from '../../test/helpers.ts';
import { seededRandom } from '../math/random.ts';
import { openClassifier, packClassifier } from './classifier.ts';
import { informationOf } from './information.ts';
import { splitExamples } from './split.ts';
import { trainClassifier } from './train.ts';

const file = scratch();
const random = seededRandom(2);
const pick = (words) => words[Math.floor(random() * words.length)];
const TOPICS = { animal: ['cat', 'dog', '犬', '猫'], weather: ['rain', 'snow', '雨', '雪'] };
const examples = Array.from({ length: 300 }, (_, index) => {
  const label = index % 3 ? 'animal' : 'weather';
  return {
    label,
    text: `${pick(['the', 'some', 'more'])} ${pick(TOPICS[label])} ${pick(['today', 'here', 'again'])} ${index}`,
  };
});
const table = file('all.tsv', examples.map(({ label, text }) => `${label}\t${text}\n`).join(''));
const model = file('model');
kotolab(['classify', 'train', table, '-o', model]);

test('a split is stratified, and keeps duplicates on one side', () => {
  expect(splitExamples(examples).map((part) => part.filter(({ label }) => label === 'weather').length)).toEqual([
    80, 10, 10,
  ]);
  const doubled = splitExamples([
    ...examples,
    ...examples.map((example) => ({ ...example, text: example.text.toUpperCase() })),
  ]);
  expect(doubled.reduce((total, part) => total + new Set(part.map(({ text }) => text.toLowerCase())).size, 0)).toBe(
    300,
  );
});

test("a saved model answers as the trained one, and a text's contributions add up to its log odds", async () => {
  const { classifier } = await trainClassifier(examples);
  const text = 'some 雨 and snow again';
  const { label, probability } = classifier.predict(text);
  expect(label).toBe('weather');
  expect((await openClassifier(packClassifier(classifier))).predict(text)).toEqual({ label, probability });
  expect((await openClassifier(packClassifier(classifier, { compact: true }))).predict(text).probability).toBeCloseTo(
    probability,
    2,
  );
  expect(classifier.explain(text).reduce((total, { weight }) => total + weight, 0)).toBeCloseTo(
    Math.log(probability / classifier.probabilities(text)[0]),
    3,
  );
});

test('probabilities are calibrated where a fifth of the labels are noise', async () => {
  const noisy = Array.from({ length: 4000 }, (_, index) => ({
    text: `${index % 2 ? 'cat' : 'rain'} ${index}`,
    label: index % 2 === Number(random() < 0.8) ? 'a' : 'b',
  }));
  const { classifier } = await trainClassifier(noisy.slice(0, 3000));
  const answers = noisy.slice(3000).map((example) => ({ ...classifier.predict(example), truth: example.label }));
  const overconfidence =
    answers.reduce((total, { label, truth, probability }) => total + probability - Number(label === truth), 0) / 1000;
  expect(Math.abs(overconfidence)).toBeLessThan(0.05);
});

test('predict answers every line, even an empty one', () => {
  const { rows } = kotolabJson(['classify', 'predict', '-m', model], '猫がいる\n\nSnow\n');
  expect(rows.map(({ label }) => label)).toEqual(['animal', expect.any(String), 'weather']);
});

test('the files of split train and score, and compare has a row for each fold', () => {
  kotolab(['classify', 'split', table, '-o', file('parts')]);
  expect(readFileSync(file('parts/test.tsv'), 'utf8').trim().split('\n')).toHaveLength(30);
  kotolab(['classify', 'train', file('parts/train.tsv'), '--valid', file('parts/valid.tsv'), '-o', file('second')]);
  expect(kotolabJson(['classify', 'eval', file('parts/test.tsv'), '-m', file('second')]).summary.accuracy).toBe(1);
  expect(kotolabJson(['classify', 'compare', table, '--folds', '3']).rows).toHaveLength(3);
});

test('a folder for each label trains, with one text in a class', () => {
  for (const [name, text] of [
    ['a/1', 'cat'],
    ['a/2', 'dog'],
    ['b/1', 'rain'],
  ])
    file(`folders/${name}.txt`, text);
  kotolab(['classify', 'train', file('folders'), '-o', file('small')]);
  expect(kotolabJson(['classify', 'predict', '-m', file('small')], 'rain\n').rows[0].label).toBe('b');
});

test('one class is refused, and an unseen label is named with its row', () => {
  expect(kotolab(['classify', 'train', file('one.tsv', 'a\tcat\na\tdog\n'), '-o', file('none')]).stderr).toContain(
    'two classes',
  );
  expect(
    kotolab(['classify', 'eval', file('new.tsv', 'animal\tthe cat\nfood\tsome rice\n'), '-m', model]).stderr,
  ).toMatch(/"food".*row 2/);
});

test('the information in a feature is that worked out on paper', () => {
  // Of four texts in two classes, feature 0 is in all, and feature 1 in both of the first class.
  const rows = { starts: [0, 2, 4, 5, 6], columns: [0, 1, 0, 1, 0, 0] };
  const bits = 1 + (2 / 3) * Math.log2(2 / 3) + (1 / 3) * Math.log2(1 / 3);
  expect([...informationOf(rows, [0, 0, 1, 1], Float32Array.of(4, 2))]).toEqual([
    expect.closeTo(0, 9),
    expect.closeTo(bits, 9),
  ]);
});
