import { Interner, orderByDescending, ranksOf, withRoom } from '../../base/arrays.ts';
import type { Entry } from './source.ts';

/**
 * The feature text of every entry, at a fifth of its size. A record is a list of variable-length numbers: the id of
 * its tag (the leading columns, which few entries differ in), then the frequency rank of each further character,
 * counted from 1. A zero byte ends it.
 */
export interface FeatureSections {
  featureBytes: Uint8Array;
  /** Where each block of records starts. */
  featureStarts: Uint32Array;
  featureUnits: Uint16Array;
}

// Whole columns that repeat the surface or the column before; noncharacters, so no dictionary holds them.
const SURFACE = '\ufdd0';
const PREVIOUS = '\ufdd1';
const MAX_TAGS = 2048;
const BLOCK = 8;

export function packFeatures(entries: Entry[]): FeatureSections & { tags: string[]; tagOfEntry: Uint16Array } {
  const rows = entries.map((entry) => entry.features.split(','));
  const tagColumns = countTagColumns(rows);
  const tags = new Interner();
  const tagOfEntry = Uint16Array.from(rows, (columns) => tags.idOf(columns.slice(0, tagColumns).join()));
  const unitCounts = new Float64Array(0x10000);
  const rests = rows.map((columns, index) => {
    let rest = '';
    for (let i = tagColumns; i < columns.length; i++) {
      if (columns[i] === entries[index].surface) rest += SURFACE;
      else rest += i > tagColumns && columns[i] === columns[i - 1] ? PREVIOUS : `,${columns[i]}`;
    }
    for (let i = 0; i < rest.length; i++) unitCounts[rest.charCodeAt(i)]++;
    return rest;
  });
  const units = orderByDescending(unitCounts);
  const rankOfUnit = ranksOf(units);

  let bytes = new Uint8Array(1024);
  let length = 0;
  const put = (number: number): void => {
    let rest = number;
    for (; rest > 0x7f; rest >>= 7) bytes[length++] = 0x80 | rest;
    bytes[length++] = rest;
  };
  const featureStarts = new Uint32Array(Math.ceil(entries.length / BLOCK));
  rests.forEach((rest, index) => {
    bytes = withRoom(bytes, length + 3 * (rest.length + 2));
    if (index % BLOCK === 0) featureStarts[index / BLOCK] = length;
    put(tagOfEntry[index] + 1);
    for (let i = 0; i < rest.length; i++) put(rankOfUnit[rest.charCodeAt(i)] + 1);
    put(0);
  });
  const featureUnits = Uint16Array.from(units.filter((unit) => unitCounts[unit] > 0));
  return { featureBytes: bytes.subarray(0, length), featureStarts, featureUnits, tags: tags.values, tagOfEntry };
}

/** A tag takes in column after column for as long as the tags stay few. */
function countTagColumns(rows: string[][]): number {
  const widest = rows.reduce((width, columns) => Math.max(width, columns.length), 0);
  const tagOfRow = new Int32Array(rows.length);
  for (let column = 0; column < widest; column++) {
    const tags = new Interner();
    for (let row = 0; row < rows.length; row++) {
      tagOfRow[row] = tags.idOf(`${tagOfRow[row]},${rows[row][column]}`);
      if (tags.values.length > MAX_TAGS) return Math.max(column, 1);
    }
  }
  return widest;
}

/** An entry's features, split at every comma. `tags` are split likewise. */
export function unpackFeatures(sections: FeatureSections, tags: string[][], entry: number, surface: string): string[] {
  const { featureBytes, featureStarts, featureUnits } = sections;
  let columns: string[] | undefined;
  let at = featureStarts[Math.floor(entry / BLOCK)];
  for (let skip = entry % BLOCK; skip > 0; at++) if (featureBytes[at] === 0) skip--;
  for (; featureBytes[at] !== 0; at++) {
    let number = 0;
    let shift = 0;
    for (; featureBytes[at] > 0x7f; shift += 7) number |= (featureBytes[at++] & 0x7f) << shift;
    number |= featureBytes[at] << shift;
    if (columns === undefined) {
      columns = tags[number - 1].slice();
      continue;
    }
    const character = String.fromCharCode(featureUnits[number - 1]);
    if (character === ',') columns.push('');
    else if (character === SURFACE) columns.push(surface);
    else if (character === PREVIOUS) columns.push(columns[columns.length - 1]);
    else columns[columns.length - 1] += character;
  }
  return columns as string[];
}
