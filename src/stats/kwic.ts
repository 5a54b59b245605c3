import { type Option, text } from '../base/options.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { CONCORDANCE_OPTIONS, concordance } from '../corpus/concordance.ts';
import { findMatches } from '../corpus/matcher.ts';
import { parsePattern, singleWordOf } from '../corpus/pattern.ts';
import { LIST_OPTIONS } from '../corpus/word-lists.ts';
import { say } from './messages.ts';
import { reconcile } from './reconcile.ts';

export const PATTERN: Option<string | undefined> = {
  check: (value) => void parsePattern(value as string),
  ...text(say('patternHelp'), 'PATTERN'),
};

/** A concordance: each match between its neighbours. */
export const kwic = defineAnalysis({
  name: 'kwic',
  argument: 'pattern',
  options: { pattern: PATTERN, ...CONCORDANCE_OPTIONS, ...LIST_OPTIONS },
  compute(corpus, options) {
    const matches = findMatches(corpus, options.pattern as string, options);
    const [table, word] = [concordance(corpus, matches, options), singleWordOf(options.pattern as string)];
    return { ...table, summary: { ...table.summary, ...(word && reconcile(corpus, word, matches, options)) } };
  },
});
