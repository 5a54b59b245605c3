// What the modern dictionary does after the search: it joins what was wrongly cut, and reads words by their neighbours.
import { withRoom } from '../base/arrays.ts';
import { normalise } from './characters.ts';
import type { Dictionary } from './dictionary/dictionary.ts';
import { KANJI_NUMBER, readCounted, readNumber } from './numerals.ts';
import { lookUp } from './sorted-table.ts';
import { normalOf } from './spellings.ts';
import { is, TAGS } from './tags.ts';
import { type TokenList, type TypeTable, typeOf, type WordType } from './types.ts';

/** Where a type came from. */
export type Source = 'dictionary' | 'guess' | 'user';

// What may have to be done with a type.
const KATAKANA = 1;
/** It is too rare or too short to be plainly a word by itself. */
const FRAGMENT = 2;
const KANJI_DIGIT = 4;
const NUMBER = 8;
const HAS_READINGS = 16;
const COUNTER = 32;
/** A noun or affix of one kanji, which may be half of a word that the dictionary lacks. */
const LONE_KANJI = 64;
/** A number with its counter, which the dictionary has as one word and often reads as in old poems: 五月, 四時. */
const COUNTED = 128;
/** 大分 is a prefecture, and before most words the adverb だいぶ. */
const MAY_BE_ADVERB = 256;
const COUNTED_WORD = /^(?!十分)[一二三四五六七八九十]+[月日時分回]$/;
/** Those that go with any word. */
const LOOSE_KANJI = /^[各同約御第全両計等達的側毎用内君氏様殿家市町村区県郡州駅山川前後中間]$/;

/** Origins in the type table, below those of English. */
const [JOINED_NOUN, JOINED_NAME, JOINED_NUMBER, SUFFIX, ADVERB] = [-10, -11, -12, -13, -14];
const LONGEST_JOINED = 40;

/** A neighbour that decides a reading, most telling first: `>` is the next word, `<` the one before, and `^` that one's part of speech. */
export const cluesOf = (before: WordType | undefined, after: WordType | undefined): string[] => [
  `>${after?.surface ?? ''}`,
  `<${before?.surface ?? ''}`,
  `^${before?.pos ?? ''}`,
];

export function readingKeyOf({ surface, pos }: WordType): string {
  const end = pos.indexOf('-', pos.indexOf('-') + 1);
  return `${surface} ${end < 0 ? pos : pos.slice(0, end)}`;
}

/** 数 in 来客数減少 ends a noun, and in 毎日数回 starts a number. */
const isAmountOf = (before?: WordType, word?: WordType, after?: WordType): boolean =>
  word?.surface === '数' &&
  is(before, 'termPart') &&
  !is(before, 'adverbialNoun') &&
  !is(after, 'counter') &&
  !KANJI_NUMBER.test(after?.surface ?? '');

const mayFollowPlace = (word?: WordType): boolean =>
  !word ||
  word.wordClass === 'PROPN' ||
  /^(?:空港|大学|銀行|方面|出身|在住|名物|旅行)$/.test(word.surface) ||
  (['particle', 'auxiliary', 'suffix', 'symbol'] as const).some((kind) => is(word, kind));

export class Mender {
  private readonly dictionary: Dictionary;
  private readonly table: TypeTable;
  private roles = new Uint16Array(1024);
  /** For a type, what each clue makes of it: a reading, and any other lemma after a slash. */
  private readonly rules = new Map<number, Map<string, string>>();
  private readonly variants = new Map<string, number>();

  constructor(dictionary: Dictionary, table: TypeTable) {
    this.dictionary = dictionary;
    this.table = table;
  }

