import { eigenpairs } from './eigen.ts';
import { Products, paddedWidth } from './products.ts';
import { seededRandom } from './random.ts';
import { type SparseMatrix, transpose } from './sparse.ts';

const SPARE_DIMENSIONS = 10;
const ROUNDS = 4;
/** Below this share of the largest, a squared singular value is rounding error. */
const NEGLIGIBLE = 1e-6;

/**
 * The largest singular values of a sparse matrix and their vectors, by randomised subspace iteration.
 * There are fewer than `rank` if the matrix has no more. Row i of the vectors starts at `i * width`.
 */
export function truncatedSvd(
  given: SparseMatrix,
  rank: number,
  seed: number,
  columnCount = given.starts.length - 1,
): { values: number[]; left: Float32Array; right: Float32Array; width: number } {
  const rowCount = given.starts.length - 1;
  const width = paddedWidth(Math.min(columnCount, rank + SPARE_DIMENSIONS));
  const size = Math.max(rowCount, columnCount);
  const products = new Products(4 * given.values.length + 2 * size * width + width * width, width);
  const [matrix, transposed] = [given, transpose(given, columnCount)].map(({ starts, columns, values }) => {
    const copy = { starts, columns: products.integers(columns.length), values: products.floats(values.length) };
    copy.columns.set(columns);
    copy.values.set(values);
    return copy;
  });
  const [basis, image, square] = [
    products.floats(size * width),
    products.floats(size * width),
    products.floats(width * width),
  ];

  /** Replaces the basis by orthonormal axes of its image under a matrix, and returns how far each was stretched. */
  const advance = (by: SparseMatrix): number[] => {
    products.sparseTimes(by, basis, image);
    products.gram(image, square);
    const pairs = eigenpairs(
      Array.from({ length: width }, (_, row) => [...square.subarray(row * width, (row + 1) * width)]),
    );
    const kept = pairs.filter(({ value }) => value > NEGLIGIBLE * pairs[0].value && value > 0);
    square.fill(0);
    kept.forEach(({ value, vector }, column) => {
      for (let row = 0; row < width; row++) square[row * width + column] = vector[row] / Math.sqrt(value);
    });
    products.timesSquare(image, square, basis);
    return kept.map(({ value }) => Math.sqrt(value));
  };

  const random = seededRandom(seed);
  // A small matrix gets the whole space, and so an exact answer.
  if (columnCount <= width) for (let row = 0; row < columnCount; row++) basis[row * width + row] = 1;
  else for (let at = 0; at < basis.length; at++) basis[at] = random() - 0.5;
  let values = advance(matrix);
  for (let round = 0; round < ROUNDS && columnCount > width; round++) {
    advance(transposed);
    values = advance(matrix);
  }
  products.sparseTimes(transposed, basis, image);
  for (let row = 0; row < image.length; row += width)
    for (let at = 0; at < values.length; at++) image[row + at] /= values[at];
  return { values: values.slice(0, rank), left: basis, right: image, width };
}
