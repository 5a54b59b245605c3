import { tableOf } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { findMatches } from '../corpus/matcher.ts';
import { LIST_OPTIONS, WordLists } from '../corpus/word-lists.ts';
import { requireHeadroom } from '../formats/memory.ts';
import { PATTERN } from './kwic.ts';

/** The matches of a pattern, as written, from the commonest down. */
export const phrases = defineAnalysis({
  name: 'phrases',
  argument: 'pattern',
  options: { pattern: PATTERN, ...LIST_OPTIONS },
  compute(corpus, options) {
    const { starts, ends } = findMatches(corpus, options.pattern as string, options);
    const lists = new WordLists(options);
    const spellings = corpus.types.map((type) => lists.synonymOf(type) ?? type.surface);
    const counts = new Map<string, number>();
    starts.forEach((start, match) => {
      let phrase = spellings[corpus.tokens[start]];
      for (let token = start + 1; token < ends[match]; token++) {
        phrase += (corpus.spaces[token] === 0 ? '' : ' ') + spellings[corpus.tokens[token]];
      }
      if (match % 500_000 === 499_999) requireHeadroom();
      counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
    });
    const rows = Array.from(counts, ([phrase, count]) => ({ phrase, count })).sort((a, b) => b.count - a.count);
    return tableOf(['phrase', 'count'], rows, { matches: starts.length, phrases: rows.length });
  },
});
