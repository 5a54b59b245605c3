import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  nodeHelp: ['a word, or a pattern', '語、またはパターン'],
  collocatesWindowHelp: [
    'how many tokens to look on each side, within the sentence',
    '同じ文の中で、左右それぞれ何語まで見るか',
  ],
  collocatesContextHelp: ['look in a window, or in the whole of this', '前後の語だけを見るか、この範囲全体を見るか'],
  measureHelp: ['how to score a pair', '語の対の評価指標'],
  collocatesMinCountHelp: ['leave out words that are met less often', '頻度がこれより低い語を除く'],
  pairWindowHelp: ['how many tokens apart, at most, within the paragraph', '同じ段落の中で、何語まで離れてよいか'],
  pairMinCountHelp: ['leave out pairs with a lower count', '頻度がこれより低い対を除く'],
  correspondSizeHelp: ['how many of the commonest words to use', '上位の語をいくつ使うか'],
  correspondNeedsGroups: [
    'correspond needs the column of the groups, as {--by}.',
    'correspond には {--by} で列を指定してください。',
  ],
  tooManyGroups: [
    'The column "{column}" makes {count} groups, and a map takes {limit} at most. Choose a column with fewer values.',
    '列「{column}」は {count} グループになりますが、図にできるのは {limit} グループまでです。値の種類が少ない列を選んでください。',
  ],
  unmappedGroups: [
    'Left out, with none of the words on the map: {unmapped}.',
    '図の語を一つも含まないため除きました: {unmapped}。',
  ],
  countedUnitHelp: [
    'count words with their spellings merged, dictionary forms, forms as written, characters, or what predict train would',
    '表記をまとめた語、基本形、表層形、文字、predict train と同じ単位のどれで数えるか',
  ],
  targetHelp: ['the share of the tokens to cover', 'カバーしたい延べ語数の割合'],
  sampleHelp: ['also try keeping only this share of the sentences', '文をこの割合だけ残した場合も試す'],
  byHelp: [
    'the column whose values are the groups; files also have "file" and "folder". Repeat it to cross columns',
    '値がグループになる列。ファイルには "file" と "folder" もある。繰り返すと列を掛け合わせる',
  ],
  columnOrList: ['a column, or a list of them', '列、または列のリスト'],
  tooFewGroups: [
    'The column "{column}" makes {groups} with words, and comparing takes two. Choose another column.',
    '列「{column}」では語のあるグループが{groups}。比較には二つ必要です。別の列を選んでください。',
  ],
  noGroup: ['no group', 'ありません'],
  oneGroup: ['only one group', '一つしかありません'],
  ungrouped: [
    '{count} of {total} documents have no value for "{column}", and are left out.',
    '{total} 文書のうち {count} 文書は「{column}」の値がないため除きました。',
  ],
  wordlessGroups: ['Left out, with no word to count: {wordless}.', '数える語がないため除きました: {wordless}。'],
  againstHelp: ['compare with this reference instead', '代わりにこの参照コーパスと比べる'],
  keywordsMinCountHelp: ['leave out words with a lower count in the group', 'グループ内の頻度がこれより低い語を除く'],
  minDocumentsHelp: [
    'leave out words that are in fewer documents of the group, if it has that many',
    'グループ内でこれより少ない文書にしか現れない語を除く（文書がその数以上ある場合）',
  ],
  keywordsNeedsGroups: [
    'keywords needs either {--by}, a column, or {--against}, a reference.',
    'keywords には、{--by} で列を指定するか、{--against} で参照コーパスを指定してください。',
  ],
  patternHelp: [
    'words, wild*cards, /regular expressions/, [parts of speech] and [person], as in "[ADJ] room|bed"',
    '語、ワイルド*カード、/正規表現/、[品詞]、[person] を並べる。例: "[名詞] の 猫|犬"',
  ],
  edgesHelp: ['how many of the strongest links to keep', '強い結びつきを何本残すか'],
  networkSizeHelp: ['how many of the commonest words to consider', '上位の語をいくつ対象にするか'],
  nHelp: ['how many words or characters in a row', '連続する語や文字の数'],
  ngramMinCountHelp: ['leave out n-grams with a lower count', '頻度がこれより低い n-gram を除く'],
  ngramUnitHelp: [
    'count words with their spellings merged, dictionary forms, forms as written, or characters',
    '表記をまとめた語、基本形、表層形、文字のどれで数えるか',
  ],
  functionWords: [
    '{count} are a suffix, a prefix, an auxiliary or another function word',
    '{count} 件は接尾辞、接頭辞、助動詞などの機能語です',
  ],
  stopWords: ['{count} are on the built-in stop list', '{count} 件は標準のストップワードです'],
  otherWords: ['{count} are counted under another word ({words})', '{count} 件は別の語として数えています（{words}）'],
  cutInPieces: [
    '{count} are cut in pieces ({pieces}), unless you list the word to keep it whole',
    '{count} 件は、一語として扱う語のリストに入れない限り分割されます（{pieces}）',
  ],
  wordListCounts: [
    'The word list counts {counted} of the {matches} matches as {word}: {reasons}.',
    '頻度表では、{matches} 件のうち {counted} 件を {word} として数えています。{reasons}。',
  ],
  searchMisses: [
    'it misses {count} matches that are written otherwise ({spellings})',
    '表記の違う {count} 件（{spellings}）は見つかりません',
  ],
  searchAdds: [
    'it adds {count} that lie within or across other words ({words}){advice}',
    'ほかの語の中や語の境界にまたがる {count} 件（{words}）が加わります{advice}',
  ],
  splitAdvice: [
    ', which listing it as a word to keep whole would split',
    '（一語として扱う語のリストに入れると分割されます）',
  ],
  plainSearchFinds: [
    'A plain search of the text alone finds {word} {found} times: {reasons}.',
    '本文を単純に検索すると {word} は {found} 件です。{reasons}。',
  ],
  isStopWord: ['{word} is among your stop words.', '{word} は除く語に指定されています。'],
  spectrumHelp: ['give the number of types with each count instead', '代わりに、頻度ごとの異なり語数を出す'],
  reasonSeparator: ['; ', '。'],
  clauseSeparator: [', and ', '。また、'],
  nameTypeHelp: ['keep one kind of name', 'この種類の名前だけを使う'],
  networkContextHelp: [
    'what two words must share; by default a sentence, and for codes a document',
    '共起を数える単位。既定は文で、コードでは文書',
  ],
  everyHelp: ['the period that dates are grouped by', '日付をまとめる期間'],
  binsHelp: [
    'how many ranges a column of many numbers is cut into; 0 keeps each value',
    '値の多い数値の列を分ける区間の数。0 は値ごと',
  ],
  withoutGroups: ['without {--by}', '{--by} を指定しない場合'],
  withGroups: ['with {--by}', '{--by} を指定した場合'],
  directionHelp: ['the words that a group uses more than the others, or less', 'ほかより多く使う語か、少なく使う語か'],
  ngramMeasureHelp: ['rank by count, or by how strongly the words hold together', '頻度か、語の結びつきの強さで並べる'],
  measureNeedsPairs: ['{--measure} needs runs of two words or more.', '{--measure} には二語以上の並びが必要です。'],
  sideHelp: ['look before the word, after it or both', '語の前（left）、後ろ（right）、両方のどれを見るか'],
  selectHelp: [
    'map the words that differ most between the groups, or the commonest',
    'グループ間で差の大きい語か、頻度の高い語か',
  ],
  aroundHelp: ['draw the neighbours of this word or pattern', 'この語やパターンの周りだけを描く'],
  absentHub: ['The text has no "{word}".', '本文に「{word}」はありません。'],
  matrixSizeHelp: ['keep this many of the commonest words; 0 is all', '頻度の高い語をこの数だけ使う。0 はすべて'],
  matrixMinHelp: ['leave out the words of fewer rows than this', 'これより少ない行にしか現れない語を除く'],
  matrixContextHelp: ['what a row is', '一行にする単位'],
  matrixCut: [
    'The table has the {shown} commonest of {all} words. For all of them, write a .mtx file, or set {--size} to 0.',
    '{all} 語のうち頻度の高い {shown} 語の表です。すべての語を使うには .mtx に書き出すか、{--size} を 0 にしてください。',
  ],
});
