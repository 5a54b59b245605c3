import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { documentText, freq, readCorpus } from '../src/node/index.ts';
import { ROOT } from './helpers.ts';

export const example = (name) => join(ROOT, 'test/cases', name);

export const zipOf = (members) =>
  zipSync(
    Object.fromEntries(
      Object.entries(members).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );

/** What a user would look at after reading. */
export async function opened(path, options = {}) {
  const notes = [];
  const corpus = await readCorpus(path, { ...options, onNote: (note) => notes.push(note) });
  return {
    notes: notes.join('\n'),
    texts: corpus.documents.map((_, index) => documentText(corpus, index)),
    columns: corpus.documents[0].columns.filter((column) => column !== 'file' && column !== 'folder'),
    column: (name) => corpus.documents.map(({ columns, values }) => values[columns.indexOf(name)]),
    counts: Object.fromEntries(freq(corpus).rows.map(({ word, count }) => [word, count])),
  };
}
