import { InputError, lineError } from '../../base/errors.ts';
import { say } from '../messages.ts';

export interface NamedText {
  name: string;
  text: string;
}

/** The files of a MeCab source dictionary. */
export interface DictionarySource {
  /** The CSV files. Among equally cheap entries the earliest wins. */
  lexicons: NamedText[];
  /** matrix.def, as bytes: it can be longer than a string may be. */
  matrix: Uint8Array;
  charDef: string;
  unkDef: string;
  dicrc: string;
}

export interface Entry {
  surface: string;
  leftId: number;
  rightId: number;
  cost: number;
  features: string;
}

export interface Matrix {
  /** How many ids a word's right side can have, and how many its left side. */
  rightIdCount: number;
  leftIdCount: number;
  /** Indexed by `rightId * leftIdCount + leftId`. */
  costs: Int16Array;
}

export interface Category {
  name: string;
  /** Propose unknown words even where a known one starts. */
  invoke: boolean;
  /** Propose the whole run of like characters. */
  group: boolean;
  /** Propose runs of one to this many characters. */
  length: number;
}

export const COST_LIMIT = 32767;
const MAX_CATEGORIES = 31;
const MAX_SURFACE_UNITS = 255;

/** Splits a row the way MeCab does. The last of `limit` fields is the rest of the row as written. */
export function splitRow(row: string, limit = Infinity): string[] {
  if (limit === Infinity && !/[" \t]/.test(row)) return row.split(',');
  const fields: string[] = [];
  let start = 0;
  while (fields.length < limit - 1) {
    while (row[start] === ' ' || row[start] === '\t') start++;
    const quoted = row[start] === '"' ? /^"((?:[^"]|"")*)"/.exec(row.slice(start)) : null;
    const comma = row.indexOf(',', start + (quoted?.[0].length ?? 0));
    fields.push(quoted ? quoted[1].replaceAll('""', '"') : row.slice(start, comma < 0 ? undefined : comma));
    if (comma < 0) return fields;
    start = comma + 1;
  }
  fields.push(row.slice(start));
  return fields;
}

/** Calls `read` for each line that is not blank. It returns what is wrong with the line, if anything. */
export function readLines({ name, text }: NamedText, read: (line: string) => string | undefined): void {
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const problem = line.trim() === '' ? undefined : read(line);
    if (problem) throw lineError(name, index + 1, problem);
  });
}

const within = (value: number, low: number, high: number): boolean =>
  Number.isInteger(value) && value >= low && value <= high;

export function entryProblem(
  entry: Entry,
  { leftIdCount, rightIdCount }: Omit<Matrix, 'costs'>,
  cost = entry.cost,
): string | undefined {
  if (entry.surface === '') return say('emptyWord');
  if (entry.surface.length > MAX_SURFACE_UNITS) return say('wordTooLong', { limit: MAX_SURFACE_UNITS });
  if (!within(entry.leftId, 0, leftIdCount - 1)) return say('badLeftId', { limit: leftIdCount });
  if (!within(entry.rightId, 0, rightIdCount - 1)) return say('badRightId', { limit: rightIdCount });
  if (!within(cost, -COST_LIMIT - 1, COST_LIMIT)) return say('badCost', { limit: COST_LIMIT });
  return undefined;
}

/** A row's entry, with NaN for each number that is blank or no number. */
export function parseEntry(row: string): Entry | undefined {
  const [surface, leftId, rightId, cost, features] = splitRow(row, 5);
  if (features === undefined) return undefined;
  const numberIn = (field: string): number => (field === '' ? NaN : Number(field));
  return { surface, leftId: numberIn(leftId), rightId: numberIn(rightId), cost: numberIn(cost), features };
}

export function parseLexicon(file: NamedText, matrix: Matrix): Entry[] {
  const entries: Entry[] = [];
  readLines(file, (row) => {
    const entry = parseEntry(row);
    if (!entry) return say('badEntry');
    // MeCab passes over such rows, and published dictionaries have them.
    if (entry.surface === '') return undefined;
    entries.push(entry);
    return entryProblem(entry, matrix);
  });
  return entries;
}

export function parseMatrix(bytes: Uint8Array): Matrix {
  let at = 0;
  let line = 1;
  const nextNumber = (): number => {
    for (; bytes[at] <= 0x20; at++) if (bytes[at] === 0x0a) line++;
    const sign = bytes[at] === 0x2d ? -1 : 1;
    if (sign < 0) at++;
    const start = at;
    let value = 0;
    for (; bytes[at] >= 0x30 && bytes[at] <= 0x39; at++) value = value * 10 + bytes[at] - 0x30;
    return at > start ? sign * value : NaN;
  };
  const rightIdCount = nextNumber();
  const leftIdCount = nextNumber();
  if (!(rightIdCount > 0 && rightIdCount <= 0x7fff && leftIdCount > 0 && leftIdCount <= 0x7fff)) {
    throw lineError('matrix.def', 1, say('badMatrixSizes'));
  }
  const costs = new Int16Array(rightIdCount * leftIdCount);
  for (let rightId = nextNumber(); at < bytes.length || rightId >= 0; rightId = nextNumber()) {
    const leftId = nextNumber();
    const cost = nextNumber();
    if (!(rightId >= 0 && rightId < rightIdCount && leftId >= 0 && leftId < leftIdCount) || Number.isNaN(cost)) {
      throw lineError('matrix.def', line, say('badMatrixLine'));
    }
    costs[rightId * leftIdCount + leftId] = cost;
  }
  return { rightIdCount, leftIdCount, costs };
}

/** The categories, and for each UTF-16 unit the indexes of its own, main category first. */
export function parseCharDef(text: string): { categories: Category[]; categoriesOfUnit: number[][] } {
  const categories: Category[] = [];
  const indexOf = (name: string): number => categories.findIndex((category) => category.name === name);
  const assigned: (number[] | undefined)[] = new Array(0x10000).fill(undefined);
  readLines({ name: 'char.def', text }, (line) => {
    const [first, ...rest] = line.replace(/#.*/, '').trim().split(/\s+/);
    if (first === '') return undefined;
    const range = /^(0x[\da-f]+)(?:\.\.(0x[\da-f]+))?$/i.exec(first);
    if (range) {
      const indexes = rest.map(indexOf);
      if (indexes.length === 0 || indexes.includes(-1)) return say('undefinedCategory');
      assigned.fill(indexes, Number(range[1]), Number(range[2] ?? range[1]) + 1);
    } else {
      if (!/^[01] [01] \d{1,2}$/.test(rest.join(' '))) return say('badCategory');
      categories.push({ name: first, invoke: rest[0] === '1', group: rest[1] === '1', length: Number(rest[2]) });
      if (categories.length > MAX_CATEGORIES) return say('tooManyCategories', { limit: MAX_CATEGORIES });
    }
    return undefined;
  });
  const fallback = [indexOf('DEFAULT')];
  if (fallback[0] < 0) throw new InputError(say('noDefaultCategory'));
  return { categories, categoriesOfUnit: assigned.map((indexes) => indexes ?? fallback) };
}

export function parseDicrc(text: string): Record<string, string> {
  return Object.fromEntries(
    Array.from(text.matchAll(/^([\w-]+)[ \t]*=[ \t]*(.*)$/gm), ([, key, value]) => [key, value]),
  );
}
