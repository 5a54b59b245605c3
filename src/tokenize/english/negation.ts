// Which English word a negation denies: quiet in "wasn't very quiet", problem in "no problem".
import type { TypeAt } from '../negation.ts';
import type { WordType } from '../types.ts';

const NEGATOR =
  /^(?:not?|never|nor|neither|without|cannot|nothing|none|nobody|hardly|scarcely|[a-z]{2,6}n't|(?:do|does|did|is|was|were|are|could|would|should|have|has|ca|wo)nt)$/;
/** Set phrases that deny nothing, from the negator on. */
const IDIOM =
  /^(?:not (?:only|just|merely|least|to mention)|no (?:matter|doubt|wonder|less|fewer|more than|sooner)|without (?:a )?doubt|\S+ (?:wait|help but|but) |(?:couldn't|could not|not) (?:have )?(?:be|been|ask|asked) (?:for )?(?:a )?(?:more|better|(?!over|under|other|after)\w{2,}er )|\S+ (?:\w+ ){1,3}(?:highly |it |them |you )enough)/;
/** Verbs that pass a negation on to what follows them. */
const LIGHT_VERB = /^(?:be|have|do|get|seem|feel|look|appear)$/;
const REACH = 8;

export const isEnglishNegator = ({ lemma, wordClass }: WordType): boolean =>
  lemma.length <= 9 &&
  NEGATOR.test(lemma) &&
  wordClass !== 'X' &&
  wordClass !== 'INTJ' &&
  (wordClass !== 'NOUN' || lemma === 'none');

const isNoun = (type: WordType | undefined): boolean => type?.wordClass === 'NOUN' || type?.wordClass === 'PROPN';

/** The last noun of a run, past any adjectives before it; -1 if there is none. */
function headFrom(typeAt: TypeAt, from: number): number {
  let token = from;
  while (typeAt(token)?.wordClass === 'ADJ' && token - from < REACH) token++;
  if (!isNoun(typeAt(token))) return -1;
  while (isNoun(typeAt(token + 1)) && token - from < REACH) token++;
  return token;
}

/** `deniesThing` says that the noun is denied, and not its adjective: no hot water, but not a good hotel. */
function firstDenied(typeAt: TypeAt, from: number, deniesThing: boolean): number {
  let [lastResort, isThing] = [-1, deniesThing];
  for (let token = from; token < from + REACH; token++) {
    const type = typeAt(token);
    if (!type || isEnglishNegator(type)) break;
    const { wordClass, lemma } = type;
    if (wordClass === 'VERB' && !LIGHT_VERB.test(lemma)) return token;
    if (wordClass === 'ADJ' && !/^(?:much|many|more|other|such|enough)$/.test(lemma))
      return isThing && headFrom(typeAt, token) >= 0 ? headFrom(typeAt, token) : token;
    if (isNoun(type)) return headFrom(typeAt, token);
    if (wordClass === 'VERB' || /^(?:well|far|long|often|late|early)$/.test(lemma)) lastResort = token;
    if (wordClass === 'VERB' && /have|get/.test(lemma)) isThing = true;
    if (/PUNCT|CONJ|ADP|SYM/.test(wordClass) && !/^(?:at|as)$/.test(lemma)) break;
    if (lemma === 'at' && typeAt(token + 1)?.lemma !== 'all') break;
    if (wordClass === 'PRON' && lemma === 'one') break;
  }
  return lastResort;
}

/** "Nothing", "none of the rooms" and "no one" deny what is said of them, if they are a subject. */
function deniedOfNothing(typeAt: TypeAt, from: number): number[] {
  let verb = from;
  if (typeAt(verb)?.lemma === 'of')
    while (verb - from < REACH && /ADP|DET|PRON|ADJ|NUM|NOUN/.test(typeAt(verb)?.wordClass ?? '')) verb++;
  const denied = /AUX|VERB/.test(typeAt(verb)?.wordClass ?? '') ? firstDenied(typeAt, verb, false) : -1;
  return denied < 0 ? [] : [denied];
}

export function englishNegatedBy(typeAt: TypeAt, at: number): number[] {
  let words = '';
  for (let token = at; token < at + 6; token++)
    words += `${typeAt(token)?.surface.toLowerCase().replace('’', "'") ?? '.'} `;
  if (IDIOM.test(words) || (/^(?:or|why)$/.test(typeAt(at - 1)?.lemma ?? '') && words.startsWith('not '))) return [];
  if (/^(?:nothing|none|nobody|no one) /.test(words))
    return deniedOfNothing(typeAt, at + (words.startsWith('no ') ? 2 : 1));
  const deniesThing = /^(?:no|without) (?!longer)/.test(words);
  const denied = firstDenied(typeAt, at + (words.startsWith('no longer') ? 2 : 1), deniesThing);
  if (denied < 0) return [];
  // Not clean or quiet.
  const other = typeAt(denied + 1)?.lemma === 'or' ? firstDenied(typeAt, denied + 2, deniesThing) : -1;
  return other >= 0 && typeAt(other)?.wordClass === typeAt(denied)?.wordClass ? [denied, other] : [denied];
}
