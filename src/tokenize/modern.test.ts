import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { awkwardText, ROOT } from '../../test/helpers.ts';
import { loadTokenizer } from '../formats/load.ts';
import { romaji } from '../verbs/romaji.ts';

const tokenizer = await loadTokenizer();
const fieldOf = (field, text) => tokenizer.tokenize(text).map((token) => token[field]);
const caseOf = (name) => readFileSync(`${ROOT}/test/cases/${name}`, 'utf8');
const normalOf = (word) => fieldOf('normal', word).join('|');

describe('new words', () => {
  test.each(
    'スマホ コスパ クラウド チェックアウト インバウンド 円安 筋トレ 推し活 副反応 テレワーク サブスク 値上げ'.split(
      ' ',
    ),
  )('%s is one word in any sentence', (word) => {
    for (const text of [
      word,
      `${word}が気になる。`,
      `最近は${word}の話ばかりだ。`,
      `それって${word}ですか`,
      `私も、${word}。`,
    ])
      expect(fieldOf('surface', text), text).toContain(word);
  });

  test.each([
    ['エモいし', 'エモい'],
    ['ググったら', 'ググる'],
    ['バズってた', 'バズる'],
    ['エモかった', 'エモい'],
    ['ググれば', 'ググる'],
    ['すっごぉいねぇ', 'すごい'],
  ])('%s is a form of %s', (text, lemma) => {
    expect(fieldOf('lemma', text)[0]).toBe(lemma);
  });

  test('unknown katakana is one word, unless its parts are plainly words', () => {
    expect(fieldOf('surface', 'ポルタミンゴスを買う')[0]).toBe('ポルタミンゴス');
    expect(fieldOf('surface', 'ホテルスタッフが来た').slice(0, 2)).toEqual(['ホテル', 'スタッフ']);
  });

  test.each([
    ['売上は横ばい状態だ', '横ばい'],
    ['全くないと思う', '全く'],
    ['ちなみに私は', 'ちなみに'],
    ['またお会いしましょう！', 'ます'],
  ])('they do no harm: %s has %s', (text, lemma) => {
    expect(fieldOf('lemma', text)).toContain(lemma);
  });

  test('plain IPADIC is still there', async () => {
    const plain = await loadTokenizer({ dictionary: 'ipadic' });
    expect(plain.tokenize('円安').map(({ surface }) => surface)).toEqual(['円', '安']);
  });
});

describe('spellings', () => {
  test.each([
    '子ども 子供 こども',
    'おいしい 美味しい',
    'きれい 綺麗 キレイ',
    'わかる 分かる 分る',
    'サーバ サーバー',
    '引越し 引っ越し',
    'りんご リンゴ 林檎',
    '問合せ 問い合わせ',
  ])('%s are one word', (words) => {
    expect(new Set(words.split(' ').map(normalOf)).size).toBe(1);
  });

  test.each(['暑い 熱い 厚い あつい', '橋 箸 はし', '以外 意外', '眠る 眠れる', '辛い つらい からい', '雨 飴 あめ'])(
    '%s stay apart',
    (words) => {
      expect(new Set(words.split(' ').map(normalOf)).size).toBe(words.split(' ').length);
    },
  );

  test('stretched words, radicals and variant kanji find their words', () => {
    const count = (name, lemma) => fieldOf('lemma', caseOf(name)).filter((found) => found === lemma).length;
    expect([count('stretched.txt', 'スープ'), count('stretched.txt', 'おいしい')]).toEqual([1, 1]);
    expect([count('radicals.txt', '長崎'), count('radicals.txt', '市民')]).toEqual([2, 2]);
    expect([count('joyo.txt', '叱る'), count('joyo.txt', '補填')]).toEqual([2, 2]);
  });

  test('a hashtag or a handle is one token', () => {
    expect(fieldOf('surface', caseOf('hashtags.txt')).filter((word) => /[#@]/.test(word))).toEqual([
      '#GreenPark',
      '@mia_k',
      '#GreenPark',
    ]);
    expect(fieldOf('surface', '楽しかった #京都旅行 @mia_k').slice(-2)).toEqual(['#京都旅行', '@mia_k']);
  });
});

describe('readings', () => {
  test.each([
    [caseOf('counters.txt'), /^ヒトリデサンボン.*フタリデハッピャクエン/],
    ['4月1日', /^シガツツイタチ$/],
    ['二十日', /^ハツカ$/],
    ['四時', /^ヨジ$/],
    ['10分', /^ジュップン$/],
    ['何ですか', /^ナンデスカ$/],
    ['九月一日', /^クガツツイタチ$/],
    ['五月に一回', /^ゴガツニイッカイ$/],
    ['六匹', /^ロッピキ$/],
    ['3,600円', /^サンゼンロッピャクエン$/],
  ])('%s', (text, reading) => {
    expect(fieldOf('reading', text).join('')).toMatch(reading);
  });

  test('pronunciation is as spoken', () => {
    expect(fieldOf('pronunciation', '私は東京へ')).toEqual(['ワタシ', 'ワ', 'トーキョー', 'エ']);
  });

  test('furigana leave okurigana bare', () => {
    expect(tokenizer.furigana('お茶を取り扱う').map(Object.values)).toEqual([
      ['お', ''],
      ['茶', 'ちゃ'],
      ['を', ''],
      ['取', 'と'],
      ['り', ''],
      ['扱', 'あつか'],
      ['う', ''],
    ]);
  });

  test('digits beside kanji do not take their reading', () => {
    const marked = (text) =>
      tokenizer
        .furigana(text)
        .map(({ text, reading }) => (reading ? `${text}[${reading}]` : text))
        .join('');
    expect(marked('4月1日に2人で、１０月に3本')).toBe(
      '4月[がつ]1[つい]日[たち]に2[ふた]人[り]で、１０月[がつ]に3本[ぼん]',
    );
  });

  test('rōmaji are Hepburn, with endings joined', () => {
    expect(romaji(tokenizer, '私は東京へ行った').map(({ reading }) => reading)).toEqual([
      'watashi',
      'wa',
      'tōkyō',
      'e',
      'itta',
    ]);
  });

  test('the pieces rebuild any text', () => {
    fc.assert(
      fc.property(awkwardText, (text) => {
        for (const pieces of [tokenizer.furigana(text), romaji(tokenizer, text)])
          expect(pieces.map((piece) => piece.text).join('')).toBe(text);
      }),
    );
  });
});

test('search terms join spellings and inflections, and open compounds', () => {
  expect(tokenizer.searchTerms('関西国際空港')).toContain('関西');
  expect(tokenizer.searchTerms('子どもが食べた')).toEqual(tokenizer.searchTerms('子供は食べる'));
  expect(tokenizer.searchTerms('東京都')).not.toContain('京都');
});
