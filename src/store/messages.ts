import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  notOurs: ['{name} is not a kotolab {kind}.', '{name} は kotolab の {kind} ではありません。'],
  unusable: [
    '{name} is {problem}. Build or copy it again.',
    '{name} は{problem}。作り直すか、もう一度コピーしてください。',
  ],
  badHeader: ['damaged: its header cannot be read', '壊れています（ヘッダーを読めません）'],
  truncated: [
    'truncated: it has {length} of {size} bytes',
    '途中で切れています（{size} バイトのうち {length} バイト）',
  ],
  badChecksum: ['damaged: its checksum does not match', '壊れています（チェックサムが合いません）'],
  otherKind: [
    '{name} is a kotolab {found}, not a {wanted}.',
    '{name} は kotolab の {found} で、{wanted} ではありません。',
  ],
  newer: [
    '{name} was written by a newer kotolab (format {version}). Update kotolab to read it.',
    '{name} は新しい版の kotolab で書かれています（形式 {version}）。kotolab を更新してください。',
  ],
  corpus: ['corpus', 'コーパス'],
  classifier: ['classifier', '分類器'],
  dictionary: ['dictionary', '辞書'],
  vectorModel: ['vector model', 'ベクトルモデル'],
  recallModel: ['recall model', '記憶モデル'],
  languageModel: ['language model', '言語モデル'],
  parserModel: ['parser model', '係り受けモデル'],
  notFetched: [
    'In a browser, await loadEntityFinder() before you ask for names.',
    'ブラウザでは、固有名を求める前に loadEntityFinder() を await してください。',
  ],
});
