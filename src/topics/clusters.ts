import { memo } from '../base/memo.ts';
import { choice, refuseGiven } from '../base/options.ts';
import { type Table, tableOf, withNotes } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { asDocuments } from '../corpus/corpus.ts';
import { type Merge, wardMerges } from '../math/clusters.ts';
import { GROUP_OPTIONS, groupsOf, isGrouped, sizesOf } from '../stats/groups.ts';
import { examplesOf, keysOfTheme, numbersOfDocuments, placesOfThemeRow, type Theme, themesOf } from './described.ts';
import { say } from './messages.ts';
import { type Profiles, profilesOf, totalsOf } from './profiles.ts';
import { labelAll, SORTING_OPTIONS, type Sorting, sortingOf } from './sorting.ts';

export interface ClusterRow {
  cluster: number;
  /** With groups there is a row for each cluster in each, and `share` is of that group's documents. */
  group?: string;
  documents: number;
  words: string;
  share: number;
  typical?: string;
  example?: string;
}
type DocumentRow = { document: string; cluster: number };

type Model = { themes: Theme[]; merges: Merge[] };
const models = memo<Sorting, Model>();

/** The Hellinger distance between each two clusters' shares of the words: 0 if they are alike, and 1 if they have none in common. */
function distancesOf(profiles: Profiles, themes: Theme[]): number[][] {
  const [{ k, counts }, totals] = [profiles, totalsOf(profiles)];
  const overlaps = new Float64Array(k * k);
  for (let row = 0; row < counts.length; row += k)
    for (let one = 0; one < k; one++)
      for (let other = 0; counts[row + one] > 0 && other < k; other++)
        overlaps[one * k + other] += Math.sqrt(counts[row + one] * counts[row + other]);
  return themes.map(({ group: one }) =>
    themes.map(({ group: other }) =>
      Math.sqrt(Math.max(0, 1 - overlaps[one * k + other] / Math.sqrt(totals[one] * totals[other]))),
    ),
  );
}

function modelOf(sorting: Sorting): Model {
  return models(sorting, '', () => {
    const [labels, profiles] = [labelAll(sorting), profilesOf(sorting.sample, sorting.labels, sorting.k)];
    const themes = sorting.isFound ? themesOf(sorting, profiles, labels, sizesOf(labels, sorting.k)) : [];
    return { themes, merges: wardMerges(distancesOf(profiles, themes)) };
  });
}

/** Sorts the documents into groups that use the same words. Each document is in one. */
export const clusters = defineAnalysis({
  name: 'clusters',
  options: {
    k: SORTING_OPTIONS.k,
    ...GROUP_OPTIONS,
    show: choice(say('showHelp'), ['clusters', 'documents']),
    ...(SORTING_OPTIONS as Omit<typeof SORTING_OPTIONS, 'k'>),
  },
  compute(whole, options): Table<ClusterRow | DocumentRow, { clusters: number; documents: number; merges: Merge[] }> {
    const corpus = asDocuments(whole, options.context);
    if (options.show === 'documents') refuseGiven(options, ['by'], say('forDocuments'));
    const groups = isGrouped(options) ? groupsOf(corpus, options) : undefined;
    const sorting = sortingOf(corpus, options);
    const [{ themes, merges }, { documents }] = [modelOf(sorting), corpus];
    const summary = { clusters: themes.length, documents: documents.length, merges };
    if (options.show === 'documents') {
      const numbers = numbersOfDocuments(themes, documents.length);
      const rows = sorting.isFound
        ? documents.map(({ name }, document) => ({ document: name, cluster: numbers[document] }))
        : [];
      return withNotes(tableOf(['document', 'cluster'], rows, summary), sorting.notes);
    }
    const sizes = groups && sizesOf(groups.groupOfDocument, groups.names.length);
    const rows = themes.flatMap((theme): ClusterRow[] => {
      const { number: cluster, words, members } = theme;
      if (!groups || !sizes)
        return [
          {
            cluster,
            documents: members.length,
            words,
            share: members.length / documents.length,
            ...examplesOf(corpus, theme),
          },
        ];
      const counts = sizesOf(
        new Int32Array(members).map((document) => groups.groupOfDocument[document]),
        sizes.length,
      );
      return counts.map((count, at) => ({
        cluster,
        group: groups.names[at],
        documents: count,
        words,
        share: count / sizes[at],
      }));
    });
    const table = tableOf(
      groups
        ? ['cluster', 'group', 'documents', 'words', 'share']
        : ['cluster', 'documents', 'words', 'share', 'typical', 'example'],
      rows,
      summary,
    );
    return withNotes(table, [...sorting.notes, ...(groups?.notes ?? [])]);
  },
  evidence: {
    keys: (options) => keysOfTheme('cluster', options),
    places(whole, options, row) {
      const corpus = asDocuments(whole, options.context);
      const sorting = sortingOf(corpus, options);
      return placesOfThemeRow(corpus, sorting, modelOf(sorting).themes, options, row.cluster, row);
    },
  },
});
