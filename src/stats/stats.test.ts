import { describe, expect, test } from 'vitest';
import {
  buildCorpus,
  collocates,
  correspond,
  coverage,
  freq,
  keywords,
  kwic,
  loadTokenizer,
  network,
  ngrams,
  phrases,
  zipf,
} from '../api/portable.ts';
import { keywordsChart } from '../charts/index.ts';
import { correspondenceOf } from './correspond.ts';

const tokenizer = await loadTokenizer();
const corpusOf = (...documents) => buildCorpus(documents, tokenizer);
const lines = ({ rows }) => rows.map(({ negated, ...row }) => Object.values(row).join(' '));
const times = (counts) =>
  Object.entries(counts)
    .map(([word, count]) => `${word} `.repeat(count))
    .join('');

describe('freq', async () => {
  const corpus = await corpusOf('犬が走った。犬はそれを見る。', '猫も走る。The dogs ran.');
  test('counts content words by lemma, with their documents', () => {
    expect(lines(freq(corpus))).toEqual(['1 犬 2 1', '2 走る 2 2', '3 dog 1 1', '4 run 1 1', '5 猫 1 1', '6 見る 1 1']);
    expect(freq(corpus, { all: true }).summary.tokens).toBe(19);
    expect(lines(freq(corpus, { pos: '動詞', unit: 'surface' }))).toEqual(['1 見る 1 1', '2 走っ 1 1', '3 走る 1 1']);
    expect(freq(corpus, { pos: '助詞' }).summary.tokens).toBe(4);
  });
  test('takes stop words and synonyms', () => {
    expect(
      lines(
        freq(corpus, {
          stop: ['走る', 'RUN', '見る'],
          synonyms: [
            ['イヌ', '犬'],
            ['dog', '犬'],
          ],
        }),
      ),
    ).toEqual(['1 イヌ 3 2', '2 猫 1 1']);
  });
  test('counts a name once whatever its case, in its commonest spelling', async () => {
    expect(lines(freq(await corpusOf('iPadを買う', 'iPadだ', 'The iPad'), { top: 1 }))).toEqual(['1 iPad 3 3']);
  });
  test('explains what it cannot do', async () => {
    const english = await corpusOf('Dogs ran.');
    expect(() => freq(english, { pos: '名詞' })).toThrow('The text is English');
    expect(() => freq(corpus, { unit: 'stem' })).toThrow('one of word, lemma, surface');
    expect(() => freq(corpus, { tpo: 3 })).toThrow('no option "tpo"');
  });
});

describe('a text with counts 12, 6, 4 and 3', async () => {
  const corpus = await corpusOf(times({ ant: 12, bee: 6, cow: 4, the: 3 }));
  test("follows Zipf's law exactly", () => {
    const { summary } = zipf(corpus);
    for (const [name, value] of Object.entries({ exponent: 1, r2: 1, constant: 12 }))
      expect(summary[name]).toBeCloseTo(value, 9);
    expect(lines(zipf(corpus, { spectrum: true }))).toEqual(['3 1', '4 1', '6 1', '12 1']);
  });
  test('is covered by its commonest words', () => {
    const { rows, summary } = coverage(corpus, { target: 0.72, sample: 1 });
    expect(rows.map((row) => row.coverage)).toEqual([0.48, 0.72, 0.88, 1]);
    expect(summary).toMatchObject({ typesForTarget: 2, survival: 1, sampleTokens: 25 });
  });
});

test("Heaps' exponent is a half when word k comes at token k²", async () => {
  const text = Array.from({ length: 40000 }, (_, token) => `w${Math.floor(Math.sqrt(token))}`).join(' ');
  expect(zipf(await corpusOf(text)).summary.heapsExponent).toBeCloseTo(0.5, 1);
});

test('a sample of sentences that share no words keeps its own share of the vocabulary', async () => {
  const corpus = await corpusOf(Array.from({ length: 4000 }, (_, line) => `w${line}`).join('\n'));
  expect(coverage(corpus, { target: 1, sample: 0.25 }).summary.survival).toBeCloseTo(0.25, 1);
});

test('n-grams stay within sentences and stop at punctuation', async () => {
  const corpus = await corpusOf('Big cats ran, big cat. Cats ran.');
  expect(lines(ngrams(corpus))).toEqual(['big cat 2', 'cat run 2']);
  expect(lines(ngrams(await corpusOf('👨‍👩‍👧犬と犬と'), { unit: 'char' }))).toEqual(['犬と 2', '👨‍👩‍👧犬 1', 'と犬 1']);
});

describe('patterns', async () => {
  const corpus = await corpusOf('犬の耳は赤い。猫が走った。自然言語処理の本だ。鳥も走る。');
  test('find phrases', () => {
    expect(lines(phrases(corpus, { pattern: '[名詞] の [名詞]' }))).toEqual(['犬の耳 1', '処理の本 1']);
    expect(lines(phrases(corpus, { pattern: '[名詞]{2,}' }))).toEqual(['自然言語処理 1']);
    expect(lines(phrases(corpus, { pattern: '自然言語' }))).toEqual(['自然言語 1']);
    expect(phrases(corpus, { pattern: '。 猫' }).rows).toEqual([]);
  });
  test('make concordances, sorted on either side', () => {
    expect(lines(kwic(corpus, { pattern: '走る', window: 2 }))).toEqual(['1 猫が 走っ た。', '1 鳥も 走る 。']);
    expect(kwic(corpus, { pattern: '走る', sort: 'right' }).rows.map((row) => row.match)).toEqual(['走る', '走っ']);
    expect(kwic(corpus, { pattern: 'の', sort: 'left' }).rows.map((row) => row.right[0])).toEqual(['本', '耳']);
  });
  test.each(['', '[名詞', '猫 |', '猫{3,1}', '猫++', '*{999}'])('%j is refused', (pattern) => {
    expect(() => kwic(corpus, { pattern })).toThrow(/pattern/);
  });
});

