import { lastAtMost, withRoom } from '../base/arrays.ts';
import { hashText } from '../math/random.ts';
import { lowerCase, normalise } from '../tokenize/characters.ts';
import { ipadicTagOf } from '../tokenize/profiles.ts';
import { is } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';
import type { ParserModel } from './model.ts';

// What the parser knows of a word: a record of hashes, and flags.
const TRAITS_SIZE = 11;
export const SURFACE = 0;
export const LEMMA = 1;
export const POS = 2;
export const MAJOR_POS = 3;
/** The part of speech with the inflected form. */
export const TAG = 4;
/** The tag, and for a function word or a symbol its spelling too. */
export const ROLE = 5;
export const FIRST_CHARACTER = 6;
export const LAST_CHARACTER = 7;
/** The script and the length. */
export const SHAPE = 8;
export const FLAGS = 9;
/** Its class, or else its part of speech. */
export const CLASS = 10;

export const classKeyOf = (lemma: string): number => hashText(lowerCase(lemma), 0) | 0;

export const IS_FUNCTION = 1;
export const IS_SYMBOL = 2;
export const IS_COMMA = 4;
export const IS_STOP = 8;
export const OPENS = 16;
export const CLOSES = 32;
export const IS_PREDICATE = 64;
export const IS_VERB = 128;
/** It never starts a chunk. */
export const CLINGS = 256;
/** Marks of a register: polite, chatty, or that of a reference work. */
const IS_POLITE = 512;
const IS_CHATTY = 1024;
const IS_FORMAL = 2048;
/** The flags from here up stand for the particles in CASES. */
export const CASE_SHIFT = 12;
const CASES = ['は', 'が', 'を', 'に', 'で', 'と', 'も', 'から', 'の'];
export const IS_TOPIC = 1 << CASE_SHIFT;

/** The training text has few ASCII signs, and MeCab takes them for nouns, so signs are known by their look. */
const SIGNS: [pattern: RegExp, pos: string, word: string | undefined, flags: number][] = [
  [/^[、,]+$/, '記号-読点', '、', IS_COMMA],
  [/^[。.]$/, '記号-句点', '。', IS_STOP],
  [/^[!?]+$/, '記号-句点', '!', IS_STOP],
  [/^[「『“‘]/, '記号-括弧開', '「', OPENS],
  [/^[」』”]/, '記号-括弧閉', '」', CLOSES],
  [/^[(<[{〈《【〔]/, '記号-括弧開', '(', OPENS],
  [/^[)>\]}〉》】〕]/, '記号-括弧閉', ')', CLOSES],
  [/^(?:\.\.|・・|‥)/, '記号-一般', '…', 0],
  [/^\s/, '記号-空白', ' ', 0],
  [/^[^%]/, '記号-一般', undefined, 0],
];
const PARTICLES = new Map([
  ['の', '助詞-連体化'],
  ['は', '助詞-係助詞'],
  ['も', '助詞-係助詞'],
]);
const SCRIPTS = [/^[ぁ-ゖー]+$/, /^[ァ-ー]+$/, /^[\u4e00-\u9fff々]+$/, /^[a-z]+$/i, /^\d/, /[ぁ-ゖ]$/, /./s];

