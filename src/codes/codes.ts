import { InputError, UsageError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { choice, refuseGiven } from '../base/options.ts';
import { type Table, tableOf, withNotes } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { type Context, documentsOfUnits, startsOf, UNITS } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { inDocument, inOrder, keepPlaces } from '../corpus/places.ts';
import { LIST_OPTIONS } from '../corpus/word-lists.ts';
import { adjustedForMany, compareShares } from '../math/significance.ts';
import {
  GROUP_OPTIONS,
  type Grouping,
  groupsOf,
  groupsOfUnits,
  isGrouped,
  nameOfGrouping,
  sizesOf,
  withinGroup,
} from '../stats/groups.ts';
import { applyRules, type Coding } from './coding.ts';
import { say } from './messages.ts';
import { RULES } from './rules.ts';

const MAX_GROUPS = 10_000;

export interface CodeRow {
  code: string;
  group: string;
  count: number;
  total: number;
  share: number;
  /** These four come only with groups. The last three are of the whole code. */
  residual?: number;
  chi2?: number;
  p?: number;
  pAdjusted?: number;
}
type DocumentRow = { document: string; codes: string };
type Summary = { codes: number; total: number; uncoded: number };

function crossTab(
  corpus: Corpus,
  { names, units }: Coding,
  options: Grouping & { context: Context },
): { rows: CodeRow[]; notes: string[] } {
  const groups = groupsOf(corpus, options);
  if (groups.names.length > MAX_GROUPS)
    throw new InputError(
      say('tooManyGroups', { column: nameOfGrouping(options.by ?? []), count: groups.names.length, limit: MAX_GROUPS }),
    );
  const groupOfUnit = groupsOfUnits(corpus, groups, options.context);
  const sizes = sizesOf(groupOfUnit, groups.names.length);
  const filled = [...sizes.keys()].filter((group) => sizes[group] > 0);
  const totals = filled.map((group) => sizes[group]);
  const counts = units.map((having) => {
    const all = sizesOf(
      new Int32Array(having).map((unit) => groupOfUnit[unit]),
      sizes.length,
    );
    return filled.map((group) => all[group]);
  });
  const tests = counts.map((ofGroups) => compareShares(ofGroups, totals));
  const adjusted = adjustedForMany(tests.map(({ p }) => p));
  const rows = tests.flatMap(({ residuals, chi2, p }, code) =>
    counts[code].map((count, at) => ({
      ...{ code: names[code], group: groups.names[filled[at]], count, total: totals[at], share: count / totals[at] },
      ...{ residual: residuals[at], chi2, p, pAdjusted: adjusted[code] },
    })),
  );
  const sparse = names.filter((_, code) => tests[code].isSparse);
  return {
    rows,
    notes: sparse.length > 0 ? [...groups.notes, say('sparseCodes', { codes: someOf(sparse) })] : groups.notes,
  };
}

function documentRows(corpus: Corpus, { names, units }: Coding, context: Context): DocumentRow[] {
  const [documents, lists] = [documentsOfUnits(corpus, context), corpus.documents.map(() => new Set<string>())];
  for (const [code, having] of units.entries()) for (const unit of having) lists[documents[unit]].add(names[code]);
  return lists.map((list, document) => ({ document: corpus.documents[document].name, codes: [...list].join(', ') }));
}

/** How many documents have each named concept, and whether the groups differ in it. */
export const codes = defineAnalysis({
  name: 'codes',
  options: {
    rules: RULES,
    ...GROUP_OPTIONS,
    context: choice(say('contextHelp'), UNITS),
    show: choice(say('showHelp'), ['codes', 'documents']),
    ...LIST_OPTIONS,
  },
  compute(corpus, options): Table<CodeRow | DocumentRow, Summary> {
    if (options.rules === undefined) throw new UsageError(say('needsRules'));
    const coding = applyRules(corpus, options.rules, options.context, options);
    const total = startsOf(corpus, options.context).length - 1;
    const summary = { codes: coding.names.length, total, uncoded: total - new Set(coding.units.flat()).size };
    if (options.show === 'documents') {
      refuseGiven(options, ['by'], say('forDocuments'));
      return withNotes(
        tableOf(['document', 'codes'], documentRows(corpus, coding, options.context), summary),
        coding.notes,
      );
    }
    const columns = ['code', 'group', 'count', 'total', 'share'] as const;
    if (!isGrouped(options)) {
      const rows = coding.units.map(({ length: count }, code) => ({
        code: coding.names[code],
        group: 'all',
        count,
        total,
        share: count / total,
      }));
      return withNotes(tableOf([...columns], rows, summary), coding.notes);
    }
    const { rows, notes } = crossTab(corpus, coding, options);
    return withNotes(tableOf([...columns, 'residual', 'chi2', 'p', 'pAdjusted'], rows, summary), [
      ...coding.notes,
      ...notes,
    ]);
  },
  evidence: {
    keys: ({ by, show }) => (show === 'documents' ? ['document'] : by === undefined ? ['code'] : ['code', 'group']),
    places(corpus, options, { code, group, document }) {
      if (options.rules === undefined) throw new UsageError(say('needsRules'));
      const { names, placesOf } = applyRules(corpus, options.rules, options.context, options);
      if (options.show === 'documents')
        return keepPlaces(inOrder(names.map((_, index) => placesOf(index))), inDocument(corpus, document));
      return withinGroup(corpus, options, group, placesOf(names.indexOf(String(code))));
    },
  },
});
