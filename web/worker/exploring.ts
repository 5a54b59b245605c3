import type { Options } from '../../src/base/options.ts';
import { firstRows, type Result } from '../../src/base/result.ts';
import * as charts from '../../src/charts/index.ts';
import { type Analysis, checkedOptions, computeTable } from '../../src/corpus/analysis.ts';
import { contentWordsOf } from '../../src/corpus/vocabulary.ts';
import { collocates } from '../../src/stats/collocates.ts';
import { correspond } from '../../src/stats/correspond.ts';
import { coverage } from '../../src/stats/coverage.ts';
import { freq } from '../../src/stats/freq.ts';
import { keywords } from '../../src/stats/keywords.ts';
import { kwic } from '../../src/stats/kwic.ts';
import { network } from '../../src/stats/network.ts';
import { ngrams } from '../../src/stats/ngrams.ts';
import { phrases } from '../../src/stats/phrases.ts';
import { zipf } from '../../src/stats/zipf.ts';
import { TAGS } from '../../src/tokenize/tags.ts';
import { commandLine, flagsOf } from './command.ts';
import type { Query } from './query.ts';
import { type Lists, type Session, sessionFor } from './session.ts';

/** A chart that stands beside its table is drawn this wide, with as many bars as the table shows rows. */
export const HALF = { width: 470 };
const BAR_ROWS = 27;

/** The options that a form shows: the word lists have a place of their own. */
export const typedOptions = (declared: Options): Options =>
  Object.fromEntries(
    Object.entries(declared).filter(([name, { input }]) => !/list|corpus/.test(input) && name !== 'seed'),
  );

export function commonestWords({ corpus, lists }: Session, count: number, minCount = 1): string[] {
  const { vocabulary } = contentWordsOf(corpus, { all: false, unit: 'lemma', ...lists });
  return vocabulary
    .ranking(count)
    .filter((id) => vocabulary.tokenCounts()[id] >= minCount)
    .map((id) => vocabulary.wordAt(id));
}

export async function startingValues(lists: Lists): Promise<Record<string, string | undefined>> {
  const session = await sessionFor(lists);
  const [word] = commonestWords(session, 1);
  return { word, pattern: word, by: session.source.reading.by };
}

/** A query that is nothing but a declared analysis and its chart. */
export function analysisQuery(
  analysis: object,
  chart?: (result: never) => string,
  more: Partial<Query> & { command?: string } = {},
): Query {
  const { declaration } = analysis as Analysis;
  const { argument, name } = declaration;
  const options = typedOptions(declaration.options);
  return {
    options,
    required: [argument ?? 'by'],
    suggest: argument || options.by ? startingValues : undefined,
    async answer(values, typed) {
      const { corpus, lists, paths, flags } = await sessionFor(typed);
      const checked = checkedOptions(declaration, { ...values, ...lists });
      const table = computeTable(declaration, corpus, checked);
      const drawn = (): Result => ({
        rows: firstRows(table, /^(?:freq|ngrams|phrases|collocates)$/.test(name) ? BAR_ROWS : 0),
        summary: table.summary,
        options: checked,
      });
      const { [argument ?? '']: first, ...others } = values;
      return {
        table,
        charts: chart && table.rowCount > 0 ? [chart(drawn() as never)] : [],
        commands: [
          commandLine(more.command ?? name, argument ? [first, ...paths] : paths, [
            ...flagsOf(options, others),
            ...flags,
          ]),
        ],
      };
    },
    ...more,
  };
}

async function startingPattern(lists: Lists): Promise<Record<string, string>> {
  const session = await sessionFor(lists);
  return {
    pattern:
      session.corpus.types[0].language === 'en'
        ? `* ${commonestWords(session, 1)}`
        : `[${TAGS.noun}] の [${TAGS.noun}]`,
  };
}

const countBars = (result: never): string => charts.countChart(result, HALF);

export const EXPLORE_QUERIES = {
  freq: analysisQuery(freq, countBars),
  zipf: analysisQuery(zipf, (result) => charts.zipfChart(result, HALF.width)),
  coverage: analysisQuery(coverage, (result) => charts.coverageChart(result, HALF.width)),
  ngrams: analysisQuery(ngrams, countBars),
  phrases: analysisQuery(phrases, countBars, { suggest: startingPattern }),
  kwic: analysisQuery(kwic),
  collocates: analysisQuery(collocates, (result) => charts.collocatesChart(result, HALF)),
  network: analysisQuery(network, charts.networkChart),
  keywords: analysisQuery(keywords, (result) => charts.keywordsChart(result, HALF.width)),
  correspond: analysisQuery(correspond, charts.correspondChart),
};
