import { Interner } from '../base/arrays.ts';
import { UsageError } from '../base/errors.ts';
import { type Automaton, automatonOf } from './automaton.ts';
import type { Corpus } from './corpus.ts';
import { say } from './messages.ts';
import { withNames } from './names.ts';
import { withNegation } from './negation.ts';
import { parsePattern } from './pattern.ts';
import type { Lists } from './word-lists.ts';

const MAX_STATES = 10000;
const DEAD = 0;
const START = 1;
const UNEXPLORED = -1;

/** The deterministic automaton, built only as far as the text leads it. */
class Matcher {
  readonly classOfType: Uint32Array;
  readonly accepts: boolean[] = [];
  /** By state, and by twice the class of a type, plus one if a space comes before it. */
  readonly transitions: Int32Array[] = [];
  private readonly automaton: Automaton;
  private readonly typeOfClass: number[] = [0];
  private readonly keys = new Interner();
  private readonly members: number[][] = [];

  constructor(automaton: Automaton, typeCount: number) {
    this.automaton = automaton;
    // Types that pass the same tests form a class.
    const classOfType = new Uint32Array(typeCount);
    for (const mask of new Set(automaton.edges.flat().flatMap((edge) => (edge.mask ? [edge.mask] : [])))) {
      const refined: number[] = [];
      this.typeOfClass.length = 0;
      for (let type = 0; type < typeCount; type++) {
        const key = 2 * classOfType[type] + mask[type];
        refined[key] ??= this.typeOfClass.push(type) - 1;
        classOfType[type] = refined[key];
      }
    }
    this.classOfType = classOfType;
    this.stateOf([]);
    this.stateOf([0]);
  }

  explore(state: number, symbol: number): number {
    const [type, followsSpace] = [this.typeOfClass[symbol >> 1], (symbol & 1) === 1];
    const reached = this.members[state].flatMap((member) =>
      this.automaton.edges[member].flatMap((edge) =>
        edge.mask?.[type] && !(edge.touches && followsSpace) ? [edge.to] : [],
      ),
    );
    this.transitions[state][symbol] = this.stateOf(reached);
    return this.transitions[state][symbol];
  }

  private stateOf(reached: number[]): number {
    const closure = new Set(reached);
    for (const member of closure) for (const edge of this.automaton.edges[member]) if (!edge.mask) closure.add(edge.to);
    const members = [...closure].sort((a, b) => a - b);
    const state = this.keys.idOf(members.join());
    if (state < this.members.length) return state;
    if (state > MAX_STATES) throw new UsageError(say('patternTooAmbiguous'));
    this.members.push(members);
    this.accepts.push(closure.has(this.automaton.accepting));
    this.transitions.push(new Int32Array(2 * this.typeOfClass.length).fill(UNEXPLORED));
    return state;
  }
}

/** The first token of each match, and the token after its last. */
export interface Matches {
  starts: number[];
  ends: number[];
}

/** The longest matches from left to right. They do not overlap, cross a sentence or hold a stop word. */
export function findMatches(whole: Corpus, pattern: string, lists: Lists = {}): Matches {
  const steps = parsePattern(pattern);
  const tests = steps.flatMap(({ alternatives }) => alternatives);
  const marked = tests.some((test) => 'negated' in test) ? withNegation(whole) : whole;
  const corpus = tests.some(({ kind }) => kind === 'name') ? withNames(marked, whole) : marked;
  const { tokens, spaces, sentenceStarts, types } = corpus;
  const matcher = new Matcher(automatonOf(steps, corpus, lists), types.length);
  const { classOfType, transitions, accepts } = matcher;
  const step = (state: number, symbol: number): number =>
    transitions[state][symbol] === UNEXPLORED ? matcher.explore(state, symbol) : transitions[state][symbol];
  const canStart = classOfType.map((typeClass) => step(START, 2 * typeClass));
  // An attempt that reaches a token in the state that an earlier one had there would fail as that one did.
  const failedStates = new Uint16Array(tokens.length);
  const matches: Matches = { starts: [], ends: [] };
  let sentence = 0;
  for (let start = nextStart(tokens, canStart, 0); start < tokens.length; ) {
    while (sentenceStarts[sentence] <= start) sentence++;
    let end = start;
    for (let token = start, state = START; token < sentenceStarts[sentence]; token++) {
      state = step(state, 2 * classOfType[tokens[token]] + Math.min(1, spaces[token]));
      if (accepts[state]) end = token + 1;
      else if (state === DEAD || failedStates[token] === state) break;
      else failedStates[token] = state;
    }
    if (end > start) {
      matches.starts.push(start);
      matches.ends.push(end);
    }
    start = nextStart(tokens, canStart, Math.max(end, start + 1));
  }
  return matches;
}

function nextStart(tokens: Uint32Array, canStart: Uint32Array, from: number): number {
  let token = from;
  while (token < tokens.length && canStart[tokens[token]] === DEAD) token++;
  return token;
}
