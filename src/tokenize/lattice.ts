import type { CharacterClass, Dictionary, UserWords } from './dictionary/dictionary.ts';
import { ENTRY_SIZE, GROUP_COUNT_MASK, GROUP_SHIFT } from './dictionary/entries.ts';
import { BASE, CHECK, childBit, SLOT_SIZE, VALUE } from './dictionary/trie.ts';

// The search for the cheapest sequence of words. It is shaped for the optimising compiler, which turns an array
// into a bare address only if a constant holds it and the access is in no nested loop. So the working arrays belong
// to the module (and thereby to the thread), a dictionary's arrays to one closure, and each function has one loop.

/** A longer line is searched a window at a time, which bounds memory and keeps costs within 32 bits. */
export const WINDOW = 16000;
/** The words this near a window's end are searched again with the next window; rival paths meet far sooner. */
const OVERLAP = 1000;

/** The input. A cell is a character's code in the low half, its class in the next byte, and these flags. */
export const cells = new Int32Array(WINDOW + 1);
const CLASS_SHIFT = 16;
export const SPACE = 1 << 24;
const INVOKE = 1 << 25;
/** No word may start here: the cell belongs to the one before. */
export const JOINED = 1 << 26;

/** The output, valid until the next search: each word's entry, its first cell, and the cell after its last. */
export const WORD_SIZE = 3;
export const ENTRY = 0;
export const START = 1;
export const END = 2;
export const path = new Int32Array(WINDOW * WORD_SIZE);

/** What one window of a line hands to the next, which starts after the settled cells. */
export const progress = { settledCells: 0, rightId: 0 };

/** The words that can start at one cell, as pairs of an end and a group of entries. */
export const proposals = new Int32Array(2048);
const MAX_UNKNOWN_RUN = 25;

const NODE_SIZE = 5;
const NODE_COST = 0;
/** The end in the high half and the right id in the low half. */
const NODE_EDGE = 1;
const NODE_ENTRY = 2;
const NODE_PREVIOUS = 3;
/** The node added before this one that ends at the same cell, or 0. */
const NODE_SIBLING = 4;
const NODE_ROOM = 1 << 22;
const FIRST_NODE = NODE_SIZE;
const nodes = new Int32Array(NODE_ROOM);
const lastNodeAt = new Int32Array(WINDOW + 1);
const cheapestNodeAt = new Int32Array(WINDOW + 1);
const UNREACHABLE = 0x3fffffff;

/** Rivals are the nodes that a word could follow. A score is a cost over an index, so one minimum finds both. */
const RIVAL_BITS = 12;
const RIVAL_MASK = (1 << RIVAL_BITS) - 1;
const rivalScores = new Int32Array(RIVAL_MASK + 1);
const rivalRows = new Int32Array(RIVAL_MASK + 1);
const rivalNodes = new Int32Array(RIVAL_MASK + 1);

export interface Lattice {
  /** Writes the best path through the first `length` cells, and returns its number of words. */
  search(dictionary: Dictionary, length: number, startsLine: boolean, endsLine: boolean): number;
  /** Fills `proposals` with the words that start at a cell, and returns how many numbers it wrote. */
  propose(dictionary: Dictionary, start: number, length: number): number;
}

const lattices = new WeakMap<Int32Array, Lattice>();

/** One lattice serves a dictionary and all its variants, whatever words and classes they add. */
export function latticeOf(dictionary: Dictionary): Lattice {
  const lattice = lattices.get(dictionary.trie) ?? createLattice(dictionary);
  lattices.set(dictionary.trie, lattice);
  return lattice;
}

export function cellOf(dictionary: Dictionary, code: number, classIndex: number): number {
  const { kinds, invoke } = dictionary.classes[classIndex];
  const isSpace = kinds & dictionary.classes[dictionary.classOfUnit[0x20]].kinds;
  return code | (classIndex << CLASS_SHIFT) | (isSpace ? SPACE : 0) | (invoke ? INVOKE : 0);
}

export const skipSpaces = (position: number): number => {
  let start = position - 1;
  do start++;
  while ((cells[start] & SPACE) !== 0);
  return start;
};

