import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  rulesHelp: ["coding rules, in KH Coder's notation", 'コーディングルール（KH Coder と同じ書式）'],
  textOfRules: ['the text of some rules', 'ルールの文字列'],
  theRules: ['The rules', 'ルール'],
  unopenedBracket: ['")" closes no bracket.', '「)」に対応する「(」がありません。'],
  unclosedBracket: ['"(" is never closed.', '「(」が閉じられていません。'],
  missingOperator: [
    '"{text}" needs an operator before it, such as "or" or "and".',
    '「{text}」の前に or や and などの演算子が必要です。',
  ],
  missingWord: ['a word is missing before "{text}".', '「{text}」の前に語がありません。'],
  endsInOperator: ['a word is missing after "{text}".', '「{text}」の後に語がありません。'],
  tooDeep: ['brackets lie more than {limit} deep.', '括弧の入れ子が {limit} 段を超えています。'],
  tooLong: ['the condition has more than {limit} parts.', '条件の要素が {limit} 個を超えています。'],
  nameTwice: ['there is already a code named "{name}".', '「{name}」という名前のコードはすでにあります。'],
  noName: ['the code has no name.', 'コードの名前がありません。'],
  beforeName: [
    'a condition needs a name above it, on a line that starts with "*".',
    '条件の前に、「*」で始まる名前の行が必要です。',
  ],
  noCodes: [
    '{file}: no code was found. A code is a line with "*" and its name, and then its condition.',
    '{file}: コードがありません。「*」と名前の行に続けて条件を書いてください。',
  ],
  noCondition: [
    'the code "{name}" has no condition. A line that starts with "*" is a name, so put a wildcard such as *的 in brackets.',
    'コード「{name}」に条件がありません。「*」で始まる行は名前になるため、*的 のようなワイルドカードは括弧に入れてください。',
  ],
  unknownPos: ['"{name}" is no part of speech.', '「{name}」という品詞はありません。'],
  narrowedWithin: [
    'only the first and the last of words in a row can be narrowed.',
    '連続する語のうち、品詞などで絞れるのは最初と最後の語だけです。',
  ],
  badNear: [
    '"{text}" should be like near(A-B), seq(A-B)[5] or near(A-B)[b], with 2 to {limit} words.',
    '「{text}」は near(A-B)、seq(A-B)[5]、near(A-B)[b] の形で、語を 2〜{limit} 個書いてください。',
  ],
  unknownCode: ['no code named "{name}" stands above.', '「{name}」というコードはこれより前にありません。'],
  unreadable: ['"{text}" cannot be read.', '「{text}」を解釈できません。'],
  onLine: ['{written} (line {line})', '{written}（{line} 行目）'],
  unmatched: ['These match nothing in the text: {words}.', '本文に一致するものがありません: {words}'],
  notWithCodes: ['when the words are named or coded', '語やルールを指定した場合'],
  needsRules: ['Give the rules with {--rules}.', '{--rules} でルールを指定してください。'],
  contextHelp: ['what is coded and counted', 'コードを付けて数える単位'],
  showHelp: ['a table of the codes, or each document with its codes', 'コードの集計表か、文書ごとのコードか'],
  forDocuments: ['when documents are listed', '文書を一覧する場合'],
  sparseCodes: [
    'These codes are too rare, or the groups too small, for their p to be trusted: {codes}.',
    '次のコードは少なすぎるかグループが小さすぎるため、p 値を信頼できません: {codes}',
  ],
  tooManyGroups: [
    'The column "{column}" makes {count} groups, and the most is {limit}.',
    '列「{column}」のグループは {count} 個で、上限の {limit} を超えています。',
  ],
  againstSearch: [
    '{word} ({count} as a word, {found} as letters)',
    '{word}（語として {count} 件、文字列として {found} 件）',
  ],
  undercounted: [
    'These also stand within longer words, where they are not counted: {words}. To count those too, put one in single quotes.',
    '次の語は長い語の一部としても現れますが、そこでは数えていません: {words}。含めるには一重引用符で囲んでください。',
  ],
  touchingSign: [
    '"{text}" has a sign in it. Put spaces around an operator, "or" between alternatives, and a comment on a line of its own.',
    '「{text}」に記号が含まれています。演算子の前後には空白を、選択肢の間には or を入れ、コメントは独立した行に書いてください。',
  ],
  asRow: ['{written} in a row', '連続する {written}'],
});
