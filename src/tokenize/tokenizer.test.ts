import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { awkwardText } from '../../test/helpers.ts';
import { loadTokenizer } from '../formats/load.ts';

const tokenizer = await loadTokenizer();
const column =
  (name, using = tokenizer) =>
  (text) =>
    using
      .tokenize(text)
      .map((token) => token[name])
      .join(' ');
const [surfaces, lemmas] = [column('surface'), column('lemma')];
const posOf = (text, surface) => tokenizer.tokenize(text).find((token) => token.surface === surface)?.pos;

describe('tokens', () => {
  test('have a lemma, a part of speech, a reading and offsets', () => {
    expect(tokenizer.tokenize('犬が 走った')[2]).toEqual({
      surface: '走っ',
      lemma: '走る',
      pos: '動詞-自立',
      reading: 'ハシッ',
      pronunciation: 'ハシッ',
      negated: false,
      conjugation: '五段・ラ行',
      form: '連用タ接続',
      language: 'ja',
      wordClass: 'VERB',
      normal: '走る',
      start: 3,
      end: 5,
    });
  });

  test.each([
    ['旗🇫🇷🇩🇪を振る', '旗 🇫🇷 🇩🇪 を 振る'],
    ['犬👩‍🚀👍🏽と', '犬 👩‍🚀 👍🏽 と'],
    ['犬\0が鳴く\ud83d', '犬 \0 が 鳴く \ud83d'],
    ['\ufeff犬だ\r\n鳥だ\r\n', '犬 だ 鳥 だ'],
    ['幅は12.75%で3,400,000円', '幅 は 12.75 % で 3,400,000 円'],
    ['1,2,3番', '1 , 2 , 3 番'],
    [
      '詳細はhttps://example.org/x_(y)?q=2#top。宛先はme+you@mail.example.org。',
      '詳細 は https://example.org/x_(y)?q=2#top 。 宛先 は me+you@mail.example.org 。',
    ],
    ["She won't (see www.example.org).", "She won't ( see www.example.org ) ."],
    ['A well-read U.S. writer, 3rd...', 'A well-read U.S. writer , 3rd ...'],
  ])('%j is split as %j', (text, expected) => expect(surfaces(text)).toBe(expected));

  test.each([
    ['ﾃﾞｻﾞｲﾝ', 'デザイン'],
    ['パン'.normalize('NFD'), 'パン'],
    ['ＵＳＢとUSB', 'USB と USB'],
    ['辻\u{e0100}', '辻'],
    ['ZorbaxをTシャツに', 'Zorbax を Tシャツ に'],
    ["Won’t won't", "won't won't"],
    ["Geese flew and the children's cities were happier", 'goose fly and the child city be happy'],
    [
      'We were hoping, hopped and liked singing in the building on the left',
      'we be hope , hop and like sing in the building on the left',
    ],
  ])('the lemmas of %j are %j', (text, expected) => expect(lemmas(text)).toBe(expected));

  test('symbols and links are symbols, and rare kanji are nouns', () => {
    for (const symbol of ['%', '(', '.', '〜', '～', '――', '——', '😂', '・', 'http://example.org']) {
      expect(posOf(`犬は5${symbol.length > 2 ? '、' : ''}${symbol}だ`, symbol), symbol).toMatch(/^記号/);
    }
    expect(posOf('𩸽を焼く', '𩸽')).toMatch(/^名詞/);
  });

  test('English sentences among Japanese are English, and names in Japanese sentences are not', () => {
    expect(lemmas('良かった。The rooms were clean! New Yorkに行く')).toBe(
      '良い た 。 the room be clean ! New York に 行く',
    );
    expect(column('pos')('We loved 寿司 a lot')).toBe('word word 名詞-一般 word word');
  });

  test('a line longer than any buffer is one analysis', () => {
    expect(surfaces('犬が走った'.repeat(9000))).toBe('犬 が 走っ た '.repeat(9000).trim());
    expect(tokenizer.tokenize('ア'.repeat(50000)).at(-1).end).toBe(50000);
  });

  test('with the whitespace between them rebuild any text, and never cut a grapheme cluster', () => {
    const segmenter = new Intl.Segmenter();
    fc.assert(
      fc.property(awkwardText, (text) => {
        const inside = new Set(
          [...segmenter.segment(text)].flatMap(({ index, segment }) =>
            /\s/.test(segment) ? [] : Array.from({ length: segment.length - 1 }, (_, unit) => index + unit + 1),
          ),
        );
        let done = 0;
        for (const { surface, lemma, start, end } of tokenizer.tokenize(text)) {
          expect(text.slice(done, start).trim()).toBe('');
          expect(start).toBeGreaterThanOrEqual(done);
          expect(text.slice(start, end)).toBe(surface);
          expect([surface, lemma]).not.toContain('');
          expect(inside.has(start)).toBe(false);
          done = end;
        }
        expect(text.slice(done).trim()).toBe('');
        expect(tokenizer.sentences(text).flatMap((sentence) => sentence.tokens)).toEqual(tokenizer.tokenize(text));
      }),
      { numRuns: 5000 },
    );
  });
});

test.each([
  [['「帰ろう。」と彼は言った。', '雨だ！？', '傘がない']],
  [['「はい。', 'そうです。」', '「うん。」']],
  [['それは（多分。）正しい。', '「閉じない。', '次。']],
  [['Dr. Kim paid $4.25. ', '"Stop!" she cried. ', 'nice room. ', 'See No. 5, e.g. this.']],
  [['一行目\n', '二行目']],
])('sentences: %j', (parts) => {
  expect(tokenizer.sentences(parts.join('')).map((sentence) => sentence.text)).toEqual(
    parts.map((part) => part.trim()),
  );
});

describe("the user's words", () => {
  test('stay whole in either language, without tearing up longer words', async () => {
    const words =
      '形態素解析\n京都\n東京スカイツリー,とうきょうすかいつりー,名詞-固有名詞\nポケモンGO\nhot spring\nC++';
    const custom = await loadTokenizer({ words });
    expect(column('lemma', custom)('東京都で形態素解析とﾎﾟｹﾓﾝＧＯ\nHot springs and C++')).toBe(
      '東京 都 で 形態素解析 と ポケモンGO hot spring and C++',
    );
    expect(custom.tokenize('東京スカイツリーへ')[0]).toMatchObject({
      reading: 'トウキョウスカイツリー',
      pos: '名詞-固有名詞-一般',
    });
    expect(surfaces('形態素解析')).toBe('形態素 解析');
  });

  test("come from MeCab's CSV too, with or without ids", async () => {
    const userDict =
      'ググっ,780,780,100,動詞,自立,*,*,五段・ラ行,連用タ接続,ググる,ググッ,ググッ\n朝青龍,,,,名詞,固有名詞,人名,一般,*,*,朝青龍,アサショウリュウ,アサショーリュー';
    expect(column('lemma', await loadTokenizer({ userDict }))('朝青龍をググった')).toBe('朝青龍 を ググる た');
  });

  test.each([
    [{ userDict: '犬,1,1,1,名詞\n\n猫,1,1' }, 'line 3'],
    [{ userDict: '犬,99999,1,1,名詞' }, 'line 1: the left id'],
    [{ userDict: '犬,1,1,cheap,名詞' }, 'line 1: the cost'],
    [{ words: '犬\n猫,cat,名詞' }, 'line 2: the reading'],
    [{ words: '猫,ねこ,動物' }, 'no part of speech "動物"'],
  ])('%j is refused', (options, message) => expect(loadTokenizer(options)).rejects.toThrow(message));
});
