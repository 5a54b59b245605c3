import { Interner, lastAtMost } from '../base/arrays.ts';
import { memo } from '../base/memo.ts';
import { integer, names, type ValuesOf } from '../base/options.ts';
import { type Result, shareOut, type Table, tableOf, withNotes } from '../base/result.ts';
import { type DEFAULT_OPTIONS, defineAnalysis } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { NEGATION } from '../corpus/negation.ts';
import { keepPlaces } from '../corpus/places.ts';
import { DEFAULT_STOP } from '../corpus/vocabulary.ts';
import { foldWord, LIST_OPTIONS } from '../corpus/word-lists.ts';
import { PARSER, type Parser, requireParser } from '../parse/parser.ts';
import { GroupedCounter } from '../stats/grouped-counts.ts';
import { GROUP_OPTIONS, isGrouped, withinGroup } from '../stats/groups.ts';
import { say } from './messages.ts';
import { findStatements } from './statements.ts';

const OPTIONS = {
  ...GROUP_OPTIONS,
  subject: names(say('subjectHelp')),
  minCount: integer(say('minCountHelp'), 1, 1),
  ...LIST_OPTIONS,
  defaultStop: DEFAULT_STOP,
  negation: NEGATION,
  parser: PARSER,
};
type Settings = ValuesOf<typeof OPTIONS & typeof DEFAULT_OPTIONS>;

export interface OpinionRow {
  /** With groups, a row also has G² against the other groups, and its p. */
  group?: string;
  subject: string;
  predicate: string;
  count: number;
  documents: number;
  score?: number;
  pAdjusted?: number;
}

/** Each statement's place, and its number among the pairs of a subject and a predicate. */
type Uses = { pairs: Interner; ids: number[]; starts: number[]; ends: number[] };
const found = memo<Corpus, Uses>();

function usesOf(corpus: Corpus, { parser, stop, synonyms, defaultStop, negation }: Settings): Uses {
  const choice = { stop, synonyms, defaultStop, negation };
  return found(corpus, JSON.stringify(choice), () => {
    const uses: Uses = { pairs: new Interner(), ids: [], starts: [], ends: [] };
    for (const { subject, predicate, range } of findStatements(corpus, requireParser(parser), choice)) {
      uses.ids.push(uses.pairs.idOf(`${subject}\t${predicate}`));
      uses.starts.push(range[0]);
      uses.ends.push(range[1]);
    }
    return uses;
  });
}

function opinionTable(corpus: Corpus, options: Settings): Table<OpinionRow, { statements: number; opinions: number }> {
  const grouped = isGrouped(options) ? new GroupedCounter(corpus, options) : undefined;
  const { pairs, ids, starts } = usesOf(corpus, options);
  const tallies: { count: number; documents: number; last: number }[] = [];
  ids.forEach((id, use) => {
    const [index, document] = [grouped?.add(id, starts[use]) ?? id, lastAtMost(corpus.documentStarts, starts[use])];
    if (index < 0) return;
    tallies[index] ??= { count: 0, documents: 0, last: -1 };
    tallies[index].count++;
    if (tallies[index].last !== document) tallies[index].documents++;
    tallies[index].last = document;
  });
  const rowOf = (id: number, index: number): OpinionRow => {
    const [subject, predicate] = pairs.values[id].split('\t');
    return { subject, predicate, count: tallies[index].count, documents: tallies[index].documents };
  };
  const subjects = new Set(options.subject.map(foldWord));
  const isWanted = ({ subject, count }: OpinionRow): boolean =>
    count >= options.minCount && (subjects.size === 0 || subjects.has(foldWord(subject)));
  const [columns, summary] = [
    ['subject', 'predicate', 'count', 'documents'] as const,
    { statements: ids.length, opinions: pairs.values.length },
  ];
  if (!grouped)
    return tableOf(
      [...columns],
      tallies
        .map((_, id) => rowOf(id, id))
        .filter(isWanted)
        .sort((a, b) => b.count - a.count),
      summary,
    );
  const lists = grouped.lists(options.minCount).map((list) =>
    list
      .map(({ group, item, index, score, pAdjusted }) => ({ group, ...rowOf(item, index), score, pAdjusted }))
      .filter(isWanted)
      .sort((a, b) => b.score - a.score),
  );
  return withNotes(
    tableOf(['group', ...columns, 'score', 'pAdjusted'], shareOut(lists, options.top), summary),
    grouped.notes,
  );
}

export const opinionsAnalysis = defineAnalysis({
  name: 'opinions',
  options: OPTIONS,
  readsNegation: true,
  compute: opinionTable,
  evidence: {
    keys: ({ by }) => [...(by === undefined ? [] : ['group']), 'subject', 'predicate'],
    places(corpus, options, { group, subject, predicate }) {
      const uses = usesOf(corpus, options);
      const wanted = uses.pairs.find(`${subject}\t${predicate}`);
      return withinGroup(
        corpus,
        options,
        group,
        keepPlaces(uses, (_start, _end, use) => uses.ids[use] === wanted),
      );
    },
  },
});

/** What is said of what: each subject with its verb or adjective, and each noun with the adjective before it. */
export const opinions = (
  corpus: Corpus,
  parser: Parser,
  options: Partial<Omit<Settings, 'parser'>> = {},
): Result<OpinionRow> => opinionsAnalysis(corpus, { ...options, parser });
