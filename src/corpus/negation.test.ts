import { expect, test } from 'vitest';
import { buildCorpus, collocates, evidenceOf, freq, kwic, loadTokenizer } from '../api/portable.ts';

const tokenizer = await loadTokenizer();
const negatedIn = (text) =>
  tokenizer
    .tokenize(text)
    .filter(({ negated }) => negated)
    .map(({ lemma }) => lemma);

test.each([
  ['部屋が清潔ではない。', '清潔'],
  ['高くて買えませんから。', '買える'],
  ['影響が今年はない。', '影響'],
  ['全然面白くねえ。', '面白い'],
  ['備蓄までできていません。', '備蓄'],
  ['広くなかった', '広い'],
  ['眠れませんでした', '眠れる'],
  ['問題ない', '問題'],
  ['問題はありません', '問題'],
  ['行かず', '行く'],
  ['まだ回復していない', '回復'],
  ['売上は減ってもいない', '減る'],
  ['静かじゃなかったです', '静か'],
])('%s negates %s', (text, lemma) => {
  expect(negatedIn(text)).toEqual([lemma]);
});

test.each([
  '行かなければならない',
  '広いだけでなく',
  '安いかもしれない',
  '行きませんか',
  '少ない',
  '悪くないわけではない',
  '払わないといけません',
  '広い。ない',
])('%s negates nothing', (text) => {
  expect(negatedIn(text)).toEqual([]);
});

const corpus = await buildCorpus(['部屋が広い。', '部屋は広くない。', '部屋が広くなかった。'], tokenizer);

test('the word list keeps one row, and counts the negated uses', () => {
  expect(freq(corpus).rows.find(({ word }) => word === '広い')).toMatchObject({ count: 3, negated: 2 });
});

test('a pattern takes all uses, the negated ones or the others', () => {
  expect(['広い', '広い(否定)', '広い(肯定)'].map((pattern) => kwic(corpus, { pattern }).rows.length)).toEqual([
    3, 2, 1,
  ]);
});

test('collocates count negated uses apart, each with its own evidence', () => {
  const countsOf = ({ rows }) => Object.fromEntries(rows.map(({ word, count }) => [word, count]));
  const result = collocates(corpus, { word: '部屋', minCount: 1 });
  expect(countsOf(result)).toEqual({ '広い(否定)': 2, 広い: 1 });
  for (const row of result.rows) expect(evidenceOf(result, row).rows).toHaveLength(row.count);
  expect(countsOf(collocates(corpus, { word: '部屋', minCount: 1, negation: 'merge' }))).toEqual({ 広い: 3 });
});
