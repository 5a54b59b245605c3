// Trains the weights of a Labeller by FTRL (McMahan and others, 2013), which leaves most of them at zero.
import { withRoom } from '../base/arrays.ts';
import { seededRandom, shuffle } from '../math/random.ts';
import {
  AFTER,
  COMBINATION_SIZE,
  combinedTrait,
  compileCombinations,
  type Design,
  isAllowed,
  keyCountOf,
  likelyLabels,
  MAX_LABELS,
  REACH,
  runKeyFiller,
  type SequenceModel,
  START,
  STEP,
  slotOf,
} from './sequence.ts';

export interface Lesson {
  /** Each item's traits. Items that are alike should share one array. */
  items: number[][];
  /** -1 where any label will do. */
  labels: number[];
  setting: number;
}

export interface Schedule {
  /** The table has 2 to this power of slots. */
  bits: number;
  rounds: number;
  rate: number;
  /** How much evidence a weight needs to leave zero. */
  sparseness: number;
  /** The share of the traits that is hidden at each step, so that the others learn to do without them. */
  dropout: number;
  /** Log odds that are added to the first label at the end, to trade one kind of error for the other. */
  caution?: number;
}

/** The priors are kept vague, since a label that they rule out is lost. */
const PRIOR_SCHEDULE = { bits: 16, rounds: 1, rate: 0.05, sparseness: 1, dropout: 0.3 };
/** Gradients below this change nothing that would outlast rounding. */
const NEGLIGIBLE = 0.002;
/** How likely a forbidden pair of labels is. It is not zero, since pruning may leave no other. */
const FORBIDDEN = 1e-9;

class Weights {
  readonly values: Float32Array;
  private readonly sums: Float32Array;
  private readonly squares: Float32Array;
  private readonly totals: Float32Array;
  private remembered = 0;
  private readonly schedule: Schedule;

  constructor(schedule: Schedule) {
    this.schedule = schedule;
    [this.values, this.sums, this.squares, this.totals] = [0, 1, 2, 3].map(
      () => new Float32Array(2 ** schedule.bits + MAX_LABELS),
    );
  }

  descend(at: number, gradient: number): void {
    const { values, sums, squares } = this;
    const { rate, sparseness } = this.schedule;
    const before = Math.sqrt(squares[at]);
    squares[at] += gradient * gradient;
    const after = Math.sqrt(squares[at]);
    sums[at] += gradient - ((after - before) / rate) * values[at];
    const excess = Math.abs(sums[at]) - sparseness;
    values[at] = excess > 0 ? (-Math.sign(sums[at]) * excess * rate) / (1 + after) : 0;
  }

  /** Adds the present weights to the average, which is steadier than any one of them. */
  remember(): void {
    for (let at = 0; at < this.totals.length; at++) this.totals[at] += this.values[at];
    this.remembered++;
  }

  rounded(): Int8Array {
    const scale = (1 - this.schedule.dropout) / STEP / this.remembered;
    return Int8Array.from(this.totals, (value) => Math.max(-127, Math.min(127, Math.round(value * scale))));
  }
}

class Trainer {
  readonly weights: Weights;
  private readonly design: Design;
  private readonly dropout: number;
  private readonly random: () => number;
  private readonly combinations: Int32Array;
  private readonly transitionSlots: Int32Array;
  private readonly likely = new Map<number[], number[]>();
  private readonly priors: Int8Array;
  private readonly fillRunKeys: (keys: Int32Array, length: number) => void;
  private keys = new Int32Array(1024);

  constructor(design: Design, schedule: Schedule, random: () => number, priors: Int8Array = new Int8Array()) {
    this.priors = priors;
    this.design = design;
    this.fillRunKeys = runKeyFiller(design);
    this.dropout = schedule.dropout;
    this.random = random;
    this.weights = new Weights(schedule);
    this.combinations = compileCombinations(design);
    this.transitionSlots = new Int32Array(MAX_LABELS).map((_, label) =>
      slotOf(label, AFTER, this.weights.values.length),
    );
  }

  private keep(slots: number[], trait: number, role: number): void {
    if (this.random() >= this.dropout) slots.push(slotOf(trait, role, this.weights.values.length));
  }

  /** For each of the labels, e to the power of its score, as a share of all. */
  private shares(slots: number[], labels: number[]): number[] {
    const { values } = this.weights;
    const scores = labels.map((label) => {
      let score = 0;
      for (const slot of slots) score += values[slot + label];
      return score;
    });
    const highest = Math.max(...scores);
    return normalised(scores.map((score) => Math.exp(score - highest) + 1e-20));
  }

  private correct(slots: number[], labels: number[], chances: number[], right: number): void {
    labels.forEach((label, index) => {
      const gradient = chances[index] - Number(label === right);
      if (Math.abs(gradient) > NEGLIGIBLE) for (const slot of slots) this.weights.descend(slot + label, gradient);
    });
  }

  /** Learns which labels an item can have, whatever stands around it. */
  learnAlone({ items, labels }: Lesson): void {
    const all = [...this.design.labels.keys()];
    items.forEach((traits, at) => {
      if (labels[at] < 0) return;
      const slots: number[] = [];
      for (const trait of traits) this.keep(slots, trait, REACH);
      this.correct(slots, all, this.shares(slots, all), labels[at]);
    });
  }

