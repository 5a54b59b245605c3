import { InputError } from '../base/errors.ts';
import { choice, integer, onlyWith, resolveOptions, SEED, type ValuesOf } from '../base/options.ts';
import { listedIn } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { Products, paddedWidth } from '../math/products.ts';
import { hashText, seededRandom } from '../math/random.ts';
import { rowTotals } from '../math/sparse.ts';
import { splittingOf } from '../tokenize/recipe.ts';
import { COUNT_OPTIONS, Cooccurrence, type CountedRows } from './cooccurrence.ts';
import { say } from './messages.ts';
import { WordVectors } from './model.ts';
import { reducedPpmi, toPpmi } from './ppmi.ts';

export const RANDOM = choice(say('randomHelp'), ['sparse', 'dense']);

export const BUILD_OPTIONS = {
  method: choice(say('methodHelp'), ['svd', 'random', 'ppmi', 'counts']),
  dim: {
    ...integer(say('dimensionsHelp'), 300, 1, 10000),
    default: undefined as number | undefined,
    needs: { method: ['svd', 'random'] },
  },
  random: onlyWith({ method: ['random'] }, RANDOM),
  seed: SEED,
  ...COUNT_OPTIONS,
};
export type BuildOptions = ValuesOf<typeof BUILD_OPTIONS>;

const BUILD_DIMENSIONS = { svd: 300, random: 1000 };
const SPARSE_SIGNS = 32;
const MAX_SVD_DIMENSIONS = 1000;

/** A word's random vector, as places and signs. It depends on the word alone, so that models of different texts can merge. */
export function randomVectorOf(
  word: string,
  { dim, random: kind, seed }: { dim: number; random: string; seed: number },
): { places: Uint16Array; signs: Int8Array } {
  const random = seededRandom(hashText(word.toLowerCase(), seed));
  const count = kind === 'dense' ? dim : Math.min(dim, SPARSE_SIGNS);
  // One sign in each of equal stretches, so that no two fall on one place.
  const edge = (index: number): number => Math.floor((index * dim) / count);
  const places = new Uint16Array(count).map(
    (_, index) => edge(index) + Math.floor(random() * (edge(index + 1) - edge(index))),
  );
  return { places, signs: new Int8Array(count).map(() => (random() < 0.5 ? -1 : 1)) };
}

/** Each word sums the random vectors of its neighbours. */
function accumulate(counter: CountedRows, options: BuildOptions & { dim: number }): Float32Array {
  const { dim } = options;
  const size = counter.words.length;
  if (size * dim > 1e9) throw new InputError(say('modelTooLarge', { words: size, dimensions: dim }));
  const sums = new Float32Array(size * dim);
  if (options.random === 'sparse') {
    const count = Math.min(dim, SPARSE_SIGNS);
    const [places, signs] = [new Uint16Array(size * count), new Int8Array(size * count)];
    for (const [index, word] of counter.words.entries()) {
      const vector = randomVectorOf(word, options);
      places.set(vector.places, index * count);
      signs.set(vector.signs, index * count);
    }
    counter.forEachRow((word, { columns, values, length }) => {
      const own = sums.subarray(word * dim, (word + 1) * dim);
      for (let at = 0; at < length; at++) {
        for (let sign = columns[at] * count, end = sign + count; sign < end; sign++)
          own[places[sign]] += values[at] * signs[sign];
      }
    });
    return sums;
  }
  const width = paddedWidth(dim);
  const products = new Products((size + 1) * (width + 2), width);
  const [vectors, own] = [products.floats(size * width), products.floats(width)];
  for (const [index, word] of counter.words.entries()) vectors.set(randomVectorOf(word, options).signs, index * width);
  const shared = { columns: products.integers(size + 1), values: products.floats(size + 1), length: 0 };
  counter.forEachRow(
    (word, row) => {
      products.addRows(own.fill(0), 0, row, 0, row.length, vectors);
      sums.set(own.subarray(0, dim), word * dim);
    },
    undefined,
    shared,
  );
  return sums;
}

