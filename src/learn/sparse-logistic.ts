import { seededRandom, shuffle } from '../math/random.ts';
import type { SparseMatrix } from '../math/sparse.ts';
import { ClassWeights } from './class-weights.ts';
import { sigmoid } from './logistic.ts';

const TOLERANCE = 0.02;
/** A large set repeats itself, and so needs fewer passes. */
const passesFor = (rowCount: number): number => Math.max(5, Math.min(40, 2e6 / rowCount));
/** A smaller change to an example's say is not worth a walk through its features. */
const NEGLIGIBLE = 1e-4;

/**
 * L2-regularised logistic regression of each class against the rest, by coordinate ascent on the dual. It keeps its
 * state, so a fit at a new strength starts from the last.
 */
export class SparseLogistic {
  readonly model: ClassWeights;
  private readonly rows: SparseMatrix;
  private readonly labels: ArrayLike<number>;
  private readonly classCount: number;
  /** The weights are the sum of the examples, each times its say for the class. */
  readonly says: Float32Array;
  private readonly squares: Float64Array;
  private readonly order: Uint32Array;
  private readonly random: () => number;

  constructor(rows: SparseMatrix, labels: ArrayLike<number>, featureCount: number, classCount: number, seed: number) {
    this.rows = rows;
    this.labels = labels;
    this.classCount = classCount;
    this.model = new ClassWeights(featureCount, classCount);
    this.says = new Float32Array(labels.length * classCount);
    this.squares = new Float64Array(labels.length);
    for (let row = 0; row < labels.length; row++)
      for (let at = rows.starts[row]; at < rows.starts[row + 1]; at++) this.squares[row] += rows.values[at] ** 2;
    this.order = new Uint32Array(labels.length).map((_, row) => row);
    this.random = seededRandom(seed);
  }

  /** `cost` is the weight of the losses against half the squared weights: C in liblinear and scikit-learn. */
  fit(cost: number, { tolerance = TOLERANCE, maxPasses = passesFor(this.order.length) } = {}): void {
    for (let pass = 0; pass < maxPasses; pass++) {
      let [moved, total] = [0, 0];
      for (const row of shuffle(this.order, this.random)) moved += this.update(row, cost);
      for (let at = 0; at < this.says.length; at++) total += this.says[at];
      if (moved <= tolerance * total) return;
    }
  }

  /** Starts from what a fit on some of these rows found. `rows` says where each of its rows is here. */
  continueFrom(earlier: Float32Array, rows: number[]): void {
    const { model, classCount } = this;
    rows.forEach((row, old) => {
      this.take(row);
      for (let label = 0; label < classCount; label++) this.changeSay(row, label, earlier[old * classCount + label]);
      model.add();
    });
  }

  private take(row: number): ClassWeights {
    return this.model.take(this.rows, this.rows.starts[row], this.rows.starts[row + 1]);
  }

  /** Sets the step that keeps the weights in line with the say, and returns its size. */
  private changeSay(row: number, label: number, change: number): number {
    const size = Math.abs(change) < NEGLIGIBLE ? 0 : change;
    this.says[row * this.classCount + label] += size;
    this.model.steps[label] = label === this.labels[row] ? size : 0 - size;
    return Math.abs(size);
  }

  private update(row: number, cost: number): number {
    const { says, classCount } = this;
    const scores = this.take(row).score();
    let moved = 0;
    for (let label = 0; label < classCount; label++) {
      const sign = label === this.labels[row] ? 1 : -1;
      const old = says[row * classCount + label];
      const say = solveSay(sign * scores[label] - old * this.squares[row], this.squares[row], cost, old);
      moved += this.changeSay(row, label, say - old);
    }
    this.model.add();
    return moved;
  }
}

/** The say at which an example's error calls for just that say: Newton's method on its margin, kept within bounds. */
function solveSay(marginWithout: number, square: number, cost: number, guess: number): number {
  let [low, high, say] = [0, cost, Math.min(guess, cost)];
  for (let step = 0; step < 30; step++) {
    const error = sigmoid(-marginWithout - say * square);
    const excess = say - cost * error;
    if (Math.abs(excess) < NEGLIGIBLE) break;
    if (excess > 0) high = say;
    else low = say;
    const next = say - excess / (1 + cost * error * (1 - error) * square);
    say = next > low && next < high ? next : (low + high) / 2;
  }
  return say;
}
