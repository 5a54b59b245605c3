import { memo } from '../../src/base/memo.ts';
import type { Corpus } from '../../src/corpus/corpus.ts';
import { findMatches } from '../../src/corpus/matcher.ts';
import { literalPattern } from '../../src/corpus/pattern.ts';
import { quoteShell } from '../../src/formats/escape.ts';
import { BUILD_OPTIONS, buildVectors } from '../../src/vectors/build.ts';
import { withLemmas } from '../../src/vectors/load.ts';
import type { WordVectors } from '../../src/vectors/model.ts';
import { commandLine, flagsOf } from './command.ts';
import { commonestWords, startingValues } from './exploring.ts';
import type { Need } from './query.ts';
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

/** Vectors that are built on the open text. */
export const VECTORS: Need = {
  options: BUILDING,
  top: SIMILAR_WORDS,
  suggest: async (typed) => ({ ...(await startingValues(typed)), ...(await startingWords(typed)) }),
  async find(values, typed, { named }) {
    const { model, commands } = await modelFor(values, named, typed);
    return { input: model, commands, flags: MODEL_FLAG };
  },
};
