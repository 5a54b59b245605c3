// What the parts of speech mean. Other code asks here, and spells out no tag of its own.
import { memoByText } from '../base/memo.ts';
import type { Language } from './layout.ts';
import { ipadicTagOf } from './profiles.ts';

/** The tags of Universal Dependencies. */
export const WORD_CLASSES = [
  'NOUN',
  'PROPN',
  'PRON',
  'NUM',
  'VERB',
  'ADJ',
  'ADV',
  'AUX',
  'ADP',
  'DET',
  'CCONJ',
  'SCONJ',
  'PART',
  'INTJ',
  'PUNCT',
  'SYM',
  'X',
] as const;
export type WordClass = (typeof WORD_CLASSES)[number];

/** Tags for code that has to give a word one, or to name one to the user. */
export const TAGS = {
  noun: '名詞',
  commonNoun: '名詞-一般',
  properNoun: '名詞-固有名詞',
  name: '名詞-固有名詞-一般',
  number: '名詞-数',
  suruNoun: '名詞-サ変接続',
  adjectivalNoun: '名詞-形容動詞語幹',
  nounSuffix: '名詞-接尾-一般',
  verb: '動詞',
  adjective: '形容詞',
  adverb: '副詞',
  plainAdverb: '副詞-一般',
  comma: '記号-読点',
  symbol: '記号-一般',
  englishWord: 'word',
  englishNumber: 'number',
  englishSymbol: 'symbol',
};

/** Each is tested on IPADIC's tag, or on the nearest to another dictionary's. */
const KINDS = {
  english: /^(?:word|number|symbol)$/,
  englishWord: /^word$/,
  symbol: /^(?:記号|symbol)/,
  letter: /^記号-アルファベット/,
  number: /^(?:名詞-数|number)$/,
  counter: /^名詞-接尾-助数詞/,
  noun: /^名詞/,
  adverbialNoun: /^名詞-副詞可能/,
  /** One that may be part of a term. Titles, counters and words of time are not. */
  termPart: /^(?:名詞-(?:一般|サ変|固有|形容動詞語幹|接尾-(?:一般|サ変|地域))|接頭詞-名詞)/,
  suffix: /^名詞-接尾/,
  suruNoun: /^名詞-サ変接続/,
  adjectivalNoun: /形容動詞語幹/,
  /** A noun that leans on the clause before it. */
  dependentNoun: /^名詞-非自立/,
  prefix: /^接頭詞/,
  verb: /^動詞/,
  /** れる and させる, which a learner would not call verbs. */
  verbSuffix: /^動詞-接尾/,
  adjective: /^形容詞/,
  dependentAdjective: /^形容詞-非自立/,
  predicate: /^(?:動詞|形容詞)-自立|形容動詞語幹/,
  adverb: /^副詞/,
  particle: /^助詞/,
  caseParticle: /^助詞-格助詞/,
  listingParticle: /^助詞-並立助詞/,
  adverbialParticle: /^助詞-副詞化/,
  auxiliary: /^助動詞/,
  /** As CaboCha has it. */
  functionWord: /^(?:助詞|助動詞|(?:動詞|形容詞)-(?:非自立|接尾))/,
  /** Nouns, verbs, adjectives and adverbs that can stand alone, and English words. */
  content: /^(?:名詞|動詞|形容詞|副詞|word)(?!.*-(?:非自立|接尾|数|特殊|接続詞的|動詞非自立的|引用文字列)(?:-|$))/,
};
export type Kind = keyof typeof KINDS;

const kindsOf = memoByText(
  (pos) =>
    Object.fromEntries(Object.entries(KINDS).map(([kind, tags]) => [kind, tags.test(ipadicTagOf(pos))])) as Record<
      Kind,
      boolean
    >,
);

export const is = (word: { pos: string } | undefined, kind: Kind): boolean =>
  word !== undefined && kindsOf(word.pos)[kind];

export const languageOf = (pos: string): Language => (kindsOf(pos).english ? 'en' : 'ja');

