import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  leftOutRows: [
    'Left out {count} row(s) with missing cells: row {rows}{more}.',
    '空のセルがある {count} 行を除きました: {rows} 行目{more}。',
  ],
  andMore: [' and more', 'など'],
  tableTooSmall: [
    '{name} needs at least two whole rows, and a column beside the target. {notes}',
    '{name} には、欠けのない行が二行以上と、目的変数以外の列が必要です。{notes}',
  ],
  tooManyValues: [
    'The column "{column}" has {count} different values, and a model takes {limit} inputs at most. Choose columns with {--inputs}.',
    '列「{column}」には {count} 種類の値がありますが、モデルの入力は {limit} 個までです。{--inputs} で列を選んでください。',
  ],
  tooManyInputs: [
    'The table makes {count} inputs, and a model takes {limit} at most. Choose columns with {--inputs}.',
    'この表の入力は {count} 個になりますが、モデルの入力は {limit} 個までです。{--inputs} で列を選んでください。',
  ],
  constantTarget: [
    'The target "{column}" is always {value}, and a classifier needs two classes.',
    '目的変数「{column}」が常に {value} です。分類には二つ以上のクラスが必要です。',
  ],
  targetHelp: ['the column to predict', '予測する列'],
  inputsHelp: ['the columns to predict it from (default: all others)', '予測に使う列（既定: ほかのすべて）'],
  modelHelp: [
    'the kind of model (default: linear for numbers, logistic for words)',
    'モデルの種類（既定: 数値なら linear、語なら logistic）',
  ],
  decimalHelp: ['the decimal mark (default: the evident one)', '小数点の記号（既定: 自動で判定）'],
  solverHelp: ['how to fit a linear model', '線形モデルの当てはめ方'],
  hiddenHelp: [
    "the sizes of a network's hidden layers; 0 for none (default: 30)",
    '隠れ層の大きさ。0 は隠れ層なし（既定: 30）',
  ],
  hiddenRange: ['up to 8 sizes below 1000', '1000 未満の大きさを 8 個まで'],
  activationHelp: ["a network's units (default: tanh)", '活性化関数（既定: tanh）'],
  balanceHelp: ['give each class the same weight in all', 'どのクラスも全体で同じ重みにする'],
  epochsHelp: ['the most passes over the rows', '全行を繰り返す回数の上限'],
  rateHelp: ['the learning rate (default: chosen)', '学習率（既定: 自動で選択）'],
  isConstant: ['is constant', '値が一定の'],
  isBaseline: ['is the baseline for its column', 'その列の基準の'],
  isCollinear: ['is collinear with the columns before it', '前の列と共線の'],
  zeroWeight: ['{term} {why}, so its weight is 0.', '{term} は{why}ため、重みは 0 です。'],
  notSettled: [
    'Gradient descent had not settled after {epochs} epochs; allow more with {--epochs}.',
    '勾配降下法が {epochs} エポックで収束しませんでした。{--epochs} で増やしてください。',
  ],
  onNumericTarget: ['on a target of numbers', '目的変数が数値のときは'],
  onManyClasses: ['on more than two classes', 'クラスが三つ以上のときは'],
  onExactFit: ['on an exact fit', '厳密解を求めるときは'],
  unitNeedsTwoClasses: [
    'With no hidden layer, a tanh or sigmoid unit tells two classes apart. Leave out {--activation}, or add a layer.',
    '隠れ層がないとき、tanh や sigmoid は二つのクラスの判別に使います。{--activation} を外すか、層を加えてください。',
  ],
  needsTarget: ['fit needs the column to predict, as {--target}.', 'fit には {--target} で列を指定してください。'],
  targetHasWords: [
    'The target has words such as "{example}", and a linear model needs numbers. Use {--model} logistic.',
    '目的変数に「{example}」のような語がありますが、線形モデルには数値が必要です。{--model} logistic を使ってください。',
  ],
  tooManyClasses: [
    'The target has {count} different values, and a classifier takes {limit} at most. For numbers, use {--model} linear.',
    '目的変数に {count} 種類の値がありますが、分類できるのは {limit} 種類までです。数値には {--model} linear を使ってください。',
  ],
  memorised: [
    'The model has only memorised a lookup table: each different row has a weight to itself. Plain code would serve better.',
    'このモデルは対応表を丸暗記しただけです。異なる行のそれぞれに専用の重みがあります。普通のコードで書くほうが適しています。',
  ],
  unitSigns: [
    'The unit gives 1 for "{positive}" and -1 for "{negative}".',
    '出力は「{positive}」で 1、「{negative}」で -1 です。',
  ],
  oddsOf: [
    'Outputs are the odds of "{positive}" against "{negative}".',
    '出力は「{negative}」に対する「{positive}」のオッズです。',
  ],
  theTable: ['The table', '表'],
  aboveZero: ['above 0', '0 より大きい数'],
  notTable: ['{path} is not a table.', '{path} は表ではありません。'],
});
