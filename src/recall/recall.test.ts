import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ankiCollection, ankiPackage } from '../../test/anki.ts';
import { kotolab, kotolabJson, ROOT, run, scratch } from '../../test/helpers.ts';
import { simulateLearner } from '../../test/learners.ts';
import { parseTimes } from '../formats/dates.ts';
import { areaUnderCurve } from '../learn/metrics.ts';
import { readReviewFile } from '../node/reviews.ts';
import { dueCards, evaluateRecall, fitRecall } from './analyses.ts';
import { History } from './history.ts';
import { DAY } from './log.ts';
import { scoreOf } from './model.ts';

const file = scratch();
const learner = simulateLearner({ seed: 7 });
const START = Date.UTC(2024, 2, 5, 12);

test('it beats the constant and FSRS on a learner who is like neither, and is calibrated', () => {
  const { rows, summary } = evaluateRecall(learner);
  expect(summary.logLoss).toBeLessThan(Math.min(summary.baselines.constant.logLoss, summary.baselines.fsrs.logLoss));
  expect(Math.abs(rows.reduce((gap, row) => gap + row.predicted - Number(row.recalled), 0)) / rows.length).toBeLessThan(
    0.03,
  );
  expect(areaUnderCurve([0.1, 0.4, 0.4, 0.8], [0, 0, 1, 1])).toBe(0.875);
});

test('no prediction sees its own answer or a later one', () => {
  const { rows } = evaluateRecall(learner);
  for (const row of [0, 100, rows.length - 30]) {
    const from = Date.parse(rows[row].time);
    const reviews = learner.reviews.map((review) =>
      review.time < from ? review : { ...review, rating: review.rating > 1 ? 1 : 4, duration: 1 },
    );
    const changed = evaluateRecall({ reviews }).rows.map(({ predicted }) => predicted);
    expect(changed.slice(0, row + 1)).toEqual(rows.slice(0, row + 1).map(({ predicted }) => predicted));
    expect(changed.at(-1)).not.toBe(rows.at(-1).predicted);
  }
});

test('recall never rises with time, even for a learner who only fails after short gaps', () => {
  const { targets } = new History(learner);
  const shortGaps = new Set(targets.filter(({ days }) => days < 3).map(({ review }) => review));
  const contrary = { reviews: learner.reviews.map((review) => ({ ...review, rating: shortGaps.has(review) ? 1 : 3 })) };
  for (const model of [learner, contrary, { reviews: [] }].map((log) => fitRecall(log))) {
    fc.assert(
      fc.property(fc.nat(targets.length - 1), fc.nat(5000), fc.nat(5000), (row, days, more) => {
        const recallAfter = scoreOf(model, targets[row]);
        return recallAfter((days + more) / 10) <= recallAfter(days / 10);
      }),
    );
  }
});

test('due lists what fades, what was long learned and what keeps failing', () => {
  const card = (name, days, rating) =>
    days.map((day) => ({ card: name, time: START + day * DAY, rating, duration: 0 }));
  const reviews = [
    ...card('old', [0, 3, 12, 50, 200], 3),
    ...card('leech', [2996, 2997, 2998, 2999], 1),
    ...card('fresh', [2990, 2993, 2999.9], 4),
  ];
  const { rows } = dueCards({ reviews }, { at: new Date(START + 3000 * DAY).toISOString() });
  expect(Object.fromEntries(rows.map((row) => [row.card, row.reason]))).toEqual({
    old: 'long thought learned',
    leech: 'keeps failing',
  });
});

