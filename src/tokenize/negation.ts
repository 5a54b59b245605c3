// Which Japanese word a negation denies: 広く in 広くなかった, 清潔 in 清潔ではない, 問題 in 問題はありません.
import { englishNegatedBy, isEnglishNegator } from './english/negation.ts';
import { is } from './tags.ts';
import type { WordType } from './types.ts';

/** A token's type, or nothing beyond the sentence. */
export type TypeAt = (token: number) => WordType | undefined;

const NEGATOR = /^(?:ない|無い|なし|無し|ぬ|ず|ん|まい|ね[えぇー]|へん)$/;
const REACH = 12;
const NEARBY = 6;

/** Set phrases with a negation that denies nothing. Each is tried at the place where the negator starts. */
const IDIOM = new RegExp(
  [
    // Duty.
    /(?:なければ|なけりゃ|なくては|ないと|ねば|なきゃ|なくちゃ)(?:な[らり]|[い行]け[なまず]|いかん|だめ|ダメ|駄目)/,
    /(?:なきゃ|なくちゃ|なくては)(?:、と|[。!！…なねでとっ]|$)|(?:ないと|なければ)(?:[。!！…]|です|$)|ざるを[得え]/,
    /(?<=(?:なければ|なけりゃ|なくては|ないと|ねば|なきゃ|なくちゃ)(?:なら|なりませ|[い行]け(?:ませ)?|いか)|(?:ざる|やむ)を[得え](?:ませ)?)/,
    // Not only, perhaps, and the like.
    /(?<=(?:だけ|ばかり|のみ)(?:の.{1,3})?(?:では?|じゃ)(?:ありませ)?|のみなら|かも(?:し|知)れ(?:ませ)?)/,
    /(?<=[にも](?:かかわ|関わ|拘わ?)ら|に(?:違い|ちがい|他なら|ほかなら|過ぎ|すぎ)(?:ありませ)?)/,
    /(?<=(?:仕方|しかた|しょう|しよう|申し訳|とんで|もったい|勿体|何と|なんと|間違い|まちがい|半端|元も子)[がも]?(?:ありませ|ございませ)?)/,
    /(?<=(?:すみ|すい|たまり)ませ|相変わら|たまら|つまら|くだら|どっちつか|計り知れ|気が気(?:じゃ|では))/,
    // Invitations, wishes, and questions that only guess or seek agreement.
    /(?<=(?<![てで]い)ませ)ん(?:か(?!ら)|[?？])|(?<=[てで]くれ)ないかな|(?<=く)ない(?:です)?か?[?？]/,
    /(?<=では|じゃ)(?:ない(?:(?:です|でしょう|だろう)?か(?![らも])|の?[?？])|なかった(?:です)?っけ)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'y',
);

export const isNegator = (type: WordType): boolean =>
  type.language === 'en'
    ? isEnglishNegator(type)
    : type.lemma.length <= 2 &&
      NEGATOR.test(type.lemma) &&
      (is(type, 'auxiliary') || is(type, 'adjective') || /し$|^ね/.test(type.lemma));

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
  (is(type, 'particle') &&
    /^(?:[てではも]|じゃ|ちゃ|でも|たり|だり|とか|など|すら|さえ|ては|では)$/.test(type.lemma)) ||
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

/** The word before a token, past up to two particles such as those of 製造をしない and 常備まではしない. */
function objectOf(typeAt: TypeAt, token: number): number {
  let noun = token - 1;
  while (token - noun < 3 && is(typeAt(noun), 'particle') && has(typeAt(noun), /^(?:[はもがを]|まで|たり|だり)$/))
    noun--;
  return noun;
}

/** する and できる are denied through the word that says what is done. */
function whatIsDone(typeAt: TypeAt, token: number): number | undefined {
  const at = objectOf(typeAt, token);
  const [word, next] = [typeAt(at), typeAt(at + 1)];
  if (has(next, /^[ただ]り$/)) return predicateAt(typeAt, at);
  if (next?.lemma === 'が' && typeAt(token)?.lemma === 'する') return undefined;
  if (is(word, 'suruNoun') || has(word, /^(?:こと|化)$/)) return at;
  if (next?.lemma === 'も' && is(word, 'termPart') && typeAt(token)?.lemma !== 'する') return at;
  const isBare = at === token - 1 && !isDegree(word) && !is(word, 'adverbialNoun') && is(word, 'noun');
  return isBare || (at === token - 1 && has(word, /^.[っん].り$/)) ? at : undefined;
}

/** A noun is denied through what leans on it: 行く in 行ったことがない, and 沈静 in 沈静化しない. */
function deniedAt(typeAt: TypeAt, token: number): number {
  const [type, before] = [typeAt(token), typeAt(token - 1)];
  if (!type) return -1;
  const isClause = before?.conjugation || has(before, /^(?:という|って|な)$/);
  const isCopula = has(typeAt(token + 1), /^(?:だ|でも?|じゃ)$/);
  if (isClause && (has(type, /^(?:こと|事|わけ|訳|はず|の|ん|よう)$/) || (type.lemma === 'もの' && isCopula)))
    return deniedAt(typeAt, predicateAt(typeAt, token - (has(before, /^(?:という|って)$/) ? 2 : 1)));
  if (is(type, 'suffix') && !has(type, /^(?:好き|嫌い)$/) && is(before, 'noun') && !is(before, 'number'))
    return deniedAt(typeAt, token - 1);
  const done =
    is(type, 'verb') && has(type, /^(?:する|できる|出来る|いたす|致す)$/) ? whatIsDone(typeAt, token) : undefined;
  if (done !== undefined) return deniedAt(typeAt, done);
  if (type.lemma === 'なる' && is(before, 'adjective')) return token - 1;
  return is(type, 'content') || is(type, 'noun') ? token : -1;
}

const isTime = (type: WordType | undefined): boolean =>
  (is(type, 'adverbialNoun') && !has(type, /^(?:時間|多く)$/)) || has(type, /^(?:ところ|時|基本)$/);

/** What there is none of, before the token at `end`. Words of degree and of time may stand between. */
function missingBefore(typeAt: TypeAt, end: number): number {
  let token = end - 1;
  while (end - token < NEARBY) {
    const word = typeAt(token)?.lemma === 'は' ? token - 1 : token;
    if (typeAt(token)?.lemma === '、' || (isDegree(typeAt(token)) && !has(typeAt(token), /^そ[うれ]/))) token--;
    else if (isTime(typeAt(word)) && !typeAt(word - 1)?.conjugation)
      token = word - (has(typeAt(word - 1), /^の$/) ? 3 : 1);
    else break;
  }
  if (typeAt(token)?.wordClass === 'SCONJ' && typeAt(token)?.lemma !== 'て') return -1;
  if (is(typeAt(token), 'particle') && has(typeAt(token), /^[がの]$/)) token--;
  token = predicateAt(typeAt, token);
  // 私もない has lost its subject.
  if (has(typeAt(token), /^(?:私|わたし|僕|俺|自分|うち)$/) && has(typeAt(token + 1), /^[はも]$/)) return -1;
  while (is(typeAt(token), 'particle') && has(typeAt(token), /^(?:に|まで|ほど|って)$/)) token--;
  if (typeAt(token)?.lemma === 'どころ') token--;
  return deniedAt(typeAt, token);
}

/** しか…ない says "only". */
function saysOnly(typeAt: TypeAt, at: number): boolean {
  for (let token = at - 1; token >= at - NEARBY; token--) {
    const lemma = typeAt(token)?.lemma ?? '、';
    if (lemma === 'しか') return true;
    if (lemma === '、' || lemma === 'が' || lemma.startsWith('け')) break;
  }
  return false;
}

/** The tokens that the negator at `at` denies. */
export function negatedBy(typeAt: TypeAt, at: number): number[] {
  if (typeAt(at)?.language === 'en') return englishNegatedBy(typeAt, at);
  const before = textOf(typeAt, at - NEARBY, at);
  // ねえ is ない in 面白くねえ, and a particle in 面白いねえ.
  if (
    typeAt(at)?.lemma[0] === 'ね' &&
    !typeAt(at)?.conjugation &&
    !(is(typeAt(at - 1), 'adjective') && before.endsWith('く'))
  )
    return [];
  IDIOM.lastIndex = before.length;
  if (IDIOM.test(before + textOf(typeAt, at, at + NEARBY)) || saysOnly(typeAt, at)) return [];
  const token = predicateAt(typeAt, at - 1);
  const type = typeAt(token);
  const isExistence = is(type, 'verb') && has(type, /^(?:ある|有る|ござる)$/);
  const isPredicate = !isExistence && (is(type, 'verb') || is(type, 'adjective'));
  const denied = isPredicate ? deniedAt(typeAt, token) : missingBefore(typeAt, isExistence ? token : at);
  if (denied < 0) return isExistence ? [token] : [];
  // 良くも悪くもない denies both.
  const isPair = is(typeAt(denied - 2), 'adjective') && [-1, 1].every((side) => typeAt(denied + side)?.lemma === 'も');
  return isPair ? [denied - 2, denied] : [denied];
}
