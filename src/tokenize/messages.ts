import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  missingUnknownRow: [
    'unk.def has no row for the category {name} of char.def. Add one.',
    'char.def のカテゴリー {name} の行が unk.def にありません。追加してください。',
  ],
  tooManyClasses: [
    'char.def combines its categories in more than {limit} ways.',
    'char.def のカテゴリーの組み合わせが {limit} 通りを超えています。',
  ],
  theDictionary: ['The dictionary', '辞書'],
  tooManyEntries: ['A dictionary can hold {limit} entries at most.', '辞書の項目は {limit} 個までです。'],
  tooManyHomographs: [
    '"{word}" has more than {limit} entries with different ids.',
    '「{word}」に、ID の異なる項目が {limit} 個より多くあります。',
  ],
  emptyWord: ['the word is empty.', '語が空です。'],
  wordTooLong: ['the word is longer than {limit} characters.', '語が {limit} 文字を超えています。'],
  badLeftId: ['the left id must be a whole number below {limit}.', '左文脈 ID は {limit} 未満の整数にしてください。'],
  badRightId: ['the right id must be a whole number below {limit}.', '右文脈 ID は {limit} 未満の整数にしてください。'],
  badCost: ['the cost must be a whole number within ±{limit}.', 'コストは ±{limit} 以内の整数にしてください。'],
  badEntry: [
    'expected a word, a left id, a right id, a cost and features, separated by commas.',
    '語、左文脈 ID、右文脈 ID、コスト、素性をカンマで区切って書いてください。',
  ],
  badMatrixSizes: [
    'expected the two sizes of the matrix, each from 1 to 32767.',
    '行列の二つの大きさを、それぞれ 1 から 32767 で書いてください。',
  ],
  badMatrixLine: [
    'expected two ids within the sizes on the first line, and a cost.',
    '一行目の大きさに収まる二つの ID と、コストを書いてください。',
  ],
  undefinedCategory: [
    'a range must name categories that are defined above it.',
    '範囲には、それより上で定義したカテゴリーを書いてください。',
  ],
  badCategory: [
    'expected a category with its INVOKE, GROUP and LENGTH.',
    'カテゴリーと、その INVOKE、GROUP、LENGTH を書いてください。',
  ],
  tooManyCategories: ['there are more than {limit} categories.', 'カテゴリーが {limit} 個を超えています。'],
  noDefaultCategory: [
    'char.def does not define the category DEFAULT, which MeCab requires.',
    'MeCab に必須のカテゴリー DEFAULT が char.def にありません。',
  ],
  badUserEntry: [
    "expected MeCab's columns: word, left id, right id, cost, then features. A plain list of words goes to {--words}.",
    'MeCab の列（語、左文脈 ID、右文脈 ID、コスト、素性）が必要です。語だけのリストは {--words} に指定してください。',
  ],
  noIdsForPos: [
    'the ids are blank, and the dictionary has no such part of speech to take them from.',
    'ID が空ですが、ID を借りられる品詞が辞書にありません。',
  ],
  badUserCost: ['the cost must be a whole number, or blank.', 'コストは整数か空にしてください。'],
  readingNotKana: [
    'the reading "{reading}" must be in kana. The columns are word, reading, part of speech.',
    '読み「{reading}」はかなで書いてください。列は語、読み、品詞の順です。',
  ],
  unknownPos: [
    'the dictionary has no part of speech "{pos}". Try {noun}, {properNoun} or {suruNoun}.',
    '辞書に品詞「{pos}」はありません。{noun}、{properNoun}、{suruNoun} を試してください。',
  ],
  theLemmaTable: ['The lemma table', '基本形の表'],
  lineTooLongForNbest: [
    'An n-best list takes lines of up to {limit} characters, not {length}. Put a sentence on each line.',
    'N-best で扱える行は {limit} 文字までですが、{length} 文字あります。一行に一文としてください。',
  ],
  unknownOutputFormat: [
    "There is no output format '{type}'. This dictionary has {types}.",
    "出力形式 '{type}' はありません。この辞書にあるのは {types} です。",
  ],
  badNbest: ['nbest must be a whole number from 1 to {limit}.', 'nbest は 1 から {limit} までの整数にしてください。'],
  unknownMacro: [
    "The format '{format}' has '{piece}', which kotolab lacks. It knows {macros} %f[n] %F-[n,m] and the escapes \\t \\n \\s \\\\.",
    "形式 '{format}' の '{piece}' には対応していません。使えるのは {macros} %f[n] %F-[n,m] と、エスケープ \\t \\n \\s \\\\ です。",
  ],
  missingFeature: [
    'The format asks for feature {index}, but "{word}" has only {count}. Give unknown words a format of their own.',
    '形式は {index} 番目の素性を求めていますが、「{word}」には {count} 個しかありません。未知語用の形式を別に指定してください。',
  ],
  badNgramLength: [
    'n must be a whole number from 1 up, not {n}.',
    'n は 1 以上の整数にしてください。{n} は使えません。',
  ],
  textNotString: ['The text must be a string, not {type}.', 'テキストは {type} ではなく文字列で渡してください。'],
  badLanguage: ["lang must be ja or en, not '{lang}'.", "lang は ja か en にしてください。'{lang}' は使えません。"],
});
