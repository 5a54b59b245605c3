import { Interner } from '../base/arrays.ts';
import { memo } from '../base/memo.ts';
import { normalise } from '../tokenize/characters.ts';
import { isHonorific, labelsOfName, NAME_TYPES } from '../tokenize/names/labels.ts';
import { normalIn } from '../tokenize/spellings.ts';
import { hasPos } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';
import type { Corpus } from './corpus.ts';
import { isAllKana } from './joining.ts';
import { type PatternStep, type TokenTest, WILDCARD } from './pattern.ts';
import { checkPos, tagKeyOf } from './vocabulary.ts';
import { foldWord, type Lists, WordLists } from './word-lists.ts';

/** For each type, 1 if it passes. */
type Mask = Uint8Array;

/** One without a mask takes no token, and only leads forward. One that touches takes no token after a space. */
type Edge = { to: number; mask?: Mask; touches?: boolean };

/** States are numbered from 0, the start. */
export interface Automaton {
  edges: Edge[][];
  accepting: number;
}

/** Each type's spellings, in the form that a test compares. */
type Spellings = { surfaces: string[]; lemmas: string[]; all: Set<string> };
const spellings = memo<Corpus, Spellings>();

function spellingsOf(corpus: Corpus, kind: 'word' | 'exact'): Spellings {
  return spellings(corpus, kind, () => {
    const { types } = corpus;
    const surfaces = types.map(({ surface }) => (kind === 'word' ? foldWord(surface) : exactForm(surface)));
    if (kind === 'exact') return { surfaces, lemmas: surfaces, all: new Set(surfaces) };
    const lemmas = types.map((type, id) => (type.lemma === type.surface ? surfaces[id] : foldWord(type.lemma)));
    const all = new Set(surfaces);
    for (let type = 0; type < lemmas.length; type++) if (lemmas[type] !== surfaces[type]) all.add(lemmas[type]);
    return { surfaces, lemmas, all };
  });
}

const tags = memo<Corpus, { keys: number[]; examples: WordType[] }>();

/** One type for each part of speech and class, and which of those each type is like. */
const tagsOf = (corpus: Corpus): { keys: number[]; examples: WordType[] } =>
  tags(corpus, '', () => {
    const [known, examples] = [new Interner(), [] as WordType[]];
    // Most tags have one class, so the key is seldom built.
    const latest = new Map<string, { wordClass: string; id: number }>();
    const keys = corpus.types.map((type) => {
      const last = latest.get(type.pos);
      if (last?.wordClass === type.wordClass) return last.id;
      const id = known.idOf(tagKeyOf(type));
      latest.set(type.pos, { wordClass: type.wordClass, id });
      return id;
    });
    for (let type = 0; type < keys.length; type++) examples[keys[type]] ??= corpus.types[type];
    return { keys, examples };
  });

const exactForm = (text: string): string => normalise(text).replace(/\s+/g, ' ');

/** Whether a spelling has these parts in order, with any letters between them. */
function fitsWildcards(spelling: string, parts: string[]): boolean {
  const last = parts[parts.length - 1];
  if (!spelling.startsWith(parts[0]) || !spelling.endsWith(last)) return false;
  let at = parts[0].length;
  for (let part = 1; part + 1 < parts.length && at >= 0; part++) {
    at = spelling.indexOf(parts[part], at);
    if (at >= 0) at += parts[part].length;
  }
  return at >= 0 && at <= spelling.length - last.length;
}

/** Resolves a pattern's tests against the types once, so that matching compares only integers. */
class Builder {
  readonly edges: Edge[][] = [[]];
  private readonly corpus: Corpus;
  private readonly lists: WordLists;
  private readonly masks = new Map<string, Mask | undefined>();

  constructor(corpus: Corpus, lists: Lists) {
    this.corpus = corpus;
    this.lists = new WordLists(lists);
  }

  newState(): number {
    return this.edges.push([]) - 1;
  }

  connect(test: TokenTest, from: number, to: number): void {
    const { types } = this.corpus;
    if (test.kind === 'any') this.addEdge(from, { to }, 'any', () => true);
    else if (test.kind === 'regex') {
      const { regex } = test;
      this.addEdge(
        from,
        { to },
        `${regex}`,
        (type) =>
          regex.test(types[type].surface) ||
          regex.test(types[type].lemma) ||
          (types[type].language === 'en' && regex.test(types[type].normal)),
      );
    } else if (test.kind === 'pos') {
      const { keys, examples } = tagsOf(this.corpus);
      checkPos(test.text, examples);
      const isWanted = examples.map((type) => hasPos(type, test.text));
      this.addEdge(from, { to }, `pos ${test.text}`, (type) => isWanted[keys[type]]);
    } else if (test.kind === 'name') this.connectName(NAME_TYPES.indexOf(test.type), from, to);
    else this.spellOut(test.kind, test.text, from, to, test.negated);
  }

