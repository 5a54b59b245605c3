// Finds the best labels. It is fast because what depends on one item is added up once, and because most labels are ruled out early.
import { withRoom } from '../base/arrays.ts';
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

const WINDOW = 2 * REACH + 1;
/** A longer sequence is labelled in pieces. */
const MAX_LENGTH = 1024;
const [FORBIDDEN, LOWEST] = [-2000, -0x3fffffff];
/** A score is kept with this added, so that 0 means that it has not been worked out. */
const KNOWN = 0x4000;

// The working arrays belong to the module, which lets the compiler treat them as bare addresses.
const rows = new Int32Array(MAX_LENGTH + 2 * REACH);
const own = new Int32Array(MAX_LABELS);
const slots = new Int32Array(256);
const best = new Int32Array(2 * MAX_LABELS);
const previous = new Uint8Array(MAX_LENGTH * MAX_LABELS);

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
const isSingle = (bits: number): boolean => (bits & (bits - 1)) === 0;

/** Items are known by number, and `traitsOf` is asked about each only once. */
export class Labeller {
  private readonly design: Design;
  private readonly model: SequenceModel;
  private readonly traitsOf: (item: number) => number[];
  private readonly combinations: Int32Array;
  /** By label and the label after it. The last row is for the start. */
  private readonly transitions: Int16Array;
  private readonly fillRunKeys: (keys: Int32Array, length: number) => void;
  private readonly keyCount: number;
  private readonly width: number;
  private readonly labelCount: number;
  private readonly margin: number;

  /** Each item that has been met has a row in the next three. Row 0 is for what lies beyond the ends. */
  private rowOfItem = new Int32Array(1024);
  private rowCount = 0;
  private likely = new Int32Array(256);
  private keys = new Int32Array(256);
  /** What an item gives to each label of itself and of each neighbour. */
  private scores = new Int16Array(256);

  /** The keys of the present sequence's places, up to `keyed`. */
  private readonly rowKeys: Int32Array;
  private keyed = 0;
  private found = new Uint8Array(MAX_LENGTH);

  constructor(design: Design, model: SequenceModel, traitsOf: (item: number) => number[]) {
    const { weights } = model;
    this.design = design;
    this.model = model;
    this.traitsOf = traitsOf;
    this.combinations = compileCombinations(design);
    this.fillRunKeys = runKeyFiller(design);
    this.keyCount = design.keys.length;
    this.width = keyCountOf(design);
    this.labelCount = design.labels.length;
    this.margin = Math.round(design.hopeless / STEP);
    this.rowKeys = new Int32Array(rows.length * this.width);
    this.transitions = Int16Array.from({ length: MAX_LABELS * MAX_LABELS }, (_, at) => {
      const [before, label] = [Math.floor(at / MAX_LABELS), at % MAX_LABELS];
      return isAllowed(design, before, label) ? weights[slotOf(before, AFTER, weights.length) + label] : FORBIDDEN;
    });
    this.addRow(design.keys.map(() => 0));
  }

  /** The labels of the items from `from` to before `to`, valid until the next call. */
  label(items: Int32Array | Uint32Array, from: number, to: number, setting: number): Uint8Array {
    if (to - from > this.found.length) this.found = withRoom(this.found, to - from);
    for (let start = from; start < to; start += MAX_LENGTH) {
      const length = Math.min(MAX_LENGTH, to - start);
      for (let at = 0; at < length + REACH; at++) rows[REACH + at] = at < length ? this.rowOf(items[start + at]) : 0;
      this.keyed = 0;
      let label = this.search(length, setting);
      for (let at = length - 1; at >= 0; at--) {
        this.found[start - from + at] = label;
        label = previous[at * MAX_LABELS + label];
      }
    }
    return this.found;
  }

  private rowOf(item: number): number {
    if (item >= this.rowOfItem.length) this.rowOfItem = withRoom(this.rowOfItem, item + 1);
    if (this.rowOfItem[item] === 0) this.rowOfItem[item] = this.addRow(this.traitsOf(item));
    return this.rowOfItem[item];
  }

  private addRow(traits: number[]): number {
    const {
      keyCount,
      labelCount,
      model: { priors, weights },
    } = this;
    const [row, likely] = [this.rowCount++, likelyLabels(this.design, priors, traits)];
    this.likely = withRoom(this.likely, this.rowCount);
    this.keys = withRoom(this.keys, this.rowCount * keyCount);
    this.scores = withRoom(this.scores, this.rowCount * WINDOW * labelCount);
    const [{ scores, keys }, first] = [this, (row * WINDOW + REACH) * labelCount];
    this.likely[row] = likely;
    for (let key = 0; key < keyCount; key++) keys[row * keyCount + key] = traits[key];
    scores.fill(KNOWN, first, first + labelCount);
    for (let trait = 0; trait < traits.length && !isSingle(likely); trait++) {
      const slot = slotOf(traits[trait], REACH, weights.length);
      for (let labels = likely; labels !== 0; labels &= labels - 1)
        scores[first + lowestBit(labels)] += weights[slot + lowestBit(labels)];
    }
    return row;
  }

