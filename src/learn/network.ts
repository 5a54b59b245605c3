import { InputError } from '../base/errors.ts';
import { seededRandom, shuffle } from '../math/random.ts';
import type { Data } from './linear.ts';
import { sigmoid } from './logistic.ts';
import { say } from './messages.ts';

/** Each with its slope in terms of its own output, and its source text for exported models. */
export const ACTIVATIONS = {
  tanh: { apply: Math.tanh, slope: (output: number): number => 1 - output * output, source: 'Math.tanh(x)' },
  sigmoid: {
    apply: sigmoid,
    slope: (output: number): number => output * (1 - output),
    source: '1 / (1 + Math.exp(-x))',
  },
  relu: {
    apply: (x: number): number => Math.max(0, x),
    slope: (output: number): number => (output > 0 ? 1 : 0),
    source: 'Math.max(0, x)',
  },
};
export type Activation = keyof typeof ACTIVATIONS;

/** Layers of units; a unit is its weights and then its bias. The last layer gives scores, with no activation. */
export interface Network {
  layers: Float64Array[][];
  activation: Activation;
  /** What the scores mean: a number, the log odds of a second class, half of those, or one score for each class. */
  output: 'number' | 'odds' | 'tanh' | 'classes';
}

export function createNetwork(sizes: number[], shape: Omit<Network, 'layers'>, seed: number): Network {
  const random = seededRandom(seed);
  const layers = sizes
    .slice(1)
    .map((size, layer) =>
      Array.from({ length: size }, () =>
        new Float64Array(sizes[layer] + 1).map((_, at) =>
          at < sizes[layer] && sizes.length > 2 ? (2 * random() - 1) * Math.sqrt(3 / sizes[layer]) : 0,
        ),
      ),
    );
  return { ...shape, layers };
}

/** The input, and what each layer makes of it. */
export function forward({ layers, activation }: Network, input: ArrayLike<number>): ArrayLike<number>[] {
  const values = [input];
  layers.forEach((units, layer) => {
    const below = values[layer];
    values.push(
      units.map((unit) => {
        let sum = unit[below.length];
        for (let at = 0; at < below.length; at++) sum += unit[at] * below[at];
        return layer + 1 < layers.length ? ACTIVATIONS[activation].apply(sum) : sum;
      }),
    );
  });
  return values;
}

/** A number, or the probability of each class. */
function outputsOf({ output }: Network, scores: number[]): number[] {
  if (output === 'tanh') return [-1, 1].map((side) => (1 + side * Math.tanh(scores[0])) / 2);
  if (output !== 'classes') return output === 'number' ? scores : [sigmoid(-scores[0]), sigmoid(scores[0])];
  const powers = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const total = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / total);
}

export const predictWith = (network: Network, input: ArrayLike<number>): number[] =>
  outputsOf(network, forward(network, input).at(-1) as number[]);

/** The mean loss over some rows: half the squared error, or the log loss. Its gradient is added to `gradients` by backpropagation. */
export function lossOf(
  network: Network,
  { inputs, targets, weights, offsets }: Data,
  rows: number[],
  gradients?: Network['layers'],
): number {
  const { layers, activation, output } = network;
  let loss = 0;
  for (const row of rows) {
    const share = (weights?.[row] ?? 1) / rows.length;
    const values = forward(network, inputs[row]);
    const scores = values[layers.length] as number[];
    if (offsets) scores[0] += offsets[row];
    const outputs = outputsOf(network, scores);
    loss +=
      share * (output === 'number' ? (outputs[0] - targets[row]) ** 2 / 2 : -Math.log(outputs[targets[row]] + 1e-300));
    if (!gradients) continue;
    let errors =
      output === 'classes'
        ? outputs.map((value, label) => value - (label === targets[row] ? 1 : 0))
        : [(outputs.at(-1) as number) - targets[row]];
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      const below = values[layer];
      const passed = new Array<number>(below.length).fill(0);
      errors.forEach((error, unit) => {
        const [gradient, own] = [gradients[layer][unit], layers[layer][unit]];
        for (let at = 0; at < below.length; at++) {
          gradient[at] += share * error * below[at];
          passed[at] += error * own[at];
        }
        gradient[below.length] += share * error;
      });
      errors = layer > 0 ? passed.map((error, at) => error * ACTIVATIONS[activation].slope(below[at])) : [];
    }
  }
  return loss;
}

export const zerosLike = ({ layers }: Network): Network['layers'] =>
  layers.map((units) => units.map((unit) => new Float64Array(unit.length)));

export interface Training {
  epochs: number;
  rate: number;
  seed: number;
  /** The rows to learn from, and those that decide when to stop; with none of those it stops when the loss settles. */
  rows: number[];
  heldOut: number[];
  /** Plain gradient descent with momentum over all rows at once, instead of Adam over small batches. */
  isPlain?: boolean;
}

const BATCH = 32;
const PATIENCE = 25;

/** Trains in place and returns the loss after each epoch. With held-out rows, it ends with the best weights for them. */
export function trainNetwork(
  network: Network,
  data: Data,
  { epochs, rate, seed, rows, heldOut, isPlain }: Training,
): { loss: number; heldOutLoss?: number }[] {
  const random = seededRandom(seed);
  const gradients = zerosLike(network);
  const [units, slopes, means, squares] = [network.layers, gradients, zerosLike(network), zerosLike(network)].map(
    (layers) => layers.flat(),
  );
  const curve: ReturnType<typeof trainNetwork> = [];
  const firstLoss = lossOf(network, data, rows);
  let best = { loss: Infinity, epoch: 0, units };
  for (let epoch = 0, step = 0; epoch < epochs; epoch++) {
    const order = isPlain ? rows : shuffle([...rows], random);
    let [loss, steepest] = [0, 0];
    for (let first = 0, size = isPlain ? rows.length : BATCH; first < rows.length; first += size) {
      const batch = order.slice(first, first + size);
      loss += (lossOf(network, data, batch, gradients) * batch.length) / rows.length;
      step++;
      units.forEach((unit, index) => {
        const [slope, mean, square] = [slopes[index], means[index], squares[index]];
        for (let at = 0; at < unit.length; at++) {
          steepest = Math.max(steepest, Math.abs(slope[at]));
          mean[at] = isPlain ? 0.95 * mean[at] + slope[at] : 0.9 * mean[at] + 0.1 * slope[at];
          square[at] = 0.99 * square[at] + 0.01 * slope[at] ** 2;
          unit[at] -=
            rate *
            (isPlain ? mean[at] : mean[at] / (1 - 0.9 ** step) / (Math.sqrt(square[at] / (1 - 0.99 ** step)) + 1e-8));
          slope[at] = 0;
        }
      });
    }
    if (!(loss < 1e4 * (firstLoss + 1)) || !units.every((unit) => unit.every(Number.isFinite))) {
      throw new InputError(say('diverged', { epoch: epoch + 1, rate }));
    }
    const heldOutLoss = heldOut.length > 0 ? lossOf(network, data, heldOut) : undefined;
    curve.push({ loss, heldOutLoss });
    if (
      heldOutLoss === undefined
        ? steepest < 1e-10 || (!isPlain && loss < 1e-3 * firstLoss)
        : epoch - best.epoch > PATIENCE
    )
      break;
    if (heldOutLoss !== undefined && heldOutLoss < best.loss)
      best = { loss: heldOutLoss, epoch, units: units.map((unit) => unit.slice()) };
  }
  for (const [index, unit] of units.entries()) unit.set(best.units[index]);
  return curve;
}
