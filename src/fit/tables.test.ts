import { expect, test } from 'vitest';
import { kotolabJson, scratch } from '../../test/helpers.ts';
import { fit } from './fit.ts';

const file = scratch();
const weights = (name, text, ...flags) =>
  Object.fromEntries(
    kotolabJson(['fit', file(name, text), ...flags]).rows.map(({ term, weight }) => [
      term,
      Math.round(1000 * weight) / 1000 + 0,
    ]),
  );
/** The third column is the first and five times the second. */
const ROWS = '8,13,73\n12,8,52\n11,2,21\n3,4,23\n7,9,52\n';

test('columns of one name are different inputs, in the exported function too', async () => {
  expect(weights('twice.csv', `x,x,y\n${ROWS}`, '--target', 'y', '--export', file('twice.ts'))).toMatchObject({
    x: 1,
    'x (2)': 5,
  });
  expect((await import(file('twice.ts'))).predict({ x: 2, 'x (2)': 3 })).toBeCloseTo(17);
});

test.each(['2023', '3'])('a column may be named by a year, and chosen as %s', (target) =>
  expect(weights('years.csv', `2021,2022,2023\n${ROWS}`, '--target', target)).toEqual({
    '(intercept)': 0,
    2021: 1,
    2022: 5,
  }),
);

test('prices are numbers, and so are decimal commas', () => {
  expect(weights('yen.csv', 'x,y\n8,"¥8,000"\n12,"¥12,000"\n9,"¥9,000"', '--target', 'y').x).toBe(1000);
  expect(weights('comma.csv', 'x;y\n8;10,000\n12;14,500\n11;13,375', '--target', 'y', '--decimal', 'comma').x).toBe(
    1.125,
  );
});

test('with no hidden layer, tanh is the one unit', async () => {
  const table = file('unit.csv', 'x,y\n1,no\n2,no\n3,yes\n4,No\n5,yes\n6,yes\n');
  const flags = ['--target', 'y', '--model', 'network', '--hidden', '0', '--activation', 'tanh'];
  const [bias, slope] = kotolabJson(['fit', table, ...flags, '--export', file('unit.ts')]).rows.map(
    ({ weight }) => weight,
  );
  const share = (await import(file('unit.ts'))).predict({ x: 5 });
  expect(share).toBeCloseTo((1 + Math.tanh(bias + 5 * slope)) / 2, 9);
  const records = [0, 0, 1, 0, 1, 1].map((y, index) => ({ x: index + 1, y }));
  expect(share).toBeCloseTo(fit(records, { target: 'y', model: 'logistic' }).predict({ x: 5 })[1], 1);
});
