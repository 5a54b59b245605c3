import { expect, test } from 'vitest';
import { seededRandom } from '../math/random.ts';
import { bootstrapIntervals, bootstrapWeight, scoresOf, signFlipTest } from './metrics.ts';
import { createNetwork, lossOf, zerosLike } from './network.ts';

const shapes = ['tanh', 'sigmoid', 'relu'].flatMap((activation) =>
  ['number', 'odds', 'classes'].map((output) => ({ activation, output })),
);

test.each(shapes)('backpropagation agrees with finite differences: $activation, $output', (shape) => {
  const random = seededRandom(3);
  const network = createNetwork([3, 4, 3, shape.output === 'classes' ? 3 : 1], shape, 1);
  const units = network.layers.flat();
  for (const unit of units) unit[unit.length - 1] = random();
  const data = {
    inputs: [0, 1, 2, 3].map(() => Float64Array.from([0, 1, 2], () => random() - 0.5)),
    targets: [0, 1, 1, 0],
    weights: [1, 2, 0.5, 1],
  };
  const gradients = zerosLike(network);
  lossOf(network, data, [0, 1, 2, 3], gradients);
  for (const [index, unit] of units.entries()) {
    for (const [at, weight] of unit.entries()) {
      const [above, below] = [1e-6, -1e-6, 0].map((step) => {
        unit[at] = weight + step;
        return lossOf(network, data, [0, 1, 2, 3]);
      });
      expect(gradients.flat()[index][at]).toBeCloseTo((above - below) / 2e-6, 6);
    }
  }
});

test('scores of a confusion matrix, worked out on paper', () => {
  const { classes, accuracy, macroF1 } = scoresOf([
    [3, 1],
    [2, 4],
  ]);
  expect(classes[0]).toEqual({ precision: 0.6, recall: 0.75, f1: 6 / 9, support: 4 });
  expect([accuracy, macroF1]).toEqual([0.7, (6 / 9 + 8 / 11) / 2]);
});

test('the sign-flip test counts patterns exactly', () => {
  expect(signFlipTest([1, 2, 3, 4, 5])).toBe(2 / 32);
  // The sums are ±6, ±4, ±2, 0 and 0.
  expect(signFlipTest([-1, 2, 3])).toBe(4 / 8);
});

test('the Bayesian bootstrap of 80 in 100 follows Beta(80, 20)', () => {
  const draw = (random) => [1 / (1 + bootstrapWeight(20, random) / bootstrapWeight(80, random))];
  expect(bootstrapIntervals(draw, 20000, 1)[0]).toEqual([expect.closeTo(0.717, 2), expect.closeTo(0.872, 2)]);
});
