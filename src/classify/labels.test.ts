import { expect, test } from 'vitest';
import { kotolab, kotolabJson, scratch } from '../../test/helpers.ts';
import { openClassifier, packClassifier } from './classifier.ts';
import { trainClassifier } from './train.ts';

const file = scratch();

test('the labels are the column with few values, each under its commonest spelling', () => {
  const lines = Array.from(
    { length: 15 },
    (_, row) => `great pool ${row}\t${row < 3 ? 'Positive' : 'positive'}\nrude staff ${row}\tnegative\n`,
  );
  expect(kotolab(['classify', 'train', file('first.tsv', lines.join('')), '-o', file('model')]).stderr).toContain(
    '2 classes',
  );
  const { rows, summary } = kotolabJson([
    'classify',
    'eval',
    file('test.tsv', 'POSITIVE\ta great pool\nNegative\tvery rude staff'),
    '-m',
    file('model'),
  ]);
  expect([rows.map(({ label }) => label), summary.accuracy]).toEqual([['negative', 'positive'], 1]);
});

test('a model keeps its stop words and synonyms, however they are cut', async () => {
  const examples = [
    { label: 'phone', text: '携帯が壊れた' },
    { label: 'price', text: 'コスパが良い値段' },
  ];
  const { classifier } = await trainClassifier(examples, { stop: ['コスパ'], synonyms: [['携帯', 'スマホ']] });
  const saved = await openClassifier(packClassifier(classifier));
  expect(saved.probabilities('スマホが')).toEqual(saved.probabilities('携帯が'));
  expect(saved.probabilities('コスパが')).toEqual(saved.probabilities('が'));
});