  /** What an item gives to a label of its neighbour. Most words are rare, so it is worked out only when it is asked for. */
  private workOut(row: number, role: number, label: number): number {
    const {
      keys,
      keyCount,
      model: { weights },
    } = this;
    let score = KNOWN;
    for (let key = 0; key < keyCount; key++)
      score += weights[slotOf(keys[row * keyCount + key], role, weights.length) + label];
    this.scores[(row * WINDOW + role) * this.labelCount + label] = score;
    return score;
  }

  /** Fills `own` with what the single items around a place give to some labels, and returns those that are not hopeless. */
  private scoreSingly(at: number, tried: number): number {
    const { scores, labelCount } = this;
    let highest = LOWEST;
    for (let labels = tried; labels !== 0; labels &= labels - 1) {
      const label = lowestBit(labels);
      let score = -WINDOW * KNOWN;
      for (let role = 0; role < WINDOW; role++)
        score +=
          scores[(rows[at + role] * WINDOW + role) * labelCount + label] || this.workOut(rows[at + role], role, label);
      own[label] = score;
      if (score > highest) highest = score;
    }
    let kept = tried;
    for (let labels = tried; labels !== 0; labels &= labels - 1)
      if (own[lowestBit(labels)] < highest - this.margin) kept ^= labels & -labels;
    return kept;
  }

  private fillKeys(at: number, length: number): void {
    const { rowKeys, keys, keyCount, width } = this;
    // A run may reach anywhere, so with run keys all the places are filled at once.
    const from = width > keyCount ? this.keyed : Math.max(at, this.keyed);
    const to = width > keyCount ? length + 2 * REACH : at + WINDOW;
    for (let place = from; place < to; place++)
      for (let key = 0; key < keyCount; key++) rowKeys[place * width + key] = keys[rows[place] * keyCount + key];
    if (width > keyCount && from < to) this.fillRunKeys(rowKeys, length);
    this.keyed = to;
  }

  private addCombinations(at: number, tried: number, setting: number): void {
    const {
      combinations,
      rowKeys,
      width,
      model: { weights },
    } = this;
    const first = (REACH + at) * width;
    const size = weights.length;
    let count = 0;
    // All the slots come first, so that the processor can fetch their weights side by side.
    for (let index = 0; index < combinations.length; index += COMBINATION_SIZE)
      slots[count++] = slotOf(combinedTrait(combinations, index, rowKeys, first, setting), REACH, size);
    for (let labels = tried; labels !== 0; labels &= labels - 1) {
      const label = lowestBit(labels);
      let score = own[label];
      for (let slot = 0; slot < count; slot++) score = (score + weights[slots[slot] + label]) | 0;
      own[label] = score;
    }
  }

  /** Viterbi's search. It returns the last label, from which `previous` leads back. */
  private search(length: number, setting: number): number {
    const { transitions, likely } = this;
    let before = 1 << START;
    let side = 0;
    let winner = 0;
    best[START] = 0;
    for (let at = 0; at < length; at++) {
      let here = likely[rows[REACH + at]];
      if (!isSingle(here)) here = this.scoreSingly(at, here);
      if (isSingle(here) && isSingle(before)) {
        // There is no choice, and what follows needs only differences of scores.
        winner = lowestBit(here);
        previous[at * MAX_LABELS + winner] = lowestBit(before);
        best[side + winner] = 0;
        before = here;
        continue;
      }
      if (isSingle(here)) own[lowestBit(here)] = 0;
      else {
        this.fillKeys(at, length);
        this.addCombinations(at, here, setting);
      }
      let highest = LOWEST;
      for (let labels = here; labels !== 0; labels &= labels - 1) {
        const label = lowestBit(labels);
        let score = LOWEST;
        for (let others = before; others !== 0; others &= others - 1) {
          const other = lowestBit(others);
          const through = best[side + other] + transitions[other * MAX_LABELS + label];
          if (through <= score) continue;
          score = through;
          previous[at * MAX_LABELS + label] = other;
        }
        score += own[label];
        if (at === length - 1 && transitions[label * MAX_LABELS] === FORBIDDEN) score += FORBIDDEN;
        best[MAX_LABELS - side + label] = score;
        if (score <= highest) continue;
        highest = score;
        winner = label;
      }
      before = here;
      side = MAX_LABELS - side;
    }
    return winner;
  }
}
