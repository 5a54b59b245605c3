import { readFileSync } from 'node:fs';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { kotolab, kotolabJson, scratch } from '../../test/helpers.ts';
import {
  analogy,
  assign,
  buildCorpus,
  buildVectors,
  evaluateVectors,
  loadTokenizer,
  mapWords,
  mergeVectors,
  packVectors,
  readVectors,
  similar,
  sweep,
  withLemmas,
  writeWord2vec,
} from '../api/portable.ts';
import { compareMaps, forEachPermutation } from '../math/agreement.ts';
import { kMeans, wardMerges } from '../math/clusters.ts';
import { scaleToPlane } from '../math/mds.ts';
import { seededRandom } from '../math/random.ts';
import { truncatedSvd } from '../math/svd.ts';
import { randomVectorOf } from './build.ts';

const file = scratch();
const tokenizer = await loadTokenizer();
const corpusOf = (text) => buildCorpus([text], tokenizer);
const EXACT = { minCount: 1, dropTop: 0 };

function rowOf({ rows, dimensions }, index) {
  if (rows instanceof Float32Array) return [...rows.subarray(index * dimensions, (index + 1) * dimensions)];
  const row = new Array(dimensions).fill(0);
  for (let at = rows.starts[index]; at < rows.starts[index + 1]; at++) row[rows.columns[at]] = rows.values[at];
  return row;
}
const matrixOf = (model) => model.words.map((_, index) => rowOf(model, index));

const random = seededRandom(2);
const TOPICS = [
  ['cat', 'dog', 'horse'],
  ['plum', 'pear', 'apple'],
  ['train', 'bus', 'truck'],
];
const pick = (words) => words[Math.floor(random() * words.length)];
const lines = Array.from(
  { length: 900 },
  (_, line) =>
    `c${line % 3}x${pick([1, 2, 3, 4])} ${pick(TOPICS[line % 3])} c${line % 3}x${pick([1, 2, 3, 4])} n${pick([1, 2, 3])}`,
);
const topical = await corpusOf(lines.join('\n'));

describe('the matrix of "ant bee ant. cow" over "bee cow"', async () => {
  const corpus = await corpusOf('ant bee ant. cow\nbee cow');
  const counts = (options) => matrixOf(buildVectors(corpus, { method: 'counts', ...EXACT, ...options }));
  test.each([
    [
      { window: 2, weights: 'flat' },
      [
        [2, 2, 1],
        [2, 0, 1],
        [1, 1, 0],
      ],
    ],
    [
      { window: 2 },
      [
        [1, 2, 0.5],
        [2, 0, 1],
        [0.5, 1, 0],
      ],
    ],
    [
      { context: 'sentence' },
      [
        [2, 2, 0],
        [2, 0, 1],
        [0, 1, 0],
      ],
    ],
    [
      { context: 'paragraph' },
      [
        [2, 2, 2],
        [2, 0, 2],
        [2, 2, 0],
      ],
    ],
    [
      { context: 'paragraph', dropTop: 2, keep: ['Ant'] },
      [
        [2, 2],
        [2, 0],
      ],
    ],
  ])('with %j', (options, expected) => expect(counts(options)).toEqual(expected));
  test('as PPMI', () => {
    const [, bee] = counts({ method: 'ppmi', context: 'sentence' });
    expect(bee[2]).toBeCloseTo(Math.log((1 / 3) * (4 ** 0.75 + 3 ** 0.75 + 1)), 5);
  });
});

test.each(['sparse', 'dense'])('accumulating %s random vectors is the count matrix times the random matrix', (kind) => {
  const options = { ...EXACT, dim: 50, random: kind, seed: 7 };
  const counts = buildVectors(topical, { ...EXACT, method: 'counts' });
  const randoms = counts.words.map((word) => {
    const { places, signs } = randomVectorOf(word, options);
    return Array.from({ length: 50 }, (_, place) => signs[places.indexOf(place)] ?? 0);
  });
  const expected = new Matrix(matrixOf(counts)).mmul(new Matrix(randoms));
  expect(
    expected
      .sub(new Matrix(matrixOf(buildVectors(topical, { ...options, method: 'random' }))))
      .abs()
      .max(),
  ).toBeLessThan(0.01);
});

