import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { kotolab, kotolabJson, scratch } from '../../test/helpers.ts';
import { seededRandom } from '../math/random.ts';
import { exportModel } from './export.ts';
import { fit } from './fit.ts';

const file = scratch();
const random = seededRandom(5);
const flats = Array.from({ length: 120 }, (_, row) => {
  const [area, age, side] = [20 + 80 * random(), 40 * random(), ['east', 'west', 'north'][row % 3]];
  return {
    area,
    age,
    side,
    rent: 5000 + 900 * area - 300 * age + (side === 'east' ? 4000 : 0) + 100 * (random() - 0.5),
  };
});
const weightsOf = ({ rows }) => Object.fromEntries(rows.map(({ term, weight }) => [term, weight]));

test("weights come in the table's own units, within their intervals", () => {
  const result = fit(flats, { target: 'rent' });
  expect(weightsOf(result)).toMatchObject({ area: expect.closeTo(900, 0), 'side=east': expect.closeTo(4000, -2) });
  const { low, high } = result.rows.find(({ term }) => term === 'age');
  expect([low < -300, high > -300, high - low < 2]).toEqual([true, true, true]);
});

test('gradient descent agrees with the closed form', () => {
  const [exact, descent] = ['exact', 'descent'].map((solver) => fit(flats, { target: 'rent', solver }).rows);
  for (const [index, { weight }] of exact.entries()) expect(descent[index].weight).toBeCloseTo(weight, 2);
});

test('two points give the line through them', () => {
  expect(
    fit(
      [
        { x: 1, y: 3 },
        { x: 3, y: 7 },
      ],
      { target: 'y' },
    ).predict({ x: 2 })[0],
  ).toBeCloseTo(5, 9);
});

test('logistic regression on one binary column gives the log odds ratio', () => {
  const rows = [
    [0, 'no', 300],
    [0, 'yes', 100],
    [1, 'no', 100],
    [1, 'yes', 200],
  ].flatMap(([x, y, count]) => Array(count).fill({ x, y }));
  expect(weightsOf(fit(rows, { target: 'y' })).x).toBeCloseTo(Math.log(6), 1);
});

test('constant and collinear columns are named', () => {
  const notes = fit(
    flats.map((flat) => ({ ...flat, one: 1, twice: 2 * flat.area })),
    { target: 'rent' },
  ).summary.notes.join();
  expect(notes).toMatch(/one is constant.*twice is collinear/);
});

test('a network learns XOR, and says when it diverges', () => {
  const xor = [0, 1, 2, 3].map((n) => ({ a: n & 1, b: n >> 1, y: (n & 1) ^ (n >> 1) }));
  expect(fit(xor, { target: 'y', model: 'network' }).summary.accuracy).toBe(1);
  expect(() => fit(flats, { target: 'rent', solver: 'descent', rate: 50 })).toThrow('diverged');
});

const ODD = '*/"]; throw 1; //\u2028`\\';
test.each([
  { target: 'rent' },
  { target: 'rent', model: 'network', hidden: [4, 3], activation: 'relu', epochs: 20 },
  { target: 'side', epochs: 20 },
  { target: 'large' },
])('exported code gives the outputs of %j, whatever the columns are called', async (options) => {
  const rows = flats.map(({ age, ...flat }) => ({ ...flat, [ODD]: age, large: flat.area + age > 80 ? ODD : 'no' }));
  const result = fit(rows, options);
  const { predict } = await import(pathToFileURL(file(`model${random()}.ts`, exportModel(result.model))).href);
  for (const row of rows.slice(0, 10)) expect([predict(row)].flat().at(-1)).toBeCloseTo(result.predict(row).at(-1), 6);
});

test('the command names rows with missing and with bad cells', () => {
  const gap = file('gap.csv', 'x,y\n1,3\n2,\n3,7\n4,9\n');
  expect(weightsOf(kotolabJson(['fit', gap, '--target', 'y'])).x).toBeCloseTo(2, 9);
  expect(kotolab(['fit', gap, '--target', 'y']).stderr).toContain('row 3');
  const bad = kotolab(['fit', file('bad.csv', 'x,y\n1,3\n2,5\nthree,7\n4,9\n'), '--target', 'y']);
  expect(bad).toMatchObject({ status: 1, stderr: expect.stringContaining('row 4') });
});
