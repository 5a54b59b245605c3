import { tableOf } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findMatches } from '../corpus/matcher.ts';
import { keepPlaces } from '../corpus/places.ts';
import { LIST_OPTIONS, type Lists, WordLists } from '../corpus/word-lists.ts';
import { requireHeadroom } from '../formats/memory.ts';
import { PATTERN } from './kwic.ts';

/** Gives some tokens as written, but with each synonym under its name. */
function phraseReader({ types, tokens, spaces }: Corpus, choice: Lists): (start: number, end: number) => string {
  const lists = new WordLists(choice);
  const spellings = types.map((type) => lists.synonymOf(type) ?? type.surface);
  return (start, end) => {
    let phrase = spellings[tokens[start]];
    for (let token = start + 1; token < end; token++)
      phrase += (spaces[token] === 0 ? '' : ' ') + spellings[tokens[token]];
    return phrase;
  };
}

/** The matches of a pattern, as written, from the commonest down. */
export const phrases = defineAnalysis({
  name: 'phrases',
  argument: 'pattern',
  options: { pattern: PATTERN, ...LIST_OPTIONS },
  compute(corpus, options) {
    const { starts, ends } = findMatches(corpus, options.pattern as string, options);
    const phraseAt = phraseReader(corpus, options);
    const counts = new Map<string, number>();
    starts.forEach((start, match) => {
      const phrase = phraseAt(start, ends[match]);
      if (match % 500_000 === 499_999) requireHeadroom();
      counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
    });
    const rows = Array.from(counts, ([phrase, count]) => ({ phrase, count })).sort((a, b) => b.count - a.count);
    return tableOf(['phrase', 'count'], rows, { matches: starts.length, phrases: rows.length });
  },
  evidence: {
    keys: () => ['phrase'],
    places(corpus, options, { phrase }) {
      const phraseAt = phraseReader(corpus, options);
      return keepPlaces(
        findMatches(corpus, options.pattern as string, options),
        (start, end) => phraseAt(start, end) === phrase,
      );
    },
  },
});
