import { withRoom } from '../base/arrays.ts';
import { InputError, UsageError } from '../base/errors.ts';
import { unmarked } from '../corpus/negation.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { type CountFolder, readCounts } from '../formats/counts.ts';
import { requireMemory } from '../formats/memory.ts';
import type { SparseMatrix } from '../math/sparse.ts';
import { type BuildOptions, checkedBuildOptions, vectorsOfRows } from './build.ts';
import { type CountedRows, chooseWords } from './cooccurrence.ts';
import { say } from './messages.ts';
import type { WordVectors } from './model.ts';

const BYTES_PER_PAIR = 40;

/** Adds up the values that a row has in the same column. */
function withRepeatsAdded({ starts, columns, values }: SparseMatrix): SparseMatrix {
  const placeOfColumn = new Int32Array(starts.length).fill(-1);
  let [at, kept] = [0, 0];
  for (let row = 0; row + 1 < starts.length; row++) {
    starts[row] = kept;
    for (; at < starts[row + 1]; at++) {
      if (placeOfColumn[columns[at]] >= starts[row]) values[placeOfColumn[columns[at]]] += values[at];
      else {
        placeOfColumn[columns[at]] = kept;
        columns[kept] = columns[at];
        values[kept++] = values[at];
      }
    }
  }
  starts[starts.length - 1] = kept;
  return { starts, columns: columns.subarray(0, kept), values: values.subarray(0, kept) };
}

/** The symmetric matrix of pairs that are given in one direction, as two indexes and a value. */
function symmetricMatrix(size: number, ends: Uint32Array, weights: Float32Array): SparseMatrix {
  const starts = new Uint32Array(size + 1);
  const isDiagonal = (end: number): boolean => ends[end] === ends[end ^ 1];
  for (let end = 0; end < ends.length; end++) if (end % 2 === 0 || !isDiagonal(end)) starts[ends[end] + 1]++;
  for (let row = 0; row < size; row++) starts[row + 1] += starts[row];
  const [next, columns, values] = [starts.slice(), new Uint32Array(starts[size]), new Float32Array(starts[size])];
  for (let end = 0; end < ends.length; end++) {
    if (end % 2 === 1 && isDiagonal(end)) continue;
    columns[next[ends[end]]] = ends[end ^ 1];
    values[next[ends[end]]++] = weights[end >> 1] * (isDiagonal(end) ? 2 : 1);
  }
  return withRepeatsAdded({ starts, columns, values });
}

/** The vectors that the text itself would give, from the count files of `spark cooccur`. */
export async function vectorsOfCounts(
  { name, kind, options: { window }, parts, words: wordFiles }: CountFolder,
  given: Partial<BuildOptions> = {},
): Promise<WordVectors> {
  if (kind !== 'cooccur') throw new InputError(say('notPairCounts', { name }));
  const options = checkedBuildOptions({ window, ...given });
  if (options.window !== window || options.context !== 'window' || options.stop.length + options.synonyms.length > 0)
    throw new UsageError(say('countedOtherwise', { name, window }));
  const vocabulary = new Vocabulary({}, 'words');
  await readCounts(wordFiles, 1, 1, ([word], [count]) => vocabulary.add(unmarked(word), count));
  const words = chooseWords(vocabulary, options, new Set(options.keep.map((word) => vocabulary.find(word)))).map((id) =>
    vocabulary.wordAt(id),
  );
  const indexes = new Map(words.map((word, index) => [word, index]));

  let [ends, weights, size] = [new Uint32Array(2048), new Float32Array(1024), 0];
  await readCounts(parts, 2, 2, ([word, other], [count, weight]) => {
    const [first, second] = [indexes.get(unmarked(word)), indexes.get(unmarked(other))];
    if (first === undefined || second === undefined) return;
    if (size === weights.length)
      requireMemory(2 * BYTES_PER_PAIR * size, say('modelOfPairs', { size }), say('minCountAdvice'));
    [ends, weights] = [withRoom(ends, 2 * size + 2), withRoom(weights, size + 1)];
    ends[2 * size] = first;
    ends[2 * size + 1] = second;
    weights[size++] = options.weights === 'flat' ? count : weight;
  });
  const matrix = symmetricMatrix(words.length, ends.subarray(0, 2 * size), weights);
  const forEachRow: CountedRows['forEachRow'] = (
    visit,
    _,
    row = { columns: new Uint32Array(words.length), values: new Float32Array(words.length), length: 0 },
  ) => {
    for (const word of words.keys()) {
      const [from, to] = matrix.starts.subarray(word, word + 2);
      row.columns.set(matrix.columns.subarray(from, to));
      row.values.set(matrix.values.subarray(from, to));
      row.length = to - from;
      visit(word, row);
    }
  };
  return vectorsOfRows({ words, matrix: () => matrix, forEachRow }, options);
}