test('two random models add up to the model of both texts', async () => {
  const options = { ...EXACT, method: 'random', dim: 40, weights: 'flat' };
  const [first, second, both] = await Promise.all(
    [lines.slice(0, 5), lines.slice(5), lines].map(async (part) =>
      buildVectors(await corpusOf(part.join('\n')), options),
    ),
  );
  const merged = mergeVectors(first, second);
  expect(both.words.map((word) => rowOf(merged, merged.indexOf(word)))).toEqual(matrixOf(both));
  expect(() => mergeVectors(first, buildVectors(topical, { ...options, seed: 2 }))).toThrow('seed');
});

test('the truncated SVD finds the leading singular values and vectors of a full one', () => {
  const factor = () => new Matrix(Array.from({ length: 120 }, () => Array.from({ length: 8 }, () => random())));
  const dense = factor()
    .mmul(factor().transpose())
    .add(Matrix.rand(120, 120, { random }).mul(0.05));
  const sparse = {
    starts: new Uint32Array(121).map((_, row) => 120 * row),
    columns: new Uint32Array(14400).map((_, at) => at % 120),
    values: Float32Array.from(dense.to1DArray()),
  };
  const exact = new SingularValueDecomposition(dense);
  const { values, left, right, width } = truncatedSvd(sparse, 5, 1);
  expect(values.map((value, index) => (value / exact.diagonal[index]).toFixed(2))).toEqual(new Array(5).fill('1.00'));
  // A pair of vectors is known up to one sign, which their product cancels.
  for (const index of values.keys())
    expect(left[7 * width + index] * right[50 * width + index]).toBeCloseTo(
      exact.leftSingularVectors.get(7, index) * exact.rightSingularVectors.get(50, index),
      4,
    );
});

test('words in the same company are alike, in a few sentences and in a long text', async () => {
  const tokenizer = await loadTokenizer();
  const nearest = async (text, word) =>
    similar(buildVectors(await buildCorpus([text], tokenizer), { minCount: 1 }), word).rows[0].word;
  expect(await nearest('猫が好き。犬が好き。猫は走る。犬は走る。', '猫')).toBe('犬');
  const long = ['cat', 'dog'].map((pet) => `my small ${pet} eats fresh fish daily\n`).join('');
  expect(await nearest(`${long}a wise king rules this old land\n`.repeat(20_000), 'cat')).toBe('dog');
});

describe('a model of three topics', async () => {
  const model = await withLemmas(buildVectors(topical, { dim: 4 }));
  test('finds like words, from any form', () => {
    expect(
      similar(model, 'Cats', { top: 2 })
        .rows.map((row) => row.word)
        .sort(),
    ).toEqual(['dog', 'horse']);
    expect(() => similar(model, 'hoarse')).toThrow('Near spellings: horse');
    expect(buildVectors(topical).dimensions).toBeLessThanOrEqual(24);
  });
  test.each(['ward', 'kmeans'])('maps them in their clusters by %s', (clustering) => {
    expect(mapWords(model, TOPICS.flat(), { clusters: 3, clustering }).rows.map((row) => row.cluster)).toEqual([
      1, 1, 1, 2, 2, 2, 3, 3, 3,
    ]);
  });
  test("comes back from our format and from word2vec's", async () => {
    for (const bytes of [
      packVectors(model),
      ...['text', 'binary'].map((format) => Buffer.concat([...writeWord2vec(model, format)])),
    ]) {
      const read = await readVectors(bytes);
      expect(read.words).toEqual(model.words);
      expect(
        new Matrix(matrixOf(read))
          .sub(new Matrix(matrixOf(model)))
          .abs()
          .max(),
      ).toBeLessThan(1e-6);
      await expect(async () => readVectors(bytes.subarray(0, bytes.length >> 1))).rejects.toThrow(/truncated|line \d+/);
    }
  });
  test('agrees with the exact counts better in more dimensions', () => {
    const { rows } = sweep(topical, { of: TOPICS.flat(), dropTop: 0 });
    expect(rows.at(-1).r).toBeGreaterThan(Math.max(0.99, rows[0].r));
  });
});

