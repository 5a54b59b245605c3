// Least squares of a number on which features each document has, with intervals from the bootstrap.
import { sum } from '../base/arrays.ts';
import { type CountMatrix, sharedUnits } from '../corpus/matrix.ts';
import { eliminate } from '../learn/linear.ts';
import { bootstrapIntervals, bootstrapWeight } from '../learn/metrics.ts';
import { chiSquareTail, Z_95 } from '../math/significance.ts';

export interface Effect {
  effect: number;
  low: number;
  high: number;
  p: number;
}

/** The rounds are as many as this many additions allow. */
const [BOOTSTRAP_WORK, LEAST_ROUNDS, MOST_ROUNDS] = [2e8, 200, 2000];

/** The features' 0s and 1s and one further input, all taken about their means. */
class Inputs {
  readonly width: number;
  private readonly matrix: CountMatrix;
  private readonly control: Float64Array;
  private readonly means: Float64Array;
  private readonly shared: Uint32Array;

  constructor(matrix: CountMatrix, control: Float64Array) {
    const { unitCount, featureCount } = matrix;
    const mean = sum(control) / unitCount;
    this.matrix = matrix;
    this.width = featureCount + 1;
    this.control = control.map((value) => value - mean);
    this.shared = sharedUnits(matrix);
    this.means = new Float64Array(this.width).map((_, feature) =>
      feature < featureCount ? this.shared[feature * (featureCount + 1)] / unitCount : 0,
    );
  }

  /** Each input's cross-product with some values. */
  times(values: Float64Array): Float64Array {
    const {
      matrix: { unitCount, starts, features },
      control,
    } = this;
    const sums = new Float64Array(this.width);
    let [total, withControl] = [0, 0];
    for (let unit = 0; unit < unitCount; unit++) {
      const value = values[unit];
      total += value;
      withControl += value * control[unit];
      for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) sums[features[entry]] += value;
    }
    sums[this.width - 1] = withControl;
    return sums.map((own, input) => own - total * this.means[input]);
  }

  crossProducts(): Float64Array[] {
    const {
      means,
      shared,
      matrix: { unitCount, featureCount },
    } = this;
    const withControl = this.times(this.control);
    return Array.from(means, (mean, a) =>
      means.map((other, b) =>
        b === featureCount
          ? withControl[a]
          : a === featureCount
            ? 0
            : shared[a * featureCount + b] - unitCount * mean * other,
      ),
    );
  }

  /** Each unit's sum of its inputs times their slopes. */
  valuesOf(slopes: number[]): Float64Array {
    const { starts, features } = this.matrix;
    const offset = sum(this.means.map((mean, input) => mean * slopes[input]));
    return this.control.map((control, unit) => {
      let value = control * slopes[this.width - 1] - offset;
      for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) value += slopes[features[entry]];
      return value;
    });
  }
}

/** Each feature's effect with the others and `control` held equal; nothing for one that those already determine. */
export function fitEffects(
  matrix: CountMatrix,
  control: Float64Array,
  targets: Float64Array,
  seed: number,
): { effects: (Effect | undefined)[]; r2: number } {
  const inputs = new Inputs(matrix, control);
  const { redundant, solve } = eliminate(inputs.crossProducts());
  const slopes = solve(inputs.times(targets));
  const [mean, fitted] = [sum(targets) / targets.length, inputs.valuesOf(slopes)];
  const freedom = Math.max(1, targets.length - 1 - inputs.width + redundant.length);
  // Residuals are smaller than the errors, by what the fit took from them.
  const residuals = targets.map((target, unit) => (target - mean - fitted[unit]) * Math.sqrt(targets.length / freedom));
  const variance = sum(residuals.map((residual) => residual ** 2)) / targets.length;

  // Each round is one Newton step from the fit, under the round's weights, so nothing is eliminated again.
  const rounds = Math.max(
    LEAST_ROUNDS,
    Math.min(
      MOST_ROUNDS,
      Math.floor(BOOTSTRAP_WORK / (matrix.features.length + 10 * targets.length + inputs.width ** 2)),
    ),
  );
  const [squares, weighted] = [new Float64Array(inputs.width), new Float64Array(targets.length)];
  const draw = (random: () => number): number[] => {
    for (let unit = 0; unit < weighted.length; unit++)
      weighted[unit] = residuals[unit] * (bootstrapWeight(1, random) - 1);
    const steps = solve(inputs.times(weighted));
    for (let input = 0; input < steps.length; input++) squares[input] += steps[input] ** 2;
    return steps;
  };
  const intervals = bootstrapIntervals(draw, rounds, seed);
  // A rare word's few documents may agree by chance, so no interval is narrower than the usual formula's.
  const stretch = Z_95 * (1 + 1.2 / freedom + 3 / freedom ** 2);
  const effects = slopes.slice(0, -1).map((effect, feature) => {
    if (redundant.includes(feature)) return undefined;
    const plain = Math.sqrt(variance * solve(slopes.map((_, input) => Number(input === feature)))[feature]);
    const error = (Math.max(plain, Math.sqrt(squares[feature] / rounds)) * stretch) / Z_95;
    const [low, high] = intervals[feature];
    return {
      effect,
      low: effect + Math.min(low, -stretch * plain),
      high: effect + Math.max(high, stretch * plain),
      p: chiSquareTail(Math.min(1e4, (effect / error) ** 2), 1),
    };
  });
  return {
    effects,
    r2: Math.max(0, 1 - (variance * (targets.length - 1)) / sum(targets.map((target) => (target - mean) ** 2))),
  };
}
