import { mkdirSync, readFileSync, rmdirSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ankiCollection } from '../../test/anki.ts';
import { scratch } from '../../test/helpers.ts';
import { parseTimes } from '../formats/dates.ts';
import { whileLocked } from '../node/lock.ts';
import { readReviewFile } from '../node/reviews.ts';
import { writeWhole } from '../node/write.ts';
import { dueCards } from './analyses.ts';
import { DAY } from './log.ts';

const file = scratch();
const START = Date.UTC(2024, 0, 1, 12);
const [LEARN, REVIEW] = [0, 1];
const answer = (day, card, type) => [START + day * DAY + card, card, 3, 2500, type];
const logOf = async (...parts) => readReviewFile(file('deck.anki2', await ankiCollection(...parts)));
const cardsOn = (day, log) =>
  Object.fromEntries(
    dueCards(log, { all: true, at: new Date(START + day * DAY).toISOString() }).rows.map((row) => [row.card, row]),
  );

test('a card that is new again is not due, and one learned again starts afresh', async () => {
  const old = (card) => [answer(0, card, LEARN), ...[3, 12, 40, 120].map((day) => answer(day, card, REVIEW))];
  const log = await logOf(
    [...old(1), ...old(2), answer(200, 2, LEARN), answer(200, 3, LEARN)],
    {},
    { 1: { queue: 0 } },
  );
  const cards = cardsOn(230, log);
  expect(Object.keys(cards)).toEqual(['2', '3']);
  expect(cards[2].recall).toBeCloseTo(cards[3].recall, 6);
});

test('a card with no learning step is scheduled by its interval, and trains nothing', async () => {
  const log = await logOf([answer(0, 1, REVIEW), answer(0, 2, LEARN)]);
  expect(log.reviews.map(({ card }) => card)).toEqual(['2']);
  const cards = cardsOn(20, log);
  expect(cards[1].recall).toBeGreaterThan(cards[2].recall);
});

test('a label is the plain text of the sort field, and says which card it is', async () => {
  const cards = {
    1: { fields: ['<ruby>漢字<rt>かんじ</rt></ruby>を<b>読</b>む', 'x'], sort: '漢字かんじを読む' },
    2: { fields: ['よく 分[わ]かる', 'x'], sort: 'よく 分[わ]かる' },
    3: { fields: ['1', 'cat', '猫'], sort: '猫' },
    4: { fields: ['2', '犬'], sort: 2 },
    5: { fields: ['鳥', 'bird'], sort: '鳥' },
    6: { note: 5, ord: 1 },
    7: { fields: ['{{c1::東京::city}}は{{c2::日本}}の首都'], sort: '' },
  };
  const log = await logOf(
    Object.keys(cards).map((card) => answer(0, Number(card), LEARN)),
    {},
    cards,
  );
  expect([...log.cards.values()].map(({ label }) => label)).toEqual([
    '漢字を読む',
    'よく分かる',
    '猫',
    '犬',
    '鳥 (card 1)',
    '鳥 (card 2)',
    '[…]は日本の首都',
  ]);
});

test('with no rollover the day is left to the log, and a huge package is refused unread', async () => {
  expect((await logOf([answer(0, 1, LEARN)], { rollover: undefined })).dayStart).toBeUndefined();
  truncateSync(file('huge.colpkg', 'PK\x03\x04'), 2.5e9);
  await expect(readReviewFile(file('huge.colpkg'))).rejects.toThrow('without media');
});

test('eras, times in a column of their own, and ratings that are always 1', async () => {
  const years = parseTimes(['平成30年3月15日', 'H30.3.15', '令和元年5月1日', '昭和63年1月2日'], String);
  expect(years.map((time) => new Date(time).getFullYear())).toEqual([2018, 2018, 2019, 1988]);
  const { reviews } = await readReviewFile('test/cases/recall-time.xlsx');
  expect(reviews[0].time).toBe(new Date(2024, 2, 1, 9, 30).getTime());
  const table = (...ratings) =>
    file(
      'ones.csv',
      `item,time,rating\n${ratings.map((rating, day) => `猫,2024-03-0${day + 1},${rating}\n`).join('')}`,
    );
  await expect(readReviewFile(table(1, 1, 1))).rejects.toThrow('ambiguous');
  expect((await readReviewFile(table(1, 0))).reviews.map(({ rating }) => rating)).toEqual([3, 1]);
});

test('a process whose lock was taken over changes nothing, and leaves the new lock alone', async () => {
  const path = file('log.json', 'theirs');
  const change = whileLocked(path, async (ifStillLocked) => {
    await new Promise((resolve) => setTimeout(resolve, 30));
    rmdirSync(`${path}.lock`);
    mkdirSync(`${path}.lock`);
    await writeWhole(path, ifStillLocked('ours'));
  });
  await expect(change).rejects.toThrow('took over');
  expect(readFileSync(path, 'utf8')).toBe('theirs');
  expect(() => rmdirSync(`${path}.lock`)).not.toThrow();
});
