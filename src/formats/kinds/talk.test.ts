import { expect, test } from 'vitest';
import { scratch } from '../../../test/helpers.ts';
import { example, opened } from '../../../test/reading.ts';
import { readExamples } from '../../classify/read.ts';
import { inputFile } from '../../node/files.ts';

const file = scratch();

test.each([
  ['srt', example('subtitles.srt'), ''],
  [
    'vtt',
    file(
      'a.vtt',
      'WEBVTT\n\nNOTE draft\n\nfirst\n00:01.000 --> 00:03.000 align:start\n<v Ann>The ferry <c.loud>leaves</c>\nat dawn.\n\nNOTE more\n\n00:03.500 --> 00:05.000\nThe ferry is late.\n',
    ),
    'Ann',
  ],
  [
    'ass',
    file(
      'a.ass',
      '[Script Info]\nTitle: x\n\n[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\nDialogue: 0,0:00:01.00,0:00:03.00,Default,Ann,0,0,0,,{\\i1}The ferry leaves\\Nat dawn.\nComment: 0,0:00:01.00,0:00:03.00,Default,,0,0,0,,no\nDialogue: 0,0:00:03.50,0:00:05.00,Default,,0,0,0,,{\\p1}m 0 0 l 1 1{\\p0}The ferry is late.\n',
    ),
    'Ann',
  ],
])('subtitles in %s give what is said', async (_, path, speaker) => {
  const { texts, column } = await opened(path);
  expect([texts, column('time'), column('speaker')]).toEqual([
    ['The ferry leaves at dawn.', 'The ferry is late.'],
    ['00:00:01', '00:00:03'],
    [speaker, ''],
  ]);
});

test("a speaker's name and a reading in brackets are not what is said", async () => {
  const cues = ['（太郎）図書\n館へ行く', '（太郎）紅葉(もみじ)だ', '12'].map(
    (line, index) => `${index + 1}\n00:00:0${index},000 --> 00:00:09,000\n${line}\n`,
  );
  const { texts, column } = await opened(file('ja.srt', cues.join('\n')));
  expect([texts, column('speaker')]).toEqual([
    ['図書館へ行く', '紅葉だ', '12'],
    ['太郎', '太郎', ''],
  ]);
});

test('a LINE chat gives its messages, with who wrote them and when', async () => {
  const { texts, column } = await opened(example('line-chat.txt'));
  expect([texts, column('speaker'), column('time')]).toEqual([
    ['映画を見る', '映画は長い\n駅で待つ'],
    ['山川', '森田'],
    ['2026-04-04 10:01:00', '2026-04-04 10:04:00'],
  ]);
  expect(
    (await opened(file('computer.txt', '2026.04.04 土曜日\n10:01 山川 映画を 見る\n10:02 森田 スタンプ\n'))).texts,
  ).toEqual(['映画を 見る']);
  const english = await opened(
    file(
      'english.txt',
      '[LINE] Chat history with Ann\n\nSat, 04/25/2026\n1:05 PM\tAnn\tSee you\n1:06 PM\tAnn\t[Photo]\n',
    ),
  );
  expect([english.texts, english.column('time')]).toEqual([['See you'], ['2026-04-25 13:05:00']]);
});

test("KH Coder's headings become columns", async () => {
  const { texts, column } = await opened(example('khcoder-headings.txt'));
  expect([texts, column('h1'), column('h2')]).toEqual([
    ['桜が咲く。桜が散る。', '雪が降る。雪が積もる。'],
    ['春', '冬'],
    ['朝の章', '夜の章'],
  ]);
  expect(
    (await opened(file('levels.txt', '<H1>春</H1>\r\n<H2>朝</H2>\r\n桜\r\n<H1>冬</H1>\r\n雪\r\n'))).column('h2'),
  ).toEqual(['朝', '']);
});

test.each([
  ['Ann: Tea?\nBob: Yes.\nAnn: Cake?\nBob: No.\nCy: Jam.', ['Ann', 'Bob', 'Ann', 'Bob', 'Cy']],
  [
    '[00:01] Ann: Tea?\n[00:02] Bob: Yes.\n[00:03] Ann: Cake?\n[00:04] Bob: No.\n[00:05] Ann: Jam.',
    ['Ann', 'Bob', 'Ann', 'Bob', 'Ann'],
  ],
  [
    'Ann Lee  0:01\nTea?\nBob  0:02\nYes.\nAnn Lee  0:03\nCake?\nBob  0:04\nNo.\nBob  0:05\nJam.',
    ['Ann Lee', 'Bob', 'Ann Lee', 'Bob', 'Bob'],
  ],
])('a transcript has its speakers', async (text, speakers) => {
  const { texts, column } = await opened(file('talk.txt', text));
  expect([texts, column('speaker')]).toEqual([['Tea?', 'Yes.', 'Cake?', 'No.', 'Jam.'], speakers]);
  const examples = await readExamples([inputFile(file('talk.txt'))], { label: 'speaker' });
  expect(examples.map(({ label }) => label)).toEqual(speakers);
});

test('a name with a space in it is whole in the export of a computer', async () =>
  expect(
    (
      await opened(file('pc.txt', '2026.04.04 土曜日\n10:01 山川 花 はい\n10:02 森田 いいえ\n10:03 山川 花 そうです\n'))
    ).column('speaker'),
  ).toEqual(['山川 花', '森田', '山川 花']));