/** Builds word vectors. A text that is too small for the dimensions asked gets fewer. */
export function buildVectors(corpus: Corpus, given: Partial<BuildOptions> = {}): WordVectors {
  const options = checkedBuildOptions(given);
  const model = vectorsOfRows(new Cooccurrence(listedIn(options).join(corpus), options), options);
  if (corpus.recipe) model.recipe = splittingOf(corpus.recipe);
  return model;
}

export function checkedBuildOptions(given: Partial<BuildOptions>): BuildOptions {
  const options = resolveOptions(BUILD_OPTIONS, given);
  const { method, dim = 0, dropTop } = options;
  if (method === 'svd' && dim > MAX_SVD_DIMENSIONS)
    throw new InputError(say('tooManyDimensions', { limit: MAX_SVD_DIMENSIONS }));
  return { ...options, dropTop: dropTop ?? (method === 'svd' || method === 'ppmi' ? 0 : undefined) };
}

export function vectorsOfRows(counter: CountedRows, options: BuildOptions): WordVectors {
  const {
    method,
    context,
    window,
    weights,
    seed,
    random,
    dim = BUILD_DIMENSIONS[method === 'random' ? 'random' : 'svd'],
  } = options;
  const { words } = counter;
  if (words.length < 2) throw new InputError(say('tooFewWords', { minCount: options.minCount }));
  const settings = { method, context, window, weights };
  if (method === 'random')
    return new WordVectors(words, dim, accumulate(counter, { ...options, dim }), { ...settings, dim, random, seed });
  const counts = counter.matrix();
  if (counts.values.length === 0) throw new InputError(say('noPairs'));
  if (method === 'counts') return new WordVectors(words, words.length, counts, settings);
  if (method === 'ppmi') return new WordVectors(words, words.length, toPpmi(counts, rowTotals(counts)), settings);
  // With about as many dimensions as words, every word would be at right angles to every other.
  const suitable = Math.min(dim, Math.ceil(2 * Math.sqrt(words.length)));
  const reduced = reducedPpmi(counts, options.dim ?? suitable, seed);
  if (reduced.dim === 0) throw new InputError(say('noAssociation'));
  return new WordVectors(words, reduced.dim, reduced.rows, settings);
}

/** The settings that made a difference to a model. */
export function settingsOf({ settings }: WordVectors): WordVectors['settings'] {
  const { window: _window, weights: _weights, ...others } = settings;
  return settings.context === 'window' ? settings : others;
}

export function checkMergeable({ settings }: WordVectors): void {
  if (settings.method !== 'random') throw new InputError(say('notMergeable'));
}

/** The sum of two random models, which is the model of both their texts. */
export function mergeVectors(first: WordVectors, second: WordVectors): WordVectors {
  for (const model of [first, second]) checkMergeable(model);
  const different = Object.keys(settingsOf(first)).find((name) => first.settings[name] !== second.settings[name]);
  if (different)
    throw new InputError(
      say('settingsDiffer', {
        setting: different,
        first: first.settings[different],
        second: second.settings[different],
      }),
    );
  const { dimensions } = first;
  const indexes = new Map<string, number>();
  const words = [...first.words, ...second.words].filter(
    (word) => !indexes.has(word.toLowerCase()) && indexes.set(word.toLowerCase(), indexes.size),
  );
  const sums = new Float32Array(words.length * dimensions);
  for (const { words: own, rows } of [first, second]) {
    for (const [index, word] of own.entries()) {
      const target = (indexes.get(word.toLowerCase()) as number) * dimensions;
      for (let at = 0; at < dimensions; at++) sums[target + at] += (rows as Float32Array)[index * dimensions + at];
    }
  }
  return Object.assign(new WordVectors(words, dimensions, sums, first.settings), { recipe: first.recipe });
}
