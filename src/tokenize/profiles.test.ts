import { expect, test } from 'vitest';
import { buildCorpus, freq, loadTokenizer, phrases } from '../api/portable.ts';
import { typeFromFeatures } from './types.ts';

const tokenizer = await loadTokenizer();

test('a token has its language and its universal class', () => {
  const tokens = tokenizer.tokenize('この静かな宿は広くて良かった。彼と東京で3泊\nTea, 2');
  expect(tokens.map(({ wordClass }) => wordClass).join(' ')).toBe(
    'DET ADJ AUX NOUN ADP ADJ SCONJ ADJ AUX PUNCT PRON ADP PROPN ADP NUM NOUN NOUN PUNCT NUM',
  );
  expect(tokens.map(({ language }) => language).join('')).toBe(`${'ja'.repeat(16)}enenen`);
});

test('a class stands wherever a part of speech does', async () => {
  const corpus = await buildCorpus(['赤い花と白い雲を彼が見た。'], tokenizer);
  expect(phrases(corpus, { pattern: '[ADJ] [NOUN]' }).rows.map(({ phrase }) => phrase)).toEqual(['赤い花', '白い雲']);
  expect(freq(corpus, { pos: 'VERB,PRON' }).rows.map(({ word }) => word)).toEqual(['彼', '見る']);
});

const UNIDIC = '動詞,一般,*,*,五段-ラ行,連用形-促音便,トオル,通る,とおっ,トーッ,とおる,トール,和,*,*,*,*';
test.each([
  ['IPADIC', '動詞,自立,*,*,五段・ラ行,連用タ接続,とおる,トオッ,トーッ', 'とおる'],
  ['JUMAN', '動詞,*,子音動詞ラ行,タ形,とおる,とおっ,代表表記:通る/とおる', '通る'],
  ['UniDic 2.1', `${UNIDIC},トオッ,トオル,トオッ,トオル,*,*,1,C1,*`, '通る'],
  ['UniDic 3', `${UNIDIC},*,*,用,トオッ,トオル,トオッ,トオル,1,C1,*,1,2`, '通る'],
])("%s's columns are read", (_, features, normal) =>
  expect(typeFromFeatures('とおっ', features.split(','))).toMatchObject({
    lemma: 'とおる',
    reading: 'トオッ',
    wordClass: 'VERB',
    normal,
  }),
);
