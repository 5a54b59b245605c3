import { InputError } from '../base/errors.ts';
import { Arena } from './arena.ts';
import { say } from './messages.ts';
import type { SparseMatrix } from './sparse.ts';

const STRIP = 32;
const MAX_BYTES = 4e9;
const GRAM_BLOCK = 128;

/** Dense rows are padded with zeros to a width that the kernel takes. */
export const paddedWidth = (width: number): number => STRIP * Math.ceil(width / STRIP);

/** Matrix products on SIMD. */
export class Products extends Arena {
  private readonly width: number;

  /** `numbers` is how many will be asked for in all, and `width` that of every dense matrix. */
  constructor(numbers: number, width: number) {
    if (4 * numbers > MAX_BYTES) {
      throw new InputError(say('blockTooLarge', { gigabytes: ((4 * numbers) / 1e9).toFixed(1) }));
    }
    super('matrix', numbers);
    this.width = width;
  }

  /** Adds to one row of `target` the rows of `dense` that entries `from` to `to` of a sparse row pick and weigh. */
  addRows(
    target: Float32Array,
    row: number,
    { columns, values }: Omit<SparseMatrix, 'starts'>,
    from: number,
    to: number,
    dense: Float32Array,
  ): void {
    this.kernel.addRows(
      target.byteOffset + 4 * row * this.width,
      values.byteOffset + 4 * from,
      4,
      columns.byteOffset + 4 * from,
      to - from,
      dense.byteOffset,
      this.width,
    );
  }

  sparseTimes(sparse: SparseMatrix, dense: Float32Array, target: Float32Array): void {
    target.fill(0);
    for (let row = 0; row + 1 < sparse.starts.length; row++)
      this.addRows(target, row, sparse, sparse.starts[row], sparse.starts[row + 1], dense);
  }

  timesSquare(dense: Float32Array, square: Float32Array, target: Float32Array): void {
    const { width } = this;
    target.fill(0);
    for (let at = 0; at < 4 * dense.length; at += 4 * width)
      this.kernel.addRows(target.byteOffset + at, dense.byteOffset + at, 4, 0, width, square.byteOffset, width);
  }

  /** The transpose of a matrix times itself. */
  gram(dense: Float32Array, target: Float32Array): void {
    const { width } = this;
    const rowCount = dense.length / width;
    target.fill(0);
    for (let first = 0; first < rowCount; first += GRAM_BLOCK) {
      const block = dense.byteOffset + 4 * first * width;
      for (let row = 0; row < width; row++) {
        this.kernel.addRows(
          target.byteOffset + 4 * row * width,
          block + 4 * row,
          4 * width,
          0,
          Math.min(GRAM_BLOCK, rowCount - first),
          block,
          width,
        );
      }
    }
  }
}

/** A function that gives a vector's product with every row, each scaled by its factor. It keeps the rows transposed. */
export function rowScorer(
  rows: Float32Array,
  dimensions: number,
  factorOf: (row: number) => number,
): (vector: Float32Array) => Float32Array {
  const count = rows.length / dimensions;
  const width = paddedWidth(count);
  const products = new Products((dimensions + 1) * (width + 2), width);
  const [transposed, scores] = [products.floats(dimensions * width), products.floats(width)];
  for (let row = 0; row < count; row++) {
    const factor = factorOf(row);
    for (let at = 0; at < dimensions; at++) transposed[at * width + row] = factor * rows[row * dimensions + at];
  }
  const weights = { columns: products.integers(dimensions), values: products.floats(dimensions) };
  weights.columns.set([...weights.columns.keys()]);
  return (vector) => {
    weights.values.set(vector);
    products.addRows(scores.fill(0), 0, weights, 0, dimensions, transposed);
    return scores.subarray(0, count);
  };
}
