import { seededRandom, shuffle } from '../math/random.ts';
import type { SparseMatrix } from '../math/sparse.ts';

const TOLERANCE = 0.02;
/** A large set repeats itself, and so needs fewer passes. */
const passesFor = (rowCount: number): number => Math.max(5, Math.min(40, 2e6 / rowCount));
/** A smaller change to an example's say is not worth a walk through its features. */
const NEGLIGIBLE = 1e-4;

export const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

/** Adds a row's products with the weights, which lie feature by feature, to each class's score. */
export function addScores(
  columns: ArrayLike<number>,
  values: ArrayLike<number>,
  from: number,
  to: number,
  weights: Float32Array,
  scores: Float64Array,
): void {
  const classCount = scores.length;
  let first = 0;
  // Four classes at a time, so that the sums stay in registers.
  for (; first + 3 < classCount; first += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = from; at < to; at++) {
      const place = columns[at] * classCount + first;
      const value = values[at];
      a += value * weights[place];
      b += value * weights[place + 1];
      c += value * weights[place + 2];
      d += value * weights[place + 3];
    }
    scores[first] += a;
    scores[first + 1] += b;
    scores[first + 2] += c;
    scores[first + 3] += d;
  }
  for (; first < classCount; first++)
    for (let at = from; at < to; at++) scores[first] += values[at] * weights[columns[at] * classCount + first];
}

/**
 * L2-regularised logistic regression of each class against the rest, by coordinate ascent on the dual. It keeps its
 * state, so a fit at a new strength starts from the last.
 */
export class SparseLogistic {
  readonly weights: Float32Array;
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
    this.weights = new Float32Array(featureCount * classCount);
    this.says = new Float32Array(labels.length * classCount);
    this.squares = new Float64Array(labels.length);
    for (let row = 0; row < labels.length; row++)
      for (let at = rows.starts[row]; at < rows.starts[row + 1]; at++) this.squares[row] += rows.values[at] ** 2;
    this.order = new Uint32Array(labels.length).map((_, row) => row);
    this.random = seededRandom(seed);
  }

  /** `cost` is the weight of the losses against half the squared weights: C in liblinear and scikit-learn. */
  fit(cost: number, { tolerance = TOLERANCE, maxPasses = passesFor(this.order.length) } = {}): void {
    const scores = new Float64Array(this.classCount);
    for (let pass = 0; pass < maxPasses; pass++) {
      let [moved, total] = [0, 0];
      for (const row of shuffle(this.order, this.random)) moved += this.update(row, cost, scores);
      for (let at = 0; at < this.says.length; at++) total += this.says[at];
      if (moved <= tolerance * total) return;
    }
  }

  /** Starts from what a fit on some of these rows found. `rows` says where each of its rows is here. */
  continueFrom(earlier: Float32Array, rows: number[]): void {
    const { classCount } = this;
    rows.forEach((row, old) => {
      for (let label = 0; label < classCount; label++) this.changeSay(row, label, earlier[old * classCount + label]);
    });
  }

  private changeSay(row: number, label: number, change: number): void {
    if (Math.abs(change) < NEGLIGIBLE) return;
    const { weights, classCount } = this;
    const { starts, columns, values } = this.rows;
    const step = label === this.labels[row] ? change : -change;
    this.says[row * classCount + label] += change;
    for (let at = starts[row], end = starts[row + 1]; at < end; at++)
      weights[columns[at] * classCount + label] += step * values[at];
  }

  private update(row: number, cost: number, scores: Float64Array): number {
    const { weights, says, classCount } = this;
    const { starts, columns, values } = this.rows;
    addScores(columns, values, starts[row], starts[row + 1], weights, scores.fill(0));
    let moved = 0;
    for (let label = 0; label < classCount; label++) {
      const sign = label === this.labels[row] ? 1 : -1;
      const old = says[row * classCount + label];
      const change = solveSay(sign * scores[label] - old * this.squares[row], this.squares[row], cost, old) - old;
      if (Math.abs(change) < NEGLIGIBLE) continue;
      this.changeSay(row, label, change);
      moved += Math.abs(change);
    }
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

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array, sharpness = 1): Float64Array {
  let [largest, total] = [-Infinity, 0];
  for (const score of scores) largest = Math.max(largest, score);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(sharpness * (scores[at] - largest));
    total += scores[at];
  }
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}

/** The factor on the scores that gives held-out answers the least log loss, and that loss. A prior keeps few answers from making it extreme. */
export function calibrate(scores: Float64Array[], labels: ArrayLike<number>): { sharpness: number; logLoss: number } {
  const lossAt = (sharpness: number): number =>
    scores.reduce((total, row, index) => total - Math.log(softmax(row.slice(), sharpness)[labels[index]] + 1e-12), 0) +
    Math.log(sharpness) ** 2;
  let [low, high] = [Math.log(0.1), Math.log(20)];
  while (high - low > 0.02) {
    const [left, right] = [(2 * low + high) / 3, (low + 2 * high) / 3];
    if (lossAt(Math.exp(left)) < lossAt(Math.exp(right))) high = right;
    else low = left;
  }
  return { sharpness: Math.exp(low), logLoss: lossAt(Math.exp(low)) / Math.max(1, scores.length) };
}
