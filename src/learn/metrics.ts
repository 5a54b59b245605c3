import { meanRanks } from '../math/agreement.ts';
import { seededRandom } from '../math/random.ts';

export interface ClassScores {
  precision: number;
  recall: number;
  f1: number;
  support: number;
}

const total = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** From a confusion matrix with the true classes as rows. A ratio of nothing to nothing is 0, as in scikit-learn. */
export function scoresOf(confusion: number[][]): { classes: ClassScores[]; accuracy: number; macroF1: number } {
  const classes = confusion.map((row, label) => {
    const [right, support, predicted] = [row[label], total(row), total(confusion.map((other) => other[label]))];
    return {
      precision: right / predicted || 0,
      recall: right / support || 0,
      f1: (2 * right) / (support + predicted) || 0,
      support,
      predicted,
    };
  });
  const present = classes.filter(({ support, predicted }) => support + predicted > 0);
  return {
    classes: classes.map(({ predicted: _, ...scores }) => scores),
    accuracy: total(confusion.map((row, label) => row[label])) / total(confusion.map(total)),
    macroF1: total(present.map(({ f1 }) => f1)) / present.length,
  };
}

/** The weight of `count` examples in one round of the Bayesian bootstrap: a sum of that many exponentials. */
export function bootstrapWeight(count: number, random: () => number): number {
  if (count > 30) {
    // Wilson and Hilferty's cube of a normal.
    const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    return count * (1 - 1 / (9 * count) + normal / (3 * Math.sqrt(count))) ** 3;
  }
  let weight = 0;
  for (let example = 0; example < count; example++) weight -= Math.log(1 - random());
  return weight;
}

/** The middle 95% of each figure over rounds of `estimate`. */
export function bootstrapIntervals(
  estimate: (random: () => number) => number[],
  rounds: number,
  seed: number,
): [low: number, high: number][] {
  const random = seededRandom(seed);
  const draws = Array.from({ length: rounds }, () => estimate(random));
  return draws[0].map((_, figure) => {
    const sorted = Float64Array.from(draws, (draw) => draw[figure]).sort();
    return [sorted[Math.floor(0.025 * rounds)], sorted[Math.ceil(0.975 * rounds) - 1]];
  });
}

/** The exact two-sided p of paired differences. In Gray-code order each pattern of signs is one flip from the last. */
export function signFlipTest(differences: number[]): number {
  const signed = [...differences];
  const observed = Math.abs(total(differences));
  let [sum, asLarge] = [total(differences), 1];
  for (let pattern = 1; pattern < 2 ** signed.length; pattern++) {
    const flipped = 31 - Math.clz32(pattern & -pattern);
    sum -= 2 * signed[flipped];
    signed[flipped] *= -1;
    if (Math.abs(sum) >= observed - 1e-12) asLarge++;
  }
  return asLarge / 2 ** signed.length;
}

/** The mean log loss of probabilities for outcomes of 0 and 1. */
export const logLoss = (predicted: number[], outcomes: number[]): number =>
  total(predicted.map((share, row) => -Math.log(Math.max(1e-6, outcomes[row] ? share : 1 - share)))) / predicted.length;

/** How often an outcome of 1 has a higher score than one of 0, with ties as halves; a half if there is only one kind. */
export function areaUnderCurve(scores: number[], outcomes: number[]): number {
  const ones = total(outcomes);
  const pairs = ones * (outcomes.length - ones);
  const rankSum = total(meanRanks(scores).map((rank, row) => rank * outcomes[row]));
  return pairs === 0 ? 0.5 : (rankSum - (ones * (ones - 1)) / 2) / pairs;
}
