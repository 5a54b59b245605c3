import { is } from '../tokenize/tags.ts';
import { type AdjectiveClass, isAdjective, isPattern, type Pattern, RULES, type Rule, type State } from './grammar.ts';
import type { Candidate, VerbFinder } from './identify.ts';
import { isHiragana } from './kana.ts';

export interface Derivation {
  /** The dictionary form, in the script of the text. */
  verb: string;
  candidate: Candidate;
  steps: string[];
  score: number;
  /** No dictionary has the verb. */
  isGuess: boolean;
}

export type AdjectiveDerivation = { adjective: string; kind: AdjectiveClass; steps: string[] };

const MAX_STEPS = 8;
/** How unlikely each step is, in natural logarithms. The rest cost 1. */
const COSTS: Record<string, number> = {
  potential: 4,
  imperative: 4,
  stem: 2.5,
  passive: 2,
  causative: 3,
  'causative-passive': 5,
  prohibitive: 4,
  becoming: 6,
  coming: 2,
  going: 2,
};
/** The same for verbs that the dictionary does not have. */
const GUESS_COSTS = { nounAndSuru: 0, compound: 8, rule: 10 };

/** The rules that lead to each state, by the last two kana that they add. */
const rulesInto = new Map<State | undefined, Map<string, Rule[]>>();
for (const rule of RULES) {
  for (const state of [undefined, rule.to]) {
    const byKana = rulesInto.get(state) ?? new Map<string, Rule[]>();
    rulesInto.set(state, byKana.set(rule.added.slice(-2), [...(byKana.get(rule.added.slice(-2)) ?? []), rule]));
  }
}

/** Every dictionary form that the table leads back to, whether or not it is a word. */
function walkBack(
  text: string,
  state: State | undefined,
  steps: string[],
  visit: (word: string, kind: Pattern | AdjectiveClass, steps: string[]) => void,
): void {
  if (steps.length === MAX_STEPS || text === '') return;
  const byKana = rulesInto.get(state);
  for (const rules of byKana
    ? [text.length > 1 ? byKana.get(text.slice(-2)) : [], byKana.get(text.slice(-1)), byKana.get('')]
    : []) {
    for (const { step, from, ending, added } of rules ?? []) {
      if (!text.endsWith(added)) continue;
      const before = text.slice(0, text.length - added.length) + ending;
      if (before.length < (from === 'na-adjective' ? 1 : 2)) continue;
      const longer = [step, ...steps];
      if (isPattern(from) || isAdjective(from)) visit(before, from, longer);
      walkBack(before, from, longer, visit);
    }
  }
}

function isNounAndSuru(finder: VerbFinder, { spelling, pattern, source }: Candidate): boolean {
  if (source !== 'compound' || pattern !== 'suru') return false;
  const start = spelling.slice(0, -2);
  if (isHiragana(start) && start.length > 2 && finder.lexicon.hasSuruNoun(start)) return true;
  return (
    /(?:[\p{sc=Han}ァ-ヺー々]{2}|[a-zA-Z]{2})$/u.test(start) ||
    finder.tokenizer
      .tokenize(start)
      .slice(-1)
      .some((last) => is(last, 'suruNoun') || is(last, 'adverb'))
  );
}

/** 走ってくる, 食べすぎる and ありうる are made from another verb, and are taught as verbs of their own too. */
export const joinsVerbs = (verb: string): boolean =>
  /..[てで](?:くる|いく)$|.すぎる$|..[にく]なる$|.[いきしちにみり]うる$/.test(verb);

