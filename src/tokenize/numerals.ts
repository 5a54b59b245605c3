// How numbers are read, alone and before a counter.

const DIGITS = ['ゼロ', 'イチ', 'ニ', 'サン', 'ヨン', 'ゴ', 'ロク', 'ナナ', 'ハチ', 'キュウ'];
const KANJI_DIGITS = '〇一二三四五六七八九';
const UNITS: [kanji: string, size: number, reading: string][] = [
  ['兆', 1e12, 'チョウ'],
  ['億', 1e8, 'オク'],
  ['万', 1e4, 'マン'],
  ['千', 1000, 'セン'],
  ['百', 100, 'ヒャク'],
  ['十', 10, 'ジュウ'],
];
export const KANJI_NUMBER = /^[〇一二三四五六七八九十百千万億兆]+$/;

const pairs = (list: string): Map<number, string> =>
  new Map(list.split(' ').map((pair) => [Number.parseInt(pair, 10), pair.replace(/\d+/, '')]));

/** The old Japanese numbers that some counters take, and what the counter then becomes. */
const NATIVE: Record<string, [numbers: Map<number, string>, counter: string]> = {
  人: [pairs('1ヒト 2フタ'), 'リ'],
  つ: [pairs('1ヒト 2フタ 3ミッ 4ヨッ 5イツ 6ムッ 7ナナ 8ヤッ 9ココノ'), 'ツ'],
  日: [pairs('2フツ 3ミッ 4ヨッ 5イツ 6ムイ 7ナノ 8ヨウ 9ココノ 10トオ 14ジュウヨッ 20ハツ 24ニジュウヨッ'), 'カ'],
  日間: [
    pairs('2フツ 3ミッ 4ヨッ 5イツ 6ムイ 7ナノ 8ヨウ 9ココノ 10トオ 14ジュウヨッ 20ハツ 24ニジュウヨッ'),
    'カカン',
  ],
  ...Object.fromEntries(
    Object.entries({
      晩: 'バン',
      口: 'クチ',
      粒: 'ツブ',
      皿: 'サラ',
      箱: 'ハコ',
      袋: 'フクロ',
      桁: 'ケタ',
      部屋: 'ヘヤ',
    }).map(([counter, reading]) => [counter, [pairs('1ヒト 2フタ'), reading]]),
  ),
};
/** What they are after a number, whatever the dictionary took them for. */
const COUNTERS = new Map(
  Object.entries({
    人: 'ニン',
    次: 'ジ',
    世: 'セイ',
    代: 'ダイ',
    日: 'ニチ',
    年: 'ネン',
    時: 'ジ',
    分: 'フン',
    回: 'カイ',
    本: 'ホン',
    歳: 'サイ',
    杯: 'ハイ',
    匹: 'ヒキ',
    軒: 'ケン',
    泊: 'ハク',
    歩: 'ホ',
    足: 'ソク',
    名: 'メイ',
    頭: 'トウ',
    品: 'ヒン',
    通: 'ツウ',
    着: 'チャク',
  }),
);
const VOICED: Record<string, string> = {
  本: 'ボン',
  匹: 'ビキ',
  杯: 'バイ',
  百: 'ビャク',
  千: 'ゼン',
  階: 'ガイ',
  軒: 'ゲン',
  足: 'ゾク',
};

const hardened = (reading: string): string => String.fromCharCode(reading.charCodeAt(0) + 2) + reading.slice(1);

/** The sounds that change where a number meets the next word: イチ and ホン become イッ and ポン. */
function meet(number: string, word: string, reading: string): [string, string] {
  const isH = /^[ハヒフヘホ]/.test(reading);
  const doubles =
    isH || /^[カキクケコ]/.test(reading)
      ? /(?<=イ|ハ)チ$|(?<=ロ|ャ)ク$|(?<=ジュ)ウ$/
      : /^[サシスセソタチツテト]/.test(reading)
        ? /(?<=イ|ハ)チ$|(?<=ジュ)ウ$/
        : undefined;
  if (doubles?.test(number)) return [number.replace(doubles, 'ッ'), isH ? hardened(reading) : reading];
  if (!number.endsWith('ン')) return [number, reading];
  if (Object.hasOwn(VOICED, word)) return [number, number.endsWith('ヨン') ? reading : VOICED[word]];
  return [number, isH && /^[分泊歩発品敗編票]/.test(word) ? hardened(reading) : reading];
}

