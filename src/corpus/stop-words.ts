import type { Question } from '../base/question.ts';
import { lowerCase } from '../tokenize/characters.ts';
import type { Language } from '../tokenize/layout.ts';
import { is, isEnglishGrammar, isPlainAdjective } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Lemmas that say little about a text, though their part of speech is that of a content word. */
const JAPANESE =
  setOf(`する ある いる なる できる 出来る いう やる おる 居る 有る 在る 成る 為る ござる いたす つく よる しれる いける いえる なす
  これ それ あれ どれ ここ そこ あそこ どこ こちら そちら あちら どちら こっち そっち あっち どっち こいつ そいつ あいつ いずれ いつ
  これら それら 此 其 之 何 なに なん 何ん なにか だれ 誰 私 わたし わたくし あたし 僕 ぼく 俺 おれ わし 我 われ 我々 われわれ
  君 きみ あなた あんた お前 おまえ 彼 かれ 彼女 彼ら 彼等 みんな みな 皆
  こと 事 コト もの もん ところ とこ どころ とき ため 為 よう 様 ほう 方 わけ 訳 はず 筈 まま 儘 うち ほか あと なか うえ もと せい みたい ふう
  ごと たび ほど 程 きり くせ ゆえ とおり つもり かぎり 限り 以上 以下 以外 以内 一方 際
  そう こう どう ああ もう まだ また もっと よく とても すぐ ただ まず ずっと かなり やはり やっぱり ちょっと 少し すこし あまり
  いつも なぜ どうも どうして こんなに そんなに なかなか まるで ほとんど`);

const ENGLISH =
  setOf(`a an the this that these those some any each every either neither no none all both few many much more most
  other another such own same several less least enough
  i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
  it its itself they them their theirs themselves one thou thee thy thine ye
  who whom whose which what whatever whoever when whenever where wherever why how
  something anything nothing everything someone anyone everyone somebody anybody nobody everybody
  be being have do will would shall should can cannot could may might must ought get say hath
  about above across after against along among around as at before behind below beside between beyond by down during except
  for from in into near of off on onto out over per since than through throughout till to toward towards under until up upon
  via with within without
  and but or nor so yet if unless because although though while whether whereas however therefore thus then also too
  not very just only even ever never here there now again still quite rather really almost already perhaps else once
  oh yes etc mr mrs ms
  i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he's he'll he'd she's she'll she'd it's it'll it'd
  they're they've they'll they'd that's there's here's what's who's where's how's let's
  isn't aren't wasn't weren't haven't hasn't hadn't don't doesn't didn't won't wouldn't shan't shouldn't can't couldn't mustn't ain't`);

/** Whether a word is content here. A noun that leans on a verb, as in 泊まった日, is no auxiliary. */
export function carriesMeaning(type: WordType): boolean {
  const isContent = is(type, 'content') || is(type, 'dependentNoun') || isPlainAdjective(type);
  // MeCab's own output tags unknown symbols as nouns.
  return (
    isContent && (type.lemma.charCodeAt(0) >= 0x3041 || type.language === 'en' || /[\p{L}\p{N}]/u.test(type.lemma))
  );
}

/** They are spelt like words of the list: the will of the people, in May. */
const isNamesake = ({ wordClass, lemma }: WordType): boolean =>
  wordClass === 'PROPN'
    ? /^(?:US|WHO|IT|May|Will)$/.test(lemma)
    : wordClass === 'NOUN' && /^(?:will|can|mine|might|being)$/.test(lemma);

/** A lone kana or letter is a fragment more often than a word. */
export function isStopWord(type: WordType): boolean {
  const lowered = lowerCase(type.lemma);
  if (type.language === 'en')
    return lowered.length === 1 || isEnglishGrammar(type) || (ENGLISH.has(lowered) && !isNamesake(type));
  return JAPANESE.has(lowered) || (lowered.length === 1 && lowered < '\u3100');
}

/** The built-in stop list. */
export const stopWords = (): { language: Language; word: string }[] => [
  ...Array.from(JAPANESE, (word) => ({ language: 'ja' as const, word })),
  ...Array.from(ENGLISH, (word) => ({ language: 'en' as const, word })),
];

export const stopWordsQuestion: Question = {
  options: {},
  answer: () => ({ columns: ['language', 'word'], rows: stopWords(), summary: {}, options: {} }),
};
