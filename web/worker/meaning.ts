import { memo } from '../../src/base/memo.ts';
import { names, text } from '../../src/base/options.ts';
import { tableOf } from '../../src/base/result.ts';
import { barChart, dendrogramChart, mapChart } from '../../src/charts/index.ts';
import type { Corpus } from '../../src/corpus/corpus.ts';
import { findMatches } from '../../src/corpus/matcher.ts';
import { literalPattern } from '../../src/corpus/pattern.ts';
import { quoteShell } from '../../src/formats/escape.ts';
import { similar } from '../../src/vectors/ask.ts';
import { BUILD_OPTIONS, buildVectors } from '../../src/vectors/build.ts';
import { withLemmas } from '../../src/vectors/load.ts';
import { MAP_OPTIONS, mapWords } from '../../src/vectors/map.ts';
import type { WordVectors } from '../../src/vectors/model.ts';
import { commandLine, flagsOf } from './command.ts';
import { commonestWords, HALF, startingValues, typedOptions } from './exploring.ts';
import { say } from './messages.ts';
import type { Query } from './query.ts';
import { type Lists, sessionFor } from './session.ts';

const BUILDING = { method: BUILD_OPTIONS.method, minCount: BUILD_OPTIONS.minCount };
const MODEL_FLAG = ['-m', 'words.vectors'];
const [SIMILAR_WORDS, MAPPED_WORDS] = [25, 40];
const models = memo<Corpus, WordVectors>();

/** A named word that the text has, but too seldom or in pieces, gets a model that keeps it. */
async function modelFor(
  { method, minCount }: Record<string, never>,
  named: string[],
  typed: Lists,
): Promise<{ model: WordVectors; commands: string[] }> {
  const { corpus, lists, paths, flags } = await sessionFor(typed);
  const modelKeeping = (keep: string[]): Promise<WordVectors> => {
    const options = { method, minCount, keep, ...lists };
    return withLemmas(models(corpus, JSON.stringify(options), () => buildVectors(corpus, options)));
  };
  const usual = await modelKeeping([]);
  const keep = named.filter(
    (word) => usual.find(word) === undefined && findMatches(corpus, literalPattern(word), lists).starts.length > 0,
  );
  const build = (more: string[]): string =>
    commandLine('vectors build', paths, [
      ...flagsOf(BUILDING, { method, minCount }),
      ...flags,
      ...more,
      '-o',
      MODEL_FLAG[1],
    ]);
  if (keep.length === 0) return { model: usual, commands: [build([])] };
  return {
    model: await modelKeeping(keep),
    commands: [`printf '%s\\n' ${keep.map(quoteShell).join(' ')} > keep.txt`, build(['--keep', 'keep.txt'])],
  };
}

/** The commonest words that a model with the default least count has. */
async function startingWords(typed: Lists): Promise<Record<string, string>> {
  return { words: commonestWords(await sessionFor(typed), MAPPED_WORDS, BUILD_OPTIONS.minCount.default).join(', ') };
}

export const MEANING_QUERIES: Record<string, Query> = {
  similar: {
    options: { word: text(say('wordHelp'), 'WORD'), ...BUILDING },
    required: ['word'],
    suggest: startingValues,
    async answer(values, typed) {
      const { model, commands } = await modelFor(values, [values.word], typed);
      const { rows } = similar(model, values.word, { top: SIMILAR_WORDS });
      return {
        table: tableOf(['word', 'score'], rows, { types: model.words.length, dimensions: model.dimensions }),
        charts: [
          barChart(
            say('cosine'),
            rows.map(({ word, score }) => ({ label: word, value: score })),
            HALF,
          ),
        ],
        commands: [
          ...commands,
          commandLine('vectors similar', [values.word], [...MODEL_FLAG, '--top', String(SIMILAR_WORDS)]),
        ],
      };
    },
  },
  map: {
    options: { words: names(say('mappedWordsHelp')), ...typedOptions(MAP_OPTIONS), ...BUILDING },
    suggest: startingWords,
    async answer(values, typed) {
      const { model, commands } = await modelFor(values, values.words, typed);
      const options = { clusters: values.clusters, clustering: values.clustering };
      const map = mapWords(model, values.words, options);
      return {
        table: tableOf(['word', 'x', 'y', 'cluster'], map.rows, map.summary),
        charts: [mapChart(map), dendrogramChart(map)],
        isWide: true,
        commands: [
          ...commands,
          commandLine('vectors map', values.words, [...MODEL_FLAG, ...flagsOf(MAP_OPTIONS, options)]),
        ],
      };
    },
  },
};
