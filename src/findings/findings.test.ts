import { describe, expect, test } from 'vitest';
import { buildCorpus, drivers, loadParser, loadTokenizer, opinions, trends } from '../api/portable.ts';
import { matrixOfLists } from '../corpus/matrix.ts';
import { leastSquares } from '../learn/linear.ts';
import { seededRandom } from '../math/random.ts';
import { fitEffects } from './effects.ts';

const [tokenizer, parser, random] = [await loadTokenizer(), await loadParser(), seededRandom(7)];
const FILLERS = '猫 犬 山 川 海 空 店 駅 本 車 花 鳥 雨 風 道 町'.split(' ');
const filler = () => FILLERS.filter(() => random() < 0.3).join('と');
const corpusOf = (length, make) =>
  buildCorpus(
    Array.from({ length }, (_, index) => make(index)),
    tokenizer,
  );

describe('trends', async () => {
  const corpus = await corpusOf(1200, (index) => {
    const month = 1 + (index % 12);
    const words = [month >= 9 && '物価', month === 5 && '台風と被害', month <= 3 && '増税'].filter(
      (word) => word && random() < 0.5,
    );
    return {
      text: [filler(), ...words, '話'].join('と'),
      metadata: { day: `2020-${String(month).padStart(2, '0')}-15`, kind: 'a' },
    };
  });

  test('it finds each planted event once, and nothing else', () => {
    const found = trends(corpus, { every: 'month' }).rows.map(({ word, change, from, to, with: others }) =>
      [[word, others].filter(Boolean).sort().join(), change, from, to].join(' '),
    );
    expect(found.sort()).toEqual([
      '台風,被害 burst 2020-05 2020-05',
      '増税 falling 2020-01 2020-03',
      '物価 rising 2020-09 2020-12',
    ]);
  });

  test('a share is of documents, in periods that are named as people name them', () => {
    expect(trends(corpus, { of: ['話'], every: 'quarter' }).rows[1]).toMatchObject({
      period: '2020-Q2',
      count: 300,
      total: 300,
      share: 1,
      high: 1,
    });
    expect(trends(corpus, { of: ['話'], every: 'week' }).rows[0].period).toBe('2020-W03');
  });

  test('without dates, or with one period, it says so', async () => {
    expect(() => trends(corpus, { date: 'kind' })).toThrow('no date or year: "a"');
    expect(() => trends(corpus, { every: 'year' })).toThrow('one period');
    const undated = await buildCorpus(['猫'], tokenizer);
    expect(() => trends(undated)).toThrow('No column holds dates');
  });
});

test.each([
  ['部屋が狭かった。狭い部屋だ。', ['部屋 狭い 2']],
  ['このホテルは部屋が広くない。', ['部屋 広い(否定) 1']],
  ['お風呂は広くて清潔でした。', ['風呂 広い 1', '風呂 清潔 1']],
  ['来客数が減少している。景気が悪くなった。', ['来客数 減少する 1', '景気 悪くなる 1']],
  ['問題はありません。余裕がある。', ['問題 ない 1', '余裕 ある 1']],
  ['朝食は最高です。宣言が解除された。', ['朝食 最高 1', '宣言 解除される 1']],
  [
    "The room wasn't very clean. We had friendly staff. There was no hot water.",
    ['room clean(not) 1', 'staff friendly 1'],
  ],
  ['The view from the room was lovely.', ['view lovely 1']],
])('opinions in %s', async (text, expected) => {
  const { rows } = opinions(await buildCorpus([text], tokenizer), parser);
  expect(rows.map(({ subject, predicate, count }) => `${subject} ${predicate} ${count}`).sort()).toEqual(
    expected.sort(),
  );
});

describe('drivers', () => {
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const simulate = (size) => {
    const inputs = Array.from({ length: size }, () =>
      [0.3, 0.1, 0.5].map((share) => Number(random() < share)).concat(random()),
    );
    const lists = [0, 1, 2].map((feature) => inputs.flatMap((row, unit) => (row[feature] ? unit : [])));
    const targets = Float64Array.from(inputs, (row) => 0.8 * row[0] + row[3] + normal() * (1 + row[0] / 2));
    return {
      inputs,
      targets,
      ...fitEffects(
        matrixOfLists(size, lists),
        Float64Array.from(inputs, (row) => row[3]),
        targets,
        1,
      ),
    };
  };

  test('the effects are those of least squares', () => {
    const { inputs, targets, effects } = simulate(200);
    expect(effects.map(({ effect }) => effect)).toEqual(
      leastSquares({ inputs, targets })
        .slopes.slice(0, 3)
        .map((slope) => expect.closeTo(slope, 8)),
    );
  });

  test('a planted effect lies in its interval about 95 times in 100', () => {
    const hits = Array.from({ length: 200 }, () => simulate(100).effects[0]).filter(
      ({ low, high }) => low < 0.8 && high > 0.8,
    ).length;
    expect(hits).toBeGreaterThanOrEqual(182);
    expect(hits).toBeLessThanOrEqual(197);
  });

  test('it finds the word that matters and not its companion, and nothing in noise', async () => {
    const corpus = await corpusOf(600, () => {
      const isNoisy = random() < 0.3;
      const text = [filler(), isNoisy && '騒音', random() < (isNoisy ? 0.6 : 0.05) && '線路', '話']
        .filter(Boolean)
        .join('と');
      return {
        text,
        metadata: { rating: Math.round(4 - 2 * isNoisy + normal() / 2), noise: Math.round(5 * random()), kind: 'a' },
      };
    });
    expect(drivers(corpus, { target: 'rating' }).rows).toMatchObject([
      { word: '騒音', effect: expect.closeTo(-2, 0.5) },
    ]);
    expect(drivers(corpus, { target: 'noise' }).rows).toEqual([]);
    expect(() => drivers(corpus, { target: 'kind' })).toThrow('no number: "a"');
  });
});
