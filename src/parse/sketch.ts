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
import { type LinkEnd, nameOfEnd, sentenceLinks, spanOf } from './links.ts';
import { say } from './messages.ts';
import { PARSER, type Parser, requireParser } from './parser.ts';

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

/** Each relation as the dependent sees it, and as the head does. Other particles and prepositions give "に" and "takes に". */
const RELATIONS: Record<string, [asDependent: Relation, asHead: Relation]> = {
  object: ['objectOf', 'object'],
  subject: ['subjectOf', 'subject'],
  describes: ['describes', 'describedBy'],
  modifies: ['modifies', 'modifiedBy'],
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
  const wanted = (from: number, to: number): boolean => nodes[lastAtMost(nodes, to - 1)] >= from;

  const found = new Map<string, SketchRow & { id: number; misfit: number }>();
  let sentences = 0;
  const holdsNode = ({ key, range }: LinkEnd): boolean => nodes[lastAtMost(nodes, range[1] - 1)] >= key;
  for (const {
    sentence: [first, last],
    links,
  } of sentenceLinks(corpus, parser, wanted)) {
    sentences++;
    const record = (relation: string, other: LinkEnd, span: Range): void => {
      const [[at], id] = [span, wordIds[corpus.tokens[other.key]]];
      if (id < 0) return;
      const word = nameOfEnd(corpus, other, vocabulary.wordAt(id));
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
      onLink?.(relation, word, span);
      const misfit = Math.abs(last - first - IDEAL_EXAMPLE_TOKENS);
      if (misfit < row.misfit)
        Object.assign(row, {
          misfit,
          example: lineOf(corpus, Math.max(first, at - EXAMPLE_TOKENS / 3), Math.min(last, at + EXAMPLE_TOKENS)),
        });
    };
    for (const link of links) {
      if (holdsNode(link.dependent)) record(namesOf(link.kind)[0], link.head, spanOf(link));
      if (holdsNode(link.head)) record(namesOf(link.kind)[1], link.dependent, spanOf(link));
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