  private labelsToTry(traits: number[], right: number): number[] {
    let labels = this.likely.get(traits);
    if (!labels) {
      const bits = likelyLabels(this.design, this.priors, traits);
      labels = [...this.design.labels.keys()].filter((label) => bits & (1 << label));
      this.likely.set(traits, labels);
    }
    return right < 0 || labels.includes(right) ? labels : [...labels, right];
  }

  private slotsAt({ items, setting }: Lesson, at: number): number[] {
    const { keys, combinations } = this;
    const [slots, keyCount] = [[] as number[], keyCountOf(this.design)];
    for (const trait of items[at]) this.keep(slots, trait, REACH);
    for (let role = 0; role <= 2 * REACH; role++)
      for (let key = 0; role !== REACH && key < this.design.keys.length; key++)
        this.keep(slots, keys[(at + role) * keyCount + key], role);
    for (let index = 0; index < combinations.length; index += COMBINATION_SIZE)
      this.keep(slots, combinedTrait(combinations, index, keys, (REACH + at) * keyCount, setting), REACH);
    return slots;
  }

  /** One step down the gradient of a sequence's likelihood, by the forward and backward sums. */
  learnSequence(lesson: Lesson): void {
    const { items, labels: right } = lesson;
    const { weights, transitionSlots } = this;
    const keyCount = keyCountOf(this.design);
    const size = (items.length + 2 * REACH) * keyCount;
    this.keys = withRoom(this.keys, size).fill(0, 0, size);
    items.forEach((traits, at) => {
      for (let key = 0; key < this.design.keys.length; key++) this.keys[(REACH + at) * keyCount + key] = traits[key];
    });
    this.fillRunKeys(this.keys, items.length);
    const tried = items.map((traits, at) => this.labelsToTry(traits, right[at]));
    const slots = tried.map((labels, at) => (labels.length > 1 ? this.slotsAt(lesson, at) : []));
    // For each place, label and label before, how well the two go together there.
    const links = tried.map((labels, at) =>
      this.shares(slots[at], labels).map((share, index) =>
        (tried[at - 1] ?? [START]).map((before) =>
          isAllowed(this.design, before, labels[index])
            ? share * Math.exp((1 - this.dropout) * weights.values[transitionSlots[before] + labels[index]])
            : share * FORBIDDEN,
        ),
      ),
    );
    const forward = [[1]];
    for (const [at, rows] of links.entries())
      forward.push(
        normalised(rows.map((row) => row.reduce((sum, link, before) => sum + link * forward[at][before], 0))),
      );
    let backward = tried[items.length - 1].map((label): number => (isAllowed(this.design, label, 0) ? 1 : FORBIDDEN));
    for (let at = items.length - 1; at >= 0; at--) {
      const [after, labelsBefore] = [backward, tried[at - 1] ?? [START]];
      const chances = normalised(forward[at + 1].map((share, index) => share * after[index]));
      backward = labelsBefore.map((_, before) =>
        links[at].reduce((sum, row, index) => sum + row[before] * after[index], 0),
      );
      const total = backward.reduce((sum, share, before) => sum + share * forward[at][before], 0);
      backward = normalised(backward);
      if (right[at] < 0) continue;
      this.correct(slots[at], tried[at], chances, right[at]);
      const rightBefore = at === 0 ? START : right[at - 1];
      if (rightBefore < 0) continue;
      labelsBefore.forEach((label, before) => {
        const pairs = links[at].map((row, index) => (forward[at][before] * row[before] * after[index]) / total);
        this.correct([transitionSlots[label]], tried[at], pairs, label === rightBefore ? right[at] : -1);
      });
    }
  }
}

function normalised(shares: number[]): number[] {
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share) => share / total);
}

/** `lessonsOf` gives each round's lessons, so that a large set can be spread over the rounds. */
export function trainSequence(
  design: Design,
  lessonsOf: (round: number) => Lesson[],
  schedule: Schedule,
): SequenceModel {
  const random = seededRandom(1);
  const inAnyOrder = (round: number): Lesson[] =>
    shuffle(
      lessonsOf(round).filter(({ items }) => items.length > 0),
      random,
    );
  const alone = new Trainer(design, { ...schedule, ...PRIOR_SCHEDULE }, random);
  for (let round = 0; round < PRIOR_SCHEDULE.rounds; round++)
    for (const lesson of inAnyOrder(round)) alone.learnAlone(lesson);
  alone.weights.remember();
  const priors = alone.weights.rounded();
  const trainer = new Trainer(design, schedule, random, priors);
  for (let round = 0; round < schedule.rounds; round++) {
    for (const [index, lesson] of inAnyOrder(round).entries()) {
      trainer.learnSequence(lesson);
      if (2 * round >= schedule.rounds && index % 2000 === 0) trainer.weights.remember();
    }
  }
  trainer.weights.remember();
  const weights = trainer.weights.rounded();
  for (const before of [START, ...design.labels.keys()])
    weights[slotOf(before, AFTER, weights.length)] += Math.round((schedule.caution ?? 0) / STEP);
  return { priors, weights };
}
