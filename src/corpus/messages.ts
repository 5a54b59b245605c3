import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  topHelp: ['how many rows to give; 0 is all', '出す行数。0 はすべて'],
  evidenceOfCopy: [
    'Evidence comes from a result as an analysis of a corpus returned it, not from a copy.',
    '根拠の箇所は、コーパスの分析が返した結果そのものから取り出します。コピーは使えません。',
  ],
  noEvidence: [
    'The rows of {name} count no places in the text.',
    '{name} の行は、本文中の箇所を数えたものではありません。',
  ],
  needsOption: ['{name} needs the option "{argument}".', '{name} にはオプション「{argument}」が必要です。'],
  windowHelp: ['how many tokens to show on each side', '左右に表示する語の数'],
  sortHelp: [
    'order by place in the text, or by the tokens to the left or right, nearest first',
    '本文の順、または左か右の語（近いほうから）で並べる',
  ],
  streamingAdvice: [
    'Use a part of it, or freq, zipf, coverage, ngrams or cooccur, which stream.',
    '一部だけを使うか、逐次処理できる freq、zipf、coverage、ngrams、cooccur を使ってください。',
  ],
  tooManyTokens: [
    'The input has more than {limit} tokens, the most that a corpus holds. {advice}',
    '入力が、コーパスの上限の {limit} 語を超えています。{advice}',
  ],
  listedButAbsent: [
    'Listed, but never a word of this text: {unmet}.',
    'リストにありますが、このテキストには語として現れません: {unmet}。',
  ],
  listedWithinLonger: [
    'A listed word is not counted within longer ones, such as {swallowed}. To split them, also list it among the words to keep whole.',
    'リストの語は、{swallowed} のような長い語の一部としては数えません。分割するには、一語として扱う語のリストにも入れてください。',
  ],
  patternTooAmbiguous: [
    'The pattern can match in too many ways. Use fewer or shorter repeats.',
    'パターンの一致のしかたが多すぎます。繰り返しを減らすか短くしてください。',
  ],
  emptyBrackets: ['has empty brackets', '角かっこの中が空です'],
  wordTooLong: ['has a word of more than {limit} characters', '{limit} 文字を超える語があります'],
  badExpression: ['has a faulty regular expression ({cause})', '正規表現に誤りがあります（{cause}）'],
  badPattern: [
    'The pattern \'{pattern}\' {problem}. A pattern is words, [parts of speech], /regular expressions/ and *, with | between alternatives and ?, + or {m,n} after one; put a word with such signs in "quotes".',
    'パターン \'{pattern}\': {problem}。パターンは、語、[品詞]、/正規表現/、* を並べたものです。候補は | で区切り、後ろに ?、+、{m,n} を付けられます。これらの記号を含む語は "引用符" で囲んでください。',
  ],
  unreadableFrom: ["cannot be read from '{rest}'", "'{rest}' から先を読めません"],
  danglingSign: ["has nothing to apply '{sign}' to", "'{sign}' の対象がありません"],
  impossibleCount: ['has an impossible count, {repeat}', '回数 {repeat} はありえません'],
  emptyPattern: ['is empty', '空です'],
  endsInBar: ["ends in '|'", "'|' で終わっています"],
  tooManyTests: ['has more than {limit} tests, counting repeats', '繰り返しを含めて、条件が {limit} 個を超えています'],
  emptyInput: ['{subject} empty: there is no text to analyse.', '{subject}空です。分析するテキストがありません。'],
  fileIs: ['{name} is', '{name} は'],
  filesAre: ['The input files are', '入力ファイルは'],
  mixedRecipes: [
    'The inputs were split with different words or dictionaries. To split them alike, name those to use.',
    '入力ごとに、語の分割に使った語のリストや辞書が違います。そろえるには、使うものを指定してください。',
  ],
  badSelection: [
    "Documents are selected by the values of their columns, as in { rating: ['1', '2'] }.",
    "文書は { rating: ['1', '2'] } のように、列の値で選んでください。",
  ],
  theInput: ['The input', '入力'],
  valuesSuchAs: ['"{column}" has values such as {value}', '「{column}」の値は {value} などです'],
  nothingSelected: [
    'No document meets the {--where} conditions. {hints}.',
    '{--where} の条件に合う文書がありません。{hints}。',
  ],
  absentValues: [
    'No document has {values} in the column "{column}".',
    '列「{column}」が {values} の文書はありません。',
  ],
  theCorpus: ['The corpus', 'コーパス'],
  tooManySequences: [
    'There are more than {limit} different sequences to count. Use shorter ones, or split the input.',
    '数える並びが {limit} 種類を超えています。短い並びにするか、入力を分けてください。',
  ],
  countingSequences: ['Counting more than {this} different sequences', '{this} 種類を超える並びを数える'],
  shorterAdvice: ['Use shorter ones, or kotolab spark.', '短い並びにするか、kotolab spark を使ってください。'],
  defaultStopHelp: ['count the words on the built-in stop list too', '標準のストップワードも数える'],
  allTokensHelp: ['keep every token, not only content words', '内容語に限らず、すべての語を使う'],
  allSymbolsHelp: ['keep punctuation and other symbols too', '句読点などの記号も使う'],
  unknownPos: [
    'No token has the part of speech "{wanted}". This text has {known}.',
    '品詞が「{wanted}」の語はありません。このテキストにあるのは {known} です。',
  ],
  stopHelp: ['words to leave out, one a line', '除く語。一行に一語'],
  synonymsHelp: [
    'words to count as one: a group on each line, named by its first word',
    '同じ語として数える語。一行に一組で、最初の語がその名前になる',
  ],
  listOfLists: ['a list of lists of words', '語のリストのリスト'],
  aCorpus: ['a corpus', 'コーパス'],
  negationHelp: [
    "count a word's negated uses apart, as 広い(否定), or with the others",
    '否定された語を「広い(否定)」として別に数えるか、まとめるか',
  ],
  termsHelp: ["keep the text's N best terms whole", '本文の上位 N 個の複合語を一語として扱う'],
  unitHelp: [
    'count words with their spellings merged, dictionary forms, or forms as written',
    '表記をまとめた語、基本形、書かれたままの形のどれを数えるか',
  ],
  posHelp: [
    'keep these parts of speech, such as NOUN, VERB,ADJ or 名詞-固有名詞',
    'この品詞だけを使う（名詞、動詞,形容詞、NOUN など）',
  ],
  noEnglishPos: [
    'The text is English, and has no part of speech "{wanted}". Its classes are {known}.',
    '本文は英語で、「{wanted}」という品詞はありません。英語の品詞は {known} です。',
  ],
  untaggedEnglish: [
    'This corpus was saved without English parts of speech, so "{wanted}" matches nothing. Index its text again.',
    'このコーパスは英語の品詞なしで保存されているため、「{wanted}」に当たる語はありません。本文から作り直してください。',
  ],
  periodTooFine: [
    'The column "{column}" has values such as {value}, which do not say their {every}. Give {--every} a longer period.',
    '列「{column}」には {value} のような値があり、{every} 単位には分けられません。{--every} にもっと長い期間を指定してください。',
  ],
  noDatesToBin: [
    '{--every} needs a column of dates or years, and "{column}" has other values.',
    '{--every} には日付か年の列が必要ですが、「{column}」にはそれ以外の値があります。',
  ],
  badBound: [
    '"{value}" is neither a number nor a date such as 2020-04-01, so the column "{column}" cannot be compared with it.',
    '「{value}」は数値でも日付（2020-04-01 など）でもないため、列「{column}」と比較できません。',
  ],
  uncompared: [
    'The column "{column}" has {count} values that cannot be compared, such as "{value}". Their documents are left out.',
    '列「{column}」には比較できない値が {count} 件あります（「{value}」など）。その文書は除きました。',
  ],
  columnsHelp: ["show these of the documents' columns too", '文書のこの列も表示する'],
  dropRepeatsHelp: [
    'keep one copy of each paragraph that many documents repeat',
    '多くの文書に繰り返される段落を一つだけ残す',
  ],
  repeatsFound: [
    'Some paragraphs are repeated in many documents, such as "{text}" ({count} times). They are {percent}% of the text; {--dropRepeats} keeps one copy of each.',
    '多くの文書に繰り返される段落があります（「{text}」は {count} 回）。本文の {percent}% を占めます。{--dropRepeats} で一つずつだけ残せます。',
  ],
  repeatsDropped: [
    'Dropped {copies} copies of {paragraphs} repeated paragraphs, such as "{text}".',
    '繰り返される段落 {paragraphs} 種類について、重複 {copies} 件を除きました（「{text}」など）。',
  ],
  noRepeats: [
    'Nothing was dropped: short answers apart, no paragraph is repeated in {least} documents or more.',
    '短い回答を除けば、{least} 件以上の文書に繰り返される段落はないため、何も除いていません。',
  ],
  emptyColumn: [
    'The column "{column}" is empty, or is the text itself. To see more of the text, widen {--window}.',
    '列「{column}」は空か、本文そのものです。本文を長く見るには {--window} を広げてください。',
  ],
});
