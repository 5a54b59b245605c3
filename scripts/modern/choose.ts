// Which words are added to IPADIC.
import { toKatakana } from '../../src/tokenize/characters.ts';
import type { Tokenizer } from '../../src/tokenize/tokenizer.ts';
import { CONJUGATION, LEMMA, type NewWord, type Row, SURFACE } from './build.ts';
import type { Lesson } from './lessons.ts';
import type { SudachiWord, Taught } from './sudachi.ts';

export const JAPANESE_WORD = /^[ぁ-ゖァ-ヺ\u4e00-\u9fff][ぁ-ゖァ-ヺー\u4e00-\u9fff々]+$/;
const KATAKANA = /^[ァ-ヺー]+$/;
const HIRAGANA = /^[ぁ-ゖー]+$/;

/** Sudachi's tags by their starts, with IPADIC's. */
const KINDS: [RegExp, string][] = [
  [/^名詞,普通名詞,サ変/, '名詞-サ変接続'],
  [/^名詞,普通名詞,形状詞|^形状詞,一般/, '名詞-形容動詞語幹'],
  [/^名詞,普通名詞,副詞/, '名詞-副詞可能'],
  [/^名詞,普通名詞,一般/, '名詞-一般'],
  [/^名詞,固有名詞,人名,姓/, '名詞-固有名詞-人名-姓'],
  [/^名詞,固有名詞,人名,名/, '名詞-固有名詞-人名-名'],
  [/^名詞,固有名詞,人名/, '名詞-固有名詞-人名-一般'],
  [/^名詞,固有名詞,地名/, '名詞-固有名詞-地域-一般'],
  [/^名詞,固有名詞/, '名詞-固有名詞-一般'],
  [/^副詞/, '副詞-助詞類接続'],
  [/^形容詞,一般,.*,形容詞,/, '形容詞-自立 形容詞・アウオ段'],
  [/^動詞,一般,.*,[上下]一段/, '動詞-自立 一段'],
  [/^動詞,一般,.*,五段-カ/, '動詞-自立 五段・カ行イ音便'],
  [/^動詞,一般,.*,五段-ワ/, '動詞-自立 五段・ワ行促音便'],
  ...[...'ガサタバマラ'].map((row): [RegExp, string] => [
    new RegExp(`^動詞,一般,.*,五段-${row}`),
    `動詞-自立 五段・${row}行`,
  ]),
];

/** Sudachi's costs say how common a word is. Words that our texts lack are taken below these. */
const [UNUSED_WORD_COST, UNUSED_NAME_COST] = [12_500, 10_700];
/** The cost of the names that it took in bulk from lists. */
const LISTED_NAME_COST = 10_000;
/** How often a word must come to be plainly one. */
const [PLAIN_KATAKANA_USES, PLAIN_KANJI_USES] = [8, 250];

export const useKeyOf = ({ lemma, pos }: Taught): string => `${lemma} ${pos[0]}${pos[1]}`;

/** A compound is a word if a reader would not count its parts: 副反応 and コロナ禍, but not 観光客. */
function isUnit({ surface, parts, isPhrase, pos }: SudachiWord): boolean {
  if (parts.length === 0) return true;
  if (isPhrase || parts.length > 2) return false;
  return (
    pos[0] !== '名詞' ||
    surface.length === 2 ||
    (parts[0].pos[0] === '接頭辞' && !/^[おご御]/.test(surface) && surface.length === 3)
  );
}

const startingCost = (uses: number, isName: boolean): number =>
  Math.round((isName ? 8600 : 7000) - 400 * Math.log2(1 + uses));

/** Katakana of two letters is never among them, since it spells too much by chance. */
export function plainWordsOf(lessons: Lesson[]): Map<string, string> {
  const uses = new Map<string, number>();
  for (const { words } of lessons)
    for (const { surface, pos } of words)
      if (/^(?:名詞|形状詞|接頭辞|接尾辞)$/.test(pos[0]) && pos[2] !== '人名')
        uses.set(surface, (uses.get(surface) ?? 0) + 1);
  const isPlain = ([word, count]: [string, number]): boolean =>
    /^[ァ-ヺー]{3,}$/.test(word) ? count >= PLAIN_KATAKANA_USES : /^[一-龥]$/.test(word) && count >= PLAIN_KANJI_USES;
  return new Map([...uses].filter(isPlain).map(([word]) => [word, '']));
}

