import { expect, test } from 'vitest';
import {
  assign,
  buildCorpus,
  entities,
  evidenceOf,
  kwic,
  loadEntityFinder,
  loadTokenizer,
  phrases,
} from '../../api/portable.ts';
import { seededRandom } from '../../math/random.ts';
import { NameAgreement } from './agreement.ts';

const [finder, tokenizer] = [await loadEntityFinder(), await loadTokenizer()];
const namesIn = (text) => finder.find(text).map(({ start, end, type }) => `${text.slice(start, end)}/${type}`);

test.each([
  ['山田太郎は京都大学を出て、北海道に住んだ。', ['山田太郎/person', '京都大学/organization', '北海道/place']],
  [
    "Mary Jones's brother left Microsoft and moved to New York.",
    ['Mary Jones/person', 'Microsoft/organization', 'New York/place'],
  ],
  ['部屋は広かった。The room was clean.', []],
  ['', []],
])('the names in %s', (text, expected) => expect(namesIn(text)).toEqual(expected));

test('names lie in order within any text', () => {
  const random = seededRandom(5);
  const pieces = ['田中さん', 'が', '東京', '。', ' Paris', ' and', ' Mr. Lee', "'s", '\n', '😀', '1', ' U.S.', '・'];
  for (let trial = 0; trial < 200; trial++) {
    const text = Array.from({ length: 15 }, () => pieces[Math.floor(random() * pieces.length)]).join('');
    const edges = finder.find(text).flatMap(({ start, end }) => [start, end - 0.5]);
    expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
    expect(edges.at(-1) ?? 0).toBeLessThan(text.length);
  }
});

test('a name that is recognised in some places is one in the others, and a stray one is dropped', () => {
  const settle = (text, found) => {
    const types = tokenizer.tokenize(text);
    const spans = found.map(([from, type]) => ({ from, to: from + 1, type }));
    return new NameAgreement(types).settle(Int32Array.from(types.keys()), 0, types.length, spans, () => types.length);
  };
  expect(settle('Rose sang. Rose left. A rose died.', [[3, 0]]).map(({ from }) => from)).toEqual([0, 3]);
  expect(
    settle('Lee, '.repeat(4), [
      [0, 0],
      [2, 0],
      [4, 1],
      [6, 0],
    ]).map(({ type }) => type),
  ).toEqual([0, 0, 0, 0]);
  expect(settle('主人が'.repeat(40), [[0, 0]])).toEqual([]);
});

const corpus = await buildCorpus(
  [
    '山田太郎が大阪で酒を飲んだ。山田太郎が酒を買った。山田太郎は酒が好きだ。',
    '鈴木花子が大阪で本を読んだ。鈴木花子は本を買った。鈴木花子の本だ。猫が寝た。',
  ],
  tokenizer,
);

const polite = await buildCorpus(['山田さんが来た。'], tokenizer);

test('the table counts each name, with its evidence', () => {
  const result = entities(corpus);
  expect(result.rows).toEqual([
    { name: '山田太郎', type: 'person', count: 3, documents: 1 },
    { name: '鈴木花子', type: 'person', count: 3, documents: 1 },
    { name: '大阪', type: 'place', count: 2, documents: 2 },
  ]);
  expect(evidenceOf(result, result.rows[2]).rows.map(({ match }) => match)).toEqual(['大阪', '大阪']);
  expect(entities(corpus, { type: 'person', stop: ['鈴木花子'] }).rows).toHaveLength(1);
});

test('a pattern takes a whole name as one place', () => {
  expect(phrases(corpus, { pattern: '[person] が' }).rows).toEqual([
    { phrase: '山田太郎が', count: 2 },
    { phrase: '鈴木花子が', count: 1 },
  ]);
  expect(kwic(polite, { pattern: '[person] が' }).rows).toMatchObject([{ match: '山田さんが' }]);
  expect(kwic(corpus, { pattern: '[person] が [place]' }).rows).toHaveLength(2);
});

test('vectors assign takes its words from the names', () => {
  const { rows } = assign(corpus, { of: ['[person]'], to: ['酒', '本'] });
  expect([...new Set(rows.map(({ word }) => word))]).toEqual(['山田太郎', '鈴木花子']);
  expect(() => assign(corpus, { of: ['[organization]'], to: ['酒'] })).toThrow('no name');
});
