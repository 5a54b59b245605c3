import { lastAtMost } from '../base/arrays.ts';
import { choice } from '../base/options.ts';
import { tableOf } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { findNames } from '../corpus/names.ts';
import { LIST_OPTIONS } from '../corpus/word-lists.ts';
import { NAME_TYPES } from '../tokenize/names/labels.ts';
import { say } from './messages.ts';

/** The people, places and organisations that a corpus names, from the commonest down. */
export const entities = defineAnalysis({
  name: 'entities',
  options: { type: choice(say('nameTypeHelp'), ['all', ...NAME_TYPES]), ...LIST_OPTIONS },
  compute(corpus, options) {
    const rows = findNames(corpus, options)
      .filter(({ type }) => options.type === 'all' || type === options.type)
      .map(({ name, type, starts }) => ({
        name,
        type,
        count: starts.length,
        documents: new Set(starts.map((start) => lastAtMost(corpus.documentStarts, start))).size,
      }));
    const uses = rows.reduce((total, { count }) => total + count, 0);
    return tableOf(['name', 'type', 'count', 'documents'], rows, { names: rows.length, uses });
  },
  evidence: {
    keys: () => ['name', 'type'],
    places: (corpus, options, row) =>
      findNames(corpus, options).find(({ name, type }) => name === row.name && type === row.type) ?? {
        starts: [],
        ends: [],
      },
  },
});
