import { Interner } from '../base/arrays.ts';
import { UsageError } from '../base/errors.ts';
import { memo } from '../base/memo.ts';
import type { Corpus } from './corpus.ts';
import { type PatternStep, parsePattern, type TokenTest } from './pattern.ts';
import { checkPos, foldWord, hasPos, type WordChoice, WordLists } from './vocabulary.ts';

/** For each type, 1 if it passes. */
type Mask = Uint8Array;

/** States are numbered from 0, the start. Edges without a mask take no token, and only lead forward. */
interface Automaton {
  edges: { to: number; mask?: Mask }[][];
  accepting: number;
}

const MAX_STATES = 10000;
const DEAD = 0;
const START = 1;
const UNEXPLORED = -1;

interface FoldedTypes {
  surfaces: string[];
  lemmas: string[];
}
const foldings = memo<Corpus, FoldedTypes>();

/** Resolves a pattern's tests against the types once, so that matching compares only integers. */
class Resolver {
  private readonly corpus: Corpus;
  private readonly lists: WordLists;
  private readonly masks = new Map<string, Mask>();
  private partsOfSpeech: string[] | undefined;
  private folded: FoldedTypes | undefined;

  constructor(corpus: Corpus, choice: WordChoice) {
    this.corpus = corpus;
    this.lists = new WordLists(choice);
  }

  build(steps: PatternStep[]): Automaton {
    const edges: Automaton['edges'] = [[]];
    const newState = (): number => edges.push([]) - 1;
    const connect = (step: PatternStep, from: number, to: number): void => {
      for (const test of step.alternatives) {
        const mask = this.maskOf(test);
        if (test.kind === 'word' && !mask.includes(1)) this.spellOut(foldWord(test.text), from, to, edges);
        else edges[from].push({ to, mask });
      }
    };
    let state = 0;
    for (const step of steps) {
      for (let count = 0; count < (step.max === Infinity ? step.min + 1 : step.max); count++) {
        const next = newState();
        if (count >= step.min) edges[state].push({ to: next });
        connect(step, step.max === Infinity && count === step.min ? next : state, next);
        state = next;
      }
      // A loop must not be shared with the next step.
      const next = newState();
      edges[state].push({ to: next });
      state = next;
    }
    return { edges, accepting: state };
  }

  /** A word that is no token may be several: 自然言語 is found as 自然 and 言語, with the last part in any inflection. */
  private spellOut(word: string, from: number, to: number, edges: Automaton['edges']): void {
    const pieces = word.split(' ');
    const isPhrase = pieces.length > 1;
    if (!isPhrase && (/^[a-z']*$/.test(word) || word.length > 40)) return;
    const parts = isPhrase ? pieces : [...word];
    const states = parts.map((_, index) => (index === 0 ? from : edges.push([]) - 1)).concat(to);
    const surfaces = new Set(this.foldedTypes().surfaces);
    for (let start = 0; start < parts.length; start++) {
      for (let end = start + 1; end <= (isPhrase ? start + 1 : parts.length); end++) {
        const text = parts.slice(start, end).join('');
        if (end === parts.length) edges[states[start]].push({ to, mask: this.maskOf({ kind: 'word', text }) });
        else if (surfaces.has(text)) {
          edges[states[start]].push({
            to: states[end],
            mask: this.mask(`surface ${text}`, (type) => this.foldedTypes().surfaces[type] === text),
          });
        }
      }
    }
  }

  private maskOf(test: TokenTest): Mask {
    const { types } = this.corpus;
    if (test.kind === 'any') return this.mask('any', () => true);
    if (test.kind === 'pos') {
      this.partsOfSpeech ??= [...new Set(types.map((type) => type.pos))];
      checkPos(test.text, this.partsOfSpeech);
      const wanted = new Set(this.partsOfSpeech.filter((pos) => hasPos(pos, test.text)));
      return this.mask(`pos ${test.text}`, (type) => wanted.has(types[type].pos));
    }
    const word = foldWord(test.text);
    const { surfaces, lemmas } = this.foldedTypes();
    const synonym = this.lists.synonymOf({ lemma: word, surface: word });
    return this.mask(
      `word ${word}`,
      (type) =>
        lemmas[type] === word ||
        surfaces[type] === word ||
        (synonym !== undefined && this.lists.synonymOf(types[type]) === synonym),
    );
  }

  private mask(key: string, passes: (type: number) => boolean): Mask {
    const { types } = this.corpus;
    let mask = this.masks.get(key);
    if (!mask) {
      mask = new Uint8Array(types.length);
      for (let type = 0; type < types.length; type++)
        mask[type] = passes(type) && !this.lists.stops(types[type]) ? 1 : 0;
      this.masks.set(key, mask);
    }
    return mask;
  }

  private foldedTypes(): FoldedTypes {
    this.folded ??= foldings(this.corpus, '', () => {
      const { types } = this.corpus;
      const surfaces = types.map((type) => foldWord(type.surface));
      return {
        surfaces,
        lemmas: types.map((type, id) => (type.lemma === type.surface ? surfaces[id] : foldWord(type.lemma))),
      };
    });
    return this.folded;
  }
}

/** The deterministic automaton, built only as far as the text leads it. */
class Matcher {
  readonly classOfType: Uint32Array;
  readonly accepts: boolean[] = [];
  /** By state and class of type. */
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

  explore(state: number, typeClass: number): number {
    const type = this.typeOfClass[typeClass];
    const reached = this.members[state].flatMap((member) =>
      this.automaton.edges[member].flatMap((edge) => (edge.mask?.[type] ? [edge.to] : [])),
    );
    this.transitions[state][typeClass] = this.stateOf(reached);
    return this.transitions[state][typeClass];
  }

  private stateOf(reached: number[]): number {
    const closure = new Set(reached);
    for (const member of closure) for (const edge of this.automaton.edges[member]) if (!edge.mask) closure.add(edge.to);
    const members = [...closure].sort((a, b) => a - b);
    const state = this.keys.idOf(members.join());
    if (state < this.members.length) return state;
    if (state > MAX_STATES)
      throw new UsageError('The pattern can match in too many ways. Use fewer or shorter repeats.');
    this.members.push(members);
    this.accepts.push(closure.has(this.automaton.accepting));
    this.transitions.push(new Int32Array(this.typeOfClass.length).fill(UNEXPLORED));
    return state;
  }
}

/** The first token of each match, and the token after its last. */
export interface Matches {
  starts: number[];
  ends: number[];
}

/** The longest matches from left to right. They do not overlap, cross a sentence or hold a stop word. */
export function findMatches(corpus: Corpus, pattern: string, choice: WordChoice = {}): Matches {
  const { tokens, sentenceStarts, types } = corpus;
  const matcher = new Matcher(new Resolver(corpus, choice).build(parsePattern(pattern)), types.length);
  const { classOfType, transitions, accepts } = matcher;
  const step = (state: number, typeClass: number): number =>
    transitions[state][typeClass] === UNEXPLORED ? matcher.explore(state, typeClass) : transitions[state][typeClass];
  const canStart = classOfType.map((typeClass) => step(START, typeClass));
  // An attempt that reaches a token in the state that an earlier one had there would fail as that one did.
  const failedStates = new Uint16Array(tokens.length);
  const matches: Matches = { starts: [], ends: [] };
  let sentence = 0;
  for (let start = nextStart(tokens, canStart, 0); start < tokens.length; ) {
    while (sentenceStarts[sentence] <= start) sentence++;
    let end = start;
    for (let token = start, state = START; token < sentenceStarts[sentence]; token++) {
      state = step(state, classOfType[tokens[token]]);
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
