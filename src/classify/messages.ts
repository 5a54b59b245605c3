import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  theModel: ['The model', 'モデル'],
  nothingToScore: ['There are no labelled texts to score.', '評価に使えるラベル付きのテキストがありません。'],
  unseenLabel: [
    'The label "{label}" ({place}) was not in the training data, so its texts count as mistakes.',
    'ラベル「{label}」（{place}）は訓練データになかったため、そのテキストは誤りとして数えます。',
  ],
  textNumber: ['text {number}', '{number} 番目のテキスト'],
  nameTheLabels: [
    'Name the labels of {name} with {--label}. Its columns are: {columns}.',
    '{name} のラベルの列を {--label} で指定してください。列は次のとおりです: {columns}。',
  ],
  atRow: ['{name}, row {row}', '{name}、{row} 行目'],
  corpusNotTable: [
    '{name} is a saved corpus. Give the table that it was made from.',
    '{name} は保存済みのコーパスです。元の表を指定してください。',
  ],
  leftOutExamples: [
    'Left out {count} with no text or no label, the first at {place}.',
    '本文かラベルのない {count} 件を除きました。最初は {place} です。',
  ],
  featuresHelp: ['word and character n-grams, or one kind alone', '語と文字の n-gram の両方、またはどちらか一方'],
  columnsHelp: ['other columns to use as features', '特徴量に加える列'],
  costHelp: ['the inverse strength of the regularisation (default: chosen)', '正則化の強さの逆数（既定: 自動で選択）'],
  costRange: ['above 0 and at most a million', '0 より大きく 100 万以下の数'],
  needsTwoClasses: [
    '{problem}, and a classifier needs two classes.',
    '{problem}。分類には二つ以上のクラスが必要です。',
  ],
  noLabelledTexts: ['There are no labelled texts', 'ラベル付きのテキストがありません'],
  oneLabel: ['Every text has the label "{label}"', 'すべてのテキストのラベルが「{label}」です'],
  tooManyClasses: [
    '{classes} classes with {features} features are too many. Check that {--label} names the right column, or use {--features} words.',
    '{classes} クラスと {features} 個の特徴量は多すぎます。{--label} の列が正しいか確認するか、{--features} words を使ってください。',
  ],
  foldsHelp: ['how many folds', '分割数'],
  tooFewForFolds: [
    'There are too few different texts for {folds} folds.',
    '異なるテキストが少なすぎて {folds} 分割できません。',
  ],
  mistakesHelp: ['list the most confident mistakes instead', '代わりに、確信度の高い誤りを並べる'],
  accuracyInterval: ['Accuracy {accuracy} (95%: {low} to {high}).', '正解率 {accuracy}（95% 区間: {low}〜{high}）。'],
  whenExplainingText: ['when a text is explained', 'テキストを説明するときは'],
  onLinesOfText: ['on lines of text', '行ごとのテキストでは'],
  corpusNotTexts: [
    '{name} is a saved corpus. Give the texts that it was made from.',
    '{name} は保存済みのコーパスです。元のテキストを指定してください。',
  ],
  explainedHelp: [
    'a text to explain; without one, the strongest features of each class',
    '説明するテキスト。省くと各クラスの最も強い素性を示す',
  ],
  eachHelp: ['how many features for each class; 10 unless given', 'クラスごとの素性の数。省くと 10'],
});
