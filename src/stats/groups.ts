import { lastAtMost } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { isWordList, type Option, text } from '../base/options.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { groupDocuments } from '../corpus/groups.ts';
import { countMatrix, type GroupCounts, groupUnits } from '../corpus/matrix.ts';
import { contentWordsOf, type Vocabulary, type WordChoice } from '../corpus/vocabulary.ts';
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

export const nameOfGrouping = (by: string | string[]): string => [by].flat().join(' / ');

export type NamedCounts = GroupCounts & { name: string };

export interface Comparison {
  vocabulary: Vocabulary;
  groups: NamedCounts[];
  notes: string[];
}

/** The groups that have words, in natural order of their names. */
export function countByColumn(corpus: Corpus, by: string | string[], choice: WordChoice): Comparison {
  const { names, groupOfDocument } = groupDocuments(corpus, by);
  const { vocabulary, wordIds } = contentWordsOf(corpus, choice);
  const matrix = countMatrix(corpus, 'document', { ids: wordIds, count: vocabulary.size });
  const all = groupUnits(matrix, groupOfDocument, names.length).map((counts, group) => ({
    ...counts,
    name: names[group],
  }));
  const groups = all.filter((group) => group.total > 0);
  if (groups.length < 2) {
    throw new InputError(
      say('tooFewGroups', {
        column: nameOfGrouping(by),
        groups: groups.length === 0 ? say('noGroup') : say('oneGroup'),
      }),
    );
  }
  const ungrouped = groupOfDocument.filter((group) => group < 0).length;
  const wordless = all.filter((group) => group.total === 0).map(({ name }) => name);
  const notes = [
    ...(ungrouped > 0
      ? [say('ungrouped', { count: ungrouped, total: groupOfDocument.length, column: nameOfGrouping(by) })]
      : []),
    ...(wordless.length > 0 ? [say('wordlessGroups', { wordless: someOf(wordless) })] : []),
  ];
  const { compare } = new Intl.Collator('en', { numeric: true });
  return { vocabulary, groups: groups.sort((a, b) => compare(a.name, b.name)), notes };
}

/** Whether a token's document is in the named group or, with no name, in any. */
export function inGroup(corpus: Corpus, by: string | string[], name?: string): (token: number) => boolean {
  const { names, groupOfDocument } = groupDocuments(corpus, by);
  const wanted = names.findIndex((other) => looseForm(other) === looseForm(name ?? ''));
  return (token) => {
    const group = groupOfDocument[lastAtMost(corpus.documentStarts, token)];
    return group >= 0 && (name === undefined || group === wanted);
  };
}