  /** Completes the type that is about to be added to the table, and notes its roles. */
  complete(found: WordType, source: Source): WordType {
    const id = this.table.types.length;
    const isNumber = is(found, 'number');
    const listed = source === 'dictionary' && lookUp(this.dictionary.readings as Uint16Array, readingKeyOf(found));
    const rules = listed ? new Map(listed.split(' ').map((rule) => rule.split('=') as [string, string])) : undefined;
    const type = this.reread(
      found,
      rules?.get('') ??
        (isNumber ? readNumber(found.lemma) : found.reading === '' ? this.guessReading(found.lemma) : ''),
    );
    let roles = isNumber ? NUMBER | (KANJI_NUMBER.test(type.lemma) ? KANJI_DIGIT | COUNTER : 0) : 0;
    if (source !== 'user' && /^[ァ-ヺーｦ-ﾟ]+$/.test(type.surface)) roles |= KATAKANA;
    if (source !== 'user' && /^[一-龥]$/.test(type.surface) && is(type, 'termPart') && !LOOSE_KANJI.test(type.surface))
      roles |= LONE_KANJI;
    if (
      (roles & (KATAKANA | LONE_KANJI)) !== 0 &&
      lookUp(this.dictionary.plainWords as Uint16Array, type.lemma) === undefined
    )
      roles |= FRAGMENT;
    // An everyday noun keeps its own count: 猫 in 猫属.
    else if (type.pos === TAGS.commonNoun) roles &= ~LONE_KANJI;
    if (is(type, 'counter') || /^[つ月日人本]$/.test(type.surface)) roles |= COUNTER;
    if (source === 'dictionary' && COUNTED_WORD.test(type.surface)) roles |= COUNTED;
    if (source === 'dictionary' && type.surface === '大分' && type.wordClass === 'PROPN') roles |= MAY_BE_ADVERB;
    if (rules && rules.size > Number(rules.has(''))) {
      roles |= HAS_READINGS;
      this.rules.set(id, rules);
    }
    this.roles = withRoom(this.roles, id + 1);
    this.roles[id] = roles;
    return type;
  }

  /** Kanji that make no known word are most often read as in Chinese. */
  private guessReading(word: string): string {
    const sounds = /^[一-龥]{1,8}$/.test(word)
      ? Array.from(word, (kanji) => lookUp(this.dictionary.readings as Uint16Array, kanji))
      : [];
    return sounds.includes(undefined) ? '' : sounds.join('');
  }

  private reread(type: WordType, rule: string): WordType {
    const [reading, lemma = type.lemma] = rule.includes('/') ? rule.split('/') : [rule];
    const normal = normalOf(this.dictionary.spellings, lemma);
    if (reading === '' || (reading === type.reading && lemma === type.lemma)) return Object.assign(type, { normal });
    return typeOf(type.surface, lemma, type.pos, {
      ...type,
      reading,
      pronunciation: '',
      normal,
    });
  }

