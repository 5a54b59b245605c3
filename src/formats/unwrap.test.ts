import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../test/helpers.ts';
import { example, opened } from '../../test/reading.ts';
import { joinHyphenated } from './unwrap.ts';

const file = scratch();
const PARAGRAPH =
  '昨日は家族と一緒に駅前の新しい図書館へ行った。午後からは近くの静かな喫茶店で本を読み、夕方になってから自転車で帰った。帰り道には小さな商店街があって、夕食の材料をいくつか買うことができた。';

test('lines that a page broke are joined', async () => {
  expect((await opened(example('wrapped-ja.txt'))).counts).toMatchObject({ 図書館: 1, 喫茶店: 1, 自転車: 1 });
  expect((await opened(example('hyphenated.txt'))).counts.important).toBe(2);
  expect((await opened(example('wrapped-ja.txt'), { verbatim: true })).counts.図書館).toBeUndefined();
});

test('Japanese at any width gives its paragraphs back', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 16, max: 45 }), fc.constantFrom('\n', '\r\n'), async (width, end) => {
      const paragraph = `　${PARAGRAPH}`;
      const lines = paragraph.match(new RegExp(`.{1,${width}}`, 'g')).join(end) + end;
      const [text] = (await opened(file('wrapped.txt', lines.repeat(400)))).texts;
      expect(
        new Set(
          text
            .trim()
            .split(end)
            .map((line) => line.trim()),
        ),
      ).toEqual(new Set([PARAGRAPH]));
    }),
    { numRuns: 12 },
  ));

test.each([
  '山の端に月のかかりて静かなる\n里の夕べに鐘の音の聞こゆる\n川の瀬に風のわたりて涼しきを\n旅の終わりに一人ながめる。',
  '朝の光が窓からそっと差しこんで、\n白い机の上をゆっくり動いてゆく、\n誰もいない教室の片すみにも届く。',
  '駅から近くて朝食もおいしかったです。\n部屋は少し狭いけれど清潔でしたよ。\n次の出張でもここに泊まりたいです。',
  '駅から近くて朝食もおいしかったです\n部屋は少し狭いけれど清潔でしたよね\n次の出張でもここに泊まりたいと思う',
])('verse and one-sentence lines stay as they are', async (text) =>
  expect((await opened(file('lines.txt', text))).texts).toEqual([text]),
);

test('a compound keeps its hyphen', () =>
  expect(joinHyphenated('a well-\nknown e-\nmail, an e-mail of pre-\nand post-war think-\ning')).toBe(
    'a well-known e-mail, an e-mail of pre-\nand post-war thinking',
  ));

test('markup is removed only from a file that is plainly of that kind', async () => {
  expect((await opened(example('brackets.txt'))).texts[0]).toContain('《タイタニック》');
  expect((await opened(example('footnote.txt'))).texts[0]).toMatch(/^旅行記.*金閣寺/s);
  expect((await opened(file('memo.txt', '[[リンク]] です。\n{{重要: 予算}}'))).texts[0]).toContain('予算');
  expect((await opened(example('brackets.txt'), { readAs: 'aozora' })).texts[0]).not.toContain('《');
  const work = file('work.txt', "〔Humanite'〕と〔注〕［＃「注」に傍点］");
  expect((await opened(work)).texts).toEqual(['Humanitéと〔注〕']);
  expect((await opened(work, { readAs: 'text' })).texts[0]).toContain('傍点');
});

test('ISO-2022-JP is detected', async () =>
  expect((await opened(example('iso-2022-jp.txt'))).texts[0]).toMatch(/^吾輩は猫である。/));
