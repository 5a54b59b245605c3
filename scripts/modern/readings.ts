// Readings that differ from the dictionary's first choice, always or beside some neighbour.

import { toKatakana } from '../../src/tokenize/characters.ts';
import { cluesOf, readingKeyOf } from '../../src/tokenize/mending.ts';
import type { Tokenizer } from '../../src/tokenize/tokenizer.ts';
import { CONJUGATION, LEMMA, READING, type Row, SURFACE } from './build.ts';
import { groupBy, Votes } from './groups.ts';
import type { Lesson } from './lessons.ts';
import type { SudachiWord } from './sudachi.ts';

/** Sudachi reads by cost alone, so its many uses of a word weigh less than an annotator's few. */
const SUDACHI_WEIGHT = 0.5;
const LEAST_LEAD = 1.5;
const CLEAR_COST = 700;

const before = (words: string, reading: string): string =>
  words
    .split(' ')
    .map((word) => `>${word}=${reading}`)
    .join(' ');

/** Everyday words, which an encyclopaedia reads otherwise than people speak. */
const SPOKEN = Object.entries({
  '何 名詞-代名詞': `=ナニ ${before('です でし でしょ だ だっ だろ で でも の と とか とも って て な なん なら じゃ ら', 'ナン')}`,
  '今日 名詞-副詞可能': `=キョウ ${before('的', 'コンニチ')}`,
  '明日 名詞-副詞可能': '=アシタ',
  '私 名詞-代名詞': '=ワタシ',
  '日本 名詞-固有名詞': '=ニホン',
  '方 名詞-非自立': `=ホウ ${before('たち 達 ら', 'カタ')} <あの=カタ <この=カタ <どの=カタ`,
});

const weightOf = (bySudachi: number, byAnnotators: number): number =>
  byAnnotators + SUDACHI_WEIGHT * Math.log2(1 + bySudachi);

/** Each kanji's commonest sound in compounds of two. Such a sound is one syllable, and at most one of a few more. */
function chineseReadings(compounds: SudachiWord[]): Map<string, string> {
  const votes = new Votes();
  for (const { surface, reading } of compounds.filter((word) => word.surface.length === 2)) {
    const sounds =
      /^([^ン][ャュョ]?[ンウイツチクキ]?)([^ンャュョッー][ャュョ]?[ンウイツチクキ]?)$/.exec(reading)?.slice(1) ?? [];
    for (const [index, sound] of sounds.entries()) votes.add(surface[index], sound, index === 0 ? 2 : 1);
  }
  return new Map(Array.from(votes.all.keys(), (kanji) => [kanji, votes.ranked(kanji)[0][0]]));
}

/** `tokenizer` must have no such readings yet. */
export function learnReadings(
  tokenizer: Tokenizer,
  lessons: Lesson[],
  rows: Row[],
  dictionary: SudachiWord[],
): Map<string, string> {
  const [annotators, sudachi, own] = [new Votes(), new Votes(), new Map<string, string>()];
  const cluesOfWord = new Votes();
  for (const { text, words, source } of lessons.filter((lesson) => lesson.source !== 'old')) {
    const taught = new Map<number, { surface: string; reading: string }>();
    words.reduce((start, word) => taught.set(start, word) && start + word.surface.length, 0);
    const tokens = tokenizer.tokenize(text);
    for (const [index, token] of tokens.entries()) {
      const [word, before] = [taught.get(token.start), tokens[index - 1]];
      // JUMAN's words hold their endings, which are kana.
      const rest = word?.surface.startsWith(token.surface)
        ? toKatakana(word.surface.slice(token.surface.length))
        : undefined;
      const whole = toKatakana(word?.reading ?? '');
      if (rest === undefined || !/^[ァ-ー]+$/.test(whole) || !whole.endsWith(rest) || !/[一-龥]/.test(token.surface))
        continue;
      if (token.wordClass === 'NUM' || (before?.wordClass === 'NUM' && token.pos.includes('助数詞'))) continue;
      const key = readingKeyOf(token);
      own.set(key, token.reading);
      for (const clue of ['', ...cluesOf(before, tokens[index + 1])]) {
        // Sudachi misreads too many lone kanji, and beside too many neighbours, to be followed there.
        const isTrusted = source === 'annotated' || token.form !== '' || (clue === '' && token.surface.length > 1);
        if (!isTrusted || /[ =/\t]/.test(clue)) continue;
        (source === 'annotated' ? annotators : sudachi).add(
          `${key}\t${clue}`,
          whole.slice(0, whole.length - rest.length),
        );
        cluesOfWord.add(key, clue);
      }
    }
  }
  // Sudachi's first reading of a compound counts as an example, for those that the texts lack.
  const compounds = dictionary.filter(({ surface, pos }) => pos[1] === '普通名詞' && /^[一-龥]{2,}$/.test(surface));
  for (const [surface, words] of groupBy(compounds, (word) => word.surface)) {
    const [token, other] = tokenizer.tokenize(surface);
    if (
      other ||
      token.wordClass === 'NUM' ||
      token.wordClass === 'PROPN' ||
      own.has(readingKeyOf(token)) ||
      words.some(
        ({ reading, cost }) => reading === token.reading && words.every((word) => cost < word.cost + CLEAR_COST),
      )
    )
      continue;
    own.set(readingKeyOf(token), token.reading);
    annotators.add(`${readingKeyOf(token)}\t`, words.sort((a, b) => a.cost - b.cost)[0].reading, LEAST_LEAD);
    cluesOfWord.add(readingKeyOf(token), '');
  }
  const rowsOf = groupBy(rows, (row) => row[SURFACE]);
  const rules = chineseReadings(compounds);
  for (const [key, first] of own) {
    const [surface] = key.split(' ');
    const bestFor = (clue: string, usual: string): string => {
      const [theirs, ours] = [annotators, sudachi].map(
        (votes) => votes.all.get(`${key}\t${clue}`) ?? new Map<string, number>(),
      );
      const scoreOf = (reading: string): number => weightOf(ours.get(reading) ?? 0, theirs.get(reading) ?? 0);
      const [best] = [...new Set([...theirs.keys(), ...ours.keys()])].sort((a, b) => scoreOf(b) - scoreOf(a));
      const lead = scoreOf(best) - scoreOf(usual);
      return best && lead >= (clue === '' ? 1 : LEAST_LEAD) && scoreOf(best) > 1.5 * scoreOf(usual) ? best : usual;
    };
    // 行っ is of 行く or of 行う, by its reading.
    const withLemma = (reading: string): string => {
      const row = rowsOf.get(surface)?.find((one) => one[READING] === reading && one[CONJUGATION] !== '*');
      return row && /^[動形]/.test(key.split(' ')[1]) ? `${reading}/${row[LEMMA]}` : reading;
    };
    const usual = bestFor('', first);
    const found = cluesOfWord.ranked(key).flatMap(([clue]) => {
      const reading = clue === '' ? usual : bestFor(clue, usual);
      return reading === (clue === '' ? first : usual) ? [] : `${clue}=${withLemma(reading)}`;
    });
    if (found.length > 0) rules.set(key, found.join(' '));
  }
  // A name such as 日本銀行 may still have its own reading.
  const inNames = (key: string): string[] => rules.get(key)?.match(/[<>][一-龥]{2,}=\S+/g) ?? [];
  return new Map([
    ...rules,
    ...SPOKEN.map(([key, rule]): [string, string] => [
      key,
      [rule, ...(key.includes('固有') ? inNames(key) : [])].join(' '),
    ]),
  ]);
}
