import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kotolab, kotolabJson, scratch } from '../../test/helpers.ts';
import { buildCorpus, freq, kwic, loadTokenizer, terms } from '../api/portable.ts';

const file = scratch();
const tokenizer = await loadTokenizer();
const LINES = [...Array(3).fill('猫専用階段を作る。'), ...Array(2).fill('専用階段がある。'), '犬小屋修理をする。'];

test('C-values are as worked out on paper', async () => {
  expect(terms(await buildCorpus(LINES, tokenizer)).rows).toEqual([
    { term: '猫専用階段', count: 3, documents: 3, score: 3 * Math.log2(3) },
    { term: '専用階段', count: 5, documents: 5, score: 5 - 3 },
  ]);
});

test('the best terms are kept whole, directly or through a list', () => {
  const input = file('stairs.txt', LINES.join('\n'));
  const { rows } = kotolabJson(['freq', input, '--terms', '1']);
  expect(rows.find(({ word }) => word === '猫専用階段').count).toBe(3);
  kotolab(['terms', input, '--top', '1', '-o', file('terms.txt')]);
  expect(readFileSync(file('terms.txt'), 'utf8')).toBe('猫専用階段\n');
  expect(kotolabJson(['freq', input, '--words', file('terms.txt')]).rows).toEqual(rows);
});

test("a word's spellings share a row under the commonest, and any of them finds all", async () => {
  const corpus = await buildCorpus(['子どもと子どもと子供とこども'], tokenizer);
  expect(freq(corpus).rows).toMatchObject([{ word: '子ども', count: 4 }]);
  expect(kwic(corpus, { pattern: '子供' }).rows).toHaveLength(4);
  expect(freq(corpus, { stop: ['こども'] }).rows).toEqual([]);
  expect(freq(corpus, { unit: 'lemma' }).rows.map(({ count }) => count)).toEqual([2, 1, 1]);
});
