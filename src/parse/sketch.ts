import { lastAtMost, sum } from '../base/arrays.ts';
import type { PlainCode } from '../base/locale.ts';
import { integer, text, type ValuesOf } from '../base/options.ts';
import { type Result, shareOut, type Table, tableOf } from '../base/result.ts';
import { type DEFAULT_OPTIONS, defineAnalysis } from '../corpus/analysis.ts';
import { lineOf, type Range } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findMatches } from '../corpus/matcher.ts';
import { NEGATION } from '../corpus/negation.ts';
import { literalPattern } from '../corpus/pattern.ts';
import { contentWordsOf, DEFAULT_STOP } from '../corpus/vocabulary.ts';
import { LIST_OPTIONS } from '../corpus/word-lists.ts';
import { logDice, MEASURES } from '../math/association.ts';
import { is, isAdverbial, isAttributive } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';
import { say } from './messages.ts';
import { wordsOf } from './mining.ts';
import { PARSER, type Parser, requireParser } from './parser.ts';
import { rangeOf, sentenceTrees, type TreeNode } from './trees.ts';

const SKETCH_OPTIONS = {
  word: text(say('sketchWordHelp'), 'WORD'),
  minCount: integer(say('minCountHelp'), 1, 1),
  sample: integer(say('sampleHelp'), 0, 0),
  ...LIST_OPTIONS,
  defaultStop: DEFAULT_STOP,
  negation: NEGATION,
  parser: PARSER,
};

export interface SketchRow {
  relation: string;
  word: string;
  count: number;
  score: number;
  example: string;
}

type Relation = PlainCode<typeof say>;

/** Each relation as the dependent sees it, and as the head does. Other particles give "に" and "takes に". */
const RELATIONS: Record<string, [asDependent: Relation, asHead: Relation]> = {
  を: ['objectOf', 'object'],
  が: ['subjectOf', 'subject'],
  describes: ['describes', 'describedBy'],
  の: ['modifies', 'modifiedBy'],
  and: ['and', 'and'],
  adverb: ['adverbOf', 'adverb'],
};
const namesOf = (kind: string): string[] =>
  RELATIONS[kind]?.map((code) => say(code)) ?? [kind, say('takes', { particle: kind })];

/** A saved command or address may name a relation in the other language. */
function inCurrentLocale(name: string): string {
  const code = Object.values(RELATIONS)
    .flat()
    .find((one) => say.messages[one].includes(name as never));
  const particle = say.messages.takes
    .map((form) => new RegExp(`^${form.replace('{particle}', '(.+)')}$`).exec(name)?.[1])
    .find(Boolean);
  return code ? say(code) : particle ? say('takes', { particle }) : name;
}

const MAIN_RELATIONS = 6;
const EXAMPLE_TOKENS = 60;
const IDEAL_EXAMPLE_TOKENS = 14;

/** A chunk's last word that can stand alone; in 勉強する that is the noun. */
function keyWordOf({ words }: TreeNode): number {
  const last = words.findLastIndex((word) => is(word, 'content'));
  return last > 0 && /^(?:する|できる)$/.test(words[last].lemma) && is(words[last - 1], 'noun') ? last - 1 : last;
}

const isPredicate = ({ words }: TreeNode): boolean => words.some((word) => is(word, 'predicate'));

function relationOf(dependent: TreeNode, key: WordType, head: TreeNode, headKey: WordType): string | undefined {
  const words = wordsOf(dependent);
  const last = words[words.length - 1];
  const hasNounHead = is(headKey, 'noun') && !isPredicate(head);
  if (!is(last, 'particle') || is(last, 'adverbialParticle')) {
    if (hasNounHead) return isPredicate(dependent) && isAttributive(last) ? 'describes' : undefined;
    return is(key, 'adverb') ||
      is(last, 'adverbialParticle') ||
      (last === key && is(key, 'adjective') && isAdverbial(key))
      ? 'adverb'
      : undefined;
  }
  if (!is(key, 'noun') || dependent.words.some((word) => word.conjugation !== '')) return undefined;
  if (hasNounHead) return is(last, 'listingParticle') ? 'and' : last.lemma === 'の' ? 'の' : undefined;
  // は and も stand in for が, unless they follow another particle, as in には.
  const particle =
    words.findLast((word) => is(word, 'caseParticle'))?.lemma ?? (/^[はも]$/.test(last.lemma) ? 'が' : undefined);
  return particle === 'の' ? 'が' : particle;
}

type SketchOptions = ValuesOf<typeof SKETCH_OPTIONS & typeof DEFAULT_OPTIONS>;