function describe(type: WordType): number[] {
  let pos = ipadicTagOf(type.pos);
  // The other dictionaries do not tell these particles from their neighbours.
  if (type.pos === '助詞-格助詞' || type.pos === (type.surface === 'の' ? '助詞-接続助詞' : '助詞-副助詞'))
    pos = PARTICLES.get(type.surface) ?? pos;
  let surface = normalise(type.surface);
  let lemma = type.lemma === type.surface ? surface : normalise(type.lemma);
  let flags = 0;
  const script = SCRIPTS.findIndex((pattern) => pattern.test(surface));
  if (script === SCRIPTS.length - 1 && !/[ぁ-ゖァ-ヺ\u4e00-\u9fff]/.test(surface) && !/[\p{L}\p{N}]/u.test(surface)) {
    const sign = SIGNS.find(([pattern]) => pattern.test(surface));
    pos = sign?.[1] ?? '名詞-接尾-助数詞';
    surface = sign?.[2] ?? surface;
    lemma = surface;
    flags = sign ? IS_SYMBOL | sign[3] : 0;
  } else if (/^\d[\d.,]*$/.test(surface)) [surface, lemma, pos] = ['0', '0', '名詞-数'];
  else if (script === 3 || pos === 'word' || pos === 'symbol') pos = '名詞-固有名詞-組織';
  if (is({ pos }, 'functionWord')) flags |= IS_FUNCTION;
  if (
    /^(?:助詞-(?:格助詞-一般|係助詞|連体化)|記号-(?:読点|句点))/.test(pos) ||
    /^特殊・(?:タ|マス)$/.test(type.conjugation)
  )
    flags |= CLINGS;
  if (/^特殊・(?:デス|マス)$/.test(type.conjugation)) flags |= IS_POLITE;
  if (/終助詞$|感動詞|フィラー/.test(pos) || /^(?:!|…|私|僕|自分|思う|けど|って|てる|ちゃう|ん|たい)$/.test(lemma))
    flags |= IS_CHATTY;
  if (
    /^(?:および|及び|または|又は|における|において|により|もしくは|呼ぶ|指す|なお)$/.test(lemma) ||
    (pos === '助動詞' && lemma === 'ある')
  )
    flags |= IS_FORMAL;
  if (pos.startsWith('動詞')) flags |= IS_VERB;
  if (/^(?:動詞|形容詞|助動詞)/.test(pos)) flags |= IS_PREDICATE;
  if (pos.startsWith('助詞') && pos !== '助詞-接続助詞' && CASES.includes(surface))
    flags |= IS_TOPIC << CASES.indexOf(surface);
  const tag = `${pos} ${type.form}`;
  const isClosedClass = (flags & (IS_FUNCTION | IS_SYMBOL)) !== 0 || /非自立|接続詞|連体詞|名詞-特殊/.test(pos);
  const texts = [
    surface,
    lemma,
    pos,
    pos.split('-', 2).join(),
    tag,
    isClosedClass ? tag + surface : tag,
    surface[0],
    surface[surface.length - 1],
    `${script} ${Math.min(4, surface.length)}`,
  ];
  return [...texts.map((text, trait) => hashText(text, trait)), flags];
}

/** A sentence's register, and whether it ends in a full stop and has a predicate. `words` holds where its traits are. */
export function styleOf(traits: Int32Array, words: Int32Array, count: number): number {
  let flags = 0;
  for (let word = 0; word < count; word++) flags |= traits[words[word] + FLAGS];
  return flags & (IS_POLITE | IS_CHATTY | IS_FORMAL | IS_STOP | IS_PREDICATE);
}

/** The traits of the types that have been met, each worked out once. */
export class TraitTable {
  traits = new Int32Array(1024 * TRAITS_SIZE);
  // The first record, all zeros, stands for whatever lies beyond a sentence's ends.
  private size = TRAITS_SIZE;
  private readonly places = new WeakMap<WordType, number>();

  private readonly model: Pick<ParserModel, 'classKeys' | 'classes'>;

  constructor(model: TraitTable['model']) {
    this.model = model;
  }

  /** Where a new type's record starts. */
  add(type: WordType): number {
    this.traits = withRoom(this.traits, this.size + TRAITS_SIZE);
    this.traits.set(describe(type), this.size);
    const { classKeys, classes } = this.model;
    const key = classKeyOf(normalise(type.lemma));
    const at = lastAtMost(classKeys, key);
    this.traits[this.size + CLASS] = classKeys[at] === key ? 1 + classes[at] : this.traits[this.size + POS];
    this.size += TRAITS_SIZE;
    return this.size - TRAITS_SIZE;
  }

  placeOf(type: WordType): number {
    const place = this.places.get(type) ?? this.add(type);
    this.places.set(type, place);
    return place;
  }
}
