// Links between English words, by patterns over their classes. Each token is one letter, so a pattern is a regular expression.
import type { WordType } from '../tokenize/types.ts';
import type { Link, LinkEnd } from './links.ts';

const LETTERS: Record<string, string> = {
  NOUN: 'N',
  PROPN: 'N',
  VERB: 'V',
  ADJ: 'J',
  ADV: 'R',
  AUX: 'X',
  ADP: 'P',
  DET: 'D',
  NUM: 'D',
  PRON: 'O',
  CCONJ: 'C',
};

/** Besides those: B is "be" or a verb like it, E a past participle or past tense, G a possessive, and S a verb of speaking after its quotation. */
function letterOf({ wordClass, lemma, surface }: WordType, at: number, words: WordType[]): string {
  if (
    wordClass === 'VERB' &&
    /^["'”]$/.test(words[at - 1]?.lemma ?? '') &&
    /^[,!?—-]+$/.test(words[at - 2]?.lemma ?? '')
  )
    return 'S';
  if (/^(?:be|seem|feel|look|smell|taste|become|remain|(?:is|are|was|were)n'?t)$/.test(lemma) && wordClass !== 'NOUN')
    return 'B';
  if (wordClass === 'VERB')
    return /(?:ed|en|wn|[lnp]t|de|ght|id|ld)$/i.test(surface) && surface.toLowerCase() !== lemma ? 'E' : 'V';
  if (/^(?:my|your|his|her|its|our|their)$/.test(lemma)) return 'D';
  if (LETTERS[wordClass] === 'N' && /['’]s$/.test(surface)) return 'G';
  return lemma === 'not' ? 'R' : lemma === ',' ? ',' : (LETTERS[wordClass] ?? '.');
}

/** What may stand before a noun in its phrase. */
const BEFORE = 'D{0,3}(?:R?J(?:[,C](?=R?J))?|[GN]|E(?=N)){0,6}';
/** The last noun of a phrase. */
const NOUN = '(N)(?![NG])';
/** A subject does not follow a preposition, and may have a phrase of its own: the view from the room. */
const SUBJECT = `(?<!P${BEFORE})${NOUN}(?:P${BEFORE}N){0,2}R{0,2}`;

/** Each has two groups: its dependent and its head, or the other way round. An empty kind is the preposition after the head. */
const PATTERNS = (
  [
    ['describes', `(J)(?:[,C]{0,2}R?J){0,3}N{0,3}${NOUN}`],
    ['modifies', `([NG])J{0,2}(?<=N|GJ{0,2})N{0,2}${NOUN}`],
    ['subject', `${SUBJECT}(?:[XR]{0,3}|[XR]{0,2}BR{0,2}(?=V))([VE])(?![XB])`],
    ['subject', `${SUBJECT}[XR]{0,2}BR{0,3}(J)(?!J?N)`],
    ['subject', `${SUBJECT}[XR]{0,2}BR{0,3}J(?:,R{0,2}J){0,2},?[,C]R{0,2}(J)(?!J?N)`],
    ['object', `${SUBJECT}[XR]{0,3}B{1,2}R{0,2}(E)`],
    ['object', `(?<![DJ]|B[R]{0,2}(?=E))([VE])${BEFORE}${NOUN}(?![XB])`, 'head first'],
    ['subject', `(S)${BEFORE}${NOUN}`, 'head first'],
    ['adverb', '(R)([VEJ])'],
    ['adverb', '([VE])O?(R)(?![JR])', 'head first'],
    ['and', `(N),?C${BEFORE}${NOUN}(?![XB])|(J),?CR?(J)|(V)C(V)|(E)C(E)`],
    ['', `([NVEJ])P${BEFORE}${NOUN}`, 'head first'],
  ] as const
).map(([kind, source, order]) => ({
  kind,
  pattern: new RegExp(`(?=${source})`, 'dg'),
  isHeadFirst: order !== undefined,
}));

/** `first` is the number of the sentence's first token. */
export function englishLinks(words: WordType[], first: number): Link[] {
  const letters = words.map(letterOf).join('');
  const endAt = (at: number): LinkEnd => ({ key: first + at, range: [first + at, first + at + 1] });
  return PATTERNS.flatMap(({ kind, pattern, isHeadFirst }) =>
    Array.from(letters.matchAll(pattern), ({ indices = [] }) => {
      const [left, right] = indices.slice(1).flatMap((group) => (group ? group[0] : []));
      const [dependent, head] = isHeadFirst ? [right, left] : [left, right];
      return { kind: kind || words[left + 1].lemma, dependent: endAt(dependent), head: endAt(head) };
    }),
  );
}