describe('collocates of cat: f1 = 3, f2 = 4, O = 2, N = 12', async () => {
  const corpus = await corpusOf('cat milk', 'milk the cat', 'cat dog', 'milk dog', 'milk dog dog');
  // E = 1; the four cells are 2, 1, 2, 7 against 1, 2, 3, 6.
  const g2 = 2 * (2 * Math.log(2) + Math.log(1 / 2) + 2 * Math.log(2 / 3) + 7 * Math.log(7 / 6));
  test.each(Object.entries({ count: 2, logdice: 14 + Math.log2(4 / 7), mi: 1, t: Math.SQRT1_2, jaccard: 0.4, g2 }))(
    '%s',
    (measure, score) => {
      const { rows } = collocates(corpus, { word: 'cat', measure });
      expect(rows.map((row) => row.word)).toEqual(['milk', 'dog']);
      expect(rows[0].score).toBeCloseTo(score, 9);
    },
  );
  test('a window counts left-out words, and a sentence counts once', () => {
    expect(collocates(corpus, { word: 'cat', window: 1 }).rows.find((row) => row.word === 'milk').count).toBe(1);
    expect(collocates(corpus, { word: 'dog', context: 'sentence', measure: 'jaccard' }).rows[0]).toEqual({
      word: 'milk',
      count: 2,
      score: 0.4,
    });
  });
});

describe('groups that use two words 8:2 and 2:8', async () => {
  const corpus = await corpusOf(
    { text: times({ tea: 8, jam: 2 }), metadata: { shop: 'A' } },
    { text: times({ tea: 2, jam: 8 }), metadata: { shop: 'B' } },
    { text: 'tea', metadata: { shop: '' } },
  );
  test('have one keyword each', () => {
    const { rows } = keywords(corpus, { by: 'shop' });
    expect(rows).toMatchObject([
      { group: 'A', word: 'tea', count: 8, logRatio: 2 },
      { group: 'B', word: 'jam', count: 8, logRatio: 2 },
    ]);
    expect(rows[0].score).toBeCloseTo(4 * (8 * Math.log(8 / 5) + 2 * Math.log(2 / 5)), 9);
  });
  test('lie at ±φ on one axis', () => {
    const { rows, summary } = correspond(corpus, { by: 'shop' });
    expect(rows.map(({ label, x, y }) => [label, Number(x.toFixed(9)), y])).toEqual([
      ['A', -0.6, 0],
      ['B', 0.6, 0],
      ['tea', -0.6, 0],
      ['jam', 0.6, 0],
    ]);
    expect(summary.totalInertia).toBeCloseTo(0.36, 9);
  });
});

test("correspondence analysis gives Greenacre's figures for his smoking table", () => {
  const { rows, inertia, totalInertia } = correspondenceOf([
    [4, 2, 3, 2],
    [4, 3, 7, 4],
    [25, 10, 12, 4],
    [18, 24, 33, 13],
    [10, 6, 7, 2],
  ]);
  expect([totalInertia, ...inertia].map((value) => value.toFixed(4))).toEqual(['0.0852', '0.8776', '0.1176']);
  expect(rows.map(([x]) => x.toFixed(3))).toEqual(['-0.066', '0.259', '-0.381', '0.233', '-0.201']);
});

test('the network keeps the strongest Jaccard links and finds two clusters', async () => {
  const { rows, summary } = network(await corpusOf('ant bee cow', 'ant bee', 'dog eel fox', 'dog eel fox', 'cow dog'));
  expect(rows.find((row) => row.source === 'ant' && row.target === 'cow').weight).toBe(1 / 3);
  const community = Object.fromEntries(summary.nodes.map((node) => [node.word, node.community]));
  expect(new Set([community.ant, community.bee, community.cow]).size).toBe(1);
  expect(new Set([community.dog, community.eel, community.fox]).size).toBe(1);
  expect(summary.communities).toBe(2);
});

test('a keyword needs several documents, and no one document makes it lead', async () => {
  const texts = {
    A: [times({ spam: 90, scam: 90 }), 'scam', ...Array(12).fill('tea cup')],
    B: Array(14).fill('jam cup'),
  };
  const corpus = await corpusOf(
    ...Object.entries(texts).flatMap(([shop, own]) => own.map((text) => ({ text, metadata: { shop } }))),
  );
  expect(keywords(corpus, { by: 'shop' }).rows.filter(({ group }) => group === 'A')).toMatchObject([
    { word: 'tea', count: 12, documents: 12 },
    { word: 'scam', count: 91, documents: 2 },
  ]);
});

test('a chart of keywords has every group, or says that it has not', async () => {
  const chartOf = async (count) => {
    const documents = Array.from({ length: count }, (_, shop) => ({ text: `tea w${shop}`, metadata: { shop } }));
    return keywordsChart(keywords(await corpusOf(...documents), { by: 'shop', bins: 0 }));
  };
  expect((await chartOf(12)).match(/data-word/g)).toHaveLength(12);
  expect(await chartOf(60)).toContain('the first 48 of 60 groups');
});
