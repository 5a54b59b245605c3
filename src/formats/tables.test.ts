import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kotolab, scratch } from '../../test/helpers.ts';
import { example, opened, zipOf } from '../../test/reading.ts';

const file = scratch();

test.each([
  ['no-header.csv', 3, ['1'], '部屋が狭い'],
  [
    'qualtrics.csv',
    3,
    ['Start Date', 'Response Type', 'Response ID', 'Which branch did you visit?', 'What should the library improve?'],
    'The chairs are hard and the chairs are old.',
  ],
  [
    'surveymonkey.csv',
    3,
    ['Respondent ID', 'Collector ID', 'Start Date', 'Which class did you take?', 'What would you change?'],
    'The mats are thin and the room is cold.',
  ],
  ['two-headers.xlsx', 6, ['ID', '性別', '年代', '評価', '理由'], '部屋が狭いと思いました'],
  ['titled.csv', 2, ['id', '感想文'], '部屋が狭い'],
  ['pandas-index.csv', 3, ['1', 'review_text'], 'great pool'],
  ['pandas.json', 3, ['id', 'comment'], '猫が走る'],
  ['excel-unicode.txt', 3, ['id', 'hotel', 'comment'], '部屋が狭い'],
  ['forms.csv', 4, ['タイムスタンプ', '満足度', '理由を教えてください'], '狭い'],
  ['hidden.xlsx', 1, ['comment'], '部屋が狭い'],
  ['stray-cell.xlsx', 10000, ['comment', 'memo'], '部屋が狭い'],
  ['corner-cell.xlsx', 1, ['comment', '2'], '部屋が狭い'],
  ['fasttext.txt', 4, ['label', 'text'], 'apples and pears are sweet'],
  ['entities.csv', 3, ['id', 'full_text'], 'Tea & cake & jam today'],
  ['wiki-namespaces.xml', 1, ['title', 'text'], '猫は動物である。'],
  ['wiki-short.xml', 1, ['title', 'text'], '猫はどうぶつである。'],
])('%s gives its answers in named columns', async (name, count, names, first) => {
  const { texts, columns } = await opened(example(name));
  expect([texts.length, columns, texts[0]]).toEqual([count, names, first]);
});

test.each([
  [
    'parts.csv',
    'Respondent ID,Rate us,,Why?\n,Food,Staff,Open-Ended Response\n1,4,5,tea was hot\n2,3,3,tea was cold\n',
    ['Respondent ID', 'Rate us - Food', 'Rate us - Staff', 'Why?'],
  ],
  [
    'legacy.csv',
    'V1,Q1\nResponseID,What did you drink?\nR_1,tea was hot\nR_2,tea was cold\n',
    ['ResponseID', 'What did you drink?'],
  ],
  [
    'groups.csv',
    'ID,朝,,夜,\n,評価,理由,評価,理由\n1,4,tea was hot,2,\n2,3,tea was cold,1,\n',
    ['ID', '朝 - 評価', '朝 - 理由', '夜 - 評価', '夜 - 理由'],
  ],
  [
    'printed.csv',
    'Report,,\n\nshop,rating,comment\nA,1,tea was hot\nA,2,－\nshop,rating,comment\nB,3,tea was cold\n',
    ['shop', 'rating', 'comment'],
  ],
  ['titled.txt', 'Survey\n\n"id";"comment"\n1;tea was hot\n2;tea was cold\n', ['id', 'comment']],
  ['lines.csv', 'tea was hot\ntea was cold\n', ['1']],
  ['split.json', '{"columns":["n","said"],"index":[0,1],"data":[[1,"tea was hot"],[2,"tea was cold"]]}', ['n', 'said']],
  ['index.json', '{"0":{"n":1,"said":"tea was hot"},"1":{"n":2,"said":"tea was cold"}}', ['key', 'n', 'said']],
  ['lists.json', '{"n":[1,2],"said":["tea was hot","tea was cold"]}', ['n', 'said']],
])('%s has two answers', async (name, content, names) => {
  const { texts, columns } = await opened(file(name, content));
  expect([texts, columns]).toEqual([['tea was hot', 'tea was cold'], names]);
});

test('the user can say otherwise, and a question still answers to its id', async () => {
  expect((await opened(example('titled.csv'))).notes).toMatch(/starts in row 2.*"header"/);
  expect((await opened(example('titled.csv'), { header: 0 })).texts).toHaveLength(4);
  expect((await opened(example('no-header.csv'), { header: 1 })).texts).toEqual(['朝食がおいしい', '風呂が広い']);
  expect((await opened(example('qualtrics.csv'), { text: 'Q2', where: { Q1: 'North' } })).texts).toHaveLength(2);
  expect((await opened(example('hidden.xlsx'), { sheet: 'old' })).texts).toHaveLength(5);
  expect((await opened(example('entities.csv'), { verbatim: true })).counts.amp).toBe(3);
  await expect(opened(example('titled.csv'), { header: 'top' })).rejects.toThrow('such as 1-2');
  expect(kotolab(['freq', example('page.html'), '--header', '1']).stderr).toMatch(/--header has no effect/);
});

