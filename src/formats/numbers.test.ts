import { expect, test } from 'vitest';
import { numbersOf } from './numbers.ts';

const read = (cells, delimiter = ',', mark?, beside = '') =>
  numbersOf(
    { name: 't', columns: ['x', 'y'], rows: cells.map((cell) => [cell, beside]), rowNumbers: [2, 3, 4], delimiter },
    0,
    [...cells.keys()],
    mark,
  );

test.each([
  [
    ['¥8,000', '12,500円', '-¥300'],
    [8000, 12500, -300],
  ],
  [
    ['$1,234.50', '($20)', '$.5'],
    [1234.5, -20, 0.5],
  ],
  [
    ['8%', '12.5 %', '▲３％'],
    [8, 12.5, -3],
  ],
  [
    ['1.234,5', '2,25', '1 000'],
    [1234.5, 2.25, 1000],
  ],
  [
    ['30歳', '41歳'],
    [30, 41],
  ],
  [['1人', '2人', '3人以上'], undefined],
  [['20代', '30代'], undefined],
  [['2024.3.5', '2024.3.6'], undefined],
])('%j', (cells, numbers) => expect(read(cells)).toEqual(numbers));

test('three digits after a mark are ambiguous between semicolons, unless something settles them', () => {
  for (const cell of ['14,500', '14.500']) expect(() => read([cell], ';')).toThrow(/row 2.*"decimal"/);
  expect([
    read(['14,500'], ';', 'comma'),
    read(['14.500'], ';', 'comma'),
    read(['14,500'], ';', undefined, '0,5'),
  ]).toEqual([[14.5], [14500], [14.5]]);
  expect(read(['14,500'], ',', undefined, '1,2')).toEqual([14500]);
});

test('two currencies in a column are refused', () => expect(() => read(['$5', '¥500'])).toThrow('one unit'));
