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
  emptyRows: [
    '{name}: {empty} of {rows} rows have no text and are left out.',
    '{name}: {rows} 行のうち {empty} 行は本文がないため除きました。',
  ],
  image: ['an image', '画像'],
  media: ['a sound or video file', '音声か動画のファイル'],
  wordDocument: ['a Word document', 'Word の文書'],
  zipArchive: ['a zip archive', 'zip アーカイブ'],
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
  pdf: ['a PDF', 'PDF'],
  encodingHelp: ['such as shift_jis or euc-jp (default: detected)', 'shift_jis や euc-jp など（既定: 自動で判定）'],
  wikiPartHelp: ['what to take from each article', '各記事から取り出す部分'],
  titleHelp: ['only this article; repeat it for more', 'この記事だけ。繰り返し指定できる'],
  dateOrderHelp: ['how to read a date such as 3/4/2024', '3/4/2024 のような日付の読み方'],
  oldOfficeFile: [
    '{name} is an old .doc or .xls file, or has a password. Open it, and save it as .docx or .xlsx with no password.',
    '{name} は古い形式（.doc、.xls）か、パスワード付きのファイルです。開いて、パスワードなしの .docx か .xlsx で保存し直してください。',
  ],
  notText: [
    '{name} is {what}, which cannot be read here. If it is a document, save it as .docx or as plain text.',
    '{name} は {what} で、ここでは読めません。文書なら、.docx かテキストファイルとして保存してください。',
  ],
  otherOfficeFile: ['an office file other than .docx or .xlsx', '.docx と .xlsx 以外のオフィス文書'],
  withNoTable: [
    'where no input is a table with rows and columns to choose from',
    '入力に、行や列を選べる表がないときは',
  ],
  withNoTextFile: [
    'on a workbook, a Word file, a PDF, an EPUB or a saved corpus',
    'ブック、Word の文書、PDF、EPUB、保存済みのコーパスでは',
  ],
  sheetHelp: [
    'the sheet of a workbook (default: the fullest that is not hidden)',
    'ブックのシート（既定: 非表示でなく、最も内容の多いもの）',
  ],
  headerHelp: [
    'the rows that name the columns, such as 3 or 1-2; 0 is none (default: recognised)',
    '列名の行。3 や 1-2 など。0 はなし（既定: 自動で判定）',
  ],
  headerRows: ['a row such as 3, rows such as 1-2, or 0', '3 のような行番号、1-2 のような範囲、または 0'],
  readAsHelp: [
    'what the files are, whatever their names and looks',
    '名前や見た目によらず、ファイルをこの種類として読む',
  ],
  verbatimHelp: [
    "keep page heads, speakers' names, line breaks, entities and dates as they stand",
    '柱、話者名、改行、文字参照、日付をそのまま残す',
  ],
  badReading: ['The option "{name}" must be {expected}.', 'オプション「{name}」には {expected} を指定してください。'],
  takingText: [
    '{name}: taking the text from the column "{column}"; {--text} chooses another.',
    '{name}: 列「{column}」を本文とします。{--text} で変更できます。',
  ],
  layoutFound: ['{name}: {found}. {--header} says otherwise.', '{name}: {found}。{--header} で変更できます。'],
  andAlso: ['; ', '。'],
  titleRows: [
    'the table starts in row {row}, and what is above it is taken for a title',
    '表は {row} 行目から始まり、その上は表題とみなしました',
  ],
  headerFound: ['rows {rows} are taken for the header', '{rows} 行目を列名とみなしました'],
  onlyHeader: ['"{header}" is taken for the header', '「{header}」を列名とみなしました'],
  repeatedHeaders: [
    '{count} rows that repeat the header or the title are left out',
    '列名や表題の繰り返し {count} 行を除きました',
  ],
  noHeaderThere: [
    '{name} has nothing in row {rows}, which {--header} names.',
    '{name} の {rows} 行目（{--header} で指定）には何もありません。',
  ],
  unclearDates: [
    '{name}: dates such as {cell} in "{column}" stay as text, since day and month could be in either order; {--date-order} says which.',
    '{name}: 列「{column}」の {cell} などは年月日の順序が決まらないため、文字のままにしました。{--date-order} で指定できます。',
  ],
  tooManyColumns: [
    '{name} has more than {limit} columns. Keep only those that you need.',
    '{name} の列が {limit} を超えています。必要な列だけにしてください。',
  ],
  tooManyCells: [
    '{name} has more than {millions} million cells. Keep only the columns that you need, or split it.',
    '{name} のセルが {millions} 百万個を超えています。必要な列だけにするか、ファイルを分けてください。',
  ],
  tooManyPages: [
    '{name} has more than {limit} pages. Split it into several files.',
    '{name} は {limit} ページを超えています。複数のファイルに分けてください。',
  ],
  tooManyMembers: [
    '{name} holds more than {limit} files. Unpack it, and give the folder.',
    '{name} のファイルが {limit} 個を超えています。展開して、フォルダーを指定してください。',
  ],
  holdingSheet: ['{name} has so large a sheet that holding it', '{name} のシートは非常に大きく、すべて保持する'],
  hiddenSheet: ['{title} (hidden)', '{title}（非表示）'],
  damagedArchive: [
    '{name} is damaged or incomplete. Copy or download it again, or open it in its own program and save it again.',
    '{name} は壊れているか途中で切れています。もう一度コピーかダウンロードをするか、作成したソフトで開いて保存し直してください。',
  ],
  lockedArchive: [
    '{name} has a password. Unpack it, and give the folder.',
    '{name} にはパスワードがかかっています。展開して、フォルダーを指定してください。',
  ],
  nestedArchive: [
    '{name} is an archive inside two others. Unpack the outer ones first.',
    '{name} は三重のアーカイブの中にあります。先に外側を展開してください。',
  ],
  emptyArchive: ['{name} holds no file of a kind that can be read.', '{name} に、読める種類のファイルがありません。'],
  severalInArchive: [
    '{name} holds several files. Unpack it, and give one of them.',
    '{name} には複数のファイルがあります。展開して、一つを指定してください。',
  ],
  otherMembers: [
    '{name}: passed over files of other kinds ({count}), such as {example}.',
    '{name}: {example} など、ほかの種類のファイル {count} 個は読みませんでした。',
  ],
  skippedFile: ['Left out: {problem}', '除きました: {problem}'],
  likewise: ['{note} The same goes for {count} more files.', '{note}ほかの {count} ファイルも同様です。'],
  lockedPdf: [
    '{name} has a password. Open it with that, and save or print a copy with none.',
    '{name} にはパスワードがかかっています。パスワードで開き、パスワードなしで保存か印刷をしてください。',
  ],
  damagedPdf: [
    '{name} is a damaged or incomplete PDF. Download it again, or open it and print it to a new PDF.',
    '{name} は壊れているか途中で切れた PDF です。もう一度ダウンロードするか、開いて新しい PDF に印刷してください。',
  ],
  garbledPdf: [
    '{name} has fonts that do not say which characters they draw. Run it through OCR, or use the file that it was made from.',
    '{name} のフォントには文字の対応表がありません。OCR にかけるか、元のファイルを使ってください。',
  ],
  onlyPictures: [
    '{name} has no text, only pictures, as a scan has. Run it through OCR first.',
    '{name} には、スキャンのように画像だけがあり、テキストがありません。先に OCR にかけてください。',
  ],
  lockedBook: [
    '{name} is protected against copying, and cannot be read. Use an edition without DRM.',
    '{name} はコピー防止（DRM）がかかっていて読めません。DRM のない版を使ってください。',
  ],
  blankPages: [
    '{name}: pages with no text: {count}, from page {first}. If they are scans, run the file through OCR.',
    '{name}: テキストのないページが {count} あります（最初は {first} ページ）。スキャンなら OCR にかけてください。',
  ],
  runningHeads: [
    '{name}: left out {count} page heads and numbers, such as "{example}"; {--verbatim} keeps them.',
    '{name}: 「{example}」など、柱とページ番号 {count} 行を除きました。{--verbatim} で残せます。',
  ],
  droppedReadings: [
    '{name}: small kana beside the text are taken for readings, and left out.',
    '{name}: 本文に添えられた小さなかなは、ルビとみなして除きました。',
  ],
  wordMargins: [
    '{name}: page heads, comments and any table of contents are left out; {--verbatim} keeps them.',
    '{name}: ヘッダー、フッター、コメント、目次は除きました。{--verbatim} で残せます。',
  ],
  pageFurniture: [
    '{name}: menus, footers and tables of contents are left out; {--verbatim} keeps them.',
    '{name}: メニュー、フッター、目次は除きました。{--verbatim} で残せます。',
  ],
  codeBlocks: [
    '{name}: blocks of code left out: {count}; {--verbatim} keeps them.',
    '{name}: コードブロック {count} 個を除きました。{--verbatim} で残せます。',
  ],
  foundSpeakers: [
    '{name}: {speakers} are taken for speakers, and go to the column "speaker"; {--verbatim} leaves them in the text.',
    '{name}: {speakers} を話者とみなし、列「speaker」に移しました。{--verbatim} で本文に残せます。',
  ],
  subtitleNames: [
    "{name}: speakers' names and readings in brackets are taken out of the text; {--verbatim} keeps them.",
    '{name}: 話者名と、かっこ内の読みを本文から除きました。{--verbatim} で残せます。',
  ],
  rollingCaptions: [
    '{name}: the captions roll, so each line is counted once; {--verbatim} counts every showing.',
    '{name}: 流れる字幕のため、各行を一度だけ数えました。{--verbatim} ですべて数えます。',
  ],
  noCues: [
    '{name} has no subtitles with times. If it is plain text, say so with {--read-as}.',
    '{name} に時刻つきの字幕がありません。ふつうのテキストなら {--read-as} で指定してください。',
  ],
  noMessages: [
    '{name} has no messages as LINE exports them. If it is plain text, say so with {--read-as}.',
    '{name} に LINE の形式のメッセージがありません。ふつうのテキストなら {--read-as} で指定してください。',
  ],
  readAsLine: [
    '{name}: read as a LINE chat, without its stickers, pictures and notices ({count}); {--verbatim} keeps them.',
    '{name}: LINE のトークとして読み、スタンプ、写真、通知 {count} 件を除きました。{--verbatim} で残せます。',
  ],
  readAsKhCoder: [
    '{name}: headings go to the columns h1 to h5, and are not counted; {--verbatim} counts them too.',
    '{name}: 見出しは列 h1〜h5 とし、数えません。{--verbatim} で見出しも数えます。',
  ],
  readAsAozora: [
    '{name}: read as a work from Aozora Bunko, without ruby, notes and colophon; {--read-as} says otherwise.',
    '{name}: 青空文庫の作品として読み、ルビ、注記、奥付を除きました。{--read-as} で変更できます。',
  ],
  readAsWiki: [
    '{name}: read as MediaWiki markup; {--read-as} says otherwise.',
    '{name}: MediaWiki のマークアップとして読みました。{--read-as} で変更できます。',
  ],
  cellsAsWiki: [
    '{name}: the texts are read as MediaWiki markup; {--verbatim} keeps it.',
    '{name}: 本文を MediaWiki のマークアップとして読みました。{--verbatim} で残せます。',
  ],
  notArticles: [
    '{name}: redirects and pages other than articles left out: {count}; {--verbatim} keeps them.',
    '{name}: リダイレクトと記事以外のページ {count} 件を除きました。{--verbatim} で残せます。',
  ],
  severalLabels: [
    '{name}: lines with several labels: {count}. Each set of labels is one class.',
    '{name}: ラベルが複数ある行が {count} あります。ラベルの組を一つのクラスとします。',
  ],
  decodedEntities: [
    '{name}: HTML entities such as &amp; are read as their characters; {--verbatim} keeps them.',
    '{name}: &amp; などの文字参照を文字に戻しました。{--verbatim} で残せます。',
  ],
  joinedLines: [
    '{name}: lines that stop at one width are joined; {--verbatim} keeps them apart.',
    '{name}: 一定の幅で折り返された行をつなげました。{--verbatim} でそのままにできます。',
  ],
  takingHeaderAndText: [
    '{name}: taking row 1 for the header, and the text from the column "{column}"; {--header} and {--text} say otherwise.',
    '{name}: 1 行目を列名、列「{column}」を本文とします。{--header} と {--text} で変更できます。',
  ],
  tooDeep: [
    '{name} has markup nested more than {limit} deep. Save its text as a plain text file.',
    '{name} のマークアップの入れ子が {limit} 段を超えています。本文をテキストファイルとして保存してください。',
  ],
  badMarkdown: [
    '{name} has Markdown that is nested too deeply to read. Read it as plain text, with {--read-as}.',
    '{name} の Markdown は入れ子が深すぎて読めません。{--read-as} でテキストとして読んでください。',
  ],
  alreadySplit: [
    '{name} is already split into words. Give the text that it was made from.',
    '{name} は語に分割済みです。元のテキストを指定してください。',
  ],
});
