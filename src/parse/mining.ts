import { InputError } from '../base/errors.ts';
import { splitNames } from '../base/lists.ts';
import { flag, type Options, text, type ValuesOf } from '../base/options.ts';
import type { Row } from '../base/result.ts';
import { LIST_OPTIONS, type WordLists } from '../corpus/word-lists.ts';
import { hasPos, is } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';
import { say } from './messages.ts';
import type { TreeNode } from './trees.ts';

/** Something to find in each sentence's tree. */
export interface Mining<Declared extends Options = Options> {
  options: Declared;
  columns: string[];
  /** The columns that make a pattern when rows are counted. */
  counted: string[];
  rowsOf(tree: TreeNode[], options: ValuesOf<Declared>, lists: WordLists): Iterable<Row>;
}

export const MINING_OPTIONS = { count: flag(say('countHelp')), ...LIST_OPTIONS };
const VERB = { verb: text(say('predicatesHelp'), 'VERBS') };

/** The paths of a sentence grow with the square of its length, and the paths between its nouns faster still. */
const MAX_PATH_CHUNKS = 2000;
const MAX_BETWEEN_CHUNKS = 300;

export const wordsOf = (node: TreeNode): WordType[] => node.words.filter((word) => !is(word, 'symbol'));
const isNoun = (word: WordType): boolean => is(word, 'noun');
const spell = (words: WordType[], lists: WordLists): string =>
  words.map((word) => (word.conjugation === '' && lists.synonymOf(word)) || word.surface).join('');
const textOf = (node: TreeNode, lists: WordLists): string => spell(wordsOf(node), lists);
const isStopped = (node: TreeNode, lists: WordLists): boolean => node.words.some((word) => lists.stops(word));

function checkLength(tree: TreeNode[], limit: number, name: string): void {
  if (tree.length <= limit) return;
  const start = tree
    .slice(0, 4)
    .flatMap((node) => node.words.map((word) => word.surface))
    .join('');
  throw new InputError(say('sentenceTooLong', { start: start.slice(0, 40), chunks: tree.length, name, limit }));
}

function pathFrom(tree: TreeNode[], start: number): number[] {
  const path: number[] = [];
  for (let index = start; index >= 0; index = tree[index].head) path.push(index);
  return path;
}

const nounChunks = (tree: TreeNode[], lists: WordLists): number[] =>
  tree.flatMap((node, index) => (node.words.some(isNoun) && !isStopped(node, lists) ? [index] : []));

/** An argument counts by its last particle. */
function frameOf(predicate: string, dependents: TreeNode[], lists: WordLists): Row {
  const cases = dependents.flatMap((node) => {
    const particle = node.words.findLast((word) => is(word, 'particle'));
    return particle && !isStopped(node, lists) ? [{ particle: particle.lemma, text: textOf(node, lists) }] : [];
  });
  cases.sort((a, b) => Number(a.particle > b.particle) - Number(a.particle < b.particle));
  return {
    predicate,
    particles: cases.map(({ particle }) => particle).join(' '),
    arguments: cases.map((one) => one.text).join(' '),
  };
}

/** Each chunk that has a verb, with the lemma of its leftmost. */
function* verbChunks(tree: TreeNode[], lists: WordLists): Generator<[verb: string, dependents: TreeNode[]]> {
  for (const node of tree) {
    const verb = node.words.find((word) => is(word, 'verb'));
    if (verb && !lists.stops(verb))
      yield [lists.synonymOf(verb) ?? verb.lemma, node.dependents.map((index) => tree[index])];
  }
}

const isAmong = (wanted: string | undefined, ...names: string[]): boolean =>
  wanted === undefined || splitNames(wanted).some((name) => names.includes(name));
const defineMining = <Declared extends Options>(mining: Mining<Declared>): Mining<Declared> => mining;
const FRAME_COLUMNS = { columns: ['predicate', 'particles', 'arguments'], counted: ['predicate', 'particles'] };
const PATH_COLUMNS = { options: {}, columns: ['path'], counted: ['path'] };

