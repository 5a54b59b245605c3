import { expect, test } from 'vitest';
import { buildCorpus, codes, correspond, evidenceOf, loadTokenizer, matrix, network } from '../api/portable.ts';

const TEXTS = [
  '猫が庭で犬を見た。猫は寝た。',
  '犬が走った。\n遠くで猫が鳴いた。',
  '部屋は広くなかった。物価高で困る。',
  'The front desk was not clean.',
];
const corpus = await buildCorpus(
  TEXTS.map((text, index) => ({ text, metadata: { h1: index < 2 ? '動物' : '宿' } })),
  await loadTokenizer(),
);
const documentsWith = (condition) =>
  codes(corpus, { rules: `＊先\r\n犬\r\n# 注\r\n*試し\r\n${condition}`, show: 'documents' })
    .rows.flatMap((row, index) => (row.codes.includes('試し') ? index + 1 : []))
    .join('');

test.each([
  ['走る', '2'],
  ['部屋 or 猫 and 走る', '23'],
  ['( 部屋 | 猫 ) & 走る', '2'],
  ['(部屋　or\n猫) and not 走る', '13'],
  ['猫 &! 走る', '1'],
  ['走る |! 猫', '234'],
  ['猫 not 走る', '1'],
  ["'くなかっ'", '3'],
  ["'front d'", '4'],
  ['犬+が+走る', '2'],
  ['物価+高', '3'],
  ['猫-->名詞C', '12'],
  ['猫-->名詞', ''],
  ['走る-->動詞->連用タ接続', '2'],
  ['走る=>走る', ''],
  ['near(猫-犬)', '12'],
  ['near(猫-犬)[4]', '1'],
  ['near(猫-犬)[3]', ''],
  ['near(犬-猫)[b]', '1'],
  ['near(走る-猫)[d]', ''],
  ['near(犬-庭-猫)[2]', '1'],
  ['seq(猫-犬)', '1'],
  ['seq(犬-猫)[0]', '12'],
  ['seq(犬-猫)[b]', ''],
  ['<>見出し1-->宿', '34'],
  ['<*先> and <>h1-->動物', '12'],
  ['猫 >= 2', '1'],
  ['( 猫 + 犬 ) > 2', '1'],
  ['lw < 8', '4'],
  ['lc > 20', '4'],
  ['No. = 2', '2'],
  ['広い(否定) or clean(not)', '34'],
  ['(広い(肯定))', ''],
  ['[DET] "front desk" or (*価高)', '34'],
])('%s', (condition, expected) => expect(documentsWith(condition)).toBe(expected));

test.each([
  ['猫', 'line 1'],
  ['*a\n猫\n犬', 'line 3: "犬" needs an operator'],
  ['*a\n猫 or', 'line 2: a word is missing after "or"'],
  ['*a\n\n( 猫 or 犬', 'line 3: "(" is never closed'],
  ['*a\n猫>=2', 'Put spaces'],
  ['*a\n猫、犬', 'Put spaces'],
  ['*a\n猫 )', 'closes no bracket'],
  ['*a\n<*b>\n*b\n猫', 'no code named "b"'],
  ['*a\n猫\n*a\n犬', 'line 3: there is already'],
  ['*a\n*b\n犬', 'line 1: the code "a" has no condition'],
  ['*a\nnear(猫)', 'should be like'],
  ['*a\n猫 or\n<>列-->1', 'line 3'],
  ['*a\n猫-->名刺', 'no part of speech'],
])('a bad rule is reported: %j', (rules, message) => expect(() => codes(corpus, { rules })).toThrow(message));

const RULES = '*猫\n猫 or 狸\n*犬\n犬\n*宿\n部屋 or desk';

test('a cross-tab has counts, a test and evidence, and names a word that matches nothing', () => {
  const result = codes(corpus, { rules: RULES, by: 'h1' });
  // Each cell is 1 from what it expects, and its variance is a half.
  expect(result.rows[0]).toMatchObject({
    code: '猫',
    group: '動物',
    count: 2,
    total: 2,
    share: 1,
    residual: 2,
    chi2: 1,
  });
  expect(result.summary.notes[0]).toContain('狸 (line 2)');
  expect(evidenceOf(result, result.rows[0]).rows.map(({ match }) => match)).toEqual(['猫', '猫']);
  expect(codes(corpus, { rules: RULES, context: 'sentence' }).rows[0]).toMatchObject({ count: 3, total: 7 });
});

test('codes stand for words', () => {
  expect(network(corpus, { rules: RULES }).rows).toEqual([{ source: '猫', target: '犬', weight: 1 }]);
  expect(correspond(corpus, { rules: RULES, by: 'h1' }).rows.map(({ label }) => label)).toEqual([
    '動物',
    '宿',
    '猫',
    '犬',
    '宿',
  ]);
  expect(matrix(corpus, { rules: RULES }).rows[0]).toMatchObject({ h1: '動物', 猫: 1, 犬: 1, 宿: 0 });
  expect(() => matrix(corpus, { rules: RULES, pos: 'NOUN' })).toThrow('no effect');
});
