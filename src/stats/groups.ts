import { InputError } from '../base/errors.ts';
import { someOf } from '../base/lists.ts';
import { isWordList, type Option, text } from '../base/options.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { groupDocuments } from '../corpus/groups.ts';
import { contentWordsOf, type Vocabulary, type WordChoice } from '../corpus/vocabulary.ts';

export const BY: Option<string | string[] | undefined> = {
  ...text(
    'the column whose values are the groups; files also have "file" and "folder". Repeat it to cross columns',
    'COLUMN',
  ),
  isRepeatable: true,
  expects: (value) => {
    const columns = [value].flat();
    return columns.length > 0 && isWordList(columns) && !columns.includes('')
      ? undefined
      : 'a column, or a list of them';
  },
};

export const nameOfGrouping = (by: string | string[]): string => [by].flat().join(' / ');

/** One group's words. The lists are sparse, since there may be as many groups as documents. */
export interface GroupCounts {
  name: string;
  wordIds: number[];
  counts: number[];
  /** In how many documents each word is, and the most uses that it has in any one. */
  documentCounts: number[];
  peaks: number[];
  total: number;
  /** Those that have any word. */
  documents: number;
}

export interface Comparison {
  vocabulary: Vocabulary;
  groups: GroupCounts[];
  notes: string[];
}

/** Counts the words of some documents. `places` is all -1 before and after. */
export function countGroup(
  name: string,
  { tokens, documentStarts }: Corpus,
  wordIds: Int32Array,
  documents: Iterable<number>,
  places: Int32Array,
): GroupCounts {
  const group: GroupCounts = { name, wordIds: [], counts: [], documentCounts: [], peaks: [], total: 0, documents: 0 };
  const { counts, documentCounts, peaks } = group;
  const [lastDocuments, uses]: number[][] = [[], []];
  for (const document of documents) {
    const before = group.total;
    for (let token = documentStarts[document]; token < documentStarts[document + 1]; token++) {
      const id = wordIds[tokens[token]];
      if (id < 0) continue;
      if (places[id] < 0) {
        places[id] = group.wordIds.push(id) - 1;
        for (const column of [counts, documentCounts, peaks, uses]) column.push(0);
        lastDocuments.push(-1);
      }
      const place = places[id];
      if (lastDocuments[place] !== document) {
        lastDocuments[place] = document;
        documentCounts[place]++;
        uses[place] = 0;
      }
      peaks[place] = Math.max(peaks[place], ++uses[place]);
      counts[place]++;
      group.total++;
    }
    if (group.total > before) group.documents++;
  }
  for (const id of group.wordIds) places[id] = -1;
  return group;
}

/** The groups that have words, in natural order of their names. */
export function countByColumn(corpus: Corpus, by: string | string[], choice: WordChoice): Comparison {
  const { names, groupOfDocument } = groupDocuments(corpus, by);
  const { vocabulary, wordIds } = contentWordsOf(corpus, choice);
  const members: number[][] = names.map(() => []);
  groupOfDocument.forEach((group, document) => {
    members[group]?.push(document);
  });
  const places = new Int32Array(vocabulary.size).fill(-1);
  const all = names.map((name, group) => countGroup(name, corpus, wordIds, members[group], places));
  const groups = all.filter((group) => group.total > 0);
  if (groups.length < 2) {
    throw new InputError(
      `The column "${nameOfGrouping(by)}" makes ${groups.length === 0 ? 'no group' : 'only one group'} with words, and comparing takes two. Choose another column.`,
    );
  }
  const ungrouped = groupOfDocument.filter((group) => group < 0).length;
  const wordless = all.filter((group) => group.total === 0).map(({ name }) => name);
  const notes = [
    ...(ungrouped > 0
      ? [
          `${ungrouped} of ${groupOfDocument.length} documents have no value for "${nameOfGrouping(by)}", and are left out.`,
        ]
      : []),
    ...(wordless.length > 0 ? [`Left out, with no word to count: ${someOf(wordless)}.`] : []),
  ];
  const { compare } = new Intl.Collator('en', { numeric: true });
  return { vocabulary, groups: groups.sort((a, b) => compare(a.name, b.name)), notes };
}

export function totalsOfWords(groups: GroupCounts[], wordCount: number): Float64Array {
  const totals = new Float64Array(wordCount);
  for (const { wordIds, counts } of groups) for (let i = 0; i < wordIds.length; i++) totals[wordIds[i]] += counts[i];
  return totals;
}
