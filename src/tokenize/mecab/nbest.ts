import { InputError } from '../../base/errors.ts';
import { connectionCost, costsOf, type EntryCosts } from '../dictionary/dictionary.ts';
import { GROUP_COUNT_MASK, GROUP_SHIFT } from '../dictionary/entries.ts';
import { proposals, skipSpaces, WINDOW } from '../lattice.ts';
import { say } from '../messages.ts';
import type { MecabAnalyser } from './analyser.ts';

export interface Word {
  entry: number;
  start: number;
  end: number;
}

export interface Analysis {
  words: Word[];
  cost: number;
}

interface Node extends Word, EntryCosts {
  /** The nodes that it can follow. */
  before: Node[];
  /** The cost of the best path up to and including it. */
  bestCost: number;
}

/** A path from some node to the end of the line. */
interface Tail {
  node: Node;
  next: Tail | undefined;
  /** Of all that follows the node. */
  cost: number;
  /** Of the best whole path with this tail. */
  total: number;
}

/** The `count` cheapest analyses of a line, cheapest first: an A* search backwards over the unpruned lattice. */
export function nBest(analyser: MecabAnalyser, line: string, count: number): Analysis[] {
  if (line.length > WINDOW) {
    throw new InputError(say('lineTooLongForNbest', { limit: WINDOW, length: line.length }));
  }
  const last = buildNodes(analyser, line);
  // Dearest first. Every tail leads to a path that costs its total, so no more than `count` are ever needed.
  const open: Tail[] = [{ node: last, next: undefined, cost: 0, total: last.bestCost }];
  const analyses: Analysis[] = [];
  for (let tail = open.pop(); tail && analyses.length < count; tail = open.pop()) {
    const { node } = tail;
    if (node.before.length === 0) {
      const words: Word[] = [];
      for (let rest = tail.next; rest?.next; rest = rest.next) {
        words.push({ entry: rest.node.entry, start: rest.node.start, end: rest.node.end });
      }
      analyses.push({ words, cost: tail.total });
    }
    for (const previous of node.before) {
      const cost: number = tail.cost + node.cost + connectionCost(analyser.dictionary, previous.rightId, node.leftId);
      const total = cost + previous.bestCost;
      open.splice(open.findLastIndex((other) => other.total >= total) + 1, 0, {
        node: previous,
        next: tail,
        cost,
        total,
      });
      if (open.length > count) open.shift();
    }
  }
  return analyses;
}

/** Builds every node, spare entries included, and returns the one that ends the sentence. */
function buildNodes(analyser: MecabAnalyser, line: string): Node {
  const { dictionary, lattice } = analyser;
  const boundary = { entry: -1, start: 0, end: 0, leftId: 0, rightId: 0, cost: 0, spareCount: 0 };
  const connect = (word: Word & EntryCosts, before: Node[]): Node => {
    let best = Infinity;
    for (const node of before)
      best = Math.min(best, node.bestCost + connectionCost(dictionary, node.rightId, word.leftId));
    return { ...word, before, bestCost: best + word.cost };
  };
  analyser.fillCells(line, 0, line.length);
  const endingAt: Node[][] = Array.from({ length: line.length + 1 }, () => []);
  endingAt[0].push({ ...boundary, before: [], bestCost: 0 });
  endingAt.forEach((before, position) => {
    const start = skipSpaces(position);
    const proposed = before.length > 0 && start < line.length ? lattice.propose(dictionary, start, line.length) : 0;
    for (let proposal = 0; proposal < proposed; proposal += 2) {
      const [end, group] = proposals.subarray(proposal, proposal + 2);
      const first = group >>> GROUP_SHIFT;
      const size = (group & GROUP_COUNT_MASK) + costsOf(dictionary, first).spareCount;
      // Spares first: of equal tails the one added last is taken first.
      for (let i = 0; i < size; i++) {
        const entry = first + ((i + (group & GROUP_COUNT_MASK)) % size);
        endingAt[end].push(connect({ entry, start, end, ...costsOf(dictionary, entry) }, before));
      }
    }
  });
  return connect(boundary, endingAt.findLast((nodes) => nodes.length > 0) as Node[]);
}
