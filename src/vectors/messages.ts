import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  badEvaluationLine: [
    'expected two words and a rating, or four words, as on the first line.',
    '一行目と同じく、二語と評定、または四語を書いてください。',
  ],
  nothingToEvaluate: [
    'The model has the words of none of the {lines} lines in {name}.',
    '{name} の {lines} 行のどれについても、モデルに語がそろっていません。',
  ],
  randomHelp: [
    'whether a random vector has 32 signs, or one in every dimension',
    'ランダムベクトルの符号を 32 個にするか、全次元に置くか',
  ],
  methodHelp: [
    'reduced PPMI, summed random vectors, PPMI, or plain counts',
    '次元を減らした PPMI、ランダムベクトルの和、PPMI、頻度そのまま',
  ],
  dimensionsHelp: [
    'how many dimensions (default: up to 300 for svd, 1000 for random)',
    '次元数（既定: svd は最大 300、random は 1000）',
  ],
  modelTooLarge: [
    '{words} words of {dimensions} dimensions would take over 4 GB. Use fewer dimensions, or a higher {--min-count}.',
    '{words} 語 × {dimensions} 次元は 4 GB を超えます。次元数を減らすか、{--min-count} を上げてください。',
  ],
  tooManyDimensions: [
    'svd gives at most {limit} dimensions. Use {--method} random or ppmi for more.',
    'svd は {limit} 次元までです。それ以上は {--method} に random か ppmi を指定してください。',
  ],
  tooFewWords: [
    'Fewer than two words occur {minCount} times or more. Give more text, or a lower {--min-count}.',
    '{minCount} 回以上現れる語が二つありません。テキストを増やすか、{--min-count} を下げてください。',
  ],
  noPairs: [
    'No two of the words ever stand together. Give running text, or a wider context.',
    '一緒に現れる語がありません。文章を渡すか、文脈を広げてください。',
  ],
  noAssociation: [
    'No word keeps any company more than chance has it. Give more text.',
    '偶然より多く一緒に現れる語がありません。テキストを増やしてください。',
  ],
  notMergeable: [
    'Only models built with {--method} random can be merged or added to.',
    '結合や追加ができるのは、{--method} random で作ったモデルだけです。',
  ],
  settingsDiffer: [
    'The models cannot be merged: one has {setting} {first}, the other {second}.',
    'モデルを結合できません。{setting} が一方は {first}、もう一方は {second} です。',
  ],
  contextHelp: ['words go together within one of these', 'この範囲に一緒に現れたら共起とする'],
  windowHelp: ['how many tokens on each side, within the paragraph', '同じ段落の中で、左右それぞれ何語まで見るか'],
  weightsHelp: [
    'a neighbour at distance d weighs 1/d, or all weigh 1',
    '距離 d の語の重みを 1/d にするか、すべて 1 にするか',
  ],
  minCountHelp: ['leave out words with a lower count', '頻度がこれより低い語を除く'],
  dropTopHelp: [
    'leave out this many of the commonest words (default: none for svd and ppmi, else 1% and at most 100)',
    '上位の語をこの数だけ除く（既定: svd と ppmi は除かず、ほかは 1% で最大 100）',
  ],
  keepHelp: ['words that are never left out', '必ず残す語'],
  matrixTooLarge: [
    'The matrix has more than {limit} entries. Use {--method} random, a window, or a higher {--min-count}.',
    '行列の要素が {limit} 個を超えています。{--method} random や前後の語の範囲を使うか、{--min-count} を上げてください。',
  ],
  notPairCounts: [
    '{name} does not hold pairs of words. Count with spark cooccur.',
    '{name} は語の対の集計ではありません。spark cooccur で数えてください。',
  ],
  countedOtherwise: [
    '{name} was counted in a window of {window}. To change the window or the word lists, count again.',
    '{name} は前後 {window} 語で数えたものです。範囲や語のリストを変えるには、数え直してください。',
  ],
  modelOfPairs: ['A model of more than {size} pairs', '{size} 個を超える対のモデルを作る'],
  minCountAdvice: ['Use a higher {--min-count}.', '{--min-count} を上げてください。'],
  theText: ['the text', 'テキスト'],
  sortedWordsHelp: [
    'the words to sort; [person] is the 20 commonest people',
    '分ける語。[person] は頻度の高い人名 20 件',
  ],
  categoriesHelp: ['the category words', 'カテゴリーの語'],
  directHelp: ['also count the named words standing near each other', '指定した語どうしの共起も数える'],
  assignNeedsWords: [
    'assign needs words as {--of} and categories as {--to}, each with commas between.',
    'assign には、{--of} で分ける語を、{--to} でカテゴリーを、それぞれカンマで区切って指定してください。',
  ],
  slimMargin: [
    'The margin for {word} is slim: its best category leads by less than {margin}.',
    '{word} の判定は僅差です。一位のカテゴリーの差が {margin} 未満です。',
  ],
  sweepNeedsWords: [
    'sweep needs {--of} with at least three words, with commas between.',
    'sweep には {--of} で三語以上をカンマで区切って指定してください。',
  ],
  clustersHelp: ['how many clusters (default: by the number of words)', 'クラスターの数（既定: 語の数で決める）'],
  clusteringHelp: ['how to find them', 'クラスターの求め方'],
  wrongWordCount: [
    'This takes from {least} to {most} different words, not {count}.',
    '異なる語を {least} 語から {most} 語まで指定してください。今は {count} 語です。',
  ],
  nearSpellings: ['Near spellings: {words}.', '似た表記: {words}。'],
  rareWordHint: [
    'It may be too rare, or be cut in pieces. A model that is built to keep it has it all the same.',
    '頻度が低すぎるか、分割されている可能性があります。必ず残す語に指定して作ったモデルには含まれます。',
  ],
  unknownWord: ['"{word}" is not in {where}. {hint}', '「{word}」は{where}にありません。{hint}'],
  thisModel: ['the model', 'モデル'],
  theModel: ['The model', 'モデル'],
  needsDenseVectors: [
    "word2vec's formats hold dense vectors. Build the model with {--method} svd or random.",
    'word2vec の形式は密なベクトル用です。{--method} に svd か random を指定してモデルを作ってください。',
  ],
  notVectorModel: [
    "{name} is neither a kotolab vector model nor in one of word2vec's formats.",
    '{name} は kotolab のベクトルモデルでも word2vec の形式でもありません。',
  ],
  tooShort: [
    '{name} is truncated: it is too short for {count} vectors of {dimensions} numbers.',
    '{name} は途中で切れています。{dimensions} 次元のベクトル {count} 個には足りません。',
  ],
  truncated: [
    '{name} is truncated: it has {found} of {count} vectors.',
    '{name} は途中で切れています。ベクトルが {count} 個のうち {found} 個しかありません。',
  ],
  badVectorLine: [
    'expected a word and {dimensions} finite numbers.',
    '語と {dimensions} 個の有限の数を書いてください。',
  ],
  wordHelp: ['a word of the text', 'テキスト中の語'],
  wordsHelp: ['words of the text', 'テキスト中の語'],
  mappedWordsHelp: ['the words to map', '配置する語'],
  compareNeedsWords: [
    'compare needs {--of} with at least three words, with commas between.',
    'compare には {--of} で三語以上をカンマで区切って指定してください。',
  ],
  compareNeedsTwo: ['Comparing takes two models.', '比較にはモデルが二つ必要です。'],
  noNames: [
    '{word} stands for no name that the text has at least {least} times.',
    '{word} に当たる名前で、本文に {least} 回以上現れるものはありません。',
  ],
});
