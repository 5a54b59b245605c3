import { Interner, orderByDescending, ranksOf } from '../../base/arrays.ts';
import { InputError } from '../../base/errors.ts';
import { packContainer } from '../../store/container.ts';
import { say } from '../messages.ts';
import { packConnections } from './connections.ts';
import { type CharacterClass, DICTIONARY_FORMAT, type DictionaryMeta, type DictionarySections } from './dictionary.ts';
import { EntryTable, groupBySurface } from './entries.ts';
import { packFeatures } from './features.ts';
import { type DictionarySource, type Entry, parseCharDef, parseDicrc, parseLexicon, parseMatrix } from './source.ts';
import { buildTrie } from './trie.ts';

/** The tokenizer adds a few classes of its own, and a class has to fit in a byte. */
const MAX_CLASSES = 240;
const COMMON_SHARE = 1e-6;
const UNKNOWN_WORD_SHARE = 0.003;

/** Compiles a MeCab source dictionary into the bytes of a dictionary file. */
export function compileDictionary(
  source: DictionarySource,
  {
    prune = true,
    ...tables
  }: { prune?: boolean } & Pick<DictionarySections, 'spellings' | 'readings' | 'plainWords'> = {},
): Uint8Array<ArrayBuffer> {
  const matrix = parseMatrix(source.matrix);
  const words = source.lexicons.flatMap((file) => parseLexicon(file, matrix));
  const table = new EntryTable();
  const unknownWords = parseLexicon({ name: 'unk.def', text: source.unkDef }, matrix);
  const { classes, classOfUnit } = classifyCharacters(source.charDef, groupBySurface(unknownWords), table);
  const unknownCount = table.entries.length;

  const groups = groupBySurface(words);
  const surfaces = [...groups.keys()].sort();
  const unitShares = estimateUnitShares(surfaces);
  const surfaceShares = surfaces.map((surface) => {
    let share = 1;
    for (let i = 0; i < surface.length; i++) share *= unitShares[surface.charCodeAt(i)];
    return share;
  });
  const leftUse = new Float64Array(matrix.leftIdCount);
  const rightUse = new Float64Array(matrix.rightIdCount);
  const countUse = (entry: Entry, share: number): void => {
    leftUse[entry.leftId] += share;
    rightUse[entry.rightId] += share;
  };
  for (const entry of unknownWords) countUse(entry, UNKNOWN_WORD_SHARE);
  const values = new Int32Array(surfaces.length);
  // Common words go first, for the cache; the rest stay sorted, which compresses well.
  for (const index of orderByDescending(surfaceShares.map((share) => (share > COMMON_SHARE ? share : 0)))) {
    const group = groups.get(surfaces[index]) as Entry[];
    values[index] = table.addGroup(group);
    for (const entry of group) countUse(entry, surfaceShares[index]);
  }

  const codeOfUnit = Uint16Array.from(ranksOf(orderByDescending(unitShares.with(0, 2))));
  const { leadStride, leadShift, ...connections } = packConnections(matrix, leftUse, rightUse, prune);
  // An unknown word has no spelling of its own for its features to refer to.
  const { tags, tagOfEntry, ...features } = packFeatures(
    table.entries.map((entry, index) => (index < unknownCount ? { ...entry, surface: '\0' } : entry)),
  );
  const meta: DictionaryMeta = {
    leftIdCount: matrix.leftIdCount,
    rightIdCount: matrix.rightIdCount,
    leadStride,
    leadShift,
    unknownCount,
    wordCount: words.length,
    classes,
    tags: tags.map((tag) => tag.split(',')),
    settings: parseDicrc(source.dicrc),
  };
  const sections: DictionarySections = {
    codeOfUnit,
    classOfUnit,
    trie: buildTrie(surfaces, values, codeOfUnit, 'tight'),
    entries: table.pack(connections),
    idsOfTag: commonestIds(table.entries, tagOfEntry, tags.length),
    ...connections,
    ...features,
    ...tables,
  };
  return packContainer(DICTIONARY_FORMAT, { meta, sections: sections as Required<DictionarySections> });
}

function classifyCharacters(
  charDef: string,
  unknownWords: Map<string, Entry[]>,
  table: EntryTable,
): { classes: CharacterClass[]; classOfUnit: Uint8Array } {
  const { categories, categoriesOfUnit } = parseCharDef(charDef);
  const groups = categories.map(({ name }) => {
    const group = unknownWords.get(name);
    if (!group) throw new InputError(say('missingUnknownRow', { name }));
    return table.addGroup(group);
  });
  const combinations = new Interner();
  const classOfUnit = Uint8Array.from(categoriesOfUnit, (indexes) => combinations.idOf(indexes.join()));
  if (combinations.values.length > MAX_CLASSES) {
    throw new InputError(say('tooManyClasses', { limit: MAX_CLASSES }));
  }
  const classes = combinations.values.map((combination) => {
    const indexes = combination.split(',').map(Number);
    const kinds = indexes.reduce((bits, index) => bits | (1 << index), 0);
    return { ...categories[indexes[0]], category: indexes[0], kinds, entries: groups[indexes[0]] };
  });
  return { classes, classOfUnit };
}

/**
 * Guesses each unit's share of running text, which has far more hiragana and punctuation than a word list does.
 * The guess only decides what lies near what in memory.
 */
function estimateUnitShares(surfaces: string[]): Float64Array {
  const counts = new Float64Array(0x10000);
  let total = 0;
  for (const surface of surfaces) {
    total += surface.length;
    for (let i = 0; i < surface.length; i++) counts[surface.charCodeAt(i)]++;
  }
  return counts.map((count, unit) => {
    const character = String.fromCharCode(unit);
    if (count === 0) return 0;
    if ('、。「」のにはをがでとた'.includes(character)) return 0.03;
    return Math.min(0.03, (count / total) * (character >= 'ぁ' && character <= 'ん' ? 2 : 0.5));
  });
}

function commonestIds(entries: Entry[], tagOfEntry: Uint16Array, tagCount: number): Uint16Array {
  const counts = new Map<number, number>();
  const highest = new Uint32Array(tagCount);
  const ids = new Uint16Array(2 * tagCount);
  entries.forEach(({ leftId, rightId }, index) => {
    const tag = tagOfEntry[index];
    const key = (tag * 0x8000 + leftId) * 0x8000 + rightId;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count <= highest[tag]) return;
    highest[tag] = count;
    ids[2 * tag] = leftId;
    ids[2 * tag + 1] = rightId;
  });
  return ids;
}
