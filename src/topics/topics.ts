import { highestAt, sum } from '../base/arrays.ts';
import { memo } from '../base/memo.ts';
import { choice, refuseGiven } from '../base/options.ts';
import { type Table, tableOf, withNotes } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { asDocuments } from '../corpus/corpus.ts';
import { GROUP_OPTIONS, groupsOf, isGrouped } from '../stats/groups.ts';
import { examplesOf, keysOfTheme, numbersOfDocuments, placesOfThemeRow, type Theme, themesOf } from './described.ts';
import { say } from './messages.ts';
import { fitMixture, foldIn } from './mixture.ts';
import { coherenceOf, sharesOf } from './profiles.ts';
import { labelAll, SORTING_OPTIONS, type Sorting, sortingOf } from './sorting.ts';

export interface TopicRow {
  topic: number;
  /** With groups there is a row for each topic in each, and `share` is of that group. */
  group?: string;
  share: number;
  coherence: number;
  words: string;
  typical?: string;
  example?: string;
}
type DocumentRow = { document: string; topic: number; share: number };

/** Each document's shares of the topics, by document and then topic. */
type Model = { themes: Theme[]; shares: Float32Array; labels: Int32Array };
const models = memo<Sorting, Model>();

function modelOf(sorting: Sorting): Model {
  return models(sorting, '', () => {
    const { k, matrix, sample, sampled } = sorting;
    const [mixture, labels] = [fitMixture(sample, sorting.labels, k), labelAll(sorting)];
    const [wordShares, shares, scratch, sizes] = [
      sharesOf(mixture),
      new Float32Array(matrix.unitCount * k),
      new Float32Array(k),
      new Float64Array(k),
    ];
    for (let unit = 0, place = 0; unit < matrix.unitCount; unit++) {
      if (labels[unit] < 0) continue;
      const own = shares.subarray(unit * k, (unit + 1) * k);
      if (sampled[place] === unit) own.set(mixture.documentCounts.subarray(place * k, ++place * k));
      else {
        own[labels[unit]] = 1;
        foldIn(matrix, unit, wordShares, own, scratch);
      }
      const total = sum(own);
      for (let topic = 0; topic < k; topic++) {
        own[topic] = Math.max(0, Math.min(1, own[topic] / total));
        sizes[topic] += own[topic];
      }
      labels[unit] = highestAt(own);
    }
    return { themes: sorting.isFound ? themesOf(sorting, mixture, labels, sizes) : [], shares, labels };
  });
}

/** For each group and topic, the mean share in the group's documents that have words. */
function meanShares({ shares, themes }: Model, k: number, groupOfDocument: Int32Array, groupCount: number): number[][] {
  const sums = Array.from({ length: groupCount }, () => new Float64Array(k));
  groupOfDocument.forEach((group, document) => {
    for (let topic = 0; group >= 0 && topic < k; topic++) sums[group][topic] += shares[document * k + topic];
  });
  return sums.map((own) => {
    const kept = themes.map(({ group }) => own[group]);
    return kept.map((share) => share / sum(kept) || 0);
  });
}

function documentRows({ documents }: Corpus, { themes, shares, labels }: Model, k: number): DocumentRow[] {
  const numbers = numbersOfDocuments(themes, documents.length);
  return documents.map(({ name }, document) => ({
    document: name,
    topic: numbers[document],
    share: numbers[document] && shares[document * k + labels[document]],
  }));
}

/** The themes that run through the documents, each of which may mix several. */
export const topics = defineAnalysis({
  name: 'topics',
  options: {
    k: SORTING_OPTIONS.k,
    ...GROUP_OPTIONS,
    show: choice(say('showHelp'), ['topics', 'documents']),
    ...(SORTING_OPTIONS as Omit<typeof SORTING_OPTIONS, 'k'>),
  },
  compute(whole, options): Table<TopicRow | DocumentRow, { topics: number; documents: number }> {
    const corpus = asDocuments(whole, options.context);
    if (options.show === 'documents') refuseGiven(options, ['by'], say('forDocuments'));
    const groups = isGrouped(options) ? groupsOf(corpus, options) : undefined;
    const sorting = sortingOf(corpus, options);
    const [model, { k, notes }] = [modelOf(sorting), sorting];
    const summary = { topics: model.themes.length, documents: corpus.documents.length };
    if (options.show === 'documents')
      return withNotes(
        tableOf(['document', 'topic', 'share'], sorting.isFound ? documentRows(corpus, model, k) : [], summary),
        notes,
      );
    const shares = meanShares(
      model,
      k,
      groups?.groupOfDocument ?? new Int32Array(corpus.documents.length),
      groups?.names.length ?? 1,
    );
    const rows = model.themes.flatMap((theme, place): TopicRow[] => {
      const { number: topic, words } = theme;
      const coherence = coherenceOf(sorting.sample, theme.features);
      return (
        groups?.names.map((group, at) => ({ topic, group, share: shares[at][place], coherence, words })) ?? [
          { topic, share: shares[0][place], coherence, words, ...examplesOf(corpus, theme) },
        ]
      );
    });
    const table = tableOf(
      groups
        ? ['topic', 'group', 'share', 'coherence', 'words']
        : ['topic', 'share', 'coherence', 'words', 'typical', 'example'],
      rows,
      summary,
    );
    return withNotes(table, [...notes, ...(groups?.notes ?? [])]);
  },
  evidence: {
    keys: (options) => keysOfTheme('topic', options),
    places(whole, options, row) {
      const corpus = asDocuments(whole, options.context);
      const sorting = sortingOf(corpus, options);
      return placesOfThemeRow(corpus, sorting, modelOf(sorting).themes, options, row.topic, row);
    },
  },
});