/** The verbs and adjectives that a text can be a form of, likeliest first. Guesses are kept only when no real word fits, or with `all`. */
export function derivationsOf(
  finder: VerbFinder,
  text: string,
  all = false,
): { verbs: Derivation[]; adjectives: AdjectiveDerivation[] } {
  const found: (Derivation & { cost: number })[] = [];
  const candidates = new Map<string, Candidate[]>();
  const add = (verb: string, pattern: Pattern, steps: string[]): void => {
    if (!candidates.has(verb)) candidates.set(verb, finder.identify(verb));
    const fitting = (candidates.get(verb) as Candidate[]).filter((one) => one.pattern === pattern);
    if (fitting.length === 0) return;
    const [candidate] = fitting;
    const { source, last } = candidate;
    // A rare kanji that the text does not show is not worth a guess.
    if (source !== 'dictionary' && /[為有在]る$/.test(verb) && !all && !text.includes(verb[verb.length - 2])) return;
    const cost = source === 'dictionary' ? 0 : GUESS_COSTS[isNounAndSuru(finder, candidate) ? 'nounAndSuru' : source];
    const count =
      source === 'dictionary'
        ? fitting.reduce((total, one) => total + one.count, 0)
        : last && cost > 0
          ? last.count / 10
          : 0;
    const score = steps.reduce((total, step) => total - (COSTS[step] ?? 1), Math.log(count + 0.5) - cost);
    // A guess that leaves more of the text unexplained is the worse one.
    found.push({ verb, candidate, steps, cost, isGuess: cost > 0, score: score - (cost > 0 ? 2 * verb.length : 0) });
  };
  const paths: [verb: string, pattern: Pattern | undefined, steps: string[]][] = [[text, undefined, []]];
  const adjectives: AdjectiveDerivation[] = [];
  const addAdjective = (adjective: string, kind: AdjectiveClass, steps: string[]): unknown =>
    finder.lexicon.hasAdjective(adjective, kind) && adjectives.push({ adjective, kind, steps });
  for (const kind of ['i-adjective', 'na-adjective'] as const) addAdjective(text, kind, []);
  walkBack(text, undefined, [], (word, kind, steps) =>
    isAdjective(kind) ? addAdjective(word, kind, steps) : paths.push([word, kind, steps]),
  );
  // Guessing is most of the work, and a real word makes it needless.
  const real = paths.filter(([verb, pattern]) =>
    finder.known(verb).some((one) => one.pattern === (pattern ?? one.pattern)),
  );
  const needsNoGuess = real.length + adjectives.length > 0 || finder.isAdjectiveOrCopula(text);
  for (const path of paths) {
    const [verb, pattern, steps] = path;
    if (needsNoGuess && !all && !real.includes(path) && !verb.endsWith('する') && !joinsVerbs(verb)) continue;
    for (const one of pattern ? [pattern] : finder.identify(verb).map((candidate) => candidate.pattern))
      add(verb, one, steps);
  }
  // Any word at all is the stem or the imperative of some made-up verb.
  const looksInflected = /[^ぁ-ゖ].*[ぁ-ゖ]$|[れろ]$|^[ぁ-ゖ]{4}/.test(text);
  const isTelling = ({ steps }: Derivation): boolean =>
    steps.length === 0 ||
    (!finder.lexicon.hasOtherWord(text) && (looksInflected || !/^(?:stem|imperative)$/.test(steps.join())));
  // Beside 勉強する, only a verb that would give the same forms is worth a guess, as 掘起す is beside 掘起する.
  const hasSuru = found.some(({ cost }) => cost === 0);
  const isRival = ({ verb, candidate }: Derivation): boolean =>
    candidate.source === 'compound' || /[すせ]る?$/.test(verb);
  const seen = new Set<string>();
  const verbs = found
    .filter(
      (one) =>
        all ||
        one.cost === 0 ||
        joinsVerbs(one.verb) ||
        (!needsNoGuess && isTelling(one) && (!hasSuru || isRival(one))),
    )
    .sort((a, b) => Math.sign(a.cost) - Math.sign(b.cost) || b.score - a.score)
    .filter(({ verb, candidate, steps }) => seen.size < seen.add(`${verb} ${candidate.pattern} ${steps}`).size);
  return { verbs, adjectives: adjectives.sort((a, b) => a.steps.length - b.steps.length) };
}
