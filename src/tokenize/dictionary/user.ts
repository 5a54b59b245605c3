import { InputError } from '../../base/errors.ts';
import { splitItems } from '../../base/lists.ts';
import { normalise, toKatakana } from '../characters.ts';
import { proposals } from '../lattice.ts';
import { MecabAnalyser } from '../mecab/analyser.ts';
import { say } from '../messages.ts';
import { isPlainLevel, TAGS } from '../tags.ts';
import { costsOf, type Dictionary, systemEntryCount } from './dictionary.ts';
import { EntryTable, GROUP_COUNT_MASK, GROUP_SHIFT, groupBySurface } from './entries.ts';
import { readListLines } from './list-file.ts';
import { COST_LIMIT, type Entry, entryProblem, type NamedText, parseEntry, readLines, splitRow } from './source.ts';
import { buildTrie } from './trie.ts';

export interface UserWord {
  surface: string;
  /** In kana. */
  reading?: string;
  /** Such as `名詞-固有名詞-人名`; a common noun by default. */
  pos?: string;
  /** It was perhaps meant as a reading, so nobody misses it if it never comes. */
  isOptional?: boolean;
}

export interface UserWordOptions {
  /** Words to keep whole: a list, or a text with `word[,reading[,pos]]` on each line. */
  words?: string | (string | UserWord | NamedText)[];
  /** The text of one or more MeCab user dictionaries: CSV with 13 columns. */
  userDict?: string | NamedText[];
}

const MARGIN_PER_CHARACTER = 2500;
const PIECED_COST = -8000;
/** For a run of katakana or letters, about what a common word costs. */
const GUESSED_COST = 5000;
const TAG_COLUMNS = 6;

export interface UserEntry extends Entry {
  /** The word of a list that it is from. It has no cost of its own, and wins wherever it stands. */
  listed?: UserWord;
}

/** A reading is kana, and has those that its word shows. */
function mayBeReading(surface: string, reading: string): boolean {
  const [spelling, kana] = [surface, reading].map((text) => toKatakana(normalise(text)));
  const shown = spelling.match(/[ァ-ヺ]{2}/g) ?? [];
  return /^[ァ-ヿ ]+$/.test(kana) && (shown.length === 0 || shown.some((pair) => kana.includes(pair)));
}

