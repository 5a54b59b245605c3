import { expect, test } from 'vitest';
import { buildCorpus, columnOf, loadTokenizer } from '../node/index.ts';
import { groupDocuments } from './groups.ts';

test('a column has a type, and its groups come in the order of that type', async () => {
  const rows = [
    ['10', '2021-01', 'b'],
    ['９', '2020-12', '7'],
    ['', '', 'B'],
    ['1,200', '2020-12', 'a'],
  ];
  const corpus = await buildCorpus(
    rows.map(([n, month, shop]) => ({ text: 'tea', metadata: { n, month, shop } })),
    await loadTokenizer(),
  );
  expect(['n', 'month', 'shop'].map((name) => columnOf(corpus, name).type)).toEqual(['number', 'date', 'text']);
  expect(groupDocuments(corpus, 'n')).toEqual({
    names: ['９', '10', '1,200'],
    groupOfDocument: Int32Array.of(1, 0, -1, 2),
  });
  expect(groupDocuments(corpus, ['month', 'shop']).names).toEqual(['2020-12 / 7', '2020-12 / a', '2021-01 / b']);
});
