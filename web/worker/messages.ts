import { catalogue } from '../../src/base/locale.ts';

export const say = catalogue({
  labelHelp: ['the column with the labels', 'ラベルの列'],
  unlabelled: ['Left out {count} with no label.', 'ラベルのない {count} 件を除きました。'],
  actualHelp: ['the true class', '正解のクラス'],
  predictedHelp: ['the predicted class', '予測したクラス'],
  noSuchPlace: ['The open text has no such place.', '開いているテキストにその箇所はありません。'],
  noSuchAnalysis: ['The address names no analysis.', 'このアドレスに当たる分析はありません。'],
  serverAnswered: ['the server answered {status}', 'サーバーの応答は {status} でした'],
  unreadableFile: ['{name} cannot be read: {cause}', '{name} を読めません: {cause}'],
  textTooLong: [
    'That is more than {limit} characters. Give a part of it here, or all of it to kotolab parse.',
    '{limit} 文字を超えています。ここでは一部だけにするか、全体を kotolab parse に渡してください。',
  ],
  textHelp: ['the text', 'テキスト'],
  noText: ['No text is open.', 'テキストが開かれていません。'],
  noLog: ['No review history is open.', '復習の履歴が開かれていません。'],
  verbHelp: ['in kanji, kana or rōmaji', '漢字、かな、ローマ字で'],
  erasedMeanwhile: [
    'Nothing was learned, since another tab erased something meanwhile.',
    '別のタブで消去が行われたため、何も学習しませんでした。',
  ],
  oneFile: ['Give one file at a time.', 'ファイルは一つずつ指定してください。'],
  nothingInFolder: [
    'The folder holds no file of a kind that can be read.',
    'フォルダーに、読める種類のファイルがありません。',
  ],
  passedOver: [
    'Passed over {count} files of other kinds or of results, such as {example}.',
    '{example} など、ほかの種類や結果のファイル {count} 個は読みませんでした。',
  ],
});