/** The first that fits decides. English words get theirs from the tagger. */
const CLASSES: [RegExp, WordClass][] = [
  [/助動詞語幹|^助動詞|^(?:動詞|形容詞)-(?:非自立|接尾)/, 'AUX'],
  [/^名詞-固有名詞/, 'PROPN'],
  [/^名詞-代名詞/, 'PRON'],
  [KINDS.number, 'NUM'],
  [/^名詞-形容動詞語幹|^形容詞|^連体詞/, 'ADJ'],
  [/^名詞|^接頭詞/, 'NOUN'],
  [KINDS.verb, 'VERB'],
  [KINDS.adverb, 'ADV'],
  [/^接続詞/, 'CCONJ'],
  [/^助詞-接続助詞/, 'SCONJ'],
  [/^助詞-終助詞/, 'PART'],
  [KINDS.particle, 'ADP'],
  [/^(?:感動詞|フィラー|その他-間投)/, 'INTJ'],
  [KINDS.symbol, 'SYM'],
];
const classOfTag = memoByText((pos) => CLASSES.find(([tags]) => tags.test(ipadicTagOf(pos)))?.[1] ?? 'X');

/** IPADIC calls 良い dependent after any て, as in 美味しくて良かった, though it is no auxiliary there. */
export const isPlainAdjective = (word: { pos: string; lemma: string }): boolean =>
  is(word, 'dependentAdjective') && /^(?:[良よい]い|イイ)$/.test(word.lemma);

export function wordClassOf(pos: string, lemma: string): WordClass {
  const wordClass = classOfTag(pos);
  if (wordClass === 'SYM') return /^(?![#%&*@/\\])\p{P}+$/u.test(lemma) ? 'PUNCT' : 'SYM';
  if (wordClass === 'ADJ') return /^(?:[こそあど]の|あらゆる)$/.test(lemma) ? 'DET' : 'ADJ';
  return wordClass === 'AUX' && isPlainAdjective({ pos, lemma }) ? 'ADJ' : wordClass;
}

const TOP_LEVEL = /^(?:名詞|動詞|形容詞|副詞|助詞|助動詞|記号|接続詞)(?:-|$)/;

/** Whether any dictionary's text could have this part of speech. */
export const isUsualPos = (wanted: string): boolean =>
  TOP_LEVEL.test(wanted) ||
  /^(?:連体詞|感動詞|接頭詞|フィラー|word|number|symbol)(?:-|$)/.test(wanted) ||
  isWordClass(wanted);

export const isWordClass = (wanted: string): boolean => WORD_CLASSES.includes(wanted as WordClass);

/** Whether a user who names this wants words that are usually left out, such as particles, suffixes or pronouns. */
export const namesFunctionWords = (wanted: string): boolean =>
  isWordClass(wanted)
    ? !/^(?:NOUN|PROPN|VERB|ADJ|ADV|X)$/.test(wanted)
    : /代名詞/.test(wanted) || !is({ pos: wanted }, 'content');

type Tagged = { pos: string; wordClass: WordClass };

export const isTaggedEnglish = ({ pos, wordClass }: Tagged): boolean => pos === TAGS.englishWord && wordClass !== 'X';

/** An English word that is no noun, verb, adjective or adverb. */
export const isEnglishGrammar = (word: Tagged): boolean =>
  word.pos === TAGS.englishWord && namesFunctionWords(word.wordClass);

export const isPronoun = ({ wordClass }: { wordClass: WordClass }): boolean => wordClass === 'PRON';

/** Whether a word has the wanted class, or the wanted levels in a row: 名詞-固有名詞-人名 has 名詞, 名詞-固有名詞 and 人名. `word-NOUN` is English only. */
export function hasPos({ pos, wordClass }: Tagged, wanted: string): boolean {
  const hasLevels = (tag: string): boolean =>
    TOP_LEVEL.test(wanted) ? `${tag}-`.startsWith(`${wanted}-`) : `-${tag}-`.includes(`-${wanted}-`);
  return wordClass === wanted || wanted === `${pos}-${wordClass}` || hasLevels(pos) || hasLevels(ipadicTagOf(pos));
}

/** Inflected forms, by IPADIC's names and the other dictionaries'. */
export const isAttributive = ({ form }: { form: string }): boolean =>
  /^(?:基本形|体言接続|連体形|タ形|ダ列基本連体形)/.test(form);
export const isAdverbial = ({ form }: { form: string }): boolean =>
  /^(?:連用テ接続|連用形-一般|(?:ダ列)?基本連用形)$/.test(form);

/** Levels that say nothing special of a word. */
export const isPlainLevel = (level: string): boolean => /^(?:\*|一般|普通名詞|自立|基本形)$/.test(level);