/** `onLink` hears of each link that is counted, with the tokens from its dependent to its head. */
function sketchTable(
  corpus: Corpus,
  options: SketchOptions,
  onLink?: (relation: string, word: string, range: Range) => void,
): Table<SketchRow, { count: number; sentences: number; formula: string }> {
  const parser = requireParser(options.parser);
  const { vocabulary, wordIds } = contentWordsOf(corpus, options);
  const { starts, ends } = findMatches(corpus, literalPattern(options.word as string), { synonyms: options.synonyms });
  const step = Math.max(1, starts.length / (options.sample || Infinity));
  const nodes = ends
    .filter((_, match) => Math.floor(match / step) > Math.floor((match - 1) / step))
    .map((end) => end - 1);
  const isNode = new Set(nodes);
  const wanted = (from: number, to: number): boolean => nodes[lastAtMost(nodes, to - 1)] >= from;

  const found = new Map<string, SketchRow & { id: number; misfit: number }>();
  let sentences = 0;
  for (const tree of sentenceTrees(corpus, parser.treesOf(corpus, wanted), wanted)) {
    sentences++;
    const keys = tree.map(keyWordOf);
    const [first, last] = rangeOf(tree);
    const holdsNode = (index: number): boolean =>
      tree[index].words.some((_, offset) => offset >= keys[index] && isNode.has(tree[index].start + offset));
    const record = (relation: string, other: number, dependent: TreeNode): void => {
      const at = dependent.start;
      const { start, words } = tree[other];
      const id = wordIds[corpus.tokens[start + keys[other]]];
      if (id < 0) return;
      const isVerbal = is(words[keys[other]], 'noun') && words[keys[other] + 1]?.lemma === 'する';
      // する goes before any mark of negation.
      const word = vocabulary.wordAt(id).replace(/\(否定\)$|$/, isVerbal ? 'する$&' : '$&');
      const row = found.get(`${relation}\t${word}`) ?? {
        relation,
        word,
        count: 0,
        score: 0,
        example: '',
        id,
        misfit: Infinity,
      };
      found.set(`${relation}\t${word}`, row);
      row.count++;
      onLink?.(relation, word, rangeOf([dependent, tree[dependent.head]]));
      const misfit = Math.abs(last - first - IDEAL_EXAMPLE_TOKENS);
      if (misfit < row.misfit)
        Object.assign(row, {
          misfit,
          example: lineOf(corpus, Math.max(first, at - EXAMPLE_TOKENS / 3), Math.min(last, at + EXAMPLE_TOKENS)),
        });
    };
    for (const [index, { head, words }] of tree.entries()) {
      if (head < 0 || keys[index] < 0 || keys[head] < 0 || !(holdsNode(index) || holdsNode(head))) continue;
      const kind = relationOf(tree[index], words[keys[index]], tree[head], tree[head].words[keys[head]]);
      if (kind === undefined) continue;
      const [asDependent, asHead] = namesOf(kind);
      if (holdsNode(index)) record(asDependent, head, tree[index]);
      if (holdsNode(head)) record(asHead, index, tree[index]);
    }
  }

  const lists = new Map<string, SketchRow[]>(
    Object.keys(RELATIONS)
      .flatMap(namesOf)
      .map((relation) => [relation, []]),
  );
  for (const { relation, word, count, example, id } of [...found.values()].sort((a, b) => b.count - a.count)) {
    if (!lists.has(relation)) lists.set(relation, []);
    // With a sample, the other word's count is scaled to match.
    const score = logDice(count, nodes.length, Math.max(count, vocabulary.tokenCounts()[id] / step));
    if (count >= options.minCount) lists.get(relation)?.push({ relation, word, count, score, example });
  }
  const ranked = [...lists.values()]
    .filter((list) => list.length > 0)
    .map((list) => list.sort((a, b) => b.score - a.score));
  // The word's main relations keep their usual order and share the first rows; its rare ones follow.
  const weightOf = (list: SketchRow[]): number => sum(list.map((row) => row.count));
  const rare = ranked.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(MAIN_RELATIONS);
  const rows = [
    ...shareOut(
      ranked.filter((list) => !rare.includes(list)),
      options.top,
    ),
    ...rare.flat(),
  ];
  return tableOf(['relation', 'word', 'count', 'score', 'example'], rows, {
    count: nodes.length,
    sentences,
    formula: MEASURES.logdice.formula,
  });
}

export const sketchAnalysis = defineAnalysis({
  name: 'sketch',
  argument: 'word',
  options: SKETCH_OPTIONS,
  compute: sketchTable,
  evidence: {
    keys: () => ['relation', 'word'],
    places(corpus, options, row) {
      const ranges: Range[] = [];
      const wanted = inCurrentLocale(String(row.relation));
      sketchTable(
        corpus,
        options,
        (relation, word, range) => relation === wanted && word === row.word && ranges.push(range),
      );
      return { starts: ranges.map(([start]) => start), ends: ranges.map(([, end]) => end) };
    },
  },
});

/** What is done to a word, what it does and what describes it, by relation and logDice. Only its own sentences are parsed. */
export const sketch = (
  corpus: Corpus,
  parser: Parser,
  options: Partial<Omit<SketchOptions, 'parser'>>,
): Result<SketchRow> => sketchAnalysis(corpus, { ...options, parser });
