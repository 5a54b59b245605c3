import type { PlainCode } from '../base/locale.ts';
import { toHiragana } from '../tokenize/characters.ts';
import { FINAL_KANA, type Pattern } from './grammar.ts';
import { KANJI } from './kana.ts';
import type { say } from './messages.ts';

export interface RuleOfThumb {
  name: string;
  pattern: Pattern;
  /** What a learner asks of a verb, and what to say when the answer is yes. */
  question: PlainCode<typeof say>;
  reason: PlainCode<typeof say>;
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
    question: 'notRuQuestion',
    reason: 'notRuReason',
    applies: (spelling) => !spelling.endsWith('る'),
  },
  {
    name: 'suru',
    pattern: 'suru',
    question: 'suruQuestion',
    reason: 'suruReason',
    applies: ends(`する|[${KANJI}ん]ずる`),
  },
  {
    name: 'kuru',
    pattern: 'kuru',
    question: 'kuruQuestion',
    reason: 'kuruReason',
    applies: ends('(?<!出)来る|(?:^|[てで])くる'),
  },
  {
    name: 'not-iru-eru',
    pattern: 'godan',
    question: 'rhymeQuestion',
    reason: 'rhymeReason',
    applies: (spelling, reading) => !rhymesWithIruOrEru(toHiragana(reading || spelling)),
  },
  {
    name: 'two-okurigana',
    pattern: 'ichidan',
    question: 'twoOkuriganaQuestion',
    reason: 'twoOkuriganaReason',
    applies: ends(`[${KANJI}][ぁ-ゖ]る`),
  },
  {
    name: 'long-kanji',
    pattern: 'godan',
    question: 'oneOkuriganaQuestion',
    reason: 'oneOkuriganaReason',
    applies: (spelling, reading) => hasOneOkurigana(spelling) && syllablesOf(reading) >= 3,
  },
  {
    name: 'five-godan',
    pattern: 'godan',
    question: 'fiveQuestion',
    reason: 'fiveReason',
    applies: ends('[知切要減蹴]る'),
  },
  {
    name: 'otherwise',
    pattern: 'ichidan',
    question: 'restQuestion',
    reason: 'restReason',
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
