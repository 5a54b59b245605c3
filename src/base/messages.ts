import { catalogue } from './locale.ts';

export const say = catalogue({
  atLine: ['{file}, line {line}: {problem}', '{file}、{line} 行目: {problem}'],
  andMore: [' and {count} more', ' ほか {count} 件'],
  trueOrFalse: ['true or false', 'true か false'],
  share: ['a share above 0 and at most 1, such as 0.9', '0 より大きく 1 以下の割合（0.9 など）'],
  oneOf: ['one of {choices}', '{choices} のいずれか'],
  wordList: ['a list of words', '語のリスト'],
  seedHelp: ['seed for whatever is random', '乱数のシード'],
  noEffect: [
    '{option} has no effect {why}. Leave it out.',
    '{why}、{option} は効果がありません。指定を外してください。',
  ],
  optionsNotObject: [
    'The options must be an object, not {type}.',
    'オプションは {type} ではなくオブジェクトで渡してください。',
  ],
  unknownOption: [
    'There is no option "{name}". The options are {known}.',
    'オプション「{name}」はありません。使えるのは {known} です。',
  ],
  unlessOption: ['unless {option} is {values}', '{option} が {values} でなければ'],
  badValue: [
    '"{name}" must be {expected}, not {value}.',
    '「{name}」には{expected}を指定してください。{value} は使えません。',
  ],
  wholeFrom: ['a whole number from {min} up', '{min} 以上の整数'],
  wholeBetween: ['a whole number from {min} to {max}', '{min} から {max} までの整数'],
  aText: ['a text', '文字列'],
});
