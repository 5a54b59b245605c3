import { concatenate } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { foldWord } from '../corpus/word-lists.ts';
import { rowScorer } from '../math/products.ts';
import type { SparseMatrix } from '../math/sparse.ts';
import { containerParts, type Format, openContainer } from '../store/container.ts';
import { FIRST_RECIPE } from '../tokenize/recipe.ts';
import { say } from './messages.ts';

/** Version 1 had no recipe, and kept its settings under that name. */
const VECTORS_FORMAT: Format = { kind: 'vector model', version: 2 };
/** A dense model up to this many numbers gets a second copy, laid out for quick searches. */
const MAX_COPIED = 1e8;

/** How a model was built. Random models merge only if theirs are the same. */
export type Settings = Record<string, string | number>;
/** Dense rows one after another, or sparse ones. */
export type Rows = Float32Array | SparseMatrix;

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    row = next;
  }
  return row[b.length];
}

export function missingWord(word: string, where: string, known: string[]): InputError {
  const folded = foldWord(word);
  const limit = folded.length > 4 ? 2 : 1;
  const near = known
    .filter((other) => Math.abs(other.length - folded.length) <= limit)
    .map((other) => ({ other, distance: editDistance(folded, other.toLowerCase()) }))
    .filter(({ distance }) => distance <= limit && distance < folded.length)
    .sort((a, b) => a.distance - b.distance);
  const hint =
    near.length > 0
      ? say('nearSpellings', {
          words: near
            .slice(0, 5)
            .map(({ other }) => other)
            .join(', '),
        })
      : say('rareWordHint');
  return new InputError(say('unknownWord', { word, where, hint }));
}

/** Words with their vectors. */
export class WordVectors {
  readonly words: string[];
  readonly dimensions: number;
  readonly rows: Rows;
  readonly settings: Settings;
  /** How its text was split. word2vec's formats and count files do not say. */
  recipe = FIRST_RECIPE;
  /** Other forms to try for a word that is not found as it is, such as its lemma. */
  formsOf: (word: string) => string[] = () => [];
  private indexes: Map<string, number> | undefined;
  private lengths: Float32Array | undefined;
  private scorer: ((vector: Float32Array) => Float32Array) | undefined;

  constructor(words: string[], dimensions: number, rows: Rows, settings: Settings) {
    this.words = words;
    this.dimensions = dimensions;
    this.rows = rows;
    this.settings = settings;
  }

  find(word: string): number | undefined {
    if (!this.indexes) {
      this.indexes = new Map(this.words.map((known, index) => [known, index]));
      for (const [index, known] of this.words.entries())
        if (!this.indexes.has(known.toLowerCase())) this.indexes.set(known.toLowerCase(), index);
    }
    const { indexes } = this;
    const first = (forms: string[]): number | undefined =>
      forms.map((form) => indexes.get(form)).find((index) => index !== undefined);
    return first([word, foldWord(word), foldWord(word).replaceAll(' ', '_')]) ?? first(this.formsOf(word));
  }

  indexOf(word: string): number {
    const index = this.find(word);
    if (index === undefined) throw missingWord(word, say('thisModel'), this.words);
    return index;
  }

  /** A word's vector at length 1; all zeros if it has none. */
  unitVector(index: number): Float32Array {
    const { rows, dimensions } = this;
    const vector =
      rows instanceof Float32Array
        ? rows.slice(index * dimensions, (index + 1) * dimensions)
        : new Float32Array(dimensions);
    if ('starts' in rows)
      for (let at = rows.starts[index]; at < rows.starts[index + 1]; at++) vector[rows.columns[at]] = rows.values[at];
    const length = this.lengthOf(index);
    for (let at = 0; at < dimensions; at++) vector[at] /= length;
    return vector;
  }

  /** The cosine of a word's vector with one of length 1. */
  cosine(index: number, unit: Float32Array): number {
    const { rows, dimensions } = this;
    let total = 0;
    if (rows instanceof Float32Array) total = dot(rows, index * dimensions, unit, 0, dimensions);
    else
      for (let at = rows.starts[index]; at < rows.starts[index + 1]; at++)
        total += rows.values[at] * unit[rows.columns[at]];
    return Math.max(-1, Math.min(1, total / this.lengthOf(index)));
  }

  /** The same for every word. The next call may reuse the array. */
  cosines(unit: Float32Array): Float32Array {
    const { rows, words } = this;
    if (!(rows instanceof Float32Array) || rows.length > MAX_COPIED)
      return new Float32Array(words.length).map((_, index) => this.cosine(index, unit));
    this.scorer ??= rowScorer(rows, this.dimensions, (index) => 1 / this.lengthOf(index));
    return this.scorer(unit);
  }

  private lengthOf(index: number): number {
    this.lengths ??= new Float32Array(this.words.length);
    if (this.lengths[index] === 0) {
      const { rows, dimensions } = this;
      const [values, from, count] =
        rows instanceof Float32Array
          ? [rows, index * dimensions, dimensions]
          : [rows.values, rows.starts[index], rows.starts[index + 1] - rows.starts[index]];
      this.lengths[index] = Math.sqrt(dot(values, from, values, from, count)) || 1;
    }
    return this.lengths[index];
  }
}

/** In four sums, which the processor can work on at once. */
function dot(a: Float32Array, fromA: number, b: Float32Array, fromB: number, count: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let at = 0;
  for (; at + 3 < count; at += 4) {
    first += a[fromA + at] * b[fromB + at];
    second += a[fromA + at + 1] * b[fromB + at + 1];
    third += a[fromA + at + 2] * b[fromB + at + 2];
    fourth += a[fromA + at + 3] * b[fromB + at + 3];
  }
  for (; at < count; at++) first += a[fromA + at] * b[fromB + at];
  return first + second + third + fourth;
}

export function vectorParts({ words, dimensions, rows, settings, recipe }: WordVectors): Uint8Array[] {
  const meta = { words, dimensions, settings, recipe };
  return rows instanceof Float32Array
    ? containerParts(VECTORS_FORMAT, { meta, sections: { values: rows } })
    : containerParts(VECTORS_FORMAT, { meta, sections: rows });
}

export const packVectors = (model: WordVectors): Uint8Array => concatenate(Uint8Array, vectorParts(model));

export function openVectors(bytes: Uint8Array, name = say('theModel')): WordVectors {
  const { meta, sections } = openContainer<
    Pick<WordVectors, 'words' | 'dimensions' | 'recipe'> & { settings?: Settings },
    SparseMatrix
  >(VECTORS_FORMAT, bytes, name);
  const { words, dimensions, settings, recipe } = meta;
  const model = new WordVectors(
    words,
    dimensions,
    sections.starts ? sections : sections.values,
    settings ?? (recipe as object as Settings),
  );
  if (settings) model.recipe = recipe;
  return model;
}
