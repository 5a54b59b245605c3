import { InputError } from '../base/errors.ts';
import { choice, integer, resolveOptions, SEED, type ValuesOf } from '../base/options.ts';
import type { Result } from '../base/result.ts';
import { compareMaps } from '../math/agreement.ts';
import { cutMerges, kMeans, type Merge, wardMerges } from '../math/clusters.ts';
import { type Point, scaleToPlane } from '../math/mds.ts';
import { cosineMatrix } from './ask.ts';
import { say } from './messages.ts';
import type { WordVectors } from './model.ts';

export const MAP_OPTIONS = {
  clusters: {
    ...integer(say('clustersHelp'), 1, 1, 100),
    default: undefined as number | undefined,
  },
  clustering: choice(say('clusteringHelp'), ['ward', 'kmeans']),
  seed: SEED,
};
export type WordMap = Result<
  { word: string; x: number; y: number; cluster: number },
  { stress: number; merges: Merge[] }
>;

const MAX_MAP_WORDS = 500;

/** The words' cosines; two forms of one lemma count once. */
function cosinesOf(model: WordVectors, given: string[], least: number): { words: string[]; cosines: number[][] } {
  const indexes = [...new Set(given.map((word) => model.indexOf(word)))];
  if (indexes.length < least || indexes.length > MAX_MAP_WORDS) {
    throw new InputError(say('wrongWordCount', { least, most: MAX_MAP_WORDS, count: indexes.length }));
  }
  return { words: indexes.map((index) => model.words[index]), cosines: cosineMatrix(model, indexes) };
}

const distancesOf = (cosines: number[][], distance: (cosine: number) => number): number[][] =>
  cosines.map((row, i) => row.map((cosine, j) => (i === j ? 0 : distance((cosine + cosines[j][i]) / 2))));
const layOut = (cosines: number[][]): ReturnType<typeof scaleToPlane> =>
  scaleToPlane(distancesOf(cosines, (cosine) => 1 - cosine));

/** Words in a plane, about 1 - cosine apart. They are clustered by their whole vectors, not by where they fall. */
export function mapWords(
  model: WordVectors,
  given: string[],
  options: Partial<ValuesOf<typeof MAP_OPTIONS>> = {},
): WordMap {
  const { words, cosines } = cosinesOf(model, given, 2);
  const values = resolveOptions(MAP_OPTIONS, options);
  const { clusters = Math.min(8, Math.max(2, Math.round(Math.sqrt(words.length / 2)))), clustering, seed } = values;
  const chords = distancesOf(cosines, (cosine) => Math.sqrt(2 - 2 * cosine));
  const merges = wardMerges(chords);
  const labels = clustering === 'ward' ? cutMerges(merges, clusters) : kMeans(chords, clusters, seed);
  const { points, stress } = layOut(cosines);
  return {
    rows: words.map((word, index) => ({ word, x: points[index][0], y: points[index][1], cluster: labels[index] + 1 })),
    summary: { stress, merges },
    options: { ...values, clusters },
  };
}

/** How alike two models' maps of the same words are, whatever their shift, scale, rotation or flip. */
export function compareVectors(
  first: WordVectors,
  second: WordVectors,
  words: string[],
  { seed = SEED.default } = {},
): ReturnType<typeof compareMaps> {
  const distinct = cosinesOf(first, words, 3).words;
  const pointsOf = (model: WordVectors): Point[] =>
    layOut(
      cosineMatrix(
        model,
        distinct.map((word) => model.indexOf(word)),
      ),
    ).points;
  return compareMaps(pointsOf(first), pointsOf(second), seed);
}
