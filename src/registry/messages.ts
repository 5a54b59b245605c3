import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  onlyJapanese: ['Only Japanese is parsed.', '係り受け解析は日本語だけです。'],
  freq: ['the word list', '語の頻度表'],
  zipf: ["Zipf's and Heaps' laws, and the frequency spectrum", 'Zipf と Heaps の法則、頻度スペクトル'],
  coverage: ['how many words cover a share of the text', '本文のある割合をカバーするのに必要な語の数'],
  ngrams: ['the commonest runs of words or characters', 'よく現れる語や文字の並び'],
  phrases: ['counts of the matches of a pattern', 'パターンに一致した句の頻度'],
  kwic: ['a concordance of a word or pattern', '語やパターンのコンコーダンス'],
  collocates: ['the words that go with a word', 'ある語と一緒に使われる語'],
  cooccur: ['counts of all the pairs of words that stand near each other', '近くに現れるすべての語の対の頻度'],
  network: ['the co-occurrence graph and its communities', '共起ネットワークとそのコミュニティ'],
  keywords: ['the words that mark each group', '各グループの特徴語'],
  correspond: ['correspondence analysis of words against groups', '語とグループの対応分析'],
  sketch: ['what is done to a word, what it does and what describes it', 'ある語が何をされ、何をし、どう形容されるか'],
  frames: ['each verb with its particles and arguments', '各動詞と、その助詞と項'],
  lightVerbs: [
    'a サ変 noun, を and a verb as one predicate, with its other arguments',
    'サ変名詞・を・動詞を一つの述語とし、ほかの項を並べる',
  ],
  pairs: ['each chunk with its head', '各文節とその係り先'],
  paths: ['the path from each noun chunk to the root', '名詞を含む各文節から根までのパス'],
  between: [
    'the path between each two noun chunks, whose nouns are written X and Y',
    '名詞を含む二文節の間のパス（名詞は X と Y で表す）',
  ],
  assign: [
    'sort words into categories by their company, with no model',
    'モデルを使わず、周りの語から語をカテゴリーに分ける',
  ],
  sweep: ['how many dimensions random vectors need', 'ランダムベクトルに必要な次元数'],
});