export const MININGS = {
  pairs: defineMining({
    options: {
      dependent: text(say('dependentHelp'), 'POS'),
      head: text(say('headHelp'), 'POS'),
    },
    columns: ['dependent', 'head'],
    counted: ['dependent', 'head'],
    *rowsOf(tree, options, lists) {
      const passes = (node: TreeNode, pos?: string): boolean =>
        wordsOf(node).some((word) => pos === undefined || hasPos(word, pos)) && !isStopped(node, lists);
      for (const node of tree) {
        if (node.head < 0 || !passes(node, options.dependent) || !passes(tree[node.head], options.head)) continue;
        yield { dependent: textOf(node, lists), head: textOf(tree[node.head], lists) };
      }
    },
  }),

  frames: defineMining({
    options: VERB,
    ...FRAME_COLUMNS,
    *rowsOf(tree, options, lists) {
      for (const [verb, dependents] of verbChunks(tree, lists)) {
        const frame = isAmong(options.verb, verb) ? frameOf(verb, dependents, lists) : undefined;
        if (frame?.particles) yield frame;
      }
    },
  }),

  'light-verbs': defineMining({
    options: VERB,
    ...FRAME_COLUMNS,
    *rowsOf(tree, options, lists) {
      for (const [verb, dependents] of verbChunks(tree, lists)) {
        const object = dependents.findLast((node) => {
          const [noun, particle] = wordsOf(node).slice(-2);
          return particle?.lemma === 'を' && is(noun, 'suruNoun') && !isStopped(node, lists);
        });
        const predicate = object && spell(wordsOf(object).slice(-2), lists) + verb;
        if (predicate && isAmong(options.verb, verb, predicate))
          yield frameOf(
            predicate,
            dependents.filter((node) => node !== object),
            lists,
          );
      }
    },
  }),

  paths: defineMining({
    ...PATH_COLUMNS,
    *rowsOf(tree, _, lists) {
      checkLength(tree, MAX_PATH_CHUNKS, 'paths');
      const texts = tree.map((node) => textOf(node, lists));
      for (const start of nounChunks(tree, lists)) {
        if (tree[start].head >= 0)
          yield {
            path: pathFrom(tree, start)
              .map((index) => texts[index])
              .filter(Boolean)
              .join(' -> '),
          };
      }
    },
  }),

  between: defineMining({
    ...PATH_COLUMNS,
    *rowsOf(tree, _, lists) {
      checkLength(tree, MAX_BETWEEN_CHUNKS, 'between');
      const texts = tree.map((node) => textOf(node, lists));
      const masked = (index: number, letter: string): string => {
        const words = wordsOf(tree[index]);
        let [start, end] = [words.findIndex(isNoun), words.findIndex(isNoun)];
        while (is(words[start - 1], 'prefix')) start--;
        while (end < words.length && isNoun(words[end])) end++;
        return spell(words.slice(0, start), lists) + letter + spell(words.slice(end), lists);
      };
      const branch = ([first, ...rest]: number[], letter: string): string =>
        [masked(first, letter), ...rest.map((index) => texts[index]).filter(Boolean)].join(' -> ');
      const paths = nounChunks(tree, lists).map((start) => pathFrom(tree, start));
      for (const [place, left] of paths.entries()) {
        for (const right of paths.slice(place + 1)) {
          const meeting = right.find((index) => left.includes(index));
          if (meeting === undefined) continue;
          const [fromX, fromY] = [left, right].map((path) => path.slice(0, path.indexOf(meeting)));
          yield {
            path:
              fromY.length === 0
                ? `${branch(fromX, 'X')} -> Y`
                : `${branch(fromX, 'X')} | ${branch(fromY, 'Y')} | ${texts[meeting]}`,
          };
        }
      }
    },
  }),
};
