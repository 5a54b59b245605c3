import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { awkwardText, kotolab, kotolabJson, scratch } from '../../test/helpers.ts';
import { buildCorpus, loadParser, loadTokenizer, mine, scoreParses, sketch } from '../api/portable.ts';
import { readCorpus } from '../node/corpus.ts';
import { alignChunks } from './annotated.ts';

const file = scratch();
const parser = await loadParser();
const arcs = ({ chunks }) => chunks.map(({ text, head }) => `${text}/${head}`).join(' ');

test('chunks have their heads, dependents and main words', () => {
  const [first, second] = parser.parse('白い犬が庭で骨を食べている。雨だ。');
  expect([arcs(first), arcs(second)]).toEqual(['白い/1 犬が/4 庭で/4 骨を/4 食べている。/-1', '雨だ。/-1']);
  expect(first.chunks[4]).toMatchObject({
    dependents: [1, 2, 3],
    headWord: { lemma: '食べる' },
    functionWord: { surface: 'いる' },
  });
  expect(first.chunks[0].functionWord).toBeUndefined();
});

function expectTree({ chunks }) {
  const open = [];
  chunks.forEach(({ head }, index) => {
    while (open.at(-1) === index) open.pop();
    const isWellFormed =
      index === chunks.length - 1 ? head === -1 : head > index && head <= (open.at(-1) ?? chunks.length - 1);
    if (!isWellFormed) throw new Error(`Chunk ${index} has head ${head}.`);
    open.push(head);
  });
}

test('any string gives one root, heads to the right and no crossing', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const sentence = parser.parseSentence(text);
      expectTree(sentence);
      expect(
        sentence.chunks
          .map((chunk) => chunk.text)
          .join('')
          .replace(/\s/g, ''),
      ).toBe(text.replace(/\s/g, ''));
    }),
    { numRuns: 2000 },
  );
  const long = parser.parseSentence('犬が走り猫は魚を見て'.repeat(10000));
  expect(long.chunks.length).toBeGreaterThan(40000);
  expectTree(long);
});

/** Chunks with their heads, as CaboCha's lattice over MeCab's words for the whole sentence. */
function lattice(chunks, heads) {
  const lines = kotolab(['mecab'], chunks.replaceAll(' ', '')).stdout.split('\n');
  const blocks = chunks.split(' ').map((chunk, index) => {
    let block = `* ${index} ${heads[index]}D 0/0 0.0\n`;
    for (let left = chunk.length; left > 0; left -= lines.shift().indexOf('\t')) block += `${lines[0]}\n`;
    return block;
  });
  return `${blocks.join('')}EOS\n`;
}

describe('mining a fixed tree', async () => {
  const corpus = await readCorpus(
    file('a.cabocha', lattice('少年は 「公園で」 拾った 小石という 宝を 磨いた。', [5, 2, 3, 4, 5, -1])),
  );
  const rows = (name, options?, from = corpus) =>
    mine(name, from, parser, options).rows.map((row) => Object.values(row).join('⇥'));
  test('pairs', () => {
    expect(rows('pairs')).toHaveLength(5);
    expect(rows('pairs', { dependent: '名詞', head: '動詞' })).toEqual([
      '少年は⇥磨いた',
      '公園で⇥拾った',
      '宝を⇥磨いた',
    ]);
  });
  test('frames', () => {
    expect(rows('frames')).toEqual(['拾う⇥で⇥公園で', '磨く⇥は を⇥少年は 宝を']);
    expect(rows('frames', { verb: '磨く', count: true })).toEqual(['磨く⇥は を⇥1']);
  });
  test('paths', () => {
    expect(rows('paths')).toEqual([
      '少年は -> 磨いた',
      '公園で -> 拾った -> 小石という -> 宝を -> 磨いた',
      '小石という -> 宝を -> 磨いた',
      '宝を -> 磨いた',
    ]);
  });
  test('between', () => {
    expect(rows('between')).toEqual([
      'Xは | Yで -> 拾った -> 小石という -> 宝を | 磨いた',
      'Xは | Yという -> 宝を | 磨いた',
      'Xは | Yを | 磨いた',
      'Xで -> 拾った -> Y',
      'Xで -> 拾った -> 小石という -> Y',
      'Xという -> Y',
    ]);
  });
  test('light verbs', async () => {
    const other = await readCorpus(file('b.cabocha', lattice('姉は 駅で 母に 電話を かけた。', [4, 4, 4, 4, -1])));
    expect(rows('light-verbs', {}, other)).toEqual(['電話をかける⇥で に は⇥駅で 母に 姉は']);
  });
  test('between refuses a sentence past its limit', async () => {
    const long = await buildCorpus(['犬の'.repeat(400)], await loadTokenizer());
    expect(() => rows('between', {}, long)).toThrow('at most 300');
  });
});

