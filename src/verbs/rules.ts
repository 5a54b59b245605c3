import { toHiragana } from '../tokenize/characters.ts';
import { FINAL_KANA, type Pattern } from './grammar.ts';
import { KANJI } from './kana.ts';

export interface RuleOfThumb {
  name: string;
  pattern: Pattern;
  /** What a learner asks of a verb, and what to say when the answer is yes. */
  question: string;
  reason: string;
  applies(spelling: string, reading: string): boolean;
}

const ends = (ending: string): ((spelling: string) => boolean) => {
  const pattern = new RegExp(`(?:${ending})$`, 'u');
  return (spelling) => pattern.test(spelling);
};
/** 出来る is no compound of 来る, and each of its kanji has one syllable. */
const hasOneOkurigana = ends(`[${KANJI}](?<!出来)る`);
const rhymesWithIruOrEru = ends('[いきぎしじちぢにひびぴみりえけげせぜてでねへべぺめれぃぇ]る');
const syllablesOf = (reading: string): number => reading.replace(/[ゃゅょぁぃぅぇぉ]/g, '').length;

/** The first that applies decides. */
export const RULES_OF_THUMB: RuleOfThumb[] = [
  {
    name: 'not-ru',
    pattern: 'godan',
    question: 'Ends in a kana other than る?',
    reason: 'A verb that does not end in る is godan.',
    applies: (spelling) => !spelling.endsWith('る'),
  },
  {
    name: 'suru',
    pattern: 'suru',
    question: 'Ends in する, or a kanji and ずる?',
    reason: 'する and the verbs made with it, including those in ずる, are suru verbs.',
    applies: ends(`する|[${KANJI}ん]ずる`),
  },
  {
    name: 'kuru',
    pattern: 'kuru',
    question: 'Ends in 来る or てくる?',
    reason: '来る and the verbs made with it are kuru verbs.',
    applies: ends('(?<!出)来る|(?:^|[てで])くる'),
  },
  {
    name: 'not-iru-eru',
    pattern: 'godan',
    question: 'Rhymes with -aru, -uru or -oru?',
    reason: 'A verb that does not rhyme with -iru or -eru is godan.',
    applies: (spelling, reading) => !rhymesWithIruOrEru(toHiragana(reading || spelling)),
  },
  {
    name: 'two-okurigana',
    pattern: 'ichidan',
    question: 'A kanji and two okurigana?',
    reason: 'An -iru or -eru verb with two okurigana after its kanji is ichidan.',
    applies: ends(`[${KANJI}][ぁ-ゖ]る`),
  },
  {
    name: 'long-kanji',
    pattern: 'godan',
    question: 'One okurigana, three syllables or more?',
    reason: 'An -iru or -eru verb of three or more syllables with only る after its kanji is godan.',
    applies: (spelling, reading) => hasOneOkurigana(spelling) && syllablesOf(reading) >= 3,
  },
  {
    name: 'five-godan',
    pattern: 'godan',
    question: '知る, 切る, 要る, 減る or 蹴る?',
    reason: '知る, 切る, 要る, 減る and 蹴る are the five short -iru and -eru verbs to learn as godan.',
    applies: ends('[知切要減蹴]る'),
  },
  {
    name: 'otherwise',
    pattern: 'ichidan',
    question: 'All the rest',
    reason: 'An -iru or -eru verb that no other rule takes is ichidan.',
    applies: () => true,
  },
];

export const endsLikeVerb = (spelling: string): boolean =>
  spelling.length > 1 && FINAL_KANA.includes(spelling[spelling.length - 1]);

/** The reading may be empty, if it is not known. */
export const ruleFor = (spelling: string, reading: string): RuleOfThumb =>
  RULES_OF_THUMB.find((rule) => rule.applies(spelling, reading)) as RuleOfThumb;

/** Within a class, the irregular patterns show in the spelling or the sound. */
export function refinePattern(pattern: Pattern, spelling: string, reading: string): Pattern {
  if (pattern === 'godan') {
    if (/[行往逝]く$|(?:^|[てでにがくりと])[いゆ]く$/.test(spelling)) return 'iku';
    if (/[問請乞恋訪]う$/.test(spelling)) return 'tou';
    return /(?:^|[がもではのにてつ])[あ有在]る$/.test(spelling) ? 'aru' : pattern;
  }
  if (pattern === 'ichidan') return /(?:^|[てで])[く呉]れる$/.test(spelling) ? 'kureru' : pattern;
  if (pattern !== 'suru' && pattern !== 'aisuru') return pattern;
  if (spelling.endsWith('ずる')) return 'zuru';
  return pattern === 'aisuru' && /[っん]する$/.test(reading) ? 'sassuru' : pattern;
}
