// Costs are moved until words win where the teacher has them, and nowhere else.

import type { Tokenizer } from '../../src/tokenize/tokenizer.ts';
import type { Token } from '../../src/tokenize/types.ts';
import { keyOf, LEMMA, type NewWord, posOf, type Row, SURFACE, type Tables } from './build.ts';
import { JAPANESE_WORD } from './choose.ts';
import { groupBy } from './groups.ts';
import type { Lesson } from './lessons.ts';
import type { SudachiWord } from './sudachi.ts';

const STEP = 900;
const [LOWEST_CHANGE, HIGHEST_CHANGE] = [-7000, 2000];
const ANNOTATED_WEIGHT = 2;
/** Short sentences in which any noun should be whole. */
const FRAMES = ['_', '_が', 'は_を', '_の', 'と_です'];

type Tally = { missed: number; harmed: number; right: number };

/** One round. `rows` are IPADIC's. */
export function fitCosts(
  tables: Tables,
  tokenizer: Tokenizer,
  lessons: Lesson[],
  rows: Row[],
  sudachi: SudachiWord[],
  isLast: boolean,
): void {
  const added = groupBy(tables.words, ({ lemma, surface }) => lemma ?? surface);
  const nouns = groupBy(
    rows.filter((row) => /^名詞-(?:一般|サ変|形容|固有|副詞)/.test(posOf(row)) && JAPANESE_WORD.test(row[SURFACE])),
    (row) => row[LEMMA],
  );
  const partsOf = new Map(
    sudachi.filter(({ parts }) => parts.length > 0).map(({ surface, parts }) => [surface, parts]),
  );
  const ordinary = new Set(
    rows.filter((row) => /^(?:副詞|接続詞|名詞-副詞可能)/.test(posOf(row))).map((row) => row[SURFACE]),
  );
  const tallies = new Map<string, Tally>();
  const count = (lemma: string, what: keyof Tally, weight: number): void => {
    if (!tallies.has(lemma)) tallies.set(lemma, { missed: 0, harmed: 0, right: 0 });
    (tallies.get(lemma) as Tally)[what] += weight;
  };
  for (const { text, words, source } of lessons) {
    const weight = source === 'annotated' ? ANNOTATED_WEIGHT : source === 'old' ? 0.5 : 1;
    const tokens = tokenizer.tokenize(text);
    const [bounds, uninflected] = [new Set([0]), new Set<string>()];
    let [start, at] = [0, 0];
    for (const { surface, lemma, pos } of words) {
      let end = start;
      for (const part of partsOf.get(surface) ?? []) {
        end += part.surface.length;
        bounds.add(end);
      }
      end = start + surface.length;
      bounds.add(end);
      if (/^(?:名詞|副詞)$/.test(pos[0])) uninflected.add(`${start} ${end}`);
      while (at + 1 < tokens.length && tokens[at].end <= start) at++;
      const isKnown =
        /^(?:名詞|形状詞|動詞|形容詞|副詞)$/.test(pos[0]) &&
        (added.has(lemma) || (pos[0] === '名詞' && nouns.has(lemma)));
      if (isKnown && tokens[at] && tokens[at].end < end) count(lemma, 'missed', weight);
      start = end;
    }
    for (const [index, token] of tokens.entries()) {
      if (!added.has(token.lemma) && !nouns.has(token.lemma)) continue;
      // Teachers differ in how long their words are, so only a word that lies across theirs is wrong.
      const isAligned = bounds.has(token.start) && (bounds.has(token.end) || token.form !== '');
      const isInside = Array.from(token.surface.slice(1)).every((_, offset) => !bounds.has(token.start + offset + 1));
      const isWrong =
        (!isAligned && !isInside) ||
        (added.has(token.lemma) &&
          (swallowsGrammar(token, words) ||
            // 全く is no form of 全い, and ちなみ must not cut ちなみに.
            (token.form !== '' && uninflected.has(`${token.start} ${token.end}`)) ||
            (token.form === '' &&
              index + 1 < tokens.length &&
              ordinary.has(token.surface + tokens[index + 1].surface)) ||
            (token.wordClass === 'PROPN' && !isInside && !partsOf.has(token.lemma) && source !== 'annotated')));
      count(token.lemma, isWrong ? 'harmed' : 'right', weight);
    }
  }
  const isWhole = ({ surface, kind }: NewWord, frame: string): boolean =>
    tokenizer.tokenize(frame.replace('_', surface)).some((token) => token.surface === surface) ||
    (!kind.startsWith('名詞') && frame !== '_');
  const stepOf = ({ missed, harmed }: Tally): number =>
    STEP * Math.sign(harmed - missed) * Math.min(3, Math.log2(1 + Math.abs(harmed - missed)));
  tables.words = tables.words.filter((word) => {
    const tally = { missed: 0, harmed: 0, right: 0, ...tallies.get(word.lemma ?? word.surface) };
    if (isLast) return tally.harmed <= tally.right + 1 || tally.harmed < 2;
    // A rare name must not be forced on a text.
    if (tally.harmed === 0 && !word.kind.includes('人名'))
      tally.missed += FRAMES.filter((frame) => !isWhole(word, frame)).length / 2;
    word.cost = Math.max(-3000, 100 * Math.round((word.cost + stepOf(tally)) / 100));
    return true;
  });
  for (const [lemma, tally] of isLast ? [] : tallies) {
    if (added.has(lemma) || Math.abs(tally.missed - tally.harmed) < Math.max(2, 0.005 * tally.right)) continue;
    // A few kana spell grammar by chance: しま and しょう.
    if (tally.missed > tally.harmed && /^[ぁ-ゖ]{1,3}$/.test(lemma)) continue;
    for (const key of new Set(nouns.get(lemma)?.map((row) => keyOf(lemma, posOf(row)))))
      tables.costs.set(
        key,
        Math.max(
          LOWEST_CHANGE,
          Math.min(HIGHEST_CHANGE, 100 * Math.round(((tables.costs.get(key) ?? 0) + stepOf(tally)) / 100)),
        ),
      );
  }
}

/** Whether the teacher has a particle or an auxiliary inside a noun of ours. */
function swallowsGrammar({ start, end, form, surface }: Token, words: Lesson['words']): boolean {
  if (form !== '' || !/[ぁ-ゖ]/.test(surface)) return false;
  let at = 0;
  return words.some(({ surface: taught, pos }) => {
    at += taught.length;
    return at > start && at <= end && /^(?:助詞|助動詞|ADP|AUX|SCONJ|PART)$/.test(pos[0]);
  });
}