test('a sketch sorts company by relation', async () => {
  const corpus = await buildCorpus(['白い犬が走る。犬を洗う。犬を洗った。皿を洗う。犬の耳だ。'], await loadTokenizer());
  const { rows } = sketch(corpus, parser, { word: '犬' });
  expect(rows.map(({ relation, word, count }) => `${relation} ${word} ${count}`)).toEqual([
    'object of 洗う 2',
    'subject of 走る 1',
    'described by 白い 1',
    'modifies 耳 1',
  ]);
  expect(rows[0]).toMatchObject({ score: 14 + Math.log2(4 / 7), example: '犬を洗った。' });
});

describe('cabocha', () => {
  const cabocha = (flags, input = '犬が骨を見た\n') => kotolab(['cabocha', ...flags], input).stdout;
  test('draws the tree', () => expect(cabocha([])).toBe('犬が---D\n  骨を-D\n    見た\nEOS\n'));
  test('prints the same lattice from each layer', () => {
    const text = '白い犬が、A<&"庭で骨を見た。\n\n雨だ\n';
    const parsed = cabocha(['-f1'], text);
    expect(parsed).toMatch(/^\* 0 1D 0\/0 \d+\.\d{6}\n白い\t形容詞.*\* 0 -1D 0\/1 0\.000000\n雨\t/s);
    expect(cabocha(['-O1'], text)).toBe(kotolab(['mecab'], text).stdout);
    expect(cabocha(['-I1', '-f1'], cabocha(['-O1'], text))).toBe(parsed);
    expect(cabocha(['-I2', '-f1'], cabocha(['-O2'], text))).toBe(parsed);
    expect(cabocha(['-f2'], '雨だ')).toBe(cabocha(['-f0'], '雨だ') + cabocha(['-f1'], '雨だ'));
  });
  test('numbers words through the sentence in XML and CoNLL', () => {
    expect(cabocha(['-f3'])).toMatch(
      /<chunk id="1" link="2" rel="D" score="[\d.]+" head="2" func="3">\n {2}<tok id="2" feature="名詞,一般/,
    );
    expect(
      cabocha(['-f4'])
        .trim()
        .split('\n')
        .map((line) => line.split('\t').slice(6, 8).join('')),
    ).toEqual(['2_', '5D', '4_', '5D', '6_', '0_']);
  });
});

test('parse splits sentences, and keeps markup as text', () => {
  expect(kotolabJson(['parse'], '犬が走る。猫も。').rows.map(arcs)).toEqual(['犬が/1 走る。/-1', '猫も。/-1']);
  const output = (...flags) => kotolab(['parse', ...flags], '<b>"犬"&\\が走る').stdout;
  expect(output('--format', 'xml')).toContain('>&lt;</tok>');
  expect(output('--format', 'dot')).toContain('\\"&amp;\\\\');
  expect(output('--plot', file('tree.svg'), '--format', 'conll')).toContain('走る');
});

test('chunks that a word straddles are merged, and scores count whole spans', () => {
  const gold = [
    { text: '犬と', head: 1 },
    { text: 'して', head: 2 },
    { text: '走る', head: -1 },
  ];
  expect(alignChunks(gold, [0, 1, 4])).toEqual({ chunkStarts: [0, 2, 3], heads: [1, -1] });
  expect(scoreParses([gold], [[{ text: '犬と', head: 2 }, ...gold.slice(1)]])).toEqual({
    chunkF1: 1,
    dependencyF1: 0.5,
  });
});

test("a model learns the user's own conventions", async () => {
  const line = (noun) =>
    JSON.stringify({
      chunks: [
        { text: `${noun}が`, head: 1 },
        { text: '骨を見', head: 2 },
        { text: 'ている', head: -1 },
      ],
    });
  const data = file('own.jsonl', new Array(10).fill(['犬', '猫', '鳥'].map(line).join('\n')).join('\n'));
  expect(kotolab(['parser', 'train', data, '-o', file('own.bin')]).status).toBe(0);
  expect(arcs((await loadParser({ model: file('own.bin') })).parseSentence('馬が骨を見ている'))).toBe(
    '馬が/1 骨を見/2 ている/-1',
  );
  expect(arcs(parser.parseSentence('馬が骨を見ている'))).toBe('馬が/2 骨を/2 見ている/-1');
});
