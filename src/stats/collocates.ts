import { lastAtMost } from '../base/arrays.ts';
import { choice, integer, onlyWith, text } from '../base/options.ts';
import { tableOf } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { CONTEXTS, type Context, startsOf } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findMatches, type Matches } from '../corpus/matcher.ts';
import { countMatrix, unitCounts } from '../corpus/matrix.ts';
import { contentWordsOf, TYING_OPTIONS, type WordChoice } from '../corpus/vocabulary.ts';
import { MEASURES } from '../math/association.ts';
import { say } from './messages.ts';

const SIDES = ['both', 'left', 'right'] as const;
type Side = (typeof SIDES)[number];

/** The stretches of text in which to look for the node's company. They are in order, and may overlap. */
function spansAround({ starts, ends }: Matches, bounds: Uint32Array, window: number, side: Side): Matches {
  const spans: Matches = { starts: [], ends: [] };
  starts.forEach((start, match) => {
    const context = lastAtMost(bounds, start);
    if (window === Infinity && spans.starts.at(-1) === bounds[context]) return;
    spans.starts.push(side === 'right' ? start : Math.max(bounds[context], start - window));
    spans.ends.push(side === 'left' ? ends[match] : Math.min(bounds[context + 1], ends[match] + window));
  });
  return spans;
}

type Settings = WordChoice & { word?: string; context: Context | 'window'; window: number; side: Side };
const unitOf = ({ context }: Settings): Context => (context === 'window' ? 'sentence' : context);

/**
 * Visits each token near the node. A word is met once in a span, and a token is new once however many spans hold it. The
 * joint count is the lower of the two, so that it never exceeds either word's own count, as the measures require.
 * Returns how many spans there are.
 */
function forEachNeighbour(
  corpus: Corpus,
  options: Settings,
  visit: (id: number, token: number, isFirstInSpan: boolean, isNew: boolean) => void,
): number {
  const { tokens } = corpus;
  const { vocabulary, wordIds } = contentWordsOf(corpus, options);
  const matches = findMatches(corpus, options.word as string, { synonyms: options.synonyms });
  const reach = options.context === 'window' ? options.window : Infinity;
  const spans = spansAround(matches, startsOf(corpus, unitOf(options)), reach, options.side);
  const isNode = new Uint8Array(tokens.length);
  matches.starts.forEach((start, match) => {
    isNode.fill(1, start, matches.ends[match]);
  });
  const lastSpans = new Int32Array(vocabulary.size).fill(-1);
  let counted = 0;
  spans.starts.forEach((start, span) => {
    for (let token = start; token < spans.ends[span]; token++) {
      const id = wordIds[tokens[token]];
      if (id < 0 || isNode[token] === 1) continue;
      visit(id, token, lastSpans[id] !== span, token >= counted);
      lastSpans[id] = span;
    }
    counted = spans.ends[span];
  });
  return spans.starts.length;
}

/** The words that keep company with a word or a pattern. */
export const collocates = defineAnalysis({
  name: 'collocates',
  argument: 'word',
  options: {
    word: text(say('nodeHelp'), 'WORD'),
    window: onlyWith({ context: ['window'] }, integer(say('collocatesWindowHelp'), 5, 1, 1000)),
    side: onlyWith({ context: ['window'] }, choice(say('sideHelp'), SIDES)),
    context: choice(say('collocatesContextHelp'), ['window', ...CONTEXTS]),
    measure: choice(say('measureHelp'), Object.keys(MEASURES) as (keyof typeof MEASURES)[]),
    minCount: integer(say('collocatesMinCountHelp'), 1, 1),
    ...TYING_OPTIONS,
  },
  compute(corpus, options) {
    const { tokens } = corpus;
    const { vocabulary, wordIds } = contentWordsOf(corpus, options);
    const inWindow = options.context === 'window';
    const [inSpans, ofTokens] = [new Uint32Array(vocabulary.size), new Uint32Array(vocabulary.size)];
    const nodeCount = forEachNeighbour(corpus, options, (id, _, isFirstInSpan, isNew) => {
      if (isFirstInSpan) inSpans[id]++;
      if (isNew) ofTokens[id]++;
    });
    const joint = inSpans.map((count, id) => Math.min(count, ofTokens[id]));
    const counts = inWindow
      ? vocabulary.tokenCounts()
      : unitCounts(countMatrix(corpus, unitOf(options), { ids: wordIds, count: vocabulary.size }));
    const total = inWindow ? tokens.length : startsOf(corpus, unitOf(options)).length - 1;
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
  evidence: {
    keys: () => ['word'],
    places(corpus, options, { word }) {
      const { vocabulary } = contentWordsOf(corpus, options);
      const [wanted, inSpans, ofTokens] = [vocabulary.find(String(word)), [] as number[], [] as number[]];
      forEachNeighbour(corpus, options, (id, token, isFirstInSpan, isNew) => {
        if (id === wanted && isFirstInSpan) inSpans.push(token);
        if (id === wanted && isNew) ofTokens.push(token);
      });
      const starts = inSpans.length < ofTokens.length ? inSpans : ofTokens;
      return { starts, ends: starts.map((start) => start + 1) };
    },
  },
});