function createLattice({
  trie,
  entries,
  connectionCosts,
  leads,
  leadStride,
  leadShift,
  leftIdCount,
}: Dictionary): Lattice {
  const userEntriesFrom = entries.length / ENTRY_SIZE;

  const search: Lattice['search'] = (dictionary, length, startsLine, endsLine) => {
    cells[length] = 0;
    lastNodeAt.fill(0, 0, length + 1);
    lastNodeAt[0] = FIRST_NODE;
    cheapestNodeAt[0] = FIRST_NODE;
    nodes[FIRST_NODE + NODE_EDGE] = startsLine ? 0 : progress.rightId;
    const reached = connectAll(dictionary, length);
    const isWhole = endsLine && skipSpaces(reached) === length;
    if (isWhole) progress.settledCells = length;
    const count = tracePath(isWhole ? rivalNodes[bestRival(gatherRivals(reached), 0) & RIVAL_MASK] : settle(reached));
    return dictionary.user === undefined ? count : preferListed(dictionary.user, userEntriesFrom, count);
  };

  /** Adds every word with its best predecessor, and returns the last position that it got to. */
  const connectAll = (dictionary: Dictionary, length: number): number => {
    const userEntries = dictionary.user?.entries ?? entries;
    let node = FIRST_NODE + NODE_SIZE;
    let reached = 0;
    for (let position = 0; position <= length; position++) {
      if (lastNodeAt[position] === 0) continue;
      reached = position;
      const start = skipSpaces(position);
      if (start === length) continue;
      const proposed = propose(dictionary, start, length);
      if (node + proposed * GROUP_COUNT_MASK * NODE_SIZE > NODE_ROOM) break;
      node = connectProposals(
        userEntries,
        proposed,
        gatherRivals(position),
        nodes[cheapestNodeAt[position] + NODE_COST],
        node,
      );
    }
    return reached;
  };

  const connectProposals = (
    userEntries: Int32Array,
    proposed: number,
    rivalCount: number,
    baseCost: number,
    firstNode: number,
  ): number => {
    let node = firstNode;
    let proposal = 0;
    do {
      node = connectGroup(userEntries, proposals[proposal], proposals[proposal + 1], rivalCount, baseCost, node);
      proposal += 2;
    } while (proposal < proposed);
    return node;
  };

  const connectGroup = (
    userEntries: Int32Array,
    end: number,
    group: number,
    rivalCount: number,
    baseCost: number,
    firstNode: number,
  ): number => {
    let entry = group >>> GROUP_SHIFT;
    const lastEntry = entry + (group & GROUP_COUNT_MASK);
    let node = firstNode;
    let sibling = lastNodeAt[end];
    let cheapest = cheapestNodeAt[end];
    let lowest = nodes[cheapest + NODE_COST];
    lowest ^= (lowest ^ UNREACHABLE) & ((sibling - 1) >> 31);
    do {
      let leftId: number;
      let costAndRightId: number;
      if (entry < userEntriesFrom) {
        leftId = entries[entry * ENTRY_SIZE];
        costAndRightId = entries[entry * ENTRY_SIZE + 1];
      } else {
        leftId = userEntries[(entry - userEntriesFrom) * ENTRY_SIZE];
        costAndRightId = userEntries[(entry - userEntriesFrom) * ENTRY_SIZE + 1];
      }
      const score = bestRival(rivalCount, leftId & 0xffff);
      const cost = (baseCost + (score >> RIVAL_BITS) + (costAndRightId >> 16)) | 0;
      nodes[node + NODE_COST] = cost;
      nodes[node + NODE_EDGE] = (end << 16) | (costAndRightId & 0xffff);
      nodes[node + NODE_ENTRY] = entry;
      nodes[node + NODE_PREVIOUS] = rivalNodes[score & RIVAL_MASK];
      nodes[node + NODE_SIBLING] = sibling;
      const isCheaper = (cost - lowest) >> 31;
      lowest ^= (lowest ^ cost) & isCheaper;
      cheapest ^= (cheapest ^ node) & isCheaper;
      sibling = node;
      node = (node + NODE_SIZE) & (NODE_ROOM - 1);
    } while (++entry < lastEntry);
    lastNodeAt[end] = sibling;
    cheapestNodeAt[end] = cheapest;
    return node;
  };

  /** Lists the nodes ending at `position` that some next word could prefer, latest first, as ties go in MeCab. */
  const gatherRivals = (position: number): number => {
    const cheapest = cheapestNodeAt[position];
    const lowest = nodes[cheapest + NODE_COST];
    const leadRow = Math.imul(nodes[cheapest + NODE_EDGE] & 0xffff, leadStride);
    let count = 0;
    let node = lastNodeAt[position];
    do {
      const behind = (nodes[node + NODE_COST] - lowest) | 0;
      const rightId = nodes[node + NODE_EDGE] & 0xffff;
      // Always written, and kept by moving on, because a branch here cannot be predicted.
      rivalScores[count] = (behind << RIVAL_BITS) | count;
      rivalRows[count] = Math.imul(rightId, leftIdCount);
      rivalNodes[count] = node;
      count = (count + ((behind - 1 - (leads[leadRow + rightId] << leadShift)) >>> 31)) & RIVAL_MASK;
      node = nodes[node + NODE_SIBLING];
    } while (node !== 0);
    return count;
  };

  const bestRival = (rivalCount: number, leftId: number): number => {
    let best = (rivalScores[0] + (connectionCosts[rivalRows[0] + leftId] << RIVAL_BITS)) | 0;
    for (let rival = 1; rival < rivalCount; rival++) {
      const gain = (rivalScores[rival] + (connectionCosts[rivalRows[rival] + leftId] << RIVAL_BITS) - best) | 0;
      best = (best + (gain & (gain >> 31))) | 0;
    }
    return best;
  };

  const propose: Lattice['propose'] = ({ user, classes }, start, length) => {
    const count = proposeKnown(trie, start, user === undefined ? 0 : proposeKnown(user.trie, start, 0));
    return count === 0 || (cells[start] & INVOKE) !== 0 ? proposeUnknown(classes, start, length, count) : count;
  };

  return { search, propose };
}

