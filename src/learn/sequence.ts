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
  /** Nor is one that trails by this much, in log odds, on the evidence of the single items around it. */
  hopeless: number;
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

export const isAllowed = ({ mayFollow }: Design, before: number, label: number): boolean =>
  mayFollow?.(before === START ? 0 : before, label) ?? true;

/** Where the weights start that a trait gives to the labels. */
export const slotOf = (trait: number, role: number, tableLength: number): number =>
  mix(trait + Math.imul(role + 1, 0x632be5ab)) & (tableLength - MAX_LABELS - 1);

/** A combination is a seed, a factor for the setting, and how far each of three keys lies from a place's first. */
export const COMBINATION_SIZE = 5;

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
  const names = [...keys, ...runKeys];
  return Int32Array.from(
    combinations.flatMap((combination) => {
      const parts = Array.from(
        combination.matchAll(/([a-z:]+)(-?\d)/gi),
        ([, key, distance]) => Number(distance) * names.length + names.indexOf(key),
      );
      const setting = combination.includes('setting') ? 0x3c6ef372 : 0;
      return [hashText(combination), setting, ...[0, 1, 2].map((part) => parts[part] ?? parts[0])];
    }),
  );
}

/** The trait that a combination makes at one place. `keys` holds each place's keys in a row, and `first` is this place's. */
export const combinedTrait = (
  combinations: Int32Array,
  at: number,
  keys: Int32Array,
  first: number,
  setting: number,
): number =>
  (combinations[at] +
    Math.imul(combinations[at + 1], setting) +
    keys[first + combinations[at + 2]] +
    Math.imul(keys[first + combinations[at + 3]], 0x2c1b3c6d) +
    Math.imul(keys[first + combinations[at + 4]], 0x297a2d38)) |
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
