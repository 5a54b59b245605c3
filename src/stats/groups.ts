import { sum } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { text } from '../base/options.ts';
import { forEachDocument } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { groupDocuments } from '../corpus/select.ts';
import { contentWordsOf, type Vocabulary, type WordChoice } from '../corpus/vocabulary.ts';

export const BY = text('the column whose values are the groups; files also have "file" and "folder"', 'COLUMN');

/** One group's words. The lists are sparse, since there may be as many groups as documents. */
export interface GroupCounts {
  name: string;
  wordIds: number[];
  counts: number[];
  total: number;
}

export interface Comparison {
  vocabulary: Vocabulary;
  groups: GroupCounts[];
}

/** Counts the words of ranges of tokens, given as `[from, to]`. */
export function countGroup(
  name: string,
  { tokens }: Corpus,
  wordIds: Int32Array,
  ranges: number[][],
  scratch: Uint32Array,
): GroupCounts {
  const seen: number[] = [];
  for (const [from, to] of ranges) {
    for (let token = from; token < to; token++) {
      const id = wordIds[tokens[token]];
      if (id >= 0 && scratch[id]++ === 0) seen.push(id);
    }
  }
  const counts = seen.map((id) => scratch[id]);
  for (const id of seen) scratch[id] = 0;
  return { name, wordIds: seen, counts, total: sum(counts) };
}

/** The groups that have words, in natural order of their names. Documents with an empty cell are in none. */
export function countByColumn(corpus: Corpus, column: string, choice: WordChoice): Comparison {
  const { names, groupOfDocument } = groupDocuments(corpus, column);
  const { vocabulary, wordIds } = contentWordsOf(corpus, choice);
  const ranges: number[][][] = names.map(() => []);
  forEachDocument(corpus, (document, from, to) => ranges[groupOfDocument[document]]?.push([from, to]));
  const scratch = new Uint32Array(vocabulary.size);
  const groups = names
    .map((name, group) => countGroup(name, corpus, wordIds, ranges[group], scratch))
    .filter((group) => group.total > 0);
  if (groups.length < 2) {
    throw new InputError(
      `The column "${column}" makes ${groups.length === 0 ? 'no group' : 'only one group'} with words, and comparing takes two. Choose another column.`,
    );
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return { vocabulary, groups: groups.sort((a, b) => compare(a.name, b.name)) };
}

export function totalsOfWords(groups: GroupCounts[], wordCount: number): Float64Array {
  const totals = new Float64Array(wordCount);
  for (const { wordIds, counts } of groups) for (let i = 0; i < wordIds.length; i++) totals[wordIds[i]] += counts[i];
  return totals;
}
