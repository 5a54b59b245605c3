import { orderByDescending, sum } from '../base/arrays.ts';
import { UsageError } from '../base/errors.ts';
import { choice, integer } from '../base/options.ts';
import { shareOut, tableOf, withNotes } from '../base/result.ts';
import { corpusOption, defineAnalysis } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { countMatrix, featureTotals, groupUnits } from '../corpus/matrix.ts';
import { keepPlaces, placesOfWord } from '../corpus/places.ts';
import { contentWordsOf, TYING_OPTIONS, Vocabulary, type WordChoice } from '../corpus/vocabulary.ts';
import { g2 } from '../math/association.ts';
import { setAdjustedP } from './grouped-counts.ts';
import { countByGroup, GROUP_OPTIONS, type Grouping, inGroup, isGrouped, type NamedCounts } from './groups.ts';
import { say } from './messages.ts';

export interface KeywordRow {
  group: string;
  word: string;
  count: number;
  /** G² against all the other groups; negative for a word that is used less. */
  score: number;
  /** log2 of how many times more frequent the word is here; a count of 0 is taken as 0.5. */
  logRatio: number;
  /** How many of the group's documents have it. */
  documents: number;
  /** The p of its G², allowing for all the words and groups that were tested. */
  pAdjusted: number;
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

type Comparison = { vocabulary: Vocabulary; groups: NamedCounts[]; notes: string[] };

function countByColumn(corpus: Corpus, options: Grouping & WordChoice): Comparison {
  const { vocabulary, wordIds } = contentWordsOf(corpus, options);
  return {
    vocabulary,
    ...countByGroup(corpus, options, countMatrix(corpus, 'document', { ids: wordIds, count: vocabulary.size })),
  };
}

/** A word is missed in a group only if at least this many uses were to be expected there. */
const LEAST_EXPECTED = 3;

/** The counts with a 0 for each absent word that is common enough to be missed. */
function withAbsent(group: NamedCounts, leastTotal: number, common: Uint32Array, totals: Float64Array): NamedCounts {
  const [present, absent] = [new Set(group.features), [] as number[]];
  for (let rank = 0; totals[common[rank]] >= leastTotal; rank++)
    if (!present.has(common[rank])) absent.push(common[rank]);
  const zeros = absent.map(() => 0);
  return {
    ...group,
    features: group.features.concat(absent),
    counts: group.counts.concat(zeros),
    unitCounts: group.unitCounts.concat(zeros),
  };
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
    ...GROUP_OPTIONS,
    against: corpusOption(say('againstHelp')),
    direction: choice(say('directionHelp'), ['more', 'less']),
    minCount: integer(say('keywordsMinCountHelp'), 1, 1),
    minDocuments: integer(say('minDocumentsHelp'), 2, 1),
    ...TYING_OPTIONS,
  },
  compute(corpus, options) {
    const { against } = options;
    if (isGrouped(options) === (against !== undefined)) throw new UsageError(say('keywordsNeedsGroups'));
    const { vocabulary, groups, notes } = against
      ? countPair(corpus, against, options)
      : countByColumn(corpus, options);
    const weighed = groups.map(withoutBursts);
    const wordTotals = featureTotals(weighed, vocabulary.size);
    const tokens = sum(wordTotals);
    const [wantsLess, common] = [options.direction === 'less', orderByDescending(wordTotals)];
    const lists = weighed.map((own, group) => {
      const leastTotal = (LEAST_EXPECTED * tokens) / own.total;
      const { name, features, counts, total, unitCounts, units } = wantsLess
        ? withAbsent(own, leastTotal, common, wordTotals)
        : own;
      return features
        .flatMap((id, index): KeywordRow[] => {
          const [count, trueCount, excess] = [
            counts[index],
            groups[group].counts[index] ?? 0,
            counts[index] * tokens - total * wordTotals[id],
          ];
          const isWanted = wantsLess
            ? excess < 0 && wordTotals[id] >= Math.max(leastTotal, options.minCount)
            : excess > 0 && unitCounts[index] >= Math.min(units, options.minDocuments) && trueCount >= options.minCount;
          if (!isWanted) return [];
          const logRatio = Math.log2((count || 0.5) / total / ((wordTotals[id] - count || 0.5) / (tokens - total)));
          const score = g2(count, total, wordTotals[id], tokens);
          return [
            {
              group: name,
              word: vocabulary.wordAt(id),
              count: trueCount,
              score,
              logRatio,
              documents: unitCounts[index],
              pAdjusted: 1,
            },
          ];
        })
        .sort((a, b) => Math.abs(b.score) - Math.abs(a.score) || (a.word < b.word ? -1 : 1));
    });
    setAdjustedP(lists.flat(), vocabulary.size * groups.length);
    const summary = { groups: groups.length, tokens: sum(groups.map(({ total }) => total)) };
    const rows = shareOut(lists, options.top);
    return withNotes(
      tableOf(['group', 'word', 'count', 'score', 'logRatio', 'documents', 'pAdjusted'], rows, summary),
      notes,
    );
  },
  evidence: {
    keys: () => ['group', 'word'],
    places(corpus, options, { group, word }) {
      const { by, against } = options;
      if (by !== undefined)
        return keepPlaces(placesOfWord(corpus, options, word), inGroup(corpus, options, String(group)));
      return group === SIDES[1] && against
        ? { ...placesOfWord(against, options, word), corpus: against }
        : placesOfWord(corpus, options, word);
    },
  },
});
