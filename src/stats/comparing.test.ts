import { expect, test } from 'vitest';
import * as kotolab from '../api/portable.ts';
import { joinBatches } from '../corpus/corpus.ts';
import { groupDocuments } from '../corpus/groups.ts';
import { fileOfBytes } from '../formats/bytes.ts';

const {
  buildCorpus,
  collocates,
  correspond,
  freq,
  keywords,
  kwic,
  network,
  ngrams,
  phrases,
  readBatches,
  selectDocuments,
} = kotolab;
const tokenizer = await kotolab.loadTokenizer();
const corpus = await buildCorpus(
  Array.from({ length: 30 }, (_, index) => ({
    text: index < 20 ? '白い猫が庭で寝る。' : '黒い犬が庭で走る。',
    metadata: {
      age: index + 1,
      kind: index < 20 ? 'cat' : 'dog',
      day: `2020-0${1 + (index % 6)}-10 09:30`,
      note: index === 0 ? 'n/a' : index,
    },
  })),
  tokenizer,
);

test.each([
  [{ age: { '>=': 28 } }, 3],
  [{ age: [{ '>': 2 }, { '<': 10 }, { '!=': 5 }] }, 6],
  [{ age: [3, 25, { '<': 10 }] }, 1],
  [{ kind: { '!=': 'CAT' } }, 10],
  [{ day: { '<=': '2020/2' } }, 10],
  [{ day: { '>': '2020-05-10' } }, 5],
  [{ day: '2020-03-10' }, 5],
  [{ note: { '<': 3 } }, 2],
])('%j keeps %i documents', (where, count) => expect(selectDocuments(corpus, where).documents).toHaveLength(count));

test('a bound must be a number or a date', () =>
  expect(() => selectDocuments(corpus, { kind: { '<': 'dog' } })).toThrow('neither'));

test('many numbers are cut into ranges, and dates into periods', () => {
  expect(groupDocuments(corpus, 'age', { bins: 3 }).names).toEqual(['1–10', '11–20', '21–30']);
  expect(groupDocuments(corpus, ['kind', 'day'], { every: 'quarter' }).names).toEqual([
    'cat / 2020-Q1',
    'cat / 2020-Q2',
    'dog / 2020-Q1',
    'dog / 2020-Q2',
  ]);
  expect(keywords(corpus, { by: 'age' }).summary.groups).toBe(5);
  expect(() => keywords(corpus, { by: 'kind', every: 'year' })).toThrow('dates');
  expect(() => phrases(corpus, { pattern: '猫', every: 'year' })).toThrow('no effect');
});

test('phrases and n-grams are counted in each group', () => {
  expect(phrases(corpus, { pattern: '[ADJ] [NOUN]', by: 'kind' }).rows).toMatchObject([
    { group: 'cat', phrase: '白い猫', count: 20, score: expect.closeTo(2 * (20 * Math.log(1.5) + 10 * Math.log(3))) },
    { group: 'dog', phrase: '黒い犬', count: 10 },
  ]);
  expect(ngrams(corpus, { by: 'kind' }).rows).toContainEqual(
    expect.objectContaining({ group: 'dog', ngram: '庭 で', count: 10 }),
  );
});

test('an n-gram holds together as strongly as its weakest cut', () => {
  // There are 180 words. 黒い犬 always meet, and が has three times their count.
  expect(ngrams(corpus, { measure: 'mi' }).rows[0]).toEqual({ ngram: '黒い 犬', count: 10, score: Math.log2(18) });
  expect(ngrams(corpus, { measure: 'mi', n: 3 }).rows).toContainEqual({
    ngram: '黒い 犬 が',
    count: 10,
    score: Math.log2(6),
  });
});

test('a word that a group never uses is under-used', () =>
  expect(keywords(corpus, { by: 'kind', direction: 'less' }).rows).toContainEqual(
    expect.objectContaining({
      group: 'dog',
      word: '猫',
      count: 0,
      score: expect.closeTo(-2 * (20 * Math.log(1.5) + 60 * Math.log(0.9) + 40 * Math.log(1.2))),
    }),
  ));

test('collocates lie on one side', () => {
  const wordsOn = (side) =>
    collocates(corpus, { word: '猫', side })
      .rows.map(({ word }) => word)
      .sort();
  expect([wordsOn('left'), wordsOn('right')]).toEqual([['白い'], ['寝る', '庭']]);
});

test('a network may have groups, or one word, for its hubs', () => {
  const targetsOf = (options, hub) =>
    network(corpus, options)
      .rows.flatMap(({ source, target }) => (source === hub ? target : []))
      .sort();
  expect(targetsOf({ by: 'kind' }, 'kind: dog')).toEqual(['犬', '走る', '黒い']);
  expect(targetsOf({ around: '猫' }, '猫')).toEqual(['寝る', '庭', '白い']);
});

test('a map leaves out the word that all groups share', () => {
  const labelsOf = (select) => correspond(corpus, { by: 'kind', size: 6, select }).rows.map(({ label }) => label);
  expect([labelsOf('distinctive').includes('庭'), labelsOf('common').includes('庭')]).toEqual([false, true]);
});

test("a concordance shows the documents' columns", () =>
  expect(kwic(corpus, { pattern: '犬', columns: ['age', 'kind'] }).rows[0]).toMatchObject({
    match: '犬',
    age: '21',
    kind: 'dog',
  }));

test('boilerplate is pointed out, and dropped on request; the same short answer is not', async () => {
  const rows = ['山', '川', '海', '空'].map(
    (word) => `"${word}が好きです。\nこのメールは携帯から送信しました。"\n特に何もありません。\n`,
  );
  const read = async (options) => {
    const [notes, file] = [[], fileOfBytes('mail.csv', new TextEncoder().encode(`text\n${rows.join('')}`))];
    const mail = await joinBatches(readBatches([file], { ...options, onNote: (note) => notes.push(note) }));
    return { mail, notes, counts: Object.fromEntries(freq(mail).rows.map(({ word, count }) => [word, count])) };
  };
  expect(await read({})).toMatchObject({
    counts: { メール: 4 },
    notes: expect.arrayContaining([expect.stringContaining('このメールは携帯から送信しました。" (4 times)')]),
  });
  const { mail, counts } = await read({ dropRepeats: true });
  expect(counts).toMatchObject({ メール: 1, 好き: 4, 特に: 4 });
  expect([2, 3].map((document) => kotolab.documentText(mail, document))).toEqual([
    '川が好きです。',
    '特に何もありません。',
  ]);
});
