import { refuseUnknown } from '../base/options.ts';
import type { Batch } from '../corpus/batch.ts';
import { type Corpus, joinBatches } from '../corpus/corpus.ts';
import { type BatchOptions, readBatches } from '../corpus/read.ts';
import { corpusParts } from '../corpus/store.ts';
import { READ_OPTION_NAMES } from '../formats/contents.ts';
import { SPLITTING_OPTIONS } from '../formats/load.ts';
import { expandPaths, totalSize } from './files.ts';
import { withThreads } from './threads.ts';
import { writeWhole } from './write.ts';

export interface CorpusOptions extends Omit<BatchOptions, 'execute'> {
  /** By default all cores, when the input is large enough. */
  threads?: number;
}

/** The tokens of files, folders and saved corpora, a few megabytes at a time. `-` is standard input. */
export function streamBatches(paths: string | string[], options: CorpusOptions = {}): AsyncGenerator<Batch> {
  refuseUnknown(options, [
    ...READ_OPTION_NAMES,
    ...SPLITTING_OPTIONS,
    'lemmas',
    'recipe',
    'where',
    'terms',
    'dropRepeats',
    'threads',
    'applied',
  ]);
  const files = expandPaths([paths].flat(), options.onNote);
  return readBatches(files, {
    ...options,
    execute: withThreads(options.threads, totalSize(files)),
  });
}

export async function readCorpus(paths: string | string[], options?: CorpusOptions): Promise<Corpus> {
  return joinBatches(streamBatches(paths, options));
}

/** Saves a corpus with its text and metadata. `readCorpus` and every command read it. */
export function saveCorpus(corpus: Corpus, path: string): Promise<void> {
  return writeWhole(path, corpusParts(corpus));
}
