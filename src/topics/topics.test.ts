import { describe, expect, test } from 'vitest';
import { buildCorpus, clusters, evidenceOf, loadTokenizer, topics } from '../api/portable.ts';
import { seededRandom } from '../math/random.ts';

const [tokenizer, random] = [await loadTokenizer(), seededRandom(2)];
const wordOf = (theme, index) =>
  `${'bdg'[theme]}o${'klmnprstvz'[index % 10]}a${'klmnprstvz'[Math.floor(index / 10)]}on`;
const textOf = (length, themeOf, words) =>
  Array.from({ length }, () => `the ${wordOf(themeOf(), Math.floor(words * random()))}`).join(', ');
const corpusOf = (count, make) =>
  buildCorpus(
    Array.from({ length: count }, (_, index) => ({ text: make(index % 3), metadata: { theme: index % 3 } })),
    tokenizer,
  );
const anyTheme = () => Math.floor(3 * random());

describe.each([
  ['short', 5, 15],
  ['long', 150, 100],
])('%s texts', async (_, length, words) => {
  const corpus = await corpusOf(150, (theme) =>
    textOf(length, () => (length > 5 && random() < 0.1 ? anyTheme() : theme), words),
  );

  test.each([
    ['topic', topics],
    ['cluster', clusters],
  ])('each %s is one of the planted themes, with no number given', (column, analysis) => {
    const { rows, summary } = analysis(corpus, { show: 'documents' });
    expect(new Set(rows.map((row, index) => `${row[column]} ${index % 3}`)).size).toBe(3);
    expect(new Set(rows.map((row) => row[column])).size).toBe(3);
    expect(summary.notes[0]).toContain('Chose 3');
  });

  test('a row has its words, its shares and its documents', () => {
    const result = clusters(corpus, { k: 3 });
    for (const row of result.rows) {
      expect(new Set(row.words.split(', ').map((word) => word[0])).size).toBe(1);
      expect(evidenceOf(result, row).rows).toHaveLength(50);
    }
    const shares = topics(corpus, { k: 3, by: 'theme' }).rows.map(({ share }) => share);
    expect(shares.filter((share) => share > 0.8)).toHaveLength(3);
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(3);
  });
});

test('documents beyond the sample are sorted too', async () => {
  const corpus = await corpusOf(21_000, (theme) => textOf(3, () => theme, 15));
  const { rows, summary } = topics(corpus, { k: 3, show: 'documents' });
  expect(new Set(rows.map(({ topic }, index) => `${topic} ${index % 3}`)).size).toBe(3);
  expect(summary.notes[0]).toContain('sample of 20000');
});

test('noise has no topics, and a few documents get a message', async () => {
  const noise = await corpusOf(300, () => textOf(6, anyTheme, 15));
  expect(topics(noise)).toMatchObject({ rows: [], summary: { notes: [expect.stringContaining('shuffled')] } });
  expect(clusters(noise, { k: 4 }).summary.notes[0]).toContain('may mean nothing');
  const few = await corpusOf(6, (theme) => textOf(5, () => theme, 3));
  expect(() => topics(few)).toThrow('at least 10');
});