test('analogies and rank correlation, on paper', async () => {
  const model = await readVectors(Buffer.from('5 3\nman 1 0 0\nwoman 0 1 0\nking 1 0 1\nqueen 0 1 1\nnil 0 0 0\n'));
  expect(analogy(model, ['man', 'woman', 'king']).rows.map((row) => row.word)).toEqual(['queen', 'nil']);
  // Cosines rank 1, 3, 2 against ratings 1, 2, 3.
  const scores = evaluateVectors(model, {
    name: 'pairs',
    text: 'a\tb\trating\nman\twoman\t1\nman\tking\t2\nking\tqueen\t3\nman\tfox\t4',
  });
  expect(scores).toEqual({ spearman: expect.closeTo(0.5), covered: 3, pairs: 4 });
});

test('assign goes by shared company, not by being mentioned together', async () => {
  const corpus = await corpusOf(
    `${'Ann swims lakes\nOtters swim lakes\nHawks fly high\n'.repeat(3)}${'Ann Hawks Ann Hawks\n'.repeat(9)}`,
  );
  const best = (options) =>
    assign(corpus, { of: ['Ann'], to: ['Otters', 'Hawks'], ...options }).rows.find((row) => row.best).category;
  expect([best({}), best({ direct: true })]).toEqual(['Otters', 'Hawks']);
  expect(assign(topical, { of: ['cat'], to: ['dog', 'horse'] }).summary.slim).toEqual(['cat']);
});

describe('geometry', () => {
  const points = [
    [0, 0],
    [1, 0],
    [5, 0],
    [5, 3],
    [9, 9],
  ];
  const distancesOf = (all) => all.map(([x, y]) => all.map(([u, v]) => Math.hypot(x - u, y - v)));
  test('a flat figure is recovered, and matches itself however it is moved', () => {
    expect(
      new Matrix(distancesOf(scaleToPlane(distancesOf(points)).points))
        .sub(new Matrix(distancesOf(points)))
        .abs()
        .max(),
    ).toBeLessThan(1e-6);
    expect(
      compareMaps(
        points,
        points.map(([x, y]) => [3 + 2 * (0.6 * x + 0.8 * y), 2 * (0.8 * x - 0.6 * y)]),
        1,
      ),
    ).toEqual({ r: expect.closeTo(1), p: 1 / 120, isExact: true });
  });
  test('every order is visited once', () => {
    const [items, seen] = [[1, 2, 3, 4, 5], []];
    forEachPermutation(items, () => seen.push(items.join()));
    expect([seen.length, new Set(seen).size]).toEqual([120, 120]);
  });
  test("Ward's heights are √(2ab/(a+b)) times the gap between centroids", () => {
    const distances = distancesOf(points.slice(0, 4));
    expect(wardMerges(distances).map((merge) => merge.height)).toEqual([
      1,
      3,
      expect.closeTo(Math.SQRT2 * Math.hypot(4.5, 1.5)),
    ]);
    expect(kMeans(distances, 2, 1)).toEqual([0, 0, 1, 1]);
  });
});

test('the commands build, add, export, map and compare', () => {
  const text = file('topics.txt', lines.join('\n'));
  kotolab(['vectors', 'build', text, '--method', 'random', '--dim', '200', '-o', file('a.model')]);
  expect(kotolab(['vectors', 'build', text, '--add-to', file('a.model'), '-o', file('b.model')]).stderr).toContain(
    '200 dimensions',
  );
  kotolab(['vectors', 'export', '-m', file('b.model'), '-o', file('b.bin')]);
  expect(
    kotolabJson(['vectors', 'compare', file('a.model'), file('b.bin'), '--of', TOPICS.flat().join()]).summary.r,
  ).toBeCloseTo(1, 5);
  expect(
    kotolabJson([
      'vectors',
      'map',
      'cat',
      'dog,bus',
      '-m',
      file('a.model'),
      '--plot',
      file('m.svg'),
      '--dendrogram',
      file('d.svg'),
    ]).rows,
  ).toHaveLength(3);
  expect(
    kotolabJson(['vectors', 'assign', text, '--of', 'cat', '--to', 'bus,dog', '--plot', file('a.svg')]).rows.map(
      (row) => row.best,
    ),
  ).toEqual([false, true]);
  for (const name of ['m', 'd', 'a'])
    expect(readFileSync(file(`${name}.svg`), 'utf8')).toMatch(/^<svg(?!.*NaN).*>cat</);
});
