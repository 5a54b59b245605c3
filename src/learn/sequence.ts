// Labels for a sequence of items, from a linear-chain conditional random field whose weights are found by hashing.
// It is fast because all that depends on one item is added up once, and because an item is tried only with its likely labels.
import { withRoom } from '../base/arrays.ts';
import { hashText, mix } from '../math/random.ts';

/** What a model looks at. An item is a list of hashed traits, of which the first are its keys. */
export interface Design {
  labels: readonly string[];
  /** The traits that neighbours see too. */
  keys: readonly string[];
  /**
   * Items in a row whose last key is odd form a run, such as a compound noun. Each of these is a further key, which they
   * all take from the item `before` or `after` the run, or from its `first` or `last`: `word:last`.
   */
  runKeys: readonly string[];
  /** Up to three keys that count together, each with its distance, as in `word-1 word0`. `setting` is the whole sequence's. */
  combinations: readonly string[];
  /** A label that is less likely than this, next to an item's likeliest, is not tried. */
  leastOdds: number;
  /** If some labels cannot stand together. The ends of a sequence count as the first label. */
  mayFollow?(before: number, label: number): boolean;
}

export interface SequenceModel {
  /** What an item's own traits say of its label, which decides the labels to try. */
  priors: Int8Array;
  weights: Int8Array;
}

/** A weight is a whole number of these. */
export const STEP = 1 / 12;
export const REACH = 2;
/** Besides a distance plus REACH, a trait may have this role, which is that of the label before. */
export const AFTER = 2 * REACH + 1;
/** A table of weights has a power of two of slots, and this many more for the last slot's labels. */
export const MAX_LABELS = 24;
/** The label that stands before a sequence. */
export const START = MAX_LABELS - 1;
const FORBIDDEN = -2000;

export const isAllowed = ({ mayFollow }: Design, before: number, label: number): boolean =>
  mayFollow?.(before === START ? 0 : before, label) ?? true;

/** Where the weights start that a trait gives to the labels. */
export const slotOf = (trait: number, role: number, tableLength: number): number =>
  mix(trait + Math.imul(role + 1, 0x632be5ab)) & (tableLength - MAX_LABELS - 1);

/** A combination is a seed, a factor for the setting, and three pairs of a distance and a key. */
export const COMBINATION_SIZE = 8;

export const keyCountOf = ({ keys, runKeys }: Design): number => keys.length + runKeys.length;
const PLACES = ['before', 'first', 'last', 'after'];

/** Returns a function that fills in the run keys of a sequence's places, whose own keys are there. */
export function runKeyFiller(design: Design): (keys: Int32Array, length: number) => void {
  const [width, own] = [keyCountOf(design), design.keys.length];
  const sources = Int32Array.from(design.runKeys, (name) => design.keys.indexOf(name.split(':')[0]));
  const places = Int32Array.from(design.runKeys, (name) => PLACES.indexOf(name.split(':')[1]));
  return (keys, length) => {
    for (let first = REACH, end = REACH; first < REACH + length; first = end) {
      while (end < REACH + length && (keys[end * width + own - 1] & 1) === 1) end++;
      const isRun = end > first;
      if (!isRun) end++;
      for (let key = 0; key < sources.length; key++) {
        const source = places[key] + (places[key] < 2 ? first - 1 : end - 3);
        const value = isRun ? keys[source * width + sources[key]] : 0;
        for (let at = first; at < end; at++) keys[at * width + own + key] = value;
      }
    }
  };
}

export function compileCombinations({ keys, runKeys, combinations }: Design): Int32Array {
  return Int32Array.from(
    combinations.flatMap((combination) => {
      const parts = Array.from(combination.matchAll(/([a-z:]+)(-?\d)/gi), ([, key, distance]) => [
        Number(distance),
        [...keys, ...runKeys].indexOf(key),
      ]);
      const setting = combination.includes('setting') ? 0x3c6ef372 : 0;
      return [hashText(combination), setting, ...[0, 1, 2].flatMap((part) => parts[part] ?? parts[0])];
    }),
  );
}

