import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { example } from '../../../test/reading.ts';
import {
  buildCorpus,
  freq,
  keywords,
  kwic,
  loadParser,
  loadTokenizer,
  phrases,
  sketch,
  terms,
} from '../../api/portable.ts';
import { FIRST_RECIPE } from '../recipe.ts';

const tokenizer = await loadTokenizer();
const countsIn = async (text, options) =>
  Object.fromEntries(freq(await buildCorpus([text], tokenizer), options).rows.map(({ word, count }) => [word, count]));
const described = (text) => tokenizer.tokenize(text).map(({ lemma, wordClass }) => `${lemma}/${wordClass}`);

describe('classes and lemmas', () => {
  test.each([
    [
      'She left the building on the left.',
      'she/PRON leave/VERB the/DET building/NOUN on/ADP the/DET left/NOUN ./PUNCT',
    ],
    ['They are building two saws.', 'they/PRON be/AUX build/VERB two/NUM saw/NOUN ./PUNCT'],
    ['The children saw bigger geese.', 'the/DET child/NOUN see/VERB big/ADJ goose/NOUN ./PUNCT'],
    ['We blorfed the zibbles.', 'we/PRON blorf/VERB the/DET zibble/NOUN ./PUNCT'],
  ])('%s', (text, expected) => expect(described(text).join(' ')).toBe(expected));

  test('names keep their spelling, apart from the words that they look like', async () => {
    expect(await countsIn(readFileSync(example('names.txt'), 'utf8'))).toMatchObject({
      United: 1,
      States: 1,
      Sanders: 1,
      AIDS: 1,
      aid: 1,
      sander: 1,
    });
    expect(await countsIn('President Bush hid behind a bush. Tell us about the US.')).toMatchObject({
      Bush: 1,
      bush: 1,
      US: 1,
    });
  });

  test('letters joined by an ampersand are one word', async () => {
    expect(await countsIn(readFileSync(example('ampersand.txt'), 'utf8'))).toMatchObject({ 'R&D': 2, 'Q&A': 1 });
    expect(tokenizer.tokenize('AT&T, bread&butter').map(({ surface }) => surface)).toEqual([
      'AT&T',
      ',',
      'bread',
      '&',
      'butter',
    ]);
  });

  test('British and American spellings share a row, a search and a stop word', async () => {
    const text = 'They organised the colours. We organize by color. The color of the centre is grey.';
    expect(await countsIn(text)).toMatchObject({ color: 3, centre: 1 });
    expect(Object.keys(await countsIn(text, { stop: ['colour', 'center'] })).filter((word) => /^c/.test(word))).toEqual(
      [],
    );
    expect(kwic(await buildCorpus([text], tokenizer), { pattern: 'organise|gray' }).rows).toHaveLength(3);
  });

  test('a recipe from before the tagger gives the words that it gave', async () => {
    const tokens = (await loadTokenizer({ recipe: FIRST_RECIPE })).tokenize('United R&D');
    expect(tokens.map(({ lemma }) => lemma)).toEqual(['unite', 'r', '&', 'd']);
  });
});

test.each([
  ['The room was not clean.', 'clean'],
  ["It wasn't very quiet.", 'quiet'],
  ['I never slept.', 'sleep'],
  ['no problem', 'problem'],
  ['There was no hot water.', 'water'],
  ['We didn’t have a view.', 'view'],
  ['The bed was not soft or warm.', 'soft warm'],
  ['It was not a good hotel.', 'good'],
  ['They left without paying.', 'pay'],
  ['None of the rooms were clean.', 'clean'],
  ['Nothing worked.', 'work'],
  ['It could not have been cleaner.', ''],
  ['We paid nothing extra.', ''],
  ['It was not only clean but cheap.', ''],
  ['No, the staff were kind.', ''],
  ["I can't wait to return.", ''],
  ["It is clean, isn't it?", ''],
])('what is negated in %s', (text, expected) => {
  const negated = tokenizer.tokenize(text).filter((token) => token.negated);
  expect(negated.map(({ lemma }) => lemma).join(' ')).toBe(expected);
});

describe('analyses', async () => {
  const corpus = await buildCorpus(
    [
      { text: 'The front desk was helpful. The room was not clean. We booked a small room.', metadata: { stars: '1' } },
      { text: 'Both front desks were closed. The room was not clean. It is a great hotel.', metadata: { stars: '1' } },
      { text: 'The room was clean and quiet. A great hotel, and the view was great.', metadata: { stars: '5' } },
    ],
    tokenizer,
  );

  test('classes choose words and phrases', () => {
    expect(freq(corpus, { pos: 'VERB' }).rows.map(({ word }) => word)).toContain('book');
    expect(freq(corpus, { pos: 'DET' }).rows[0]).toMatchObject({ word: 'the', count: 5 });
    expect(phrases(corpus, { pattern: '[ADJ] [NOUN]' }).rows).toContainEqual({ phrase: 'great hotel', count: 2 });
    expect(() => freq(corpus, { pos: '名詞' })).toThrow('NOUN');
  });

  test('negated uses are counted apart', () =>
    expect(keywords(corpus, { by: 'stars' }).rows).toContainEqual(
      expect.objectContaining({ group: '1', word: 'clean(not)', count: 2 }),
    ));

  test('a term is a kind of thing, and no judgement', () =>
    expect(terms(corpus).rows).toMatchObject([{ term: 'front desk', count: 2, documents: 2 }]));

  test('a sketch follows the classes', async () => {
    const { rows } = sketch(corpus, await loadParser(), { word: 'room' });
    expect(rows.map(({ relation, word, count }) => `${relation}: ${word} ${count}`).sort()).toEqual([
      'described by: small 1',
      'object of: book 1',
      'subject of: clean 1',
      'subject of: clean(not) 2',
      'subject of: quiet 1',
    ]);
  });
});
