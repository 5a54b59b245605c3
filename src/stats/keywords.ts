import { sum } from '../base/arrays.ts';
import { UsageError } from '../base/errors.ts';
import { integer } from '../base/options.ts';
import { shareOut, tableOf } from '../base/result.ts';
import { corpusOption, defineAnalysis } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { CONTENT_OPTIONS, Vocabulary, type WordChoice } from '../corpus/vocabulary.ts';
import { g2 } from '../math/association.ts';
import { BY, type Comparison, countByColumn, countGroup, totalsOfWords } from './groups.ts';

export interface KeywordRow {
  group: string;
  word: string;
  count: number;
  /** G² against all the other groups. */
  score: number;
  /** log2 of how many times more frequent the word is here; a count of 0 elsewhere is taken as 0.5. */
  logRatio: number;
}

function countPair(target: Corpus, reference: Corpus, choice: WordChoice): Comparison {
  const vocabulary = new Vocabulary(choice, 'content words');
  const wordIds = [target, reference].map((corpus) => vocabulary.project(corpus));
  vocabulary.check();
  const scratch = new Uint32Array(vocabulary.size);
  const groups = [target, reference].map((corpus, side) =>
    countGroup(side === 0 ? 'target' : 'reference', corpus, wordIds[side], [[0, corpus.tokens.length]], scratch),
  );
  return { vocabulary, groups };
}

/** The words that mark each group: those it uses more than the other groups do. */
export const keywords = defineAnalysis({
  name: 'keywords',
  options: {
    by: BY,
    against: corpusOption('compare with this reference instead'),
    minCount: integer('leave out words with a lower count in the group', 1, 1),
    ...CONTENT_OPTIONS,
  },
  compute(corpus, options) {
    const { by, against } = options;
    if ((by === undefined) === (against === undefined))
      throw new UsageError('keywords needs either --by COLUMN or --against INPUT.');
    const { vocabulary, groups } = against
      ? countPair(corpus, against, options)
      : countByColumn(corpus, by as string, options);
    const wordTotals = totalsOfWords(groups, vocabulary.size);
    const tokens = sum(wordTotals);
    const lists = groups.map(({ name, wordIds, counts, total }) =>
      wordIds
        .flatMap((id, index): KeywordRow[] => {
          const count = counts[index];
          if (count < options.minCount || count * tokens <= total * wordTotals[id]) return [];
          const logRatio = Math.log2(count / total / ((wordTotals[id] - count || 0.5) / (tokens - total)));
          return [
            {
              group: name,
              word: vocabulary.wordAt(id),
              count,
              score: g2(count, total, wordTotals[id], tokens),
              logRatio,
            },
          ];
        })
        .sort((a, b) => b.score - a.score || (a.word < b.word ? -1 : 1)),
    );
    return tableOf(['group', 'word', 'count', 'score', 'logRatio'], shareOut(lists, options.top), {
      groups: groups.length,
      tokens,
    });
  },
});
