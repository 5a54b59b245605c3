import { resolveOptions, SEED, type ValuesOf } from '../base/options.ts';
import { type LinearFit, linearValue, logisticWithPrior } from '../learn/linear.ts';
import { sigmoid } from '../learn/logistic.ts';
import { createNetwork, forward, type Network, trainNetwork } from '../learn/network.ts';
import { seededRandom } from '../math/random.ts';
import { type Format, openContainer, packContainer } from '../store/container.ts';
import { type Facts, fsrsRecall, INPUT_COUNT, logit, type Target } from './history.ts';
import { say } from './messages.ts';

export const RECALL_OPTIONS = { seed: SEED };

/**
 * The log odds of recall are a line over three terms that fall with time and the card's facts, plus a network's correction.
 * The network never sees the time, and the three terms have no negative weight, so recall never rises as time passes.
 */
export interface RecallModel {
  line: LinearFit;
  network?: Network;
}

/** FSRS's curve; the activation that every right answer leaves, fading by a power law; and time alone. */
const timeTerms = ({ stability, practice }: Facts, days: number): number[] => [
  logit(fsrsRecall(days, stability)) - 2,
  Math.log(practice.reduce((activation, before) => activation + (0.01 + before + days) ** -0.7, 0.05)),
  1 - Math.log(0.05 + days) / 2,
];
const termsOf = (facts: Facts, days: number): number[] => [...timeTerms(facts, days), ...facts.inputs];

/** With no history, this is the model: FSRS, moved by how the learner has been doing against it. */
const PRIOR: LinearFit = {
  intercept: 2,
  slopes: [0.6, 0.2, 0, 0.6, 0.3, 0.3, 0.15, ...new Array(INPUT_COUNT - 4).fill(0)],
  redundant: [],
};
/** About as many wrong answers as the prior is worth: for the intercept, and for each slope. */
const [INTERCEPT_STRENGTH, PRIOR_STRENGTH] = [2, 8];
const LEAST_TIME_SLOPES = [0.1, 0, 0];
/** Older answers than these would add little, and still shape each card's facts. */
const MAX_TARGETS = 50_000;
const HIDDEN_UNITS = 8;
const MIN_WRONG_FOR_NETWORK = 150;
const MAX_ROWS_FOR_NETWORK = 6000;

export function scoreOf({ line, network }: RecallModel, facts: Facts): (days: number) => number {
  const correction = network ? (forward(network, facts.inputs).at(-1) as number[])[0] : 0;
  const fixed = linearValue(line, [0, 0, 0, ...facts.inputs]) + correction;
  return (days) =>
    sigmoid(timeTerms(facts, Math.max(0, days)).reduce((total, term, at) => total + line.slopes[at] * term, fixed));
}

function fitLine(targets: Target[]): LinearFit {
  const inputs = targets.map((target) => termsOf(target, target.days));
  const prior = { ...PRIOR, slopes: [...PRIOR.slopes] };
  const strengths = PRIOR.slopes.map(() => PRIOR_STRENGTH);
  for (;;) {
    const line = logisticWithPrior({ inputs, targets: targets.map(({ recalled }) => recalled) }, prior, [
      INTERCEPT_STRENGTH,
      ...strengths,
    ]);
    // A time slope that comes out too low is held at its least, and the rest are fitted again.
    const low = LEAST_TIME_SLOPES.findIndex((least, at) => line.slopes[at] < least && strengths[at] === PRIOR_STRENGTH);
    if (low < 0)
      return { ...line, slopes: line.slopes.map((slope, at) => Math.max(slope, LEAST_TIME_SLOPES[at] ?? slope)) };
    prior.slopes[low] = LEAST_TIME_SLOPES[low];
    strengths[low] = 1e9;
  }
}

export function fitTargets(all: Target[], given: Partial<ValuesOf<typeof RECALL_OPTIONS>> = {}): RecallModel {
  const { seed } = resolveOptions(RECALL_OPTIONS, given);
  const targets = all.slice(-MAX_TARGETS);
  const line = targets.length > 0 ? fitLine(targets) : PRIOR;
  const wrong = targets.filter(({ recalled }) => !recalled).length;
  if (wrong < MIN_WRONG_FOR_NETWORK) return { line };

  // Wrong answers are rare and tell the most, so right ones are thinned first. Weighting them back up keeps the odds true.
  const random = seededRandom(seed);
  const kept = [wrong, targets.length - wrong].map((count) => Math.min(1, MAX_ROWS_FOR_NETWORK / 2 / count));
  const rows = targets.flatMap(({ recalled }, row) => (random() < kept[recalled] ? [row] : []));
  const network = createNetwork([INPUT_COUNT, HIDDEN_UNITS, 1], { activation: 'tanh', output: 'odds' }, seed);
  network.layers[1][0].fill(0);
  trainNetwork(
    network,
    {
      inputs: targets.map(({ inputs }) => inputs),
      targets: targets.map(({ recalled }) => recalled),
      weights: targets.map(({ recalled }) => 1 / kept[recalled]),
      offsets: targets.map((target) => linearValue(line, termsOf(target, target.days))),
    },
    {
      epochs: 12,
      rate: 0.001,
      seed,
      rows: rows.filter((_, at) => at % 5 > 0),
      heldOut: rows.filter((_, at) => at % 5 === 0),
    },
  );
  return { line, network };
}

const FORMAT: Format = { kind: 'recall model', version: 1 };

export function packRecallModel({ line, network }: RecallModel): Uint8Array {
  const layers = network?.layers.map((units) => units.map((unit) => [...unit]));
  return packContainer(FORMAT, { meta: { line, layers }, sections: {} });
}

export function openRecallModel(bytes: Uint8Array, name = say('theModel')): RecallModel {
  const { line, layers } = openContainer<{ line: LinearFit; layers?: number[][][] }, object>(FORMAT, bytes, name).meta;
  return {
    line,
    network: layers && {
      layers: layers.map((units) => units.map((unit) => Float64Array.from(unit))),
      activation: 'tanh',
      output: 'odds',
    },
  };
}