/** Reads and checks the user's words. A cost of NaN is left for `addUserWords` to choose. */
export function readUserWords(dictionary: Dictionary, { words = [], userDict = [] }: UserWordOptions): UserEntry[] {
  const entries: UserEntry[] = [];
  const tags = new TagFinder(dictionary);
  let commonNoun: Tag | undefined;
  const add = (entry: UserEntry): string | undefined => {
    entries.push(entry);
    return entryProblem(entry, dictionary, entry.cost || 0);
  };

  for (const file of typeof userDict === 'string' ? [{ name: 'userDict', text: userDict }] : userDict) {
    readLines(file, (row) => {
      const entry = parseEntry(row);
      if (!entry) return say('badUserEntry');
      if (/^[^,]*,(?:-1)?,(?:-1)?,/.test(row)) {
        const tag = tags.find(entry.features.split(',').slice(0, TAG_COLUMNS));
        if (!tag) return say('noIdsForPos');
        Object.assign(entry, { leftId: tag.leftId, rightId: tag.rightId });
      }
      return Number.isNaN(entry.cost) && splitRow(row, 5)[3] !== '' ? say('badUserCost') : add(entry);
    });
  }

  const addWord = ({ surface, reading = '', pos = '', isOptional }: UserWord): string | undefined => {
    const kana = reading === '' ? '' : toKatakana(normalise(reading));
    if (!/^[ァ-ヿ ]*$/.test(kana)) return say('readingNotKana', { reading });
    commonNoun ??= tags.find([TAGS.noun]) ?? tags.find([]);
    const tag = pos === '' ? commonNoun : tags.find(pos.split(/[-,]/));
    if (!tag) return say('unknownPos', { pos, noun: TAGS.noun, properNoun: TAGS.properNoun, suruNoun: TAGS.suruNoun });
    const spoken = kana || (/^[ぁ-ゖァ-ヿ]+$/.test(surface) ? toKatakana(surface) : '*');
    const lemma = /[",]/.test(surface) ? `"${surface.replaceAll('"', '""')}"` : surface;
    return add({
      surface,
      leftId: tag.leftId,
      rightId: tag.rightId,
      cost: NaN,
      listed: { surface, ...(kana && { reading: kana }), ...(pos && { pos }), ...(isOptional && { isOptional }) },
      features: `${tag.features},${lemma},${spoken},${spoken}`,
    });
  };
  const addLine = (line: string): string | undefined => {
    const items = splitItems(line);
    const [surface, reading = '', ...rest] = items;
    const levels = rest.filter(Boolean);
    const hasPos = levels.length > 0 && tags.find(levels.flatMap((level) => level.split('-'))) !== undefined;
    if (surface !== '' && hasPos) return addWord({ surface, reading, pos: levels.join('-') });
    // Japanese commas list words, whatever they look like.
    const isReading = surface !== '' && !/[、､]/.test(line) && mayBeReading(surface, reading);
    // Katakana may as well be the next word, as in 朝食,コスパ, and so is kept whole too.
    const mayBeWord = /^[ァ-ヺー]{3,}$/.test(normalise(reading));
    if (isReading && mayBeWord && levels.length === 0)
      return addWord({ surface, reading }) ?? addWord({ surface: reading, isOptional: true });
    if (isReading && !mayBeWord) return addWord({ surface, reading, pos: levels.join('-') });
    return items.map((item) => item && addWord({ surface: item })).find(Boolean);
  };
  for (const [index, word] of (typeof words === 'string' ? [{ name: 'words', text: words }] : words).entries()) {
    if (typeof word === 'object' && 'text' in word) readListLines(word, addLine);
    else {
      const problem = addWord(typeof word === 'string' ? { surface: word } : word);
      if (problem) throw new InputError(`words[${index}]: ${problem}`);
    }
  }
  return entries;
}

/** The dictionary with the words added. It completes them in place; `spell` gives a surface as the lattice will see it. */
export function addUserWords(
  dictionary: Dictionary,
  words: UserEntry[],
  spell = (surface: string): string => surface,
): Dictionary {
  if (words.length === 0) return dictionary;
  const analyser = new MecabAnalyser(dictionary);
  for (const word of words) {
    word.surface = spell(word.surface);
    if (Number.isNaN(word.cost)) word.cost = winningCost(analyser, word.surface);
  }
  const groups = groupBySurface(words);
  const surfaces = [...groups.keys()].sort();
  const table = new EntryTable(systemEntryCount(dictionary));
  const values = surfaces.map((surface) => table.addGroup(groups.get(surface) as Entry[]));
  const trie = buildTrie(surfaces, values, dictionary.codeOfUnit, 'quick');
  const isListed = Uint8Array.from(table.entries, (entry: UserEntry) => Number(entry.listed !== undefined));
  return {
    ...dictionary,
    user: { trie, entries: table.pack(dictionary), features: table.entries.map((entry) => entry.features), isListed },
  };
}

/**
 * A word that the dictionary would have to piece together gets a cost that no pieces can beat. One that it could
 * already read whole gets only an edge over that reading, so that listing 京都 does not tear 東京都 apart.
 */
function winningCost(analyser: MecabAnalyser, surface: string): number {
  const { dictionary, lattice } = analyser;
  analyser.fillCells(surface, 0, surface.length);
  let cost = PIECED_COST;
  for (let at = lattice.propose(dictionary, 0, surface.length) - 2; at >= 0; at -= 2) {
    if (proposals[at] !== surface.length) continue;
    const first = proposals[at + 1] >>> GROUP_SHIFT;
    const costs = Array.from(
      { length: proposals[at + 1] & GROUP_COUNT_MASK },
      (_, index) => costsOf(dictionary, first + index).cost,
    );
    cost = Math.min(...costs, first < dictionary.unknownCount ? GUESSED_COST : COST_LIMIT);
  }
  return Math.max(-COST_LIMIT, cost - MARGIN_PER_CHARACTER * surface.length);
}

interface Tag {
  features: string;
  leftId: number;
  rightId: number;
}

/** Finds the dictionary's plainest tag for a part of speech, which may be given in part. */
class TagFinder {
  private readonly dictionary: Dictionary;
  private readonly found = new Map<string, Tag | undefined>();

  constructor(dictionary: Dictionary) {
    this.dictionary = dictionary;
  }

  find(levels: string[]): Tag | undefined {
    const key = levels.join();
    if (!this.found.has(key)) this.found.set(key, this.search(levels.filter((level) => level !== '*')));
    return this.found.get(key);
  }

  private search(levels: string[]): Tag | undefined {
    const { tags, idsOfTag } = this.dictionary;
    const oddness = (columns: string[]): number =>
      columns.filter((column) => !levels.includes(column) && !isPlainLevel(column)).length;
    const [best] = tags
      .map((tag, index) => ({ index, columns: tag.slice(0, TAG_COLUMNS) }))
      .filter(({ columns }) => levels.every((level) => columns.includes(level)))
      .sort((a, b) => oddness(a.columns) - oddness(b.columns));
    return (
      best && { features: best.columns.join(), leftId: idsOfTag[2 * best.index], rightId: idsOfTag[2 * best.index + 1] }
    );
  }
}
