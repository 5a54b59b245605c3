import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  mixedCounts: [
    '{name} holds count files, which cannot be mixed with other inputs.',
    '{name} は集計ファイルのフォルダーで、ほかの入力と一緒には使えません。',
  ],
  newerCounts: [
    '{name} was written by a newer kotolab. Update kotolab to read it.',
    '{name} は新しい版の kotolab で書かれています。kotolab を更新してください。',
  ],
  incompleteCounts: [
    '{name} is an incomplete folder of counts. Copy it again.',
    '{name} は集計ファイルがそろっていません。もう一度コピーしてください。',
  ],
  csvFiles: ['CSV files', 'CSV ファイル'],
  compiledDictionary: [
    'It holds a dictionary that MeCab compiled; kotolab needs the source that it was built from.',
    'MeCab がコンパイルした辞書が入っています。kotolab には元のソースが必要です。',
  ],
  nameDictionarySource: [
    'Name the source folder of a MeCab dictionary.',
    'MeCab の辞書のソースのフォルダーを指定してください。',
  ],
  dictionaryLacks: ['{folder} has no {missing}. {hint}', '{folder} に {missing} がありません。{hint}'],
  noSuchFile: [
    'there is no such file or folder. Check the path.',
    'そのファイルやフォルダーはありません。パスを確認してください。',
  ],
  notFolder: [
    'a part of the path is not a folder. Check the path.',
    'パスの途中にフォルダーでないものがあります。パスを確認してください。',
  ],
  isFolder: ['it is a folder. Name a file.', 'フォルダーです。ファイルを指定してください。'],
  denied: ['permission is denied. Check who owns it.', '権限がありません。所有者を確認してください。'],
  deniedOrOpen: [
    'permission is denied. Check who owns it, and that no other program has it open.',
    '権限がありません。所有者と、ほかのプログラムで開いていないかを確認してください。',
  ],
  busy: ['another program has it open. Close it there.', 'ほかのプログラムで開かれています。そちらで閉じてください。'],
  readOnlyDisk: [
    'the disk is read-only. Choose another place.',
    'ディスクが読み取り専用です。別の場所を選んでください。',
  ],
  fullDisk: [
    'the disk is full. Free some space, or choose another place.',
    'ディスクがいっぱいです。空きを作るか、別の場所を選んでください。',
  ],
  linkLoop: ['it is a link that leads back to itself.', '自分自身に戻るリンクです。'],
  emptyFolder: [
    'The folder {path} has no files to read: none is text, CSV, TSV, xlsx or JSON.',
    'フォルダー {path} に読めるファイル（テキスト、CSV、TSV、xlsx、JSON）がありません。',
  ],
  passedOverKinds: [
    'Passed over {count} file(s) of other kinds, such as {example}.',
    '{example} など、ほかの種類のファイル {count} 件は読みませんでした。',
  ],
  passedOverResults: [
    "Passed over {count} of kotolab's own results, such as {example}. Name one to read it.",
    '{example} など、kotolab 自身の出力 {count} 件は読みませんでした。読むにはファイル名を指定してください。',
  ],
  outputIsInput: [
    '{output} is also an input, and would be overwritten. Choose another name.',
    '{output} は入力でもあり、上書きされてしまいます。別の名前にしてください。',
  ],
  lockLost: [
    'Another process took over {path} while this one was held up. Nothing was changed; try again.',
    'この処理が止まっている間に、別のプロセスが {path} を引き継ぎました。何も変更していません。もう一度実行してください。',
  ],
  lockHeld: [
    'Another process is holding {path}. Try again when it has finished.',
    '別のプロセスが {path} を使っています。終わってからもう一度実行してください。',
  ],
  theInput: ['The input', '入力'],
  ankiIsOpen: [
    'Anki has {path} open, and its latest reviews are not in the file yet. Close Anki, or export a package.',
    'Anki が {path} を開いており、最新の復習がまだファイルに書かれていません。Anki を閉じるか、パッケージを書き出してください。',
  ],
  folderNotEmpty: [
    '{folder} is not empty. Name a new folder.',
    '{folder} は空ではありません。新しいフォルダーを指定してください。',
  ],
  badPort: [
    'Port {port} {problem}. Choose another with {--port}.',
    'ポート {port} は{problem}。{--port} で別のポートを選んでください。',
  ],
  portInUse: ['is in use, perhaps by another workbench', '使用中です（別のワークベンチかもしれません）'],
  portUnusable: ['cannot be used', '使えません'],
  sparkTakesPlainText: [
    '{problem} Spark takes only plain text, with a paragraph on each line.',
    '{problem}Spark が読めるのは、一行に一段落のプレーンテキストだけです。',
  ],
  sparkSkips: [
    'Spark would pass over {name}. Rename {skipped} to start with a letter.',
    'Spark は {name} を読み飛ばします。{skipped} の名前を文字で始まるものに変えてください。',
  ],
  tableOrMarkup: ['{name} is a table, or has markup.', '{name} は表か、マークアップを含むファイルです。'],
  wrappedText: ['{name} is wrapped at a fixed width.', '{name} は一定の幅で折り返されています。'],
  noReason: ['it gave no reason.', '理由は示されませんでした。'],
  alreadyExists: [
    '{output} already exists. Name a new folder.',
    '{output} はすでにあります。新しいフォルダーを指定してください。',
  ],
  sparkNotFound: [
    'Spark was not found: there is no {program}. Install it (conda install conda-forge::pyspark), and put it on the PATH or set SPARK_HOME.',
    'Spark が見つかりません（{program} がありません）。インストールし (conda install conda-forge::pyspark)、PATH に加えるか SPARK_HOME を設定してください。',
  ],
  sparkFailed: ['Spark failed: {cause}', 'Spark が失敗しました: {cause}'],
  readingOn: ['Reading on', '続きを読む'],
  usePartOfInput: ['Use a part of the input.', '入力の一部を使ってください。'],
  cannotRead: ['Cannot read {path}: {cause}', '{path} を読めません: {cause}'],
  cannotWrite: ['Cannot write {path}: {cause}', '{path} に書き込めません: {cause}'],
});