function readWhole(value: number): string {
  const [kanji, size, reading] = UNITS.find(([, least]) => value >= least) ?? [];
  if (!kanji || !size || !reading) return DIGITS[value];
  const [times, rest] = [Math.floor(value / size), value % size];
  return (
    (times === 1 && size < 1e4 ? reading : meet(readWhole(times), kanji, reading).join('')) +
    (rest > 0 ? readWhole(rest) : '')
  );
}

/** Of digits or of kanji, in NFKC. */
function amountOf(numeral: string): number {
  if (/^\d+$/.test(numeral)) return Number(numeral);
  const [kanji, size = 0] = UNITS.find(([unit]) => numeral.includes(unit)) ?? [];
  if (!kanji)
    return Number(numeral.replaceAll(',', '').replace(/[〇-龥]/g, (digit) => String(KANJI_DIGITS.indexOf(digit))));
  const at = numeral.indexOf(kanji);
  return (at === 0 ? 1 : amountOf(numeral.slice(0, at))) * size + amountOf(numeral.slice(at + 1));
}

const oneByOne = (digits: string): string => Array.from(digits, (digit) => DIGITS[amountOf(digit)] ?? 'テン').join('');

/** Empty for what is no number. */
export function readNumber(numeral: string): string {
  const unit = UNITS.find(([kanji]) => kanji === numeral[0]);
  if (unit && unit[1] >= 1e4) return unit[2] + (numeral.length > 1 ? readNumber(numeral.slice(1)) : '');
  if (!/^[\d.,]+$/.test(numeral) && !KANJI_NUMBER.test(numeral)) return '';
  const [whole, fraction, ...more] = numeral.split('.');
  const value = amountOf(whole);
  if (more.length > 0 || /^0\d/.test(whole) || !(value < 1e16))
    return /^[\d.]{1,40}$/.test(numeral) ? oneByOne(numeral) : '';
  return fraction ? meet(readWhole(value), '点', 'テン').join('') + oneByOne(fraction) : readWhole(value);
}

type Read = { lemma: string; reading: string };

/** The readings of a number and of the counter after it. `before` and `after` are the words around the two. */
export function readCounted(
  number: Read,
  { lemma: counter, reading }: Read,
  before: string,
  after: string,
): [string, string] {
  const value = amountOf(number.lemma);
  const [natives, nativeCounter = ''] = Object.hasOwn(NATIVE, counter) ? NATIVE[counter] : [];
  if (natives?.has(value) && !(counter === '人' && /^[前称]/.test(after)))
    return [natives.get(value) as string, nativeCounter];
  if (counter === '日' && value === 1 && before.endsWith('月')) return ['ツイ', 'タチ'];
  const isMonth = counter === '月' && value <= 12;
  let sound = number.lemma === '何' ? 'ナン' : number.reading;
  if (isMonth) sound = sound.replace(/ヨン$/, 'シ');
  if (/^(?:時|円|年|人)/.test(counter)) sound = sound.replace(/ヨン$/, 'ヨ');
  if (isMonth || /^[時日]/.test(counter)) sound = sound.replace(/ナナ$/, 'シチ').replace(/キュウ$/, 'ク');
  if (counter === '分' && after === 'の') return [sound, reading];
  const own = isMonth ? 'ガツ' : (COUNTERS.get(counter) ?? reading);
  // Sounds change only before words that came from Chinese.
  return /^[一-龥ヶヵかカ][一-龥]*$/.test(counter) && nativeCounter !== own ? meet(sound, counter, own) : [sound, own];
}