const proposeKnown = (trie: Int32Array, start: number, proposed: number): number => {
  let count = proposed;
  let slot = 0;
  let end = start;
  let cell = cells[end];
  // The cell after the last has code 0, which leads at most to an empty slot: no word and no children.
  while ((trie[slot + CHECK] & childBit(cell)) !== 0) {
    slot = Math.imul(trie[slot + BASE] + (cell & 0xffff), SLOT_SIZE);
    if (slot >= trie.length || ((trie[slot + CHECK] ^ cell) & 0xffff) !== 0) break;
    cell = cells[++end];
    const group = trie[slot + VALUE];
    proposals[count] = end;
    proposals[count + 1] = group;
    // Kept if a word ends here and the next cell may start one.
    count += ((-(group & GROUP_COUNT_MASK) & ((cell & JOINED) - 1)) >> 31) & 2;
  }
  return count;
};

function nextCharacter(position: number): number {
  let next = position + 1;
  while ((cells[next] & JOINED) !== 0) next++;
  return next;
}

function proposeUnknown(classes: CharacterClass[], start: number, length: number, proposed: number): number {
  const own = classes[(cells[start] >> CLASS_SHIFT) & 0xff];
  let count = proposed;
  let runEnd = 0;
  if (own.group) {
    let kinds = own.kinds;
    let characters = 1;
    for (runEnd = nextCharacter(start); runEnd < length && characters <= MAX_UNKNOWN_RUN; characters++) {
      const nextKinds = classes[(cells[runEnd] >> CLASS_SHIFT) & 0xff].kinds;
      if ((kinds & nextKinds) === 0) break;
      kinds = nextKinds;
      runEnd = nextCharacter(runEnd);
    }
    if (characters <= MAX_UNKNOWN_RUN) count = addProposal(count, runEnd, own.entries);
  }
  let end = nextCharacter(start);
  for (let characters = 1; characters <= own.length && end !== runEnd; characters++) {
    count = addProposal(count, end, own.entries);
    if (end === length || (classes[(cells[end] >> CLASS_SHIFT) & 0xff].kinds & own.kinds) === 0) break;
    end = nextCharacter(end);
  }
  return count === 0 ? addProposal(0, end, own.entries) : count;
}

function addProposal(count: number, end: number, group: number): number {
  proposals[count] = end;
  proposals[count + 1] = group;
  return count + 2;
}

/** Chooses the node up to which a window's path is final. */
function settle(reached: number): number {
  // Leading spaces are settled alone: they may have pushed the first word to the window's edge.
  let node = skipSpaces(0) > 0 ? FIRST_NODE : cheapestNodeAt[reached];
  const limit = Math.max(reached - OVERLAP, reached >> 1);
  while (nodes[node + NODE_EDGE] >> 16 > limit && nodes[node + NODE_PREVIOUS] !== FIRST_NODE) {
    node = nodes[node + NODE_PREVIOUS];
  }
  progress.settledCells = skipSpaces(nodes[node + NODE_EDGE] >> 16);
  progress.rightId = nodes[node + NODE_EDGE] & 0xffff;
  return node;
}

function tracePath(last: number): number {
  let count = 0;
  for (let node = last; node !== FIRST_NODE; node = nodes[node + NODE_PREVIOUS]) count++;
  let node = last;
  for (let word = (count - 1) * WORD_SIZE; word >= 0; word -= WORD_SIZE) {
    path[word + ENTRY] = nodes[node + NODE_ENTRY];
    path[word + END] = nodes[node + NODE_EDGE] >> 16;
    node = nodes[node + NODE_PREVIOUS];
    path[word + START] = skipSpaces(nodes[node + NODE_EDGE] >> 16);
  }
  return count;
}

/** Puts a listed word wherever the path's words spell it, since no cost can promise that. Returns the new number of words. */
function preferListed({ trie, isListed }: UserWords, firstEntry: number, count: number): number {
  let kept = 0;
  for (let word = 0; word < count * WORD_SIZE; word += WORD_SIZE) {
    const start = path[word + START];
    let entry = path[word + ENTRY];
    for (let proposal = proposeKnown(trie, start, 0) - 2; proposal >= 0; proposal -= 2) {
      const listed = proposals[proposal + 1] >>> GROUP_SHIFT;
      let last = word;
      while (last + WORD_SIZE < count * WORD_SIZE && path[last + END] < proposals[proposal]) last += WORD_SIZE;
      if (path[last + END] !== proposals[proposal] || isListed[listed - firstEntry] === 0) continue;
      if (last > word || entry < firstEntry) entry = listed;
      word = last;
      break;
    }
    path[kept + END] = path[word + END];
    path[kept + START] = start;
    path[kept + ENTRY] = entry;
    kept += WORD_SIZE;
  }
  return kept / WORD_SIZE;
}
