import { tableOf } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { findTerms } from '../corpus/terms.ts';
import { LIST_OPTIONS, WordLists } from '../corpus/word-lists.ts';

/** The compounds and names that the dictionary cuts in pieces. */
export const terms = defineAnalysis({
  name: 'terms',
  options: LIST_OPTIONS,
  compute(corpus, options) {
    const lists = new WordLists(options);
    const rows = findTerms(corpus)
      .filter(
        ({ starts: [start], ends: [end] }) =>
          !corpus.tokens.subarray(start, end).some((type) => lists.stops(corpus.types[type])),
      )
      .map(({ term, starts, documents, score }) => ({ term, count: starts.length, documents, score }));
    return tableOf(['term', 'count', 'documents', 'score'], rows, { terms: rows.length });
  },
  evidence: {
    keys: () => ['term'],
    places: (corpus, _, row) => findTerms(corpus).find(({ term }) => term === row.term) ?? { starts: [], ends: [] },
  },
});
