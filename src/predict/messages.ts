import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  wrongNgramCount: [
    'there are {count} {length}-grams, but the header says {declared}.',
    '{length}-gram が {count} 個ありますが、ヘッダーでは {declared} 個です。',
  ],
  badNgramLine: [
    'expected a log probability, {length} word(s) and perhaps a back-off weight.',
    '対数確率、{length} 個の語、必要ならバックオフの重みを書いてください。',
  ],
  unknownUnigram: ['"{word}" is not among the 1-grams.', '「{word}」が 1-gram にありません。'],
  unknownContext: [
    'its first words are not among the {length}-grams.',
    '先頭の語の並びが {length}-gram にありません。',
  ],
  badArpaHeader: ['expected a count such as "ngram 1=20".', '"ngram 1=20" のような個数が必要です。'],
  notLanguageModel: [
    '{name} is neither a kotolab language model nor an ARPA file.',
    '{name} は kotolab の言語モデルでも ARPA ファイルでもありません。',
  ],
  truncatedArpa: ['{name} is truncated: it has no \\end\\.', '{name} は途中で切れています。\\end\\ がありません。'],
  notNgramCounts: [
    '{name} does not hold n-grams of words. Count with spark ngrams {--unit} typed.',
    '{name} は語の n-gram の集計ではありません。spark ngrams で {--unit} typed を指定して数えてください。',
  ],
  orderMismatch: [
    '{name} holds {n}-grams, so the order must be {order}.',
    '{name} は {n}-gram の集計なので、次数は {order} にしてください。',
  ],
  countsNotTyped: [
    '{name} counts {unit}s within sentences, so those are what the model suggests. For a keyboard, count with {--unit} typed.',
    '{name} は文の中の {unit} を数えたもので、モデルもその単位で提案します。キーボード用には {--unit} typed で数えてください。',
  ],
  trainingOnNgrams: ['Training on more than {rows} n-grams', '{rows} 個を超える n-gram で学習する'],
  recountAdvice: ['Count again with a higher {--min-count}.', '{--min-count} を上げて数え直してください。'],
  noNgrams: ['{name} holds no n-grams.', '{name} に n-gram がありません。'],
  newerHistory: ['was written by a newer kotolab', '新しい版の kotolab で書かれています'],
  notHistory: ['is not a typing history, or is damaged', '入力履歴でないか、壊れています'],
  unreadableHistory: [
    '{path} {problem}. It has been left as it is; name another file.',
    '{path} は{problem}。ファイルは変更していません。別のファイルを指定してください。',
  ],
  damagedHistoryLine: [
    'the history is damaged here. It has been left as it is; remove that line, or name another file.',
    '履歴のこの行が壊れています。ファイルは変更していません。この行を消すか、別のファイルを指定してください。',
  ],
  theHistory: ['The history', '履歴'],
  damagedLessons: [
    '{name} is damaged: it is not a list of lessons.',
    '{name} は壊れています。学習内容のリストではありません。',
  ],
  theModel: ['The model', 'モデル'],
  textNotString: ['The text must be a string, not {type}.', 'テキストは {type} ではなく文字列で渡してください。'],
  badSuggestionCount: [
    'Ask for 1 to {limit} suggestions, not {count}.',
    '候補の数は 1 から {limit} までです。{count} は使えません。',
  ],
  orderHelp: ['the longest n-gram', 'n-gram の最大の長さ'],
  coverageHelp: [
    'keep only the commonest words that cover this share of the text',
    '本文のこの割合をカバーする上位の語だけを残す',
  ],
  maxWordsHelp: ['keep at most this many words', '残す語の数の上限'],
  sizeHelp: [
    'prune and quantise to at most this many megabytes; 0 keeps everything',
    '枝刈りと量子化でこのメガバイト数以下にする。0 はすべて残す',
  ],
  sizeRange: ['a number from 0 to 4000', '0 から 4000 までの数'],
  vocabularyTooLarge: [
    'The vocabulary alone takes {megabytes} MB. Allow a larger {--size}, or keep fewer words with {--max-words} or {--coverage}.',
    '語彙だけで {megabytes} MB になります。{--size} を大きくするか、{--max-words} か {--coverage} で語を減らしてください。',
  ],
  emptyCorpus: ['The corpus is empty: there is nothing to learn from.', 'コーパスが空で、学習するものがありません。'],
  adaptHelp: [
    'learn from each paragraph after typing it; nothing is stored',
    '入力した段落から順に学習する（保存はしない）',
  ],
});