  /** Mends the tokens from `first` on. */
  mend(text: string, tokens: TokenList, first: number): void {
    this.joinRuns(text, tokens, first);
    const { typeIds, count } = tokens;
    const { roles, table } = this;
    const typeAt = (token: number): WordType | undefined =>
      token >= first && token < count ? table.types[typeIds[token]] : undefined;
    for (let token = first; token < count; token++) {
      const role = roles[typeIds[token]];
      if ((role & (NUMBER | COUNTED | HAS_READINGS | MAY_BE_ADVERB)) === 0) continue;
      if ((role & MAY_BE_ADVERB) !== 0 && !mayFollowPlace(typeAt(token + 1))) {
        typeIds[token] = table.idOf(ADVERB, '大分', 0, 2, () =>
          this.reread(typeOf('大分', '大分', TAGS.plainAdverb), 'ダイブ/だいぶ'),
        );
      } else if ((role & NUMBER) !== 0 && isAmountOf(typeAt(token - 1), typeAt(token), typeAt(token + 1))) {
        typeIds[token] = table.idOf(SUFFIX, '数', 0, 1, () => typeOf('数', '数', TAGS.nounSuffix, { reading: 'スウ' }));
      } else if ((role & NUMBER) !== 0 && token + 1 < count && (roles[typeIds[token + 1]] & COUNTER) !== 0) {
        const pair = [typeAt(token), typeAt(token + 1)] as WordType[];
        const readings = readCounted(
          pair[0],
          pair[1],
          typeAt(token - 1)?.surface ?? '',
          typeAt(token + 2)?.surface ?? '',
        );
        typeIds[token] = this.variantOf(typeIds[token], readings[0]);
        // 万 in 5万人 is a counter, and then a number.
        if ((roles[typeIds[token + 1]] & NUMBER) === 0) {
          token++;
          typeIds[token] = this.variantOf(typeIds[token], readings[1]);
        }
      } else if ((role & COUNTED) !== 0) {
        const { surface } = typeAt(token) as WordType;
        const parts = [surface.slice(0, -1), surface.slice(-1)].map((lemma) => ({ lemma, reading: readNumber(lemma) }));
        const readings = readCounted(parts[0], parts[1], typeAt(token - 1)?.surface ?? '', '');
        typeIds[token] = this.variantOf(typeIds[token], readings.join(''));
      } else if ((role & HAS_READINGS) !== 0) {
        const rules = this.rules.get(typeIds[token]) as Map<string, string>;
        const clue = cluesOf(typeAt(token - 1), typeAt(token + 1)).find((one) => rules.has(one));
        if (clue) typeIds[token] = this.variantOf(typeIds[token], rules.get(clue) as string);
      }
    }
  }

  private variantOf(id: number, rule: string): number {
    const { types } = this.table;
    if (rule === types[id].reading) return id;
    const key = `${id} ${rule}`;
    if (!this.variants.has(key)) {
      this.variants.set(key, types.push(this.reread(types[id], rule)) - 1);
    }
    return this.variants.get(key) as number;
  }

  /** A run of katakana is one word unless all its parts are plainly words. So are two or three lone kanji, and a number in kanji. */
  private joinRuns(text: string, tokens: TokenList, first: number): void {
    const { typeIds, starts, count } = tokens;
    const { types } = this.table;
    // Types of English, and variants, have no roles.
    this.roles = withRoom(this.roles, types.length);
    let kept = first;
    for (let token = first; token < count; token++) {
      const run = this.roles[typeIds[token]] & (KATAKANA | KANJI_DIGIT | LONE_KANJI);
      let last = token;
      if (run !== 0) {
        let [roles, end] = [this.roles[typeIds[token]], starts[token] + types[typeIds[token]].surface.length];
        while (last + 1 < count && (this.roles[typeIds[last + 1]] & run) !== 0 && starts[last + 1] === end) {
          roles |= this.roles[typeIds[++last]];
          end += types[typeIds[last]].surface.length;
        }
        if (
          last > token &&
          (roles & (FRAGMENT | KANJI_DIGIT)) !== 0 &&
          end - starts[token] <= (run === LONE_KANJI ? 3 : LONGEST_JOINED)
        ) {
          const isName = types[typeIds[token]].wordClass === 'PROPN' && types[typeIds[last]].wordClass === 'PROPN';
          const origin = run === KANJI_DIGIT ? JOINED_NUMBER : isName ? JOINED_NAME : JOINED_NOUN;
          typeIds[last] = this.table.idOf(origin, text, starts[token], end, this.describe);
          starts[last] = starts[token];
          token = last;
        }
      }
      for (; token <= last; token++) {
        typeIds[kept] = typeIds[token];
        starts[kept++] = starts[token];
      }
      token = last;
    }
    tokens.count = kept;
  }

  private readonly describe = (origin: number, surface: string): WordType => {
    const lemma = normalise(surface).replace(/ー+/g, 'ー');
    const pos = origin === JOINED_NUMBER ? TAGS.number : origin === JOINED_NAME ? TAGS.name : TAGS.commonNoun;
    return this.complete(typeOf(surface, lemma, pos, { reading: /^[ァ-ー]+$/.test(lemma) ? lemma : '' }), 'guess');
  };
}
