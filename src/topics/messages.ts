import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  kHelp: ['how many to find; by default it chooses', 'いくつに分けるか。既定では自動で選ぶ'],
  showHelp: ['a row for each of them, or for each document', '一行を一つのまとまりにするか、文書にするか'],
  forDocuments: ['when documents are listed', '文書を一覧する場合'],
  tooFewDocuments: [
    'Only {count} documents share any word, and this takes at least {least}. A row of a table is a document, and so is a file; for one long text, set {--context} to paragraph.',
    '語を共有する文書が {count} 件しかありません。少なくとも {least} 件必要です。表では一行が、それ以外では一ファイルが一文書です。長い文章一つなら {--context} を paragraph にしてください。',
  ],
  chosenNumber: [
    "Chose {k}: of {numbers}, it is the smallest whose groups' words hang together about as well as any. Set another with {--k}.",
    '{numbers} のうち、語のまとまりが最良に近い最小の数として {k} を選びました。{--k} で変えられます。',
  ],
  likeChance: [
    'These groups hang together no better than groups of shuffled words do, so they may mean nothing.',
    '語を無作為に混ぜた場合と比べてまとまりが良くないため、この結果には意味がないかもしれません。',
  ],
  noGroups: [
    'No number of groups hangs together better than groups of shuffled words do. To see some all the same, give {--k}.',
    'どの数に分けても、語を無作為に混ぜた場合よりまとまりが良くなりません。それでも見るには {--k} を指定してください。',
  ],
  sampled: [
    'Learned from a seeded sample of {count} of the {total} documents, and then applied to all.',
    '{total} 件から無作為に選んだ {count} 件で学習し、全文書に適用しました。',
  ],
  wordless: [
    '{count} documents share no word with another. Their number is 0.',
    'ほかの文書と語を共有しない文書が {count} 件あります。その番号は 0 です。',
  ],
  contextHelp: ['what is taken for a document', '何を一文書とするか'],
});
