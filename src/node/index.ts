export * from '../api/portable.ts';
export { type CorpusOptions, readCorpus, saveCorpus, streamBatches } from './corpus.ts';
export { expandPaths } from './files.ts';
export { appendHistory, forgetInHistory, readHistory } from './history.ts';
export { readReviewFile, syncWanikani } from './reviews.ts';
export { withThreads } from './threads.ts';
