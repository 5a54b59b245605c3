import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeLegacy, kotolab, kotolabJson, SAMPLE, scratch } from '../../test/helpers.ts';
import {
  assign,
  buildCorpus,
  documentText,
  freq,
  kwic,
  loadTokenizer,
  phrases,
  stopWords,
  textOf,
} from '../api/portable.ts';
import { parseSynonyms, parseWordList } from '../formats/word-lists.ts';
import { readCorpus } from '../node/corpus.ts';
import { ListedWords } from './joining.ts';
import { findMatches } from './matcher.ts';
import { literalPattern } from './pattern.ts';

const file = scratch();
// IPADIC cuts the newer words, as any dictionary will cut some.
const tokenizer = await loadTokenizer({ dictionary: 'ipadic' });
const corpusOf = (...documents) => buildCorpus(documents, tokenizer);
const counts = ({ rows }) => Object.fromEntries(rows.map((row) => [row.word ?? row.phrase, row.count]));
const sample = await readCorpus(SAMPLE);
const sampleTexts = sample.documents.map((_, index) => documentText(sample, index));

/** One to three tokens in a row from a sentence of the sample. */
const runs = fc
  .tuple(fc.nat(sample.sentenceStarts.length - 2), fc.nat(), fc.integer({ min: 1, max: 3 }))
  .map(([sentence, place, length]) => {
    const [start, end] = sample.sentenceStarts.subarray(sentence);
    const from = start + (place % (end - start));
    return textOf(sample, from, Math.min(end, from + length));
  });

test('a word is found wherever its letters stand between token boundaries', () =>
  fc.assert(
    fc.property(runs, (word) => {
      const { starts, ends } = findMatches(sample, literalPattern(word));
      for (let sentence = 0; sentence + 1 < sample.sentenceStarts.length; sentence++) {
        const [first, last] = sample.sentenceStarts.subarray(sentence);
        for (let from = first; from < last; from++) {
          for (let to = from + 1, text = ''; to <= last && word.startsWith(text); to++) {
            text = textOf(sample, from, to);
            // Matches do not overlap, so a place may have gone to one that began earlier.
            if (text === word) expect(starts.some((start, match) => start <= from && from < ends[match])).toBe(true);
          }
        }
      }
    }),
  ));

test('a concordance knows what a plain search and the word list give', () => {
  const listed = counts(freq(sample));
  fc.assert(
    fc.property(runs, (word) => {
      const { summary } = kwic(sample, { pattern: literalPattern(word) });
      expect(summary.inPlainSearch).toBe(sampleTexts.join('\n').split(word).length - 1);
      if (word in listed) expect(summary.inWordList).toBe(listed[word]);
      if (summary.matches !== summary.inWordList) expect(summary.notes.join()).toContain('The word list counts');
      if (summary.matches !== summary.inPlainSearch) expect(summary.notes.join()).toContain('A plain search');
    }),
  );
});

test('joining words changes no text', () =>
  fc.assert(
    fc.property(fc.array(runs, { minLength: 1 }), (words) => {
      const joined = new ListedWords(words).join(sample);
      expect(joined.documents.map((_, index) => documentText(joined, index))).toEqual(sampleTexts);
      expect(joined.sentenceStarts.length).toBe(sample.sentenceStarts.length);
    }),
    { numRuns: 30 },
  ));

describe('a word that is cut in some places', async () => {
  const corpus = await corpusOf('コスパが良い。', 'コスパ最高。', '高コスパ。', 'とてもコスパ。', 'コス パ。');
  test('is one word to a concordance, a stop list and a synonym list', () => {
    expect(kwic(corpus, { pattern: 'コスパ' }).summary).toMatchObject({ matches: 4, inWordList: 2, inPlainSearch: 4 });
    expect(kwic(corpus, { pattern: 'コスパ*' }).summary.matches).toBe(4);
    expect(counts(freq(corpus, { synonyms: [['お得', 'コスパ']] })).お得).toBe(4);
    expect(counts(freq(corpus, { stop: ['コスパ'] }))).toEqual({ コス: 1, 最高: 1, 良い: 1 });
    expect(counts(freq(sample, { synonyms: [['携帯', 'スマホ']] })).携帯).toBe(3);
  });
  test('and to whatever names it', async () => {
    const story = await corpusOf(
      '鼻子は金を数えた。',
      '独仙は寺で座った。',
      '商人は金を数えた。',
      '坊主は寺で座った。',
    );
    const { rows } = assign(story, { of: ['鼻子', '独仙'], to: ['商人', '坊主'] });
    expect(rows.filter((row) => row.best).map((row) => row.word + row.category)).toEqual(['鼻子商人', '独仙坊主']);
  });
});

