import { expect, test } from 'vitest';
import { hashText, seededRandom } from '../math/random.ts';
import { Labeller } from './labeller.ts';
import { trainSequence } from './sequence-training.ts';

const SCHEDULE = { bits: 14, rounds: 6, rate: 0.3, sparseness: 0.01, dropout: 0 };
const ITEMS = Array.from({ length: 6 }, (_, item) => [hashText(String(item)), Number(item > 1)]);
const random = seededRandom(3);
const someItems = (length) => Array.from({ length }, () => Math.floor(random() * ITEMS.length));

function learn(design, labelsOf) {
  const lessons = Array.from({ length: 600 }, () => someItems(8)).map((ids) => ({
    items: ids.map((id) => ITEMS[id]),
    labels: labelsOf(ids),
    setting: 0,
  }));
  const whole = { keys: ['id', 'joins'], runKeys: [], combinations: [], leastOdds: 0.001, hopeless: 100, ...design };
  const labeller = new Labeller(
    whole,
    trainSequence(whole, () => lessons, SCHEDULE),
    (id) => ITEMS[id],
  );
  return (ids) => [...labeller.label(Int32Array.from(ids), 0, ids.length, 0).subarray(0, ids.length)];
}

test('it learns a label that only two neighbours together decide', () => {
  const labelsOf = (ids) => ids.map((id, at) => Number(id === ids[at - 1]));
  const label = learn({ labels: ['new', 'again'], combinations: ['id-1 id0'] }, labelsOf);
  for (let trial = 0; trial < 50; trial++) {
    const ids = someItems(1 + trial);
    expect(label(ids)).toEqual(labelsOf(ids));
  }
});

test('the end of a run decides its labels from any distance', () => {
  const lastOfRun = (ids, at) => (ids[at + 1] > 1 ? lastOfRun(ids, at + 1) : ids[at]);
  const labelsOf = (ids) => ids.map((id, at) => Number(id > 1 && lastOfRun(ids, at) === 5));
  const label = learn({ labels: ['no', 'yes'], runKeys: ['id:last'], combinations: ['id:last0'] }, labelsOf);
  expect(label([0, 2, 3, 2, 4, 3, 2, 5, 1, 5, 2])).toEqual([0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0]);
});

test('labels that may not follow each other never do, however long the sequence', () => {
  const mayFollow = (before, label) => before + label < 2;
  const label = learn({ labels: ['off', 'on'], mayFollow }, (ids) => ids.map((_, at) => at % 2));
  const labels = label(someItems(1000)).join('');
  expect(labels).toContain('1');
  expect(labels).not.toContain('11');
});
