import { lastAtMost } from '../base/arrays.ts';
import { choice, integer, onlyWith, text } from '../base/options.ts';
import { tableOf } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { CONTEXTS, startsOf } from '../corpus/batch.ts';
import { countContexts } from '../corpus/contexts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findMatches, type Matches } from '../corpus/matcher.ts';
import { CONTENT_OPTIONS, contentWordsOf } from '../corpus/vocabulary.ts';
import { MEASURES } from '../math/association.ts';

/** The stretches of text in which to look for the node's company. They are in order, and may overlap. */
function spansAround({ starts, ends }: Matches, bounds: Uint32Array, window: number): Matches {
  const spans: Matches = { starts: [], ends: [] };
  starts.forEach((start, match) => {
    const context = lastAtMost(bounds, start);
    if (window === Infinity && spans.starts.at(-1) === bounds[context]) return;
    spans.starts.push(Math.max(bounds[context], start - window));
    spans.ends.push(Math.min(bounds[context + 1], ends[match] + window));
  });
  return spans;
}

/**
 * The spans that hold each word, or the word's tokens within spans if those are fewer. So the joint count never
 * exceeds either word's own, as the measures require.
 */
function countJoint(
  { tokens }: Corpus,
  matches: Matches,
  spans: Matches,
  wordIds: Int32Array,
  wordCount: number,
): Uint32Array {
  const isNode = new Uint8Array(tokens.length);
  matches.starts.forEach((start, match) => {
    isNode.fill(1, start, matches.ends[match]);
  });
  const spanCounts = new Uint32Array(wordCount);
  const tokenCounts = new Uint32Array(wordCount);
  const lastSpans = new Int32Array(wordCount).fill(-1);
  let counted = 0;
  spans.starts.forEach((start, span) => {
    for (let token = start; token < spans.ends[span]; token++) {
      const id = wordIds[tokens[token]];
      if (id < 0 || isNode[token] === 1) continue;
      if (token >= counted) tokenCounts[id]++;
      if (lastSpans[id] !== span) spanCounts[id]++;
      lastSpans[id] = span;
    }
    counted = spans.ends[span];
  });
  return spanCounts.map((count, id) => Math.min(count, tokenCounts[id]));
}

/** The words that keep company with a word or a pattern. */
export const collocates = defineAnalysis({
  name: 'collocates',
  argument: 'word',
  options: {
    word: text('a word, or a pattern', 'WORD'),
    window: onlyWith(
      { context: ['window'] },
      integer('how many tokens to look on each side, within the sentence', 5, 1, 1000),
    ),
    context: choice('look in a window, or in the whole of this', ['window', ...CONTEXTS]),
    measure: choice('how to score a pair', Object.keys(MEASURES) as (keyof typeof MEASURES)[]),
    minCount: integer('leave out words that are met less often', 1, 1),
    ...CONTENT_OPTIONS,
  },
  compute(corpus, options) {
    const { tokens } = corpus;
    const { vocabulary, wordIds } = contentWordsOf(corpus, options);
    const matches = findMatches(corpus, options.word as string, { synonyms: options.synonyms });
    const inWindow = options.context === 'window';
    const bounds = startsOf(corpus, options.context === 'window' ? 'sentence' : options.context);
    const spans = spansAround(matches, bounds, inWindow ? options.window : Infinity);
    const joint = countJoint(corpus, matches, spans, wordIds, vocabulary.size);
    const counts = inWindow ? vocabulary.tokenCounts() : countContexts(tokens, bounds, wordIds, vocabulary.size);
    const nodeCount = spans.starts.length;
    const total = inWindow ? tokens.length : bounds.length - 1;
    const { formula, score } = MEASURES[options.measure];
    const rows: { word: string; count: number; score: number }[] = [];
    joint.forEach((count, id) => {
      if (count >= options.minCount)
        rows.push({ word: vocabulary.wordAt(id), count, score: score(count, nodeCount, counts[id], total) });
    });
    rows.sort((a, b) => b.score - a.score || b.count - a.count || (a.word < b.word ? -1 : 1));
    return tableOf(['word', 'count', 'score'], rows, {
      nodeCount,
      total,
      unit: inWindow ? 'token' : options.context,
      formula,
    });
  },
});