describe('patterns', async () => {
  const corpus = await corpusOf(
    'Terrorists spread terror. The US told us of Immigration and immigrants. It is very very odd: a/b, C++ and 2*3.',
    '具体的な目的',
  );
  test.each([
    ['terror*', 'Terrorists|terror'],
    ['*的', '的|目的'],
    ['* 的', '具体的'],
    ['imm*n*', 'Immigration|immigrants'],
    ['/immigra.*/', 'Immigration|immigrants'],
    ['/[A-Z]{2}/ told', 'US told'],
    ['/us|odd/i', 'US|us|odd'],
    ['"US"', 'US'],
    ['"us"', 'us'],
    ['is "very"* odd', 'is very very odd'],
    ['"C++"|2\\*3|a/b', 'a/b|C++|2*3'],
  ])('%s', (pattern, found) => expect(Object.keys(counts(phrases(corpus, { pattern }))).join('|')).toBe(found));
  test('a faulty regular expression is refused', () =>
    expect(() => phrases(corpus, { pattern: '/a)(b/' })).toThrow('faulty regular expression'));
});

test('a word that carries meaning is counted, and its auxiliary use is not', async () => {
  const corpus = await corpusOf(
    '朝食が美味しくて良かった。景色が良かった。',
    '二度と行かない。また行きたい。冷蔵庫が無い。',
    '客が増えていく。泊まった日がある。',
  );
  expect(counts(freq(corpus))).toMatchObject({ 良い: 2, 行く: 2, 無い: 1, 日: 1 });
  const unstopped = counts(freq(corpus, { defaultStop: false }));
  expect([unstopped.いく, unstopped.ある, counts(freq(corpus)).ある]).toEqual([undefined, 1, undefined]);
  expect(stopWords()).toContainEqual({ language: 'ja', word: 'ある' });
  expect(kotolabJson(['stop-words']).rows).toEqual(stopWords());
  expect(counts(kotolabJson(['freq', '--no-default-stop'], 'the tea'))).toEqual({ the: 1, tea: 1 });
});

describe('lists', () => {
  const text = '駅前シティと海のテラスに一人で泊まった。竣工。';
  const tokens = (list, name = 'list.txt') =>
    kotolabJson(['tokenize', '--words', file(name, list)], text).rows.map((row) => `${row.surface}:${row.reading}`);
  test.each([...'、,\t;，'])('take %j between words', (separator) => {
    const line = `駅前シティ${separator}海のテラス`;
    expect(tokens(line)).toEqual(expect.arrayContaining(['駅前シティ:', '海のテラス:']));
    expect(parseWordList({ name: '', text: line })).toEqual(['駅前シティ', '海のテラス']);
    expect(parseSynonyms({ name: '', text: line })).toEqual([['駅前シティ', '海のテラス']]);
  });
  test('lose no katakana word that looks like a reading, and name one that a longer word hides', () => {
    for (const list of ['朝食,コスパ', '朝食;コスパ;客単価'])
      expect(counts(kotolabJson(['freq', '--words', file('pair.txt', list)], 'コスパが良い')).コスパ).toBe(1);
    const { stderr } = kotolab(
      ['freq', '--dictionary', 'ipadic', '--stop', file('virus.txt', '新型コロナウイルス')],
      '新型コロナウイルスオミクロン株',
    );
    expect(stderr).toContain('within longer ones, such as コロナウイルスオミクロン');
  });
  test('may have a header, and a listed word always wins', () => {
    expect(tokens('単語,読み,品詞\n一人,ヒトリ,名詞\n')).toContain('一人:ヒトリ');
    expect(tokens('word,reading\n一人,ヒトリ\n')).toContain('一人:ヒトリ');
    expect(kotolab(['mecab', '-Oyomi', '--words', file('one.txt', '一人,ヒトリ')], '一人だ').stdout).toBe('ヒトリダ\n');
    expect(parseWordList({ name: 'stop.csv', text: 'word\n","\n;\ntea' })).toEqual([',', ';', 'tea']);
  });
  test.each(['客', '街', '品', '展'])('in Shift_JIS may be the one word %s', (word) => {
    const stop = file('sjis.txt', encodeLegacy(word, 'shift_jis'));
    expect(counts(kotolabJson(['freq', '--all', '--stop', stop], `${word}\n猫`))).toEqual({ 猫: 1 });
  });
  test.each(['--words', '--stop', '--synonyms'])('have an entry of %s named if it matches nothing', (flag) =>
    expect(kotolab(['freq', flag, file('unmet.txt', '駅前シティ、山のテラス')], text).stderr).toBe(
      'Listed, but never a word of this text: 山のテラス.\n',
    ),
  );
});
