import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  badAnnotation: [
    'expected {"chunks": [{"text": "…", "head": 1}, …]}, with each head a chunk\'s index or -1.',
    '{"chunks": [{"text": "…", "head": 1}, …]} の形で、head は文節の番号か -1 にしてください。',
  ],
  noAnnotations: ['{name} has no annotated sentences.', '{name} に正解付きの文がありません。'],
  tooLongToDraw: [
    'A sentence has {chunks} chunks, and a tree is drawn for at most {limit}. Ask for the lattice format, or break up the line.',
    '{chunks} 文節の文がありますが、木を描けるのは {limit} 文節までです。ラティス形式にするか、行を分けてください。',
  ],
  unknownMining: [
    'There is no mining "{name}". Choose {known}.',
    '抽出方法「{name}」はありません。{known} から選んでください。',
  ],
  countHelp: ['count the patterns, from the commonest down', 'パターンを数え、多い順に並べる'],
  predicatesHelp: ['only these predicates, such as 見る,与える', 'この述語だけ（見る,与える など）'],
  sentenceTooLong: [
    'The sentence "{start}…" has {chunks} chunks, and {name} takes at most {limit}. Break it up with punctuation or line ends.',
    '文「{start}…」は {chunks} 文節ありますが、{name} で扱えるのは {limit} 文節までです。句読点や改行で分けてください。',
  ],
  dependentHelp: [
    'only dependents that have this part of speech, such as 名詞',
    'この品詞を含む係り元だけ（名詞 など）',
  ],
  headHelp: ['only heads that have this part of speech, such as 動詞', 'この品詞を含む係り先だけ（動詞 など）'],
  theModel: ['The parser model', '係り受けモデル'],
  parserHelp: ['a model of your own (default: the one that ships with kotolab)', '自分のモデル（既定: 同梱のモデル）'],
  loadedParser: ['a parser from loadParser', 'loadParser が返す解析器'],
  needsParser: ['This analysis needs a parser from loadParser.', 'この分析には loadParser が返す解析器が必要です。'],
  sketchWordHelp: ['a noun, verb or adjective', '名詞、動詞、形容詞'],
  minCountHelp: ['leave out words that are met less often', '頻度がこれより低い語を除く'],
  sampleHelp: [
    'parse at most this many of its sentences, evenly spread; 0 is all',
    '解析する文の数の上限（全体から均等に選ぶ）。0 はすべて',
  ],
  epochsHelp: ['how many times to go through the sentences', '全文を繰り返す回数'],
  objectOf: ['object of', '〜を'],
  object: ['object', '目的語'],
  subjectOf: ['subject of', '〜が'],
  subject: ['subject', '主語'],
  describes: ['describes', '修飾先'],
  describedBy: ['described by', '修飾語'],
  modifies: ['modifies', '〜の'],
  modifiedBy: ['modified by', 'の〜'],
  adverbOf: ['adverb of', '連用修飾先'],
  adverb: ['adverb', '連用修飾語'],
  takes: ['takes {particle}', '{particle}格の語'],
  and: ['and', '並列'],
});
