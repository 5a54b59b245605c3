import { sum } from '../base/arrays.ts';
import { UsageError } from '../base/errors.ts';
import { integer } from '../base/options.ts';
import { shareOut, tableOf, withNotes } from '../base/result.ts';
import { corpusOption, defineAnalysis } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { countMatrix, featureTotals, groupUnits } from '../corpus/matrix.ts';
import { keepPlaces, placesOfWord } from '../corpus/places.ts';
import { TYING_OPTIONS, Vocabulary, type WordChoice } from '../corpus/vocabulary.ts';
import { g2 } from '../math/association.ts';
import { BY, type Comparison, countByColumn, inGroup, type NamedCounts } from './groups.ts';
import { say } from './messages.ts';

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
function withoutBursts(group: NamedCounts): NamedCounts {
  if (group.units === 1) return group;
  const counts = group.counts.map((count, word) => {
    const elsewhere = count - group.peaks[word];
    return Math.min(count, elsewhere + Math.max(FREE_USES, elsewhere));
  });
  return { ...group, counts, total: sum(counts) };
}

const SIDES = ['target', 'reference'];

function countPair(target: Corpus, reference: Corpus, choice: WordChoice): Comparison {
  const vocabulary = new Vocabulary(choice, 'content words');
  const wordIds = [target, reference].map((corpus) => vocabulary.project(corpus));
  vocabulary.check();
  const groups = [target, reference].map((corpus, side) => {
    const matrix = countMatrix(corpus, 'document', { ids: wordIds[side], count: vocabulary.size });
    return { ...groupUnits(matrix, new Int32Array(matrix.unitCount), 1)[0], name: SIDES[side] };
  });
  return { vocabulary, groups, notes: [] };
}

/** The words that mark each group: those it uses more than the other groups do. */
export const keywords = defineAnalysis({
  name: 'keywords',
  options: {
    by: BY,
    against: corpusOption(say('againstHelp')),
    minCount: integer(say('keywordsMinCountHelp'), 1, 1),
    minDocuments: integer(say('minDocumentsHelp'), 2, 1),
    ...TYING_OPTIONS,
  },
  compute(corpus, options) {
    const { by, against } = options;
    if ((by === undefined) === (against === undefined)) throw new UsageError(say('keywordsNeedsGroups'));
    const { vocabulary, groups, notes } = against
      ? countPair(corpus, against, options)
      : countByColumn(corpus, by as string, options);
    const weighed = groups.map(withoutBursts);
    const wordTotals = featureTotals(weighed, vocabulary.size);
    const tokens = sum(wordTotals);
    const lists = weighed.map(({ name, features, counts, total, unitCounts, units }, group) =>
      features
        .flatMap((id, index): KeywordRow[] => {
          const count = counts[index];
          if (unitCounts[index] < Math.min(units, options.minDocuments)) return [];
          if (groups[group].counts[index] < options.minCount || count * tokens <= total * wordTotals[id]) return [];
          const logRatio = Math.log2(count / total / ((wordTotals[id] - count || 0.5) / (tokens - total)));
          return [
            {
              group: name,
              word: vocabulary.wordAt(id),
              count: groups[group].counts[index],
              score: g2(count, total, wordTotals[id], tokens),
              logRatio,
              documents: unitCounts[index],
            },
          ];
        })
        .sort((a, b) => b.score - a.score || (a.word < b.word ? -1 : 1)),
    );
    const summary = { groups: groups.length, tokens: sum(groups.map(({ total }) => total)) };
    const rows = shareOut(lists, options.top);
    return withNotes(tableOf(['group', 'word', 'count', 'score', 'logRatio', 'documents'], rows, summary), notes);
  },
  evidence: {
    keys: () => ['group', 'word'],
    places(corpus, options, { group, word }) {
      const { by, against } = options;
      if (by !== undefined) return keepPlaces(placesOfWord(corpus, options, word), inGroup(corpus, by, String(group)));
      return group === SIDES[1] && against
        ? { ...placesOfWord(against, options, word), corpus: against }
        : placesOfWord(corpus, options, word);
    },
  },
});
