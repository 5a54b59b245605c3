import { concatenate, withRoom } from '../base/arrays.ts';
import { memo } from '../base/memo.ts';
import { transpose } from '../math/sparse.ts';
import { type Batch, type Context, startsOf } from './batch.ts';

/** Which feature each type is, such as which word, or -1. */
export interface Features {
  ids: Int32Array;
  count: number;
}

/** Units, such as documents or sentences, by features. A unit's entries are from its start to the next one's. */
export interface CountMatrix {
  unitCount: number;
  featureCount: number;
  starts: Uint32Array;
  features: Uint32Array;
  counts: Uint32Array;
}

const matrices = memo<Int32Array, CountMatrix>();

/** `features` must have been made for this batch. Analyses that share them share the matrix. */
export function countMatrix(batch: Batch, unit: Context, { ids, count: featureCount }: Features): CountMatrix {
  return matrices(ids, unit, () => {
    const { tokens } = batch;
    const bounds = startsOf(batch, unit);
    const starts = new Uint32Array(bounds.length);
    /** Each feature's latest entry. */
    const entries = new Int32Array(featureCount).fill(-1);
    let [features, counts, size] = [new Uint32Array(1024), new Uint32Array(1024), 0];
    for (let row = 0; row + 1 < bounds.length; row++) {
      const [first, end] = [size, bounds[row + 1]];
      const room = size + Math.min(featureCount, end - bounds[row]);
      if (room > features.length) [features, counts] = [withRoom(features, room), withRoom(counts, room)];
      for (let token = bounds[row]; token < end; token++) {
        const id = ids[tokens[token]];
        if (id < 0) continue;
        if (entries[id] < first) {
          entries[id] = size;
          features[size++] = id;
        }
        counts[entries[id]]++;
      }
      starts[row + 1] = size;
    }
    return {
      unitCount: bounds.length - 1,
      featureCount,
      starts,
      features: features.subarray(0, size),
      counts: counts.subarray(0, size),
    };
  });
}

/** In how many units each feature is. */
export function unitCounts({ features, featureCount }: CountMatrix): Uint32Array {
  const counts = new Uint32Array(featureCount);
  for (let entry = 0; entry < features.length; entry++) counts[features[entry]]++;
  return counts;
}

/** In how many units each two features are together, as a square. Its diagonal has each one's own units. */
export function sharedUnits({ unitCount, featureCount, starts, features }: CountMatrix): Uint32Array {
  const shared = new Uint32Array(featureCount * featureCount);
  for (let unit = 0; unit < unitCount; unit++)
    for (let one = starts[unit]; one < starts[unit + 1]; one++)
      for (let other = starts[unit]; other < starts[unit + 1]; other++)
        shared[features[one] * featureCount + features[other]]++;
  return shared;
}

/** Some units added up. The lists are sparse, since there may be as many groups as units. */
export interface GroupCounts {
  features: number[];
  counts: number[];
  /** In how many of the units each feature is, and the most uses that it has in any one. */
  unitCounts: number[];
  peaks: number[];
  total: number;
  /** Those that have any feature. */
  units: number;
}

/** A unit whose group is -1 is in none. */
export function groupUnits(
  { featureCount, starts, features, counts }: CountMatrix,
  groupOfUnit: Int32Array,
  groupCount: number,
): GroupCounts[] {
  const members = Array.from({ length: groupCount }, (): number[] => []);
  for (let unit = 0; unit < groupOfUnit.length; unit++)
    if (starts[unit + 1] > starts[unit]) members[groupOfUnit[unit]]?.push(unit);
  const places = new Int32Array(featureCount).fill(-1);
  return members.map((units) => {
    const group: GroupCounts = { features: [], counts: [], unitCounts: [], peaks: [], total: 0, units: units.length };
    for (const unit of units) {
      for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) {
        if (places[features[entry]] < 0) {
          places[features[entry]] = group.features.push(features[entry]) - 1;
          for (const column of [group.counts, group.unitCounts, group.peaks]) column.push(0);
        }
        const place = places[features[entry]];
        group.counts[place] += counts[entry];
        group.unitCounts[place]++;
        group.peaks[place] = Math.max(group.peaks[place], counts[entry]);
        group.total += counts[entry];
      }
    }
    for (const feature of group.features) places[feature] = -1;
    return group;
  });
}

export function featureTotals(groups: GroupCounts[], featureCount: number): Float64Array {
  const totals = new Float64Array(featureCount);
  for (const { features, counts } of groups)
    for (let place = 0; place < features.length; place++) totals[features[place]] += counts[place];
  return totals;
}

/** Only these features, numbered in this order. */
export function keepFeatures(
  { unitCount, featureCount, starts, features, counts }: CountMatrix,
  kept: number[],
): CountMatrix {
  const places = new Int32Array(featureCount).fill(-1);
  for (const [place, feature] of kept.entries()) places[feature] = place;
  const made = { starts: new Uint32Array(starts.length), features: features.slice(), counts: counts.slice() };
  let size = 0;
  for (let unit = 0; unit < unitCount; unit++) {
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) {
      if (places[features[entry]] < 0) continue;
      made.features[size] = places[features[entry]];
      made.counts[size++] = counts[entry];
    }
    made.starts[unit + 1] = size;
  }
  return {
    unitCount,
    featureCount: kept.length,
    starts: made.starts,
    features: made.features.subarray(0, size),
    counts: made.counts.subarray(0, size),
  };
}

/** Only these units, in this order. */
export function keepUnits({ featureCount, starts, features, counts }: CountMatrix, units: number[]): CountMatrix {
  const made = new Uint32Array(units.length + 1);
  for (const [place, unit] of units.entries()) made[place + 1] = made[place] + starts[unit + 1] - starts[unit];
  const pick = (column: Uint32Array): Uint32Array => {
    const picked = new Uint32Array(made[units.length]);
    for (const [place, unit] of units.entries())
      for (let entry = starts[unit], at = made[place]; entry < starts[unit + 1]; entry++) picked[at++] = column[entry];
    return picked;
  };
  return { unitCount: units.length, featureCount, starts: made, features: pick(features), counts: pick(counts) };
}

/** A matrix with a 1 where a feature's list has the unit. */
export function matrixOfLists(unitCount: number, unitsOfFeatures: ArrayLike<number>[]): CountMatrix {
  const starts = new Uint32Array(unitsOfFeatures.length + 1);
  for (const [feature, units] of unitsOfFeatures.entries()) starts[feature + 1] = starts[feature] + units.length;
  const columns = concatenate(Uint32Array, unitsOfFeatures);
  const byUnit = transpose({ starts, columns, values: new Float32Array(columns.length) }, unitCount);
  return {
    unitCount,
    featureCount: unitsOfFeatures.length,
    starts: byUnit.starts,
    features: byUnit.columns,
    counts: columns.fill(1),
  };
}
