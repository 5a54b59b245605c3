// Applies rules to the documents, paragraphs or sentences of a corpus.
import { lastAtMost } from '../base/arrays.ts';
import { InputError, lineError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { memo } from '../base/memo.ts';
import { type Context, documentsOfUnits, startsOf } from '../corpus/batch.ts';
import { columnOf } from '../corpus/columns.ts';
import { ColumnTest } from '../corpus/conditions.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findMatches, type Matches } from '../corpus/matcher.ts';
import { inOrder, keepPlaces, type Places } from '../corpus/places.ts';
import { searchPlainly } from '../corpus/plain-search.ts';
import type { Lists } from '../corpus/word-lists.ts';
import type { Atom, Words } from './atoms.ts';
import { say } from './messages.ts';
import { type Expression, fileOf, parseRules, type Rules } from './rules.ts';

/** A value for each unit, and the places that speak for it. */
interface Found {
  values: Float32Array;
  places: Matches[];
}

export interface Coding {
  names: string[];
  /** For each code, the units that have it, in order. */
  units: number[][];
  /** For each of those units, the first words that gave it the code, or else its start. */
  placesOf(code: number): Places;
  notes: string[];
}

const COMPOUND = /^[ァ-ー一-龥々]{3,}$/;
const NOTED_GAP = 0.15;

const OPERATIONS: Record<string, (left: number, right: number) => number | boolean> = {
  or: (left, right) => left !== 0 || right !== 0,
  and: (left, right) => left !== 0 && right !== 0,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
  '=': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => (right === 0 ? 0 : left / right),
};

/** The stretches in which each of the words has a match close to the one before, in any order unless `isOrdered`. */
function findChains(
  matches: Matches[],
  { isOrdered, distance }: Atom & { kind: 'near' },
  limits: Uint32Array[],
): Matches {
  const uses = matches
    .flatMap(({ starts, ends }, word) => starts.map((start, match) => ({ word, start, end: ends[match] })))
    .sort((a, b) => a.start - b.start);
  const chains: Matches = { starts: [], ends: [] };
  /** The latest end of a chain that has these words, and where it started. A later end is never worse. */
  let open = new Map<number, { start: number; end: number }>();
  let limit = 0;
  for (const { word, start, end } of uses) {
    if (start >= limit)
      [open, limit] = [new Map(), Math.min(...limits.map((bounds) => bounds[lastAtMost(bounds, start) + 1]))];
    const extended = [...open].filter(([, chain]) => chain.end <= start && start - chain.end < distance);
    for (const [words, chain] of [...extended, [0, { start }] as const]) {
      if (isOrdered ? words !== (1 << word) - 1 : words & (1 << word)) continue;
      if ((words | (1 << word)) < (1 << matches.length) - 1) open.set(words | (1 << word), { start: chain.start, end });
      else {
        chains.starts.push(chain.start);
        chains.ends.push(end);
        open = new Map();
        break;
      }
    }
  }
  return chains;
}

class Coder {
  readonly codes: Found[] = [];
  readonly unmatched = new Set<string>();
  private readonly undercounted = new Set<string>();
  private readonly corpus: Corpus;
  private readonly context: Context;
  private readonly lists: Lists;
  private readonly file: string;
  private readonly bounds: Uint32Array;

  constructor(corpus: Corpus, context: Context, lists: Lists, file: string) {
    this.corpus = corpus;
    this.context = context;
    this.lists = lists;
    this.file = file;
    this.bounds = startsOf(corpus, context);
  }

  private each(valueAt: (unit: number) => number | boolean): Float32Array {
    const values = new Float32Array(this.bounds.length - 1);
    for (let unit = 0; unit < values.length; unit++) values[unit] = Number(valueAt(unit));
    return values;
  }

  counted(matches: Matches): Found {
    const values = new Float32Array(this.bounds.length - 1);
    for (const start of matches.starts) values[lastAtMost(this.bounds, start)]++;
    return { values, places: [matches] };
  }

  private noting(matches: Matches, written: string, line: number): Matches {
    if (matches.starts.length === 0) this.unmatched.add(say('onLine', { written, line }));
    return matches;
  }

  lettersOf(letters: string): Matches {
    const matches: Matches = { starts: [], ends: [] };
    searchPlainly(this.corpus, letters, (from, to) => [matches.starts.push(from), matches.ends.push(to)]);
    return matches;
  }

  /** A compound may be cut otherwise within a longer one, as 物価高 is in 物価高騰. */
  compareWithSearch(word: string, { starts: { length } }: Matches): void {
    const found = COMPOUND.test(word) ? this.lettersOf(word).starts.length : 0;
    if (found > length * (1 + NOTED_GAP) + 2)
      this.undercounted.add(say('againstSearch', { word, count: length, found }));
  }

  notes(): string[] {
    return [
      this.unmatched.size > 0 && say('unmatched', { words: someOf([...this.unmatched], 100) }),
      this.undercounted.size > 0 && say('undercounted', { words: someOf([...this.undercounted], 100) }),
    ].filter((note) => note !== false);
  }

  private matchesOf({ written, pattern, joined, tests: [first, last] }: Words, line: number): Matches {
    const { types, tokens } = this.corpus;
    const inRow = findMatches(this.corpus, pattern, this.lists);
    const both = joined ? inOrder([inRow, findMatches(this.corpus, joined, this.lists)]) : undefined;
    const found = both ? keepPlaces(both, (start, _, place) => start !== both.starts[place - 1]) : inRow;
    const fits = (start: number, end: number): boolean =>
      (first?.(types[tokens[start]]) ?? true) && (last?.(types[tokens[end - 1]]) ?? true);
    if (!first && !last) this.compareWithSearch(joined ?? pattern, found);
    return this.noting(first || last ? keepPlaces(found, fits) : found, written, line);
  }

  private atom(atom: Atom & { line: number }): Found {
    const { corpus, bounds } = this;
    if (atom.kind === 'code') return this.codes[atom.index];
    if (atom.kind === 'words') return this.counted(this.matchesOf(atom, atom.line));
    if (atom.kind === 'number') return { values: this.each(() => atom.value), places: [] };
    if (atom.kind === 'near') {
      const limits = atom.within ? [bounds, startsOf(corpus, atom.within)] : [bounds];
      return this.counted(
        findChains(
          atom.words.map((words) => this.matchesOf(words, atom.line)),
          atom,
          limits,
        ),
      );
    }
    if (atom.kind === 'letters')
      return this.counted(this.noting(this.lettersOf(atom.written), `'${atom.written}'`, atom.line));
    if (atom.kind === 'column') {
      const [{ values: cells }, documents, test] = [
        columnOf(corpus, atom.column),
        documentsOfUnits(corpus, this.context),
        new ColumnTest(atom.column, [atom.value]),
      ];
      const values = this.each((unit) => test.passes(cells[documents[unit]]));
      if (!values.includes(1))
        this.unmatched.add(say('onLine', { written: `<>${atom.column}-->${atom.value}`, line: atom.line }));
      return { values, places: [] };
    }
    const characters = (unit: number): number =>
      corpus.tokens
        .subarray(bounds[unit], bounds[unit + 1])
        .reduce((sum, type) => sum + corpus.types[type].surface.length, 0);
    const measures = {
      lw: (unit: number): number => bounds[unit + 1] - bounds[unit],
      lc: characters,
      'No.': (unit: number): number => unit + 1,
    };
    return { values: this.each(measures[atom.name]), places: [] };
  }

  evaluate(expression: Expression): Found {
    // A long list of alternatives leans to the left, so that side is walked in a loop.
    const steps: (Expression & { kind: 'binary' })[] = [];
    let first = expression;
    for (; first.kind === 'binary'; first = first.left) steps.push(first);
    const { values: own, places: ownPlaces } = this.single(first);
    const [values, places] = [own.slice(), [...ownPlaces]];
    for (const { sign, right } of steps.reverse()) {
      const [other, operate] = [this.evaluate(right), OPERATIONS[sign]];
      for (let unit = 0; unit < values.length; unit++) values[unit] = Number(operate(values[unit], other.values[unit]));
      places.push(...other.places);
    }
    return { values, places };
  }

  private single(expression: Exclude<Expression, { kind: 'binary' }>): Found {
    if (expression.kind === 'not')
      return { values: this.evaluate(expression.operand).values.map((value) => Number(value === 0)), places: [] };
    try {
      return this.atom(expression);
    } catch (error) {
      throw error instanceof InputError ? lineError(this.file, expression.line, error.message) : error;
    }
  }
}

function codingOf(names: string[], found: Found[], bounds: Uint32Array, notes: string[]): Coding {
  const units = found.map(({ values }) => {
    const having: number[] = [];
    for (let unit = 0; unit < values.length; unit++) if (values[unit] !== 0) having.push(unit);
    return having;
  });
  const placesOfCodes = found.map(({ places }) => places);
  const placesOf = (code: number): Places => {
    const firsts = new Map<number, [start: number, end: number]>();
    for (const { starts, ends } of placesOfCodes[code] ?? [])
      for (const [match, start] of starts.entries())
        if (start < (firsts.get(lastAtMost(bounds, start))?.[0] ?? Infinity))
          firsts.set(lastAtMost(bounds, start), [start, ends[match]]);
    const ranges = (units[code] ?? []).map(
      (unit) => firsts.get(unit) ?? [bounds[unit], Math.min(bounds[unit] + 1, bounds[unit + 1])],
    );
    return { starts: ranges.map(([start]) => start), ends: ranges.map(([, end]) => end) };
  };
  return { names, units, placesOf, notes };
}

const codings = memo<Corpus, Coding>();

export function applyRules(corpus: Corpus, rules: Rules, context: Context, { stop, synonyms }: Lists): Coding {
  return codings(corpus, JSON.stringify([rules, context, stop, synonyms]), () => {
    const [codes, coder] = [parseRules(rules), new Coder(corpus, context, { stop, synonyms }, fileOf(rules).name)];
    for (const { condition } of codes) {
      const { values, places } = coder.evaluate(condition);
      coder.codes.push({ values: values.map((value) => Number(value !== 0)), places });
    }
    return codingOf(
      codes.map(({ name }) => name),
      coder.codes,
      startsOf(corpus, context),
      coder.notes(),
    );
  });
}

/** Each word or pattern as a code of its own. */
export function applyPatterns(corpus: Corpus, patterns: string[], context: Context, lists: Lists): Coding {
  const coder = new Coder(corpus, context, lists, '');
  const found = patterns.map((pattern) => {
    const matches = /^'.+'$/.test(pattern)
      ? coder.lettersOf(pattern.slice(1, -1))
      : findMatches(corpus, pattern, lists);
    if (matches.starts.length === 0) coder.unmatched.add(pattern);
    coder.compareWithSearch(pattern, matches);
    return coder.counted(matches);
  });
  return codingOf(patterns, found, startsOf(corpus, context), coder.notes());
}