test('a merged cell holds for its rows, but its text is counted once', async () => {
  expect((await opened(example('merged.xlsx'), { where: { hotel: 'A' } })).texts).toHaveLength(3);
  expect((await opened(example('merged.xlsx'), { text: 'hotel' })).texts).toEqual(['A', 'B']);
});

test("a workbook's dates are exact, whatever their format, and long ids stay apart", async () => {
  const { column, columns } = await opened(example('era-dates.xlsx'));
  const day = '2024-04-01';
  expect(columns.slice(1).flatMap(column)).toEqual([
    '大阪',
    day,
    day,
    day,
    day,
    `${day} 10:00:00`,
    day,
    day,
    day,
    '10:30',
    '',
  ]);
  expect((await opened(example('long-ids.jsonl'))).column('id')).toEqual([
    '1234567890123456789',
    '1234567890123456790',
  ]);
});

const datesOf = async (cells, options?) =>
  (
    await opened(file('dates.tsv', `when\ttext\n${cells.map((cell) => `${cell}\tsome tea\n`).join('')}`), options)
  ).column('when');

test.each([
  ['2020-04', '2020-04'],
  ['2020年4月', '2020-04'],
  ['April 2020', '2020-04'],
  ['令和6年4月1日', '2024-04-01'],
  ['平成元年１月８日（日）', '1989-01-08'],
  ['R6.4.1', '2024-04-01'],
  ['Sat Mar 28 00:00:00 UTC 2020', '2020-03-28'],
  ['Wed Oct 10 20:19:24 +0000 2018', '2018-10-10 20:19:24'],
  ['Tue, 3 Sep 2024 09:05:00 GMT', '2024-09-03 09:05:00'],
  ['2024/04/01 1:02:03 午後 GMT+9', '2024-04-01 13:02:03'],
  ['2024-04-01T23:30:00.123456+09:00', '2024-04-01 23:30:00'],
  ['4/25/2024 9:05 p.m.', '2024-04-25 21:05:00'],
  ['25.04.2024', '2024-04-25'],
  ['Sept. 3rd, 1790', '1790-09-03'],
  ['03-Sep-24', '2024-09-03'],
  ['3.5', '3.5'],
  ['1-2', '1-2'],
  ['2024-13-01', '2024-13-01'],
  ['03/04/2024', '03/04/2024'],
])('the cell %s is %s', async (cell, date) => expect(await datesOf([cell])).toEqual([date]));

test('any day comes back from the spellings of Intl', () =>
  fc.assert(
    fc.asyncProperty(
      fc.date({ min: new Date('1990-01-01'), max: new Date('2060-01-01'), noInvalidDate: true }),
      fc.constantFrom('en-US', 'en-GB', 'ja-JP', 'ja-JP-u-ca-japanese'),
      fc.constantFrom('full', 'long', 'medium'),
      async (date, locale, dateStyle) => {
        expect(await datesOf([date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' })])).toEqual([
          date.toISOString().slice(0, 10),
        ]);
      },
    ),
    { numRuns: 60 },
  ));

test('an unclear order of day and month is said, and a date is found as the file spells it', async () => {
  expect((await opened(example('surveymonkey.csv'))).notes).toContain('"dateOrder"');
  expect(await datesOf(['03/04/2024'], { dateOrder: 'dmy' })).toEqual(['2024-04-03']);
  expect(await datesOf(['2024/4/1', '2024/4/2'], { where: { when: '2024/4/2' } })).toEqual(['2024-04-02']);
});

test('a quoted cell of 9 MB is read', async () =>
  expect((await opened(file('cell.csv', `id,text\n1,"${'a ""cup"" of tea, '.repeat(500_000)}"\n`))).counts.tea).toBe(
    500_000,
  ));

test.each([
  ['wide.csv', `${'a,'.repeat(200_000)}\n${'1,'.repeat(200_000)}\n`, 'more than 16384 columns'],
  ['commas.csv.gz', gzipSync(','.repeat(21e6)), 'more than 20 million cells'],
  ['broken.json', '[\n{"text": "a"},\n{"text": b},\n{"text": "c"},\n{"text": "d"}\n]', 'line 3'],
  ['deep.html', '<div>'.repeat(20_000), 'nested more than 10000'],
  ['deep.md', '>'.repeat(20_000), 'nested too deeply'],
  ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'save it as .docx or .xlsx'],
  ['cut.xlsx', zipOf({ 'xl/workbook.xml': '<workbook/>' }).subarray(0, 60), 'damaged or incomplete'],
])('%s is refused', (name, content, message) => expect(opened(file(name, content))).rejects.toThrow(message));
