import fc from 'fast-check';

import { expect, test } from 'vitest';
import { kotolab, kotolabJson, SAMPLE } from '../../test/helpers.ts';
import { joinItems } from '../base/lists.ts';
import { listedIn } from '../corpus/analysis.ts';
import { contentWordsOf } from '../corpus/vocabulary.ts';
import { buildCorpus, evidenceOf, loadParser, readCorpus } from '../node/index.ts';
import { REGISTRY } from './index.ts';

const [corpus, parser] = await Promise.all([readCorpus(SAMPLE), loadParser()]);
const lists = {
  stop: ['朝食'],
  synonyms: [
    ['携帯', 'スマホ'],
    ['温泉', 'hot spring'],
  ],
};
const counted = ({ count }) => count;
const joined = listedIn(lists).join(corpus);
const { vocabulary, wordIds } = contentWordsOf(joined, { unit: 'lemma', defaultStop: true, ...lists });
const sentencesWith = (word) =>
  new Set(
    [...joined.tokens]
      .map((type) => wordIds[type])
      .flatMap((id, token) =>
        id >= 0 && vocabulary.wordAt(id) === word
          ? [joined.sentenceStarts.findLastIndex((start) => start <= token)]
          : [],
      ),
  );

const sharedSentences = (one, other) => [...sentencesWith(one)].filter(Set.prototype.has, sentencesWith(other)).length;

const RULES = '*食事\n朝食 or near(夕食-おいしい)\n*他\nnot <*食事>';

/** For each analysis: options, and how many places a row should have. */
const CASES = {
  freq: [[{}], [{ unit: 'surface' }], [{ all: true }], [{ pos: '助詞' }]],
  zipf: [[{}], [{ spectrum: true }, ({ types }) => types]],
  coverage: [
    [
      {},
      ({ types, coverage }, { rows, summary }) =>
        Math.round((coverage - (rows[types - 2]?.coverage ?? 0)) * summary.tokens),
    ],
  ],
  ngrams: [[{}], [{ n: 3, unit: 'surface' }], [{ n: 3, unit: 'char' }], [{ by: 'hotel' }], [{ measure: 'g2' }]],
  terms: [[{}]],
  codes: [[{ rules: RULES }], [{ rules: RULES, by: 'hotel', context: 'sentence' }]],
  trends: [[{ of: ['部屋', '[ADJ] 朝食'] }], [{ rules: RULES, every: 'quarter' }]],
  opinions: [[{ parser }], [{ parser, by: 'hotel' }]],
  drivers: [[{ target: 'rating', fdr: 1 }, ({ documents }) => documents]],
  clusters: [
    [{ k: 3 }, ({ documents }) => documents],
    [{ k: 3, by: 'party' }, ({ documents }) => documents],
  ],
  entities: [[{}]],
  phrases: [[{ pattern: '[NOUN]+ *' }], [{ pattern: '[ADJ]', by: 'date', every: 'quarter' }]],
  collocates: [[{ word: '部屋' }], [{ word: '[名詞]', all: true }], [{ word: 'room', context: 'document' }]],
  cooccur: [[{}], [{ window: 2, all: true }]],
  network: [[{}, ({ source, target }) => sharedSentences(source, target)]],
  keywords: [
    [{ by: 'hotel' }],
    [{ by: 'hotel', direction: 'less' }],
    [{ by: ['party', 'rating'] }],
    [{ against: await buildCorpus(['猫と部屋と猫'], parser.tokenizer) }],
  ],
  'mine sketch': [[{ word: '部屋', parser }], [{ word: 'room', parser }]],
  ...Object.fromEntries(
    ['frames', 'light-verbs', 'pairs', 'paths', 'between'].map((name) => [`mine ${name}`, [[{ count: true, parser }]]]),
  ),
};
const analysisOf = (name) => REGISTRY[name].load();

test('every analysis that counts has its evidence tested', () =>
  expect(Object.keys(REGISTRY).filter((name) => !CASES[name])).toEqual([
    'kwic',
    'tokenize',
    'correspond',
    'topics',
    'matrix',
    'vectors assign',
    'vectors sweep',
  ]));

test.each(Object.keys(CASES))('a row of %s has exactly the places that it counted', async (name) => {
  const analysis = await analysisOf(name);
  for (const [options, expected = counted] of CASES[name]) {
    const result = analysis(corpus, { ...options, ...lists });
    for (const row of [
      result.rows[0],
      result.rows.at(-1),
      ...fc.sample(fc.constantFrom(...result.rows.slice(0, 300)), 8),
    ])
      expect(evidenceOf(result, row).rows, JSON.stringify(row)).toHaveLength(expected(row, result));
  }
});

test('the places are the right ones', async () => {
  const texts = ['山から海を見た。', '海を見る。', '窓から見た海。'].map((text, shop) => ({
    text,
    metadata: { shop: shop % 2 },
  }));
  const small = await buildCorpus(texts, parser.tokenizer);
  const matches = async (name, options, row) =>
    evidenceOf((await analysisOf(name))(small, options), row).rows.map(({ document, match }) => document + match);
  expect(await matches('mine frames', { count: true, parser }, { predicate: '見る', particles: 'から' })).toEqual([
    '3窓から見た海。',
  ]);
  expect(await matches('keywords', { by: 'shop' }, { group: '1', word: '海' })).toEqual(['2海']);
  expect(await matches('ngrams', { unit: 'char' }, { ngram: 'ら海' })).toEqual(['1から海']);
  expect(await matches('freq', { unit: 'surface' }, { word: '見る' })).toEqual(['2見る']);
  expect(await matches('correspond', { by: 'shop' }, { label: '1', kind: 'group' })).toEqual(['2海', '2見る']);
  expect(await matches('correspond', { by: 'shop' }, { label: '窓', kind: 'word' })).toEqual(['3窓']);
  expect(await matches('vectors assign', { of: ['山'], to: ['窓'] }, { word: '山' })).toEqual(['1山']);
});

test.each([
  ['keywords', { by: 'hotel' }, ['--by', 'hotel'], ['group', 'word']],
  ['mine frames', { count: true, parser }, ['--count'], ['predicate', 'particles']],
  ['ngrams', { unit: 'char' }, ['--unit', 'char'], ['ngram']],
])('%s --kwic gives the same places', async (name, options, flags, keys) => {
  const result = (await analysisOf(name))(corpus, options);
  const cells = keys.map((key) => result.rows[0][key]);
  const { rows } = kotolabJson([
    ...name.split(' '),
    SAMPLE,
    ...flags,
    '--kwic',
    keys.length === 1 ? cells[0] : joinItems(cells),
  ]);
  expect(rows).toEqual(evidenceOf(result, result.rows[0]).rows);
});

test('--kwic takes a row as an input method types it, or in the other language, and says if there is none', () => {
  const matches = (...words) => kotolabJson(words).summary.matches;
  const sketch = ['mine', 'sketch', '部屋', SAMPLE, '--kwic'];
  const usual = matches(...sketch, 'subject of,広い');
  expect(usual).toBeGreaterThan(0);
  expect(matches(...sketch, 'subject of,広い', '--locale', 'ja')).toBe(usual);
  expect(matches(...sketch, '～が，広い', '--locale', 'ja')).toBe(usual);
  const [{ ngram, count }] = kotolabJson(['ngrams', SAMPLE]).rows;
  expect(matches('ngrams', SAMPLE, '--kwic', ngram.replace(' ', '　'))).toBe(count);
  expect(kotolab(['keywords', SAMPLE, '--by', 'party', '--kwic', 'pets,犬']).stderr).toMatch(
    /no row 'pets,犬'.*business/,
  );
});
