import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  unpacksTooLarge: [
    '{name} unpacks to more than {megabytes} MB, the limit for all but plain text. Split it into several files.',
    '{name} は展開すると、プレーンテキスト以外の上限の {megabytes} MB を超えます。複数のファイルに分けてください。',
  ],
  damagedGzip: [
    '{name} is a damaged or incomplete gzip file. Copy or download it again.',
    '{name} は壊れているか途中で切れた gzip ファイルです。もう一度コピーかダウンロードをしてください。',
  ],
  onSplitInput: [
    'on input that is already split into words, such as a saved corpus',
    '保存済みのコーパスなど、語に分割済みの入力では',
  ],
  withNoWorkbook: ['where no input is a workbook', '入力にブックがないときは'],
  onWorkbookOrCorpus: ['on a workbook or a saved corpus', 'ブックや保存済みのコーパスでは'],
  onTaggedOutput: ["on MeCab's or CaboCha's output", 'MeCab や CaboCha の出力では'],
  badCountLine: [
    'this is not a line of counts. Copy the folder again.',
    '集計の行ではありません。フォルダーをもう一度コピーしてください。',
  ],
  roundedTime: [
    'has been rounded by a spreadsheet, and the time is lost. Export the log again, and do not save it from there.',
    'は表計算ソフトで丸められ、時刻が失われています。ログを書き出し直し、表計算ソフトでは保存しないでください。',
  ],
  namedZone: [
    'has a time zone by name. Write it as an offset, such as -08:00.',
    'はタイムゾーンが名前で書かれています。-08:00 のような時差で書いてください。',
  ],
  ambiguousDate: [
    'can be read in more than one order. Say which with {--date-order} dmy, mdy or ymd, or write dates as 2024-03-05.',
    'は年月日の順序が一つに決まりません。{--date-order} に dmy、mdy、ymd のどれかを指定するか、2024-03-05 の形で書いてください。',
  ],
  notDate: [
    'is not a date. Write it as 2024-03-05 14:30, or as milliseconds since 1970.',
    'は日付ではありません。2024-03-05 14:30 の形か、1970 年からのミリ秒で書いてください。',
  ],
  unclosedQuote: [
    'a cell opens with a quote that is not closed properly. Double the quotes inside a quoted cell, or save the table again from a spreadsheet.',
    '引用符で始まるセルが正しく閉じられていません。セル内の引用符を二重にするか、表計算ソフトで保存し直してください。',
  ],
  lineTooLong: [
    '{name} has a line of more than {limit} characters. Break it into paragraphs, one on each line.',
    '{name} に {limit} 文字を超える行があります。一行に一段落となるよう分けてください。',
  ],
  documentWithoutText: [
    'Document {name} has no text: expected a string or { text }.',
    '文書 {name} に本文がありません。文字列か { text } を渡してください。',
  ],
  noColumns: ['It has no columns.', '列がありません。'],
  columnsAre: ['Its columns are: {columns}.', '列は次のとおりです: {columns}。'],
  noSuchColumn: ['{name} has no column "{wanted}". {known}', '{name} に列「{wanted}」はありません。{known}'],
  badJson: ['this is not valid JSON ({cause}).', '正しい JSON ではありません（{cause}）。'],
  tooManyKeys: [
    '{name} has more than {limit} different keys. Expected a list of records with the same keys.',
    '{name} のキーが {limit} 種類を超えています。同じキーを持つレコードのリストにしてください。',
  ],
  jsonTooDeep: [
    'the JSON is nested more than {limit} deep. Expected a list of flat records.',
    'JSON の入れ子が {limit} 段を超えています。入れ子のないレコードのリストにしてください。',
  ],
  badMecabLine: [
    "expected a word, a tab and its features with commas between, as in MeCab's default output.",
    'MeCab の標準の出力のように、語、タブ、カンマ区切りの素性が必要です。',
  ],
  badLatticeLine: [
    'expected a word and its features with a tab between, a chunk line such as "* 0 1D", or EOS.',
    'タブで区切った語と素性、"* 0 1D" のような文節の行、または EOS が必要です。',
  ],
  wrongChunkNumber: [
    'expected chunk {expected}, not {found}. Is an EOS missing?',
    '文節 {expected} のはずが {found} になっています。EOS が抜けていませんか。',
  ],
  wordsBeforeChunk: ['there are words before the first chunk of the sentence.', '文の最初の文節より前に語があります。'],
  emptyChunk: ['the chunk has no words.', '文節に語がありません。'],
  badHead: [
    'the head must be -1 or a later chunk of the sentence, which has {chunks}; it is {head}.',
    '係り先は -1 か、この文（{chunks} 文節）の後ろの文節でなければなりませんが、{head} になっています。',
  ],
  theText: ['The text', 'テキスト'],
  otherDictionary: [
    '{location} is not the dictionary that this was made with. Name the one that was used.',
    '{location} は、作成時に使った辞書ではありません。そのときの辞書を指定してください。',
  ],
  modelDictionary: [
    "The model was made with the dictionary {dictionary}, and reads no other's words.",
    'このモデルは辞書 {dictionary} で作られており、ほかの辞書の語は読めません。',
  ],
  outOfMemory: [
    '{job} would take another {needed}, and this machine has {free} left. {advice}',
    '{job}にはさらに {needed} が必要ですが、このマシンの空きは {free} です。{advice}',
  ],
  outOfHeap: [
    "{job} would pass Node's memory limit of {limit}. {advice} Or raise the limit with NODE_OPTIONS=--max-old-space-size={larger}.",
    '{job}と Node のメモリの上限 {limit} を超えます。{advice}または NODE_OPTIONS=--max-old-space-size={larger} で上限を上げてください。',
  ],
  tooVaried: [
    'The input has so many different words, phrases or documents that going on',
    '入力に異なる語、句、文書が非常に多く、このまま続ける',
  ],
  usePartOfIt: ['Use a part of it.', '一部だけを使ってください。'],
  badCell: [
    '{name}, row {row}: "{cell}" in the column "{column}" {problem}',
    '{name}、{row} 行目: 列「{column}」の「{cell}」{problem}',
  ],
  mixedUnits: [
    'is not in {unit}, as an earlier cell is. Give the whole column one unit.',
    'は、前のセルと違って単位が {unit} ではありません。列全体で単位をそろえてください。',
  ],
  ambiguousDecimal: [
    'may have a decimal mark or a thousands separator. Say which mark is decimal with {--decimal} comma or point.',
    'の記号は、小数点とも桁区切りとも読めます。{--decimal} に comma か point を指定してください。',
  ],
  notNumber: [
    'is not a number, as the other cells are. Correct it, or leave it empty.',
    'は、ほかのセルと違って数値ではありません。直すか、空にしてください。',
  ],
  titleRows: [
    '{name}: the table starts in row {row}; what is above it is taken for a title.',
    '{name}: 表は {row} 行目から始まります。その上は表題とみなしました。',
  ],
  renamedColumns: [
    '{name}: columns that repeat a name are called {renamed}.',
    '{name}: 名前が重複する列は {renamed} としました。',
  ],
  raggedRow: [
    '{name}, row {row}: it has {cells} cells, but the table has {width} columns. Put quotes around a cell that holds the separator.',
    '{name}、{row} 行目: セルが {cells} 個ありますが、表は {width} 列です。区切り文字を含むセルは引用符で囲んでください。',
  ],
  holdingRows: [
    '{name} has more than {rows} rows, and holding them',
    '{name} は {rows} 行を超えており、すべて保持する',
  ],
  splitAdvice: [
    'Split it, or save its text as plain text, which streams.',
    'ファイルを分けるか、逐次処理できるプレーンテキストとして本文を保存してください。',
  ],
  noSuchSheet: [
    '{name} has no sheet "{wanted}". Its sheets are: {names}.',
    '{name} にシート「{wanted}」はありません。シートは次のとおりです: {names}。',
  ],
  readingSheet: [
    '{name}: reading the sheet "{sheet}" of {sheets}; {--sheet} chooses another.',
    '{name}: {sheets} のうち、シート「{sheet}」を読みます。{--sheet} で変更できます。',
  ],
  readAsWiki: ['{name}: read as MediaWiki markup.', '{name}: MediaWiki のマークアップとして読みました。'],
  takingText: [
    '{name}: taking the text from the column "{column}"; {--text} chooses another.',
    '{name}: 列「{column}」を本文とします。{--text} で変更できます。',
  ],
  emptyRows: [
    '{name}: {empty} of {rows} rows have no text and are left out.',
    '{name}: {rows} 行のうち {empty} 行は本文がないため除きました。',
  ],
  image: ['an image', '画像'],
  media: ['a sound or video file', '音声か動画のファイル'],
  wordDocument: ['a Word document', 'Word の文書'],
  zipArchive: ['a zip archive', 'zip アーカイブ'],
  oldOfficeFile: ['an old or password-protected Office file', '古い形式かパスワード付きの Office ファイル'],
  rtfDocument: ['an RTF document', 'RTF の文書'],
  otherArchive: ['an archive other than gzip', 'gzip 以外のアーカイブ'],
  sqliteDatabase: ['an SQLite database', 'SQLite のデータベース'],
  ownFile: ['a kotolab {kind}', 'kotolab の {kind}'],
  unknownEncoding: [
    'There is no encoding "{encoding}". Try utf-8, shift_jis, euc-jp, utf-16le or windows-1252.',
    '文字コード「{encoding}」はありません。utf-8、shift_jis、euc-jp、utf-16le、windows-1252 を試してください。',
  ],
  invalidEncoding: [
    '{name} is not text, or is not all in one encoding: it is not valid {encoding}. Name its encoding with {--encoding}, or save it again as UTF-8.',
    '{name} はテキストでないか、文字コードが混在しています。{encoding} として読めません。{--encoding} で文字コードを指定するか、UTF-8 で保存し直してください。',
  ],
  notText: [
    '{name} is {what}, not text. kotolab reads plain text, CSV, TSV, xlsx and JSON, each also gzipped.',
    '{name} は {what} で、テキストではありません。読めるのはプレーンテキスト、CSV、TSV、xlsx、JSON と、それらの gzip です。',
  ],
  binaryData: [
    'binary data (or UTF-16 with no byte order mark, which {--encoding} utf-16le reads)',
    'バイナリデータ（BOM のない UTF-16 なら {--encoding} utf-16le で読めます）',
  ],
  theArticle: ['The article', '記事'],
  markupTooDeep: [
    '"{title}" has templates or links nested more than {limit} deep. Check its brackets.',
    '「{title}」のテンプレートやリンクの入れ子が {limit} 段を超えています。かっこを確認してください。',
  ],
  corpusHasNoMarkup: [
    '{name} is a saved corpus, which keeps no markup. Give the file that it was made from.',
    '{name} は保存済みのコーパスで、マークアップは残っていません。元のファイルを指定してください。',
  ],
  noArticles: ['{name} is empty: there is no article to read.', '{name} は空で、読む記事がありません。'],
  noSuchArticle: [
    'There is no article "{wanted}" among the {count} read. {which} titles: {examples}.',
    '読んだ {count} 件に記事「{wanted}」はありません。題名の例: {examples}。',
  ],
  damagedWorkbook: [
    '{name} is a damaged workbook or zip archive. Open it in a spreadsheet and save it again, as xlsx or CSV.',
    '{name} は壊れたブックか zip アーカイブです。表計算ソフトで開き、xlsx か CSV で保存し直してください。',
  ],
  pdf: ['a PDF', 'PDF'],
  encodingHelp: ['such as shift_jis or euc-jp (default: detected)', 'shift_jis や euc-jp など（既定: 自動で判定）'],
  sheetHelp: ['the sheet of a workbook (default: the fullest)', 'ブックのシート（既定: 最も内容の多いもの）'],
  wikiPartHelp: ['what to take from each article', '各記事から取り出す部分'],
  titleHelp: ['only this article; repeat it for more', 'この記事だけ。繰り返し指定できる'],
});
