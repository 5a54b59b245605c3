import { sum } from '../base/arrays.ts';
import { UsageError } from '../base/errors.ts';
import { integer } from '../base/options.ts';
import { shareOut, tableOf, withNotes } from '../base/result.ts';
import { corpusOption, defineAnalysis } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { CONTENT_OPTIONS, Vocabulary, type WordChoice } from '../corpus/vocabulary.ts';
import { g2 } from '../math/association.ts';
import { BY, type Comparison, countByColumn, countGroup, type GroupCounts, totalsOfWords } from './groups.ts';

export interface KeywordRow {
  group: string;
  word: string;
  count: number;
  /** G² against all the other groups. */
  score: number;
  /** log2 of how many times more frequent the word is here; a count of 0 elsewhere is taken as 0.5. */
  logRatio: number;
  /** How many of the group's documents have it. */
  documents: number;
}

/** This many uses in one document always count in full. */
const FREE_USES = 5;

/** The counts, with no document weighing more than all the others of its group together. */
function withoutBursts(group: GroupCounts): GroupCounts {
  if (group.documents === 1) return group;
  const counts = group.counts.map((count, word) => {
    const elsewhere = count - group.peaks[word];
    return Math.min(count, elsewhere + Math.max(FREE_USES, elsewhere));
  });
  return { ...group, counts, total: sum(counts) };
}

function countPair(target: Corpus, reference: Corpus, choice: WordChoice): Comparison {
  const vocabulary = new Vocabulary(choice, 'content words');
  const wordIds = [target, reference].map((corpus) => vocabulary.project(corpus));
  vocabulary.check();
  const places = new Int32Array(vocabulary.size).fill(-1);
  const groups = [target, reference].map((corpus, side) =>
    countGroup(side === 0 ? 'target' : 'reference', corpus, wordIds[side], corpus.documents.keys(), places),
  );
  return { vocabulary, groups, notes: [] };
}

/** The words that mark each group: those it uses more than the other groups do. */
export const keywords = defineAnalysis({
  name: 'keywords',
  options: {
    by: BY,
    against: corpusOption('compare with this reference instead'),
    minCount: integer('leave out words with a lower count in the group', 1, 1),
    minDocuments: integer('leave out words that are in fewer documents of the group, if it has that many', 2, 1),
    ...CONTENT_OPTIONS,
  },
  compute(corpus, options) {
    const { by, against } = options;
    if ((by === undefined) === (against === undefined))
      throw new UsageError('keywords needs either --by COLUMN or --against INPUT.');
    const { vocabulary, groups, notes } = against
      ? countPair(corpus, against, options)
      : countByColumn(corpus, by as string, options);
    const weighed = groups.map(withoutBursts);
    const wordTotals = totalsOfWords(weighed, vocabulary.size);
    const tokens = sum(wordTotals);
    const lists = weighed.map(({ name, wordIds, counts, total, documentCounts, documents }, group) =>
      wordIds
        .flatMap((id, index): KeywordRow[] => {
          const count = counts[index];
          if (documentCounts[index] < Math.min(documents, options.minDocuments)) return [];
          if (groups[group].counts[index] < options.minCount || count * tokens <= total * wordTotals[id]) return [];
          const logRatio = Math.log2(count / total / ((wordTotals[id] - count || 0.5) / (tokens - total)));
          return [
            {
              group: name,
              word: vocabulary.wordAt(id),
              count: groups[group].counts[index],
              score: g2(count, total, wordTotals[id], tokens),
              logRatio,
              documents: documentCounts[index],
            },
          ];
        })
        .sort((a, b) => b.score - a.score || (a.word < b.word ? -1 : 1)),
    );
    const summary = { groups: groups.length, tokens: sum(groups.map(({ total }) => total)) };
    const rows = shareOut(lists, options.top);
    return withNotes(tableOf(['group', 'word', 'count', 'score', 'logRatio', 'documents'], rows, summary), notes);
  },
});