/** The trait that a combination makes at one place. `keys` holds each place's keys in a row, and `first` is this place's. */
export const combinedTrait = (
  combinations: Int32Array,
  at: number,
  keys: Int32Array,
  first: number,
  keyCount: number,
  setting: number,
): number =>
  (combinations[at] +
    Math.imul(combinations[at + 1], setting) +
    keys[first + Math.imul(combinations[at + 2], keyCount) + combinations[at + 3]] +
    Math.imul(keys[first + Math.imul(combinations[at + 4], keyCount) + combinations[at + 5]], 0x2c1b3c6d) +
    Math.imul(keys[first + Math.imul(combinations[at + 6], keyCount) + combinations[at + 7]], 0x297a2d38)) |
  0;

const odds = new Int32Array(MAX_LABELS);

/** A bit for each label that is worth trying on an item, by its own traits alone. */
export function likelyLabels({ labels, leastOdds }: Design, priors: Int8Array, traits: number[]): number {
  odds.fill(0);
  for (const trait of traits) {
    const slot = slotOf(trait, REACH, priors.length);
    for (let label = 0; label < labels.length; label++) odds[label] += priors[slot + label];
  }
  let best = odds[0];
  for (let label = 1; label < labels.length; label++) best = Math.max(best, odds[label]);
  const least = best + Math.log(leastOdds) / STEP;
  let likely = 0;
  for (let label = 0; label < labels.length; label++) if (odds[label] >= least) likely |= 1 << label;
  return likely;
}

const WINDOW = 2 * REACH + 1;
/** A longer sequence is labelled in pieces. */
const MAX_LENGTH = 1024;
const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Finds the best labels. Items are known by number, and `traitsOf` is asked about each only once. */
export class Labeller {
  private readonly design: Design;
  private readonly priors: Int8Array;
  private readonly weights: Int8Array;
  private readonly traitsOf: (item: number) => number[];
  private readonly combinations: Int32Array;
  /** By label and the label after it. The last row is for the start. */
  private readonly transitions: Int16Array;

  /** Each item that has been met has a row in these three. Row 0 is for what lies beyond the ends. */
  private rowOfItem = new Int32Array(1024);
  private rowCount = 0;
  private likely = new Int32Array(256);
  private keys = new Int32Array(256);
  /** What an item gives to each label of itself and of each neighbour. */
  private scores = new Int16Array(256);

  private readonly rows = new Int32Array(MAX_LENGTH + 2 * REACH);
  private readonly rowKeys: Int32Array;
  private readonly fillRunKeys: (keys: Int32Array, length: number) => void;
  private readonly slots: Int32Array;
  private readonly best = new Int32Array(2 * MAX_LABELS);
  private readonly previous = new Uint8Array(MAX_LENGTH * MAX_LABELS);
  private found = new Uint8Array(MAX_LENGTH);

  constructor(design: Design, { priors, weights }: SequenceModel, traitsOf: (item: number) => number[]) {
    this.design = design;
    this.priors = priors;
    this.weights = weights;
    this.traitsOf = traitsOf;
    this.combinations = compileCombinations(design);
    this.slots = new Int32Array(design.combinations.length);
    this.rowKeys = new Int32Array(this.rows.length * keyCountOf(design));
    this.fillRunKeys = runKeyFiller(design);
    this.transitions = Int16Array.from({ length: MAX_LABELS * MAX_LABELS }, (_, at) => {
      const [before, label] = [Math.floor(at / MAX_LABELS), at % MAX_LABELS];
      return isAllowed(design, before, label) ? weights[slotOf(before, AFTER, weights.length) + label] : FORBIDDEN;
    });
    this.addRow(design.keys.map(() => 0));
  }

  /** The labels of the items from `from` to before `to`, valid until the next call. */
  label(items: Int32Array | Uint32Array, from: number, to: number, setting: number): Uint8Array {
    this.found = withRoom(this.found, to - from);
    for (let start = from; start < to; start += MAX_LENGTH) {
      const length = Math.min(MAX_LENGTH, to - start);
      this.fillRows(items, start, length);
      let label = this.search(length, setting);
      for (let at = length - 1; at >= 0; at--) {
        this.found[start - from + at] = label;
        label = this.previous[at * MAX_LABELS + label];
      }
    }
    return this.found;
  }

