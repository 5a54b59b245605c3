import { readFileSync } from 'node:fs';
import { readDictionarySource } from '../src/node/dictionary.ts';
import { toHiragana } from '../src/tokenize/characters.ts';
import { CLASS_OF_PATTERN, fitsPattern, type Pattern } from '../src/verbs/grammar.ts';
import { soundOf } from '../src/verbs/kana.ts';
import { adjectiveKey, type KnownVerb, packLexicon, patternOfConjugation, suruNounKey } from '../src/verbs/lexicon.ts';
import { endsLikeVerb, refinePattern } from '../src/verbs/rules.ts';
import { IPADIC } from './ipadic.ts';

export const COUNTS = 'assets/models/verb-counts.tsv';
export const EXCEPTIONS = 'assets/models/verb-exceptions.tsv';

export const readRows = (text: string): string[][] =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));

/** IPADIC's modern verbs with their counts and the exceptions, and those of its other words that end like a verb or its forms. */
export async function buildVerbLexicon(exceptions = readRows(readFileSync(EXCEPTIONS, 'utf8'))): Promise<Uint8Array> {
  const counts = new Map(
    readRows(readFileSync(COUNTS, 'utf8')).map(([spelling, verbClass, start, count]) => [
      `${spelling} ${verbClass} ${start}`,
      Number(count),
    ]),
  );
  const verbs = new Map<string, KnownVerb>();
  const add = (spelling: string, reading: string, pattern: Pattern, bonus: number): void => {
    const count = counts.get(`${spelling} ${CLASS_OF_PATTERN[pattern]} ${reading[0]}`) ?? 0;
    verbs.set(`${spelling} ${reading} ${CLASS_OF_PATTERN[pattern]}`, {
      spelling,
      reading,
      pattern,
      count: count + bonus,
    });
  };
  const otherWords: string[] = [];
  const { lexicons } = await readDictionarySource(IPADIC, 'utf-8');
  for (const { text } of lexicons.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    for (const line of text.split('\n').filter(Boolean)) {
      const [spelling, , , , pos, detail, , , conjugation, form, , katakana] = line.split(',');
      const reading = toHiragana(katakana);
      const basic = patternOfConjugation(conjugation);
      if (detail === 'サ変接続') otherWords.push(suruNounKey(reading));
      const isAdjective = pos === '形容詞' ? form === '基本形' && detail === '自立' : detail === '形容動詞語幹';
      if (isAdjective)
        otherWords.push(
          ...[spelling, reading].map((word) => adjectiveKey(word, pos === '形容詞' ? 'i-adjective' : 'na-adjective')),
        );
      if (pos === '動詞') {
        const pattern =
          basic && form === '基本形' && detail !== '接尾' ? refinePattern(basic, spelling, reading) : undefined;
        if (pattern && fitsPattern(spelling, pattern) && fitsPattern(reading, pattern))
          add(spelling, reading, pattern, 0);
      } else if (
        detail !== '固有名詞' &&
        /^(?:\*|基本形|連用テ接続)$/.test(form) &&
        (endsLikeVerb(reading) || /[ただてでずい]$/.test(reading))
      ) {
        otherWords.push(soundOf(reading));
        if (/[ぁ-ヺ]$/.test(spelling)) otherWords.push(spelling);
      }
    }
  }
  for (const [spelling, reading, pattern, bonus] of exceptions)
    add(spelling, reading, pattern as Pattern, Number(bonus));
  return packLexicon([...verbs.values()], otherWords);
}