/** `current` splits text by plain IPADIC. */
export function chooseWords(sudachi: SudachiWord[], lessons: Lesson[], rows: Row[], current: Tokenizer): NewWord[] {
  const uses = new Map<string, number>();
  for (const { words, source } of lessons)
    for (const word of source === 'annotated' ? [] : words)
      uses.set(useKeyOf(word), (uses.get(useKeyOf(word)) ?? 0) + (source === 'old' ? 0.4 : 1));
  const isName = (row: Row): boolean => row[5] === '固有名詞';
  const [surfaces, common] = [
    rows,
    rows.filter((row) => !isName(row) && (row[CONJUGATION] === '*' || row[SURFACE] === row[LEMMA])),
  ].map((some) => new Set(some.map((row) => row[SURFACE])));
  const adjectives = new Set(rows.filter((row) => row[4] === '形容詞').map((row) => row[LEMMA]));
  const isCut = (surface: string): boolean => current.tokenize(surface).length > 1;
  const chosen = new Map<string, NewWord & { rank: number }>();
  for (const word of sudachi) {
    const { surface, pos, normal } = word;
    if (surface !== word.lemma || !JAPANESE_WORD.test(surface) || !isUnit(word) || !/^(?:\*|終止形-一般)$/.test(pos[5]))
      continue;
    const count = uses.get(useKeyOf(word)) ?? 0;
    const [, found] = KINDS.find(([tags]) => tags.test(pos.join())) ?? [];
    const isProper = pos[1] === '固有名詞';
    // IPADIC has some common words only as names, such as クラウド.
    if (!found || common.has(surface) || (surfaces.has(surface) && (isProper || count < 5))) continue;
    const inflects = pos[4] !== '*';
    if (inflects && !surface.endsWith(pos[0] === '形容詞' ? 'い' : surface.slice(-1))) continue;
    const least = HIRAGANA.test(surface)
      ? surface.length < 3
        ? Infinity
        : isProper
          ? 10
          : 3
      : KATAKANA.test(surface) && surface.length < 3
        ? 3
        : 1;
    const isLikely =
      least === 1 &&
      surface === normal &&
      word.parts.length === 0 &&
      (isProper
        ? word.cost < UNUSED_NAME_COST && word.cost !== LISTED_NAME_COST && !/[ぁ-ヺ]/.test(surface)
        : word.cost < UNUSED_WORD_COST);
    if (count < least && !(isLikely && isCut(surface))) continue;
    // A name in katakana is whole anyway, and one use does not make it plainly a word.
    if (KATAKANA.test(surface) && isProper && count < 2 && !isCut(surface)) continue;
    const kind = /[イキシチニヒミリギジビピ]イ$/.test(word.reading) ? found.replace('アウオ段', 'イ段') : found;
    const plain = surface.replace(/[っーぁぃぅぇぉ]/g, '');
    const lemma = pos[0] === '形容詞' && plain !== surface && adjectives.has(plain) ? plain : undefined;
    const [key, rank] = [`${surface} ${inflects ? kind : ''}`, word.cost - 1e5 * count];
    if (rank < (chosen.get(key)?.rank ?? Infinity))
      chosen.set(key, {
        surface,
        kind,
        reading: /^[ァ-ー]+$/.test(word.reading) ? word.reading : '',
        cost: startingCost(count, isProper),
        lemma,
        rank,
      });
  }
  for (const { words } of lessons.filter(({ source }) => source === 'annotated')) {
    for (const { surface, pos, reading } of words) {
      if (
        pos[0] !== '名詞' ||
        !JAPANESE_WORD.test(surface) ||
        HIRAGANA.test(surface) ||
        surfaces.has(surface) ||
        chosen.has(`${surface} `) ||
        !isCut(surface)
      )
        continue;
      const sound = toKatakana(reading);
      const isProper = pos[1] === '固有名詞';
      const pieces = current.tokenize(surface).map((token) => token.reading);
      chosen.set(`${surface} `, {
        surface,
        kind: isProper ? '名詞-固有名詞-一般' : '名詞-一般',
        reading: /^[ァ-ー]+$/.test(sound) ? sound : pieces.includes('') ? '' : pieces.join(''),
        cost: startingCost(1, isProper),
        rank: 0,
      });
    }
  }
  return [...chosen.values()].map(({ rank: _, ...word }) => word);
}
