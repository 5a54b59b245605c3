import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  retentionHelp: ['review a card when its recall falls to this', '記憶率がここまで下がったら復習する'],
  atHelp: ['the date or time to ask about (default: now)', '基準にする日付や時刻（既定: 現在）'],
  allHelp: ['list every card, due or not', '期限によらず、すべてのカードを並べる'],
  historyTooShort: [
    "The history is too short for this: it needs reviews that came on a later day than their card's last one. recall due works already.",
    '履歴が短すぎます。同じカードを別の日に復習した記録が必要です。recall due は今でも使えます。',
  ],
  timeAsked: ['The time to ask about', '基準の日時'],
  keepsFailing: ['keeps failing', '何度も間違えている'],
  longThoughtLearned: ['long thought learned', '覚えたはずのまま長く経った'],
  futureReviews: [
    '{count} review(s) are dated in the future, and are left out.',
    '{count} 回の復習は日付が未来のため除きました。',
  ],
  damagedPackage: [
    '{name} is a damaged or incomplete package. Export it again.',
    '{name} は壊れているか途中で切れたパッケージです。書き出し直してください。',
  ],
  untrainedReviews: [
    '{count} review(s) do not train the model, since the log does not show their cards being learned.',
    '{count} 回の復習は、カードを覚えた記録がログにないため、学習に使いません。',
  ],
  damagedCollection: [
    '{name} is damaged, or is not an Anki collection ({cause}).',
    '{name} は壊れているか、Anki のコレクションではありません（{cause}）。',
  ],
  learningFromReviews: ['Learning from {count} reviews', '{count} 回の復習から学習する'],
  fewerDecksAdvice: ['Export fewer decks.', '書き出すデッキを減らしてください。'],
  theModel: ['The model', 'モデル'],
  packageTooLarge: [
    '{name} is over {gigabytes} GB. In Anki, export it without media: untick "Include media".',
    '{name} は {gigabytes} GB を超えています。Anki で「メディアを含める」を外して書き出してください。',
  ],
  onWanikaniLog: ['on a WaniKani log', 'WaniKani のログでは'],
  onAnkiCollection: ['on an Anki collection', 'Anki のコレクションでは'],
  packageWithoutReviews: [
    '{name} has no reviews. In Anki, export it again with "Include scheduling information" ticked.',
    '{name} に復習の記録がありません。Anki でスケジュール情報を含める設定にして書き出し直してください。',
  ],
  notReviewLog: ['{name} is not a review log.', '{name} は復習のログではありません。'],
  noReviews: ['{name} has no reviews.', '{name} に復習の記録がありません。'],
  newerLog: [
    '{name} was written by a newer kotolab. Update kotolab to read it.',
    '{name} は新しい版の kotolab で書かれています。kotolab を更新してください。',
  ],
  damagedLog: [
    '{name} is damaged, or is not a history from recall sync. It has been left as it is.',
    '{name} は壊れているか、recall sync の履歴ではありません。ファイルは変更していません。',
  ],
  itemHelp: [
    "a table's column that names the card (default: the evident one)",
    '表でカードを表す列（既定: 自動で判定）',
  ],
  timeHelp: ['its column of dates or times', '日付や時刻の列'],
  resultHelp: ['its column of right and wrong, or of ratings from 1 to 4', '正誤、または 1 から 4 の評価の列'],
  unclearColumn: [
    '{name}: it is not clear which column has the {role}. Name it with {option}. Its columns are: {columns}.',
    '{name}: どの列を使うか判断できません。{option} で指定してください。列は次のとおりです: {columns}。',
  ],
  atRow: ['{name}, row {row}', '{name}、{row} 行目'],
  ambiguousResults: [
    '{name}: the column "{column}" is ambiguous, since it is always 1, which is wrong as a rating and right beside 0. Write right and wrong instead.',
    '{name}: 列「{column}」がすべて 1 で、意味が決まりません。1 は評価なら不正解、0 との対なら正解です。right と wrong で書いてください。',
  ],
  notResult: [
    '{place}: "{cell}" is not a result. Use right and wrong, 1 and 0, or ratings from 1 (wrong) to 4.',
    '{place}: 「{cell}」は結果として読めません。right と wrong、1 と 0、または 1（不正解）から 4 の評価を使ってください。',
  ],
  emptyItem: ['{place}: the item is empty.', '{place}: 項目が空です。'],
  roundedItem: [
    '{place}: the item "{card}" has been rounded by a spreadsheet. Export the log again.',
    '{place}: 項目「{card}」は表計算ソフトで丸められています。ログを書き出し直してください。',
  ],
  needsHttps: [
    'The address of the service must start with https://, since it gets your token.',
    'トークンを送るため、接続先のアドレスは https:// で始まる必要があります。',
  ],
  badToken: [
    'The token is empty, or has characters that no token has. Copy it again.',
    'トークンが空か、使えない文字を含んでいます。コピーし直してください。',
  ],
  otherHost: [
    'WaniKani pointed to a page on another host, which will not get your token. The log is unchanged.',
    'WaniKani が別のホストのページを示しましたが、そこにはトークンを送りません。ログは変更していません。',
  ],
  answered: ['it answered {status}', '応答は {status} でした'],
  connectionFailed: ['the connection failed', '接続に失敗しました'],
  tokenRefused: [
    'WaniKani does not accept the token. Check WANIKANI_API_TOKEN; the log is unchanged.',
    'WaniKani がトークンを受け付けません。WANIKANI_API_TOKEN を確認してください。ログは変更していません。',
  ],
  unreachable: [
    'WaniKani cannot be read: {problem}. The log is unchanged; try again later.',
    'WaniKani から読み込めません: {problem}。ログは変更していません。後でもう一度お試しください。',
  ],
  unknownAnswer: [
    'WaniKani answered in a form that kotolab does not know. The log is unchanged.',
    'WaniKani の応答が kotolab の知らない形式です。ログは変更していません。',
  ],
  otherAccount: [
    'The log belongs to another WaniKani account. Name another file.',
    'このログは別の WaniKani アカウントのものです。別のファイルを指定してください。',
  ],
  fading: ['fading', '薄れている'],
  recallModelHelp: ['from recall fit (default: fit one now)', 'recall fit で作ったモデル（既定: その場で当てはめる）'],
  logLosses: [
    "Log loss, where lower is better: kotolab {ours}, FSRS's defaults {fsrs}, the constant {constant}.",
    '対数損失（小さいほど良い）: kotolab {ours}、FSRS の既定値 {fsrs}、定数 {constant}。',
  ],
});
