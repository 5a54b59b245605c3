import { withRoom } from '../base/arrays.ts';
import { SEED, share } from '../base/options.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { placesOfRank } from '../corpus/places.ts';
import { Vocabulary, WORD_OPTIONS } from '../corpus/vocabulary.ts';
import { seededRandom } from '../math/random.ts';
import { say } from './messages.ts';

export interface CoverageSummary {
  tokens: number;
  types: number;
  typesForTarget: number;
  /** With `sample`: the tokens kept, and the share of the `typesForTarget` commonest words that are among them. */
  sampleTokens?: number;
  survival?: number;
  /** The share of those words that the sample also ranks among its commonest as many. */
  topOverlap?: number;
}

/** How much of the text the commonest words cover, and how many of them a sample of its sentences keeps. */
export const coverage = defineAnalysis({
  name: 'coverage',
  options: {
    target: share(say('targetHelp'), 0.9),
    sample: share(say('sampleHelp'), undefined),
    seed: SEED,
    ...WORD_OPTIONS,
  },
  tally(options) {
    const { target, sample } = options;
    const vocabulary = new Vocabulary(options, 'words');
    const random = seededRandom(options.seed);
    let sampled = new Float64Array(1024);
    return {
      add(batch) {
        const wordIds = vocabulary.project(batch);
        sampled = withRoom(sampled, vocabulary.size);
        const starts = batch.sentenceStarts;
        for (let sentence = 0; sample !== undefined && sentence + 1 < starts.length; sentence++) {
          if (random() >= sample) continue;
          for (let token = starts[sentence]; token < starts[sentence + 1]; token++) {
            if (wordIds[batch.tokens[token]] >= 0) sampled[wordIds[batch.tokens[token]]]++;
          }
        }
      },
      finish() {
        vocabulary.check();
        const counts = vocabulary.tokenCounts();
        // Only the sample needs to know which word has which rank.
        const ranking = sample === undefined ? [] : vocabulary.ranking();
        const covered = Float64Array.from(counts).sort().reverse();
        for (let rank = 1; rank < covered.length; rank++) covered[rank] += covered[rank - 1];
        const tokens = covered.at(-1) ?? 0;
        const typesForTarget = covered.findIndex((count) => count / tokens >= target) + 1;
        const summary: CoverageSummary = { tokens, types: covered.length, typesForTarget };
        if (sample !== undefined) {
          const top = ranking.slice(0, typesForTarget);
          const sampleRanking = ranking.filter((id) => sampled[id] > 0).sort((a, b) => sampled[b] - sampled[a]);
          const sampleTop = new Set(sampleRanking.slice(0, typesForTarget));
          summary.sampleTokens = sampleRanking.reduce((total, id) => total + sampled[id], 0);
          summary.survival = top.filter((id) => sampled[id] > 0).length / Math.max(1, top.length);
          summary.topOverlap = top.filter((id) => sampleTop.has(id)).length / Math.max(1, top.length);
        }
        return {
          columns: ['types', 'coverage'],
          rowCount: covered.length,
          rowAt: (index: number) => ({ types: index + 1, coverage: covered[index] / tokens }),
          summary,
        };
      },
    };
  },
  evidence: {
    keys: () => ['types'],
    places: (corpus, options, { types }) => placesOfRank(corpus, options, Number(types)),
  },
});
