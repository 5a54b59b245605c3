import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  noDateColumn: [
    'No column holds dates or years, so there is no time to follow. The columns are: {columns}. Name one with {--date}.',
    '日付や年の列がないため、推移を調べられません。列は次のとおりです: {columns}。{--date} で指定してください。',
  ],
  notDates: [
    'The column "{column}" has a value that is no date or year: "{value}". Mend it, or leave it out with {--where}.',
    '列「{column}」に日付でも年でもない値があります: 「{value}」。修正するか、{--where} で除いてください。',
  ],
  onePeriod: [
    'All the dates in "{column}" lie in one period, so nothing can change. Try a shorter one with {--every}.',
    '列「{column}」の日付がすべて一つの期間に入るため、変化を調べられません。{--every} で短い期間を指定してください。',
  ],
  tooManyPeriods: [
    'There are {count} periods, and the most is {limit}. Give a longer one with {--every}.',
    '期間が {count} 個あり、上限の {limit} を超えています。{--every} で長い期間を指定してください。',
  ],
  undated: [
    '{count} documents have no date in "{column}", and are left out.',
    '列「{column}」に日付のない文書 {count} 件は除きました。',
  ],
  tooFewDocuments: [
    'There are only {count} documents to go on, and this takes at least {least}.',
    '対象の文書が {count} 件しかありません。少なくとも {least} 件必要です。',
  ],
  trendWordsHelp: [
    'the words or patterns to follow; by default, it finds those that changed',
    '推移を見る語やパターン。既定では変化した語を探す',
  ],
  dateHelp: ['the column of dates or years; by default the first', '日付か年の列。既定では最初のもの'],
  periodHelp: [
    'the length of a period; by default the shortest with enough documents',
    '期間の長さ。既定では十分な文書数がある最短のもの',
  ],
  unitHelp: ['what is counted', '数える単位'],
  subjectHelp: ['keep what is said of these words', 'これらの語について言われたことだけを使う'],
  minCountHelp: ['leave out what is said less often', 'これより少ないものは除く'],
  needsTarget: [
    'Name the column of numbers to explain with {--target}.',
    '説明する数値の列を {--target} で指定してください。',
  ],
  notNumbers: [
    'The column "{column}" has a value that is no number: "{value}". Leave a few such values out with {--where}; for a column of categories, use keywords.',
    '列「{column}」に数値でない値があります: 「{value}」。少数なら {--where} で除き、カテゴリーの列なら keywords を使ってください。',
  ],
  constantTarget: [
    'Every document has the same number in "{column}", so there is nothing to explain.',
    '列「{column}」はどの文書でも同じ値のため、説明するものがありません。',
  ],
  targetHelp: ['the column of numbers to explain, such as a rating', '説明する数値の列（評価など）'],
  driverSizeHelp: ['the most words in the regression', '回帰に入れる語の上限'],
  fdrHelp: [
    'keep the rows whose adjusted p is at most this; by default 0.05 for words, and 1 for codes',
    '調整済み p 値がこれ以下の行だけを残す。既定は語では 0.05、コードでは 1',
  ],
  tooManyCodes: [
    'There are {count} codes, and these documents can tell at most {limit} apart.',
    'コードが {count} 個あります。この文書数で区別できるのは {limit} 個までです。',
  ],
  unrated: [
    '{count} documents have no number in "{column}", and are left out.',
    '列「{column}」に数値のない文書 {count} 件は除きました。',
  ],
  twins: [
    'These words nearly always stand together, so the first of each pair speaks for both: {pairs}.',
    '次の語はほぼ常に一緒に現れるため、各組の最初の語が両方を代表します: {pairs}',
  ],
  untestedCodes: [
    'These codes have no effect of their own to measure, since fewer than {least} documents have or lack them, or other codes decide them: {codes}.',
    '次のコードは、該当する文書か該当しない文書が {least} 件未満か、ほかのコードから決まるため、効果を測れません: {codes}',
  ],
  twinCodes: [
    "These codes are mostly the same documents, so each one's effect rests on the few that lack the other: {pairs}.",
    '次のコードは該当する文書がほぼ同じため、それぞれの効果は他方に該当しない少数の文書で決まっています: {pairs}',
  ],
  longDocuments: [
    'These documents are so long that each has most common words. To see more, set {--context} to paragraph.',
    '文書が長く、よく使う語はほぼどの文書にも現れます。詳しく見るには {--context} を paragraph にしてください。',
  ],
});