  /** Lets an honorific pass unasked, so that `[person] が` finds 田中さんが. */
  allowHonorific(state: number): void {
    this.addEdge(state, { to: state }, 'honorific', (type) => isHonorific(this.corpus.types[type]));
  }

  /** A whole name, of one token or of several. */
  private connectName(type: number, from: number, to: number): void {
    const [[whole], [first, middle, last], within] = [labelsOfName(type, 1), labelsOfName(type, 3), this.newState()];
    for (const [label, start, end] of [
      [whole, from, to],
      [first, from, within],
      [middle, within, within],
      [last, within, to],
    ])
      this.addEdge(start, { to: end }, `name ${label}`, (one) => this.corpus.nameLabels?.[one] === label);
  }

  /** A word is one token or several, however it was cut: 自然言語 is found as 自然 and 言語, with the last in any inflection. */
  private spellOut(kind: 'word' | 'exact', text: string, from: number, to: number, negated?: boolean): void {
    const { types } = this.corpus;
    const agrees = (type: number): boolean => negated === undefined || types[type].negated === negated;
    const word = (kind === 'word' ? foldWord(text) : exactForm(text)).trim();
    const { surfaces, lemmas, all: present } = spellingsOf(this.corpus, kind);
    const capitals = kind === 'exact' ? word.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()) : word;
    const inflects = !(isAllKana(word) && lemmas.includes(word));
    const states = new Map([
      [0, from],
      [word.length, to],
    ]);
    for (let start = 0; start < word.length; start++) {
      const state = states.get(start);
      for (let end = start + 1; state !== undefined && end <= word.length; end++) {
        const [piece, capitalised] = [word.slice(start, end), capitals.slice(start, end)];
        const parts = piece.split(WILDCARD);
        if (piece === WILDCARD || (parts.length === 1 && !present.has(piece) && !present.has(capitalised))) continue;
        const next = word[end] === ' ' ? end + 1 : end;
        if (!states.has(next)) states.set(next, this.newState());
        const byLemma = end === word.length && (start === 0 || inflects);
        const fits = (one: string): boolean =>
          parts.length > 1 ? fitsWildcards(one, parts) : one === piece || one === capitalised;
        this.addEdge(
          state,
          { to: states.get(next) as number, touches: start > 0 && word[start - 1] !== ' ' },
          `${kind} ${byLemma} ${piece} ${capitalised} ${end === word.length && negated}`,
          (type) => (fits(surfaces[type]) || (byLemma && fits(lemmas[type]))) && (end < word.length || agrees(type)),
        );
      }
    }
    if (kind === 'word') {
      const normal = types.find(({ lemma }) => lemma === word)?.normal ?? normalIn(this.corpus, word);
      this.addEdge(
        from,
        { to },
        `normal ${normal} ${negated}`,
        (type) => types[type].normal === normal && agrees(type),
      );
    }
    const synonym = kind === 'word' ? this.lists.synonymOf({ lemma: word, surface: word }) : undefined;
    if (synonym !== undefined)
      this.addEdge(
        from,
        { to },
        `synonym ${synonym} ${negated}`,
        (type) => this.lists.synonymOf(types[type]) === synonym && agrees(type),
      );
  }

  private addEdge(from: number, edge: Edge, key: string, passes: (type: number) => boolean): void {
    const { types } = this.corpus;
    if (!this.masks.has(key)) {
      const mask = new Uint8Array(types.length);
      for (let type = 0; type < types.length; type++)
        mask[type] = passes(type) && !this.lists.stops(types[type]) ? 1 : 0;
      this.masks.set(key, mask.includes(1) ? mask : undefined);
    }
    const mask = this.masks.get(key);
    if (mask) this.edges[from].push({ ...edge, mask });
  }
}

export function automatonOf(steps: PatternStep[], corpus: Corpus, lists: Lists): Automaton {
  const builder = new Builder(corpus, lists);
  const { edges } = builder;
  let state = 0;
  for (const [index, { alternatives, min, max }] of steps.entries()) {
    for (let count = 0; count < (max === Infinity ? min + 1 : max); count++) {
      const next = builder.newState();
      if (count >= min) edges[state].push({ to: next });
      for (const test of alternatives) builder.connect(test, max === Infinity && count === min ? next : state, next);
      state = next;
    }
    // A loop must not be shared with the next step.
    const next = builder.newState();
    edges[state].push({ to: next });
    state = next;
    const endsInPerson = min > 0 && alternatives.some((test) => test.kind === 'name' && test.type === 'person');
    if (endsInPerson && steps.slice(index + 1).some((step) => step.min > 0)) builder.allowHonorific(state);
  }
  return { edges, accepting: state };
}