test('Anki: manual and cram entries go, an unlearned card is only scheduled, a reset starts again, and the file is untouched', async () => {
  const revlog = [
    [1, 3, 0, 0],
    [1, 1, 2500, 1],
    [1, 3, 0, 3],
    [1, 0, 2500, 5],
    [2, 3, 2500, 1],
    [1, 0, 0, 4],
    [1, 4, 0, 0],
    [9, 2, 0, 0],
  ].map((row, day) => [START + day * DAY, ...row]);
  const bytes = await ankiPackage(revlog);
  const log = await readReviewFile(file('deck.apkg', bytes));
  expect(log.reviews.map(({ card, rating, startsAgain }) => [card, rating, startsAgain])).toEqual([
    ['1', 3, undefined],
    ['1', 1, undefined],
    ['1', 4, true],
    ['9', 2, undefined],
  ]);
  expect(log.dayStart).toBe((19 * DAY) / 24);
  expect(
    kotolabJson(['recall', 'due', file('deck.apkg'), '--all']).rows.toSorted((a, b) => a.card - b.card),
  ).toMatchObject([
    { card: '1', label: '語1&' },
    { card: '2', label: '語2&' },
  ]);
  expect(readFileSync(file('deck.apkg')).equals(bytes)).toBe(true);
  expect(
    (await readReviewFile(file('old.anki2', await ankiCollection(revlog, { schedVer: 1 })))).reviews.map(
      ({ rating }) => rating,
    ),
  ).toEqual([4, 1, 4, 3]);
  await expect(readReviewFile(file('none.apkg', await ankiPackage([])))).rejects.toThrow(/no reviews.*scheduling/);
  await expect(readReviewFile(file('cut.apkg', bytes.slice(0, 200)))).rejects.toThrow(/damaged/);
});

test('a plain table, unsorted and repeated, gives what the FSRS file gives, and so does a saved model', () => {
  const fsrs = file(
    'fsrs.csv',
    `card_id,review_time,review_rating\n${learner.reviews.map((review) => `${review.card},${review.time},${review.rating}\n`).join('')}`,
  );
  const lines = learner.reviews.map(
    (review) => `${review.rating > 1 ? '○' : '×'};${new Date(review.time).toUTCString()};${review.card}\r\n`,
  );
  const plain = file('plain.csv', `結果;日時;単語\r\n${[...lines.toReversed(), ...lines.slice(0, 50)].join('')}`);
  expect(kotolabJson(['recall', 'eval', plain, '--plot', file('eval.svg')])).toEqual(
    kotolabJson(['recall', 'eval', fsrs]),
  );
  expect(kotolab(['recall', 'fit', fsrs, '-o', file('me.recall')]).status).toBe(0);
  expect(kotolabJson(['recall', 'curve', fsrs, '-m', file('me.recall'), '--plot', file('curve.svg')])).toEqual(
    kotolabJson(['recall', 'curve', fsrs]),
  );
});

test('dates as people write them', () => {
  const read = (...cells) => parseTimes(cells, (index) => `row ${index}`)[0];
  const local = new Date(2024, 2, 5, 14, 30).getTime();
  for (const cell of [
    '2024-03-05 14:30',
    '2024/3/5 14:30:00',
    '2024年3月5日(火) 午後2時30分',
    '5 Mar 2024 14:30',
    'March 5, 2024 2:30 PM',
    '5.3.2024 14:30',
    '45356.604166667',
    String(local),
    String(local / 1000),
  ])
    expect(read(cell), cell).toBe(local);
  expect([read('5/3/2024 14:30', '25/3/2024'), read('3/5/2024 14:30', '3/25/2024')]).toEqual([local, local]);
  expect(read('2024-03-05T21:00:00+09:00')).toBe(START);
  expect(() => read('3/5/2024')).toThrow(/row 0.*"dateOrder"/);
  expect(() => read('24.03.05')).toThrow(/ymd/);
  expect(() => read('2024-03-05 10:00 PST')).toThrow(/time zone/);
  expect([read('R6.3.5 14時'), parseTimes(['24/3/5 14:00'], String, 'ymd')[0]]).toEqual([
    local - 1_800_000,
    local - 1_800_000,
  ]);
  expect(() => read('1.70965E+12')).toThrow(/rounded/);
  expect(() => read('2024-02-30')).toThrow(/not a date/);
});

test('importing it adds nothing to Date', () => {
  const program = "await import('kotolab/recall'); console.log(Object.keys(Date.prototype).length)";
  expect(run(process.execPath, ['--input-type=module', '-e', program], '', { cwd: ROOT }).stdout).toBe('0\n');
});

test('a column that counts wrong answers is read that way round', async () => {
  const { reviews } = await readReviewFile(file('wrong.csv', 'word,date,wrong\n猫,2024-03-05,1\n猫,2024-03-06,0\n'));
  expect(reviews.map(({ rating }) => rating)).toEqual([1, 3]);
});
