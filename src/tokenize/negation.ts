// Which Japanese word a negation denies: 広く in 広くなかった, 清潔 in 清潔ではない, 問題 in 問題はありません.
import { is } from './tags.ts';
import type { WordType } from './types.ts';

/** A token's type, or nothing beyond the sentence. */
export type TypeAt = (token: number) => WordType | undefined;

const NEGATOR = /^(?:ない|無い|なし|無し|ぬ|ず|ん|まい|ねえ|へん)$/;
const REACH = 12;
const NEARBY = 6;

/** Set phrases with a negation that denies nothing, by the text before it and the text from it on. */
const IDIOMS: [before: RegExp, from: RegExp][] = [
  // Duty.
  [
    /$/,
    /^(?:なければ|なけりゃ|なくては|ないと|ねば|なきゃ|なくちゃ)(?:な[らり]|[い行]け[なま]|いかん|だめ|ダメ|駄目)|^(?:なきゃ|なくちゃ|なくては)(?:[。!！…なねでとっ]|$)|^ないと(?:[。!！…]|です|$)|^ざるを[得え]/,
  ],
  [
    /(?:なければ|なけりゃ|なくては|ないと|ねば|なきゃ|なくちゃ)(?:なら|なりませ|[い行]け(?:ませ)?|いか)$|(?:ざる|やむ)を[得え](?:ませ)?$/,
    /^/,
  ],
  // Not only, perhaps, and the like.
  [
    /(?:だけ|ばかり|のみ)(?:では?|じゃ)(?:ありませ)?$|のみなら$|かも(?:し|知)れ(?:ませ)?$|[にも](?:かかわ|関わ|拘わ?)ら$|に(?:違い|ちがい|他なら|ほかなら|過ぎ|すぎ)(?:ありませ)?$/,
    /^/,
  ],
  [
    /(?:仕方|しかた|しょう|しよう|申し訳|とんでも|もったい|勿体|何と|なんと|間違い)が?(?:ありませ|ございませ)?$|(?:すみ|すい)ませ$|相変わら$|(?:たまら|たまりませ|つまら|くだら)$/,
    /^/,
  ],
  // Invitations, and questions that only guess or seek agreement.
  [/ませ$/, /^ん(?:か|[?？])/],
  [/(?:では|じゃ)$/, /^ない(?:(?:です|でしょう|だろう)?か(?![ら])|の?[?？])/],
];

export const isNegator = (type: WordType): boolean =>
  type.lemma.length <= 2 &&
  NEGATOR.test(type.lemma) &&
  (is(type, 'auxiliary') || is(type, 'adjective') || type.lemma.endsWith('し'));

function textOf(typeAt: TypeAt, from: number, to: number): string {
  let text = '';
  for (let token = from; token < to; token++) text += typeAt(token)?.surface ?? '';
  return text;
}

const has = (type: WordType | undefined, lemmas: RegExp): boolean => type !== undefined && lemmas.test(type.lemma);

/** What stands between a predicate and its negation. */
const isLink = (type: WordType): boolean =>
  is(type, 'auxiliary') ||
  (is(type, 'functionWord') && !is(type, 'particle')) ||
  (is(type, 'particle') && /^(?:[てではも]|じゃ|ちゃ|でも|たり|とか|など|ては|では)$/.test(type.lemma)) ||
  (type.wordClass === 'AUX' && type.lemma === 'そう');

const isDegree = (type: WordType | undefined): boolean =>
  is(type, 'adverb') || has(type, /^(?:あまり|余り|あんまり|ほとんど|殆ど|全然|全く|特段|一切|皆目|ほぼ)$/);

/** The predicate that ends at a token, past its auxiliaries. */
function predicateAt(typeAt: TypeAt, last: number): number {
  let token = last;
  for (let type = typeAt(token); type && last - token < REACH; type = typeAt(--token))
    if (
      !isLink(type) &&
      !/^(?:そうに|[てで][はも]い)$/.test(textOf(typeAt, token - (type.surface === 'い' ? 2 : 1), token + 1))
    )
      break;
  return token;
}

/** A noun is denied through what leans on it: 行く in 行ったことがない, and 沈静 in 沈静化しない. */
function deniedAt(typeAt: TypeAt, token: number): number {
  const [type, before] = [typeAt(token), typeAt(token - 1)];
  if (!type) return -1;
  if (has(type, /^(?:こと|事|わけ|訳|はず|の|ん)$/) && (before?.conjugation || has(before, /^(?:という|って|な)$/)))
    return deniedAt(typeAt, predicateAt(typeAt, token - (has(before, /^(?:という|って)$/) ? 2 : 1)));
  if (type.lemma === 'よう' && before?.conjugation) return deniedAt(typeAt, predicateAt(typeAt, token - 1));
  if (is(type, 'suffix') && is(before, 'noun') && !is(before, 'number')) return deniedAt(typeAt, token - 1);
  if (has(type, /^(?:する|できる|出来る|いたす|致す)$/) && is(type, 'verb')) {
    const hasParticle = has(before, type.lemma === 'する' ? /^[はも]$/ : /^[はもが]$/);
    const noun = token - (hasParticle ? 2 : 1);
    const isCompound =
      is(typeAt(noun), 'suruNoun') ||
      has(typeAt(noun), /^(?:こと|化)$/) ||
      (!hasParticle && is(before, 'noun') && !isDegree(before) && !is(before, 'adverbialNoun'));
    if (isCompound) return deniedAt(typeAt, noun);
  }
  if (type.lemma === 'なる' && is(before, 'adjective')) return token - 1;
  return is(type, 'content') || is(type, 'noun') ? token : -1;
}

/** The token that the negator at `at` denies, or -1. */
export function negatedBy(typeAt: TypeAt, at: number): number {
  const [before, from] = [textOf(typeAt, at - NEARBY, at), textOf(typeAt, at, at + NEARBY)];
  if (IDIOMS.some(([left, right]) => right.test(from) && left.test(before))) return -1;
  // しか…ない says "only".
  if (
    /しか[^、。がけ]{0,8}$/.test(before) &&
    Array.from({ length: NEARBY }, (_, back) => typeAt(at - 1 - back)?.lemma).includes('しか')
  )
    return -1;
  const token = predicateAt(typeAt, at - 1);
  const type = typeAt(token);
  const isExistence = has(type, /^(?:ある|有る|ござる)$/) && is(type, 'verb');
  if (!isExistence && (is(type, 'verb') || is(type, 'adjective'))) return deniedAt(typeAt, token);
  // What there is none of.
  let subject = isExistence ? token - 1 : token;
  while (isDegree(typeAt(subject)) && token - subject < 2 && typeAt(subject)?.lemma !== 'そう') subject--;
  if (is(typeAt(subject), 'particle') && has(typeAt(subject), /^[がの]$/)) subject--;
  const denied = deniedAt(typeAt, predicateAt(typeAt, subject));
  return denied < 0 && isExistence ? token : denied;
}