  private fillRows(items: Int32Array | Uint32Array, start: number, length: number): void {
    const [keyCount, width] = [this.design.keys.length, keyCountOf(this.design)];
    const { rows, rowKeys } = this;
    for (let at = 0; at < length + REACH; at++) {
      const row = at < length ? this.rowOf(items[start + at]) : 0;
      const { keys } = this;
      rows[REACH + at] = row;
      for (let key = 0; key < keyCount; key++) rowKeys[(REACH + at) * width + key] = keys[row * keyCount + key];
    }
    if (width > keyCount) this.fillRunKeys(rowKeys, length);
  }

  private rowOf(item: number): number {
    if (item >= this.rowOfItem.length) this.rowOfItem = withRoom(this.rowOfItem, item + 1);
    if (this.rowOfItem[item] === 0) this.rowOfItem[item] = this.addRow(this.traitsOf(item));
    return this.rowOfItem[item];
  }

  private addRow(traits: number[]): number {
    const { weights, design } = this;
    const [row, keyCount, labelCount] = [this.rowCount++, design.keys.length, design.labels.length];
    this.likely = withRoom(this.likely, this.rowCount);
    this.keys = withRoom(this.keys, this.rowCount * keyCount);
    this.scores = withRoom(this.scores, this.rowCount * WINDOW * labelCount);
    const { scores } = this;
    this.likely[row] = likelyLabels(design, this.priors, traits);
    for (let key = 0; key < keyCount; key++) this.keys[row * keyCount + key] = traits[key];
    for (let role = 0; role < WINDOW; role++) {
      const first = (row * WINDOW + role) * labelCount;
      for (let trait = 0; trait < (role === REACH ? traits.length : keyCount); trait++) {
        const slot = slotOf(traits[trait], role, weights.length);
        for (let label = 0; label < labelCount; label++) scores[first + label] += weights[slot + label];
      }
    }
    return row;
  }

  /** Viterbi's search. It returns the last label, from which `previous` leads back. */
  private search(length: number, setting: number): number {
    const { best, previous, transitions, likely, rows } = this;
    let before = 1 << START;
    let side = 0;
    let winner = 0;
    best[START] = 0;
    for (let at = 0; at < length; at++) {
      const here = likely[rows[REACH + at]];
      const hasChoice = (here & (here - 1)) !== 0;
      if (hasChoice) this.findSlots(at, setting);
      let highest = -0x3fffffff;
      for (let labels = here; labels !== 0; labels &= labels - 1) {
        const label = lowestBit(labels);
        let score = -0x3fffffff;
        for (let others = before; others !== 0; others &= others - 1) {
          const other = lowestBit(others);
          const through = best[side + other] + transitions[other * MAX_LABELS + label];
          if (through <= score) continue;
          score = through;
          previous[at * MAX_LABELS + label] = other;
        }
        if (hasChoice) score += this.scoreOf(at, label);
        best[MAX_LABELS - side + label] = score;
        if (at === length - 1 && transitions[label * MAX_LABELS] === FORBIDDEN) score += FORBIDDEN;
        if (score <= highest) continue;
        highest = score;
        winner = label;
      }
      before = here;
      side = MAX_LABELS - side;
    }
    return winner;
  }

  private findSlots(at: number, setting: number): void {
    const { slots, combinations, rowKeys, weights } = this;
    const keyCount = keyCountOf(this.design);
    for (let index = 0; index < slots.length; index++) {
      const first = (REACH + at) * keyCount;
      const trait = combinedTrait(combinations, index * COMBINATION_SIZE, rowKeys, first, keyCount, setting);
      slots[index] = slotOf(trait, REACH, weights.length);
    }
  }

  private scoreOf(at: number, label: number): number {
    const { slots, scores, rows, weights } = this;
    const labelCount = this.design.labels.length;
    let score = 0;
    for (let role = 0; role < WINDOW; role++) score += scores[(rows[at + role] * WINDOW + role) * labelCount + label];
    for (let index = 0; index < slots.length; index++) score += weights[slots[index] + label];
    return score;
  }
}
