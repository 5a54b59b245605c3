import { lastAtMost } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { choice, integer, isWordList, type Option, refuseGiven, text } from '../base/options.ts';
import { type Context, documentsOfUnits } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { type Binning, type Groups, groupDocuments } from '../corpus/groups.ts';
import { type CountMatrix, type GroupCounts, groupUnits } from '../corpus/matrix.ts';
import { PERIODS, type Period } from '../corpus/periods.ts';
import { keepPlaces, type Places } from '../corpus/places.ts';
import { looseForm } from '../formats/document.ts';
import { say } from './messages.ts';

export const BY: Option<string | string[] | undefined> = {
  ...text(say('byHelp'), 'COLUMN'),
  isRepeatable: true,
  expects: (value) => {
    const columns = [value].flat();
    return columns.length > 0 && isWordList(columns) && !columns.includes('') ? undefined : say('columnOrList');
  },
};

export const EVERY = { ...choice(say('everyHelp'), PERIODS), default: undefined as Period | undefined };

/** The options of an analysis that compares groups. */
export const GROUP_OPTIONS = { by: BY, every: EVERY, bins: integer(say('binsHelp'), 5, 0, 1000) };

export interface Grouping extends Binning {
  by?: string | string[];
}

/** Fails if groups are shaped but not asked for. */
export function isGrouped(grouping: Grouping): grouping is Grouping & { by: string | string[] } {
  const { by, every, bins } = grouping;
  if (by === undefined)
    refuseGiven(
      { every, bins: bins === GROUP_OPTIONS.bins.default ? undefined : bins },
      ['every', 'bins'],
      say('withoutGroups'),
    );
  return by !== undefined;
}

/** At least two groups, with a note of the documents that are in none. */
export function groupsOf(corpus: Corpus, grouping: Grouping): Groups & { notes: string[] } {
  const [{ names, groupOfDocument }, column] = [
    groupDocuments(corpus, grouping.by ?? [], grouping),
    nameOfGrouping(grouping.by ?? []),
  ];
  requireGroups(names.length, column);
  const ungrouped = groupOfDocument.filter((group) => group < 0).length;
  return {
    names,
    groupOfDocument,
    notes: ungrouped > 0 ? [say('ungrouped', { count: ungrouped, total: groupOfDocument.length, column })] : [],
  };
}

function requireGroups(count: number, column: string): void {
  if (count < 2)
    throw new InputError(say('tooFewGroups', { column, groups: count === 0 ? say('noGroup') : say('oneGroup') }));
}

/** The group of each sentence, paragraph or document. */
export function groupsOfUnits(corpus: Corpus, { groupOfDocument }: Groups, context: Context): Int32Array {
  return context === 'document'
    ? groupOfDocument
    : new Int32Array(documentsOfUnits(corpus, context)).map((document) => groupOfDocument[document]);
}

/** How many units each group has. */
export function sizesOf(groupOfUnit: Int32Array, groupCount: number): number[] {
  const sizes = new Array<number>(groupCount).fill(0);
  for (const group of groupOfUnit) if (group >= 0) sizes[group]++;
  return sizes;
}

export const nameOfGrouping = (by: string | string[]): string => [by].flat().join(' / ');

export type NamedCounts = GroupCounts & { name: string };

/** The counts of the groups that have any, in their natural order. */
export function countByGroup(
  corpus: Corpus,
  grouping: Grouping,
  matrix: CountMatrix,
): { groups: NamedCounts[]; notes: string[] } {
  const { names, groupOfDocument, notes } = groupsOf(corpus, grouping);
  const all = groupUnits(matrix, groupOfDocument, names.length).map((counts, group) => ({
    ...counts,
    name: names[group],
  }));
  const groups = all.filter((group) => group.total > 0);
  requireGroups(groups.length, nameOfGrouping(grouping.by ?? []));
  const wordless = all.filter((group) => group.total === 0).map(({ name }) => name);
  return {
    groups,
    notes: wordless.length > 0 ? [...notes, say('wordlessGroups', { wordless: someOf(wordless) })] : notes,
  };
}

/** Whether a token's document is in the named group or, with no name, in any. */
export function inGroup(corpus: Corpus, grouping: Grouping, name?: string): (token: number) => boolean {
  const { names, groupOfDocument } = groupDocuments(corpus, grouping.by ?? [], grouping);
  const wanted = names.findIndex((other) => looseForm(other) === looseForm(name ?? ''));
  return (token) => {
    const group = groupOfDocument[lastAtMost(corpus.documentStarts, token)];
    return group >= 0 && (name === undefined || group === wanted);
  };
}

/** The places in a row's group, if the analysis has groups. */
export const withinGroup = (corpus: Corpus, grouping: Grouping, group: unknown, places: Places): Places =>
  grouping.by === undefined
    ? places
    : keepPlaces(places, inGroup(corpus, grouping, group === undefined ? undefined : String(group)));
