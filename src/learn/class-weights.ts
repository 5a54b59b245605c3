import { Arena } from '../math/arena.ts';

/** The kernel reads and writes up to this many numbers past the last class. */
const OVERRUN = 8;

/** A linear model's weights for several classes, and the one sparse row that they are working with. */
export class ClassWeights {
  /** Feature by feature. */
  readonly weights: Float32Array;
  /** What `add` multiplies the row by, for each class. */
  readonly steps: Float32Array;
  private readonly scores: Float32Array;
  private readonly columns: Uint32Array;
  private readonly values: Float32Array;
  private readonly kernel: Arena['kernel'];
  private count = 0;

  constructor(featureCount: number, classCount: number) {
    const arena = new Arena('classes', (featureCount + 2) * (classCount + 2) + 3 * OVERRUN);
    const padded = (length: number): Float32Array => arena.floats(length + OVERRUN).subarray(0, length);
    this.weights = padded(featureCount * classCount);
    this.steps = padded(classCount);
    this.scores = padded(classCount);
    this.columns = arena.integers(featureCount);
    this.values = arena.floats(featureCount);
    this.kernel = arena.kernel;
  }

  /** Takes up a row, in which no feature comes twice. */
  take({ columns, values }: { columns: Uint32Array; values: Float32Array }, from: number, to: number): this {
    this.columns.set(columns.subarray(from, to));
    this.values.set(values.subarray(from, to));
    this.count = to - from;
    return this;
  }

  /** The row's score for each class, in an array that is reused. */
  score(): Float32Array {
    this.run(this.kernel.score, this.scores);
    return this.scores;
  }

  add(): void {
    this.run(this.kernel.add, this.steps);
  }

  private run(kernel: Arena['kernel'][string], byClass: Float32Array): void {
    const { columns, values, count, weights } = this;
    kernel(columns.byteOffset, values.byteOffset, count, weights.byteOffset, byClass.length, byClass.byteOffset);
  }
}
