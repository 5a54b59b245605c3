import { choice, flag, integer, names, share, text } from '../base/options.ts';

export type { Result } from '../base/result.ts';
export { tableOf } from '../base/result.ts';
export { type Analysis, type Declaration, defineAnalysis, evidenceOf } from '../corpus/analysis.ts';
export { type Batch, textOf } from '../corpus/batch.ts';
export { type Column, columnNames, columnOf } from '../corpus/columns.ts';
export { buildCorpus, type Corpus, documentText, joinBatches } from '../corpus/corpus.ts';
export { findMatches } from '../corpus/matcher.ts';
export type { Places } from '../corpus/places.ts';
export { readBatches } from '../corpus/read.ts';
export { selectDocuments, type Where } from '../corpus/select.ts';
export { stopWords } from '../corpus/stop-words.ts';
export { openCorpus, packCorpus } from '../corpus/store.ts';
export type { InputFile } from '../formats/bytes.ts';
export type { Document } from '../formats/document.ts';
export { readLattice, type TaggedSentence } from '../formats/lattice.ts';
export { formatResult } from '../formats/rows.ts';
export { analyze, type Overview } from '../report/analyze.ts';
export { collocates } from '../stats/collocates.ts';
export { cooccur } from '../stats/cooccur.ts';
export { correspond } from '../stats/correspond.ts';
export { coverage } from '../stats/coverage.ts';
export { entities } from '../stats/entities.ts';
export { freq } from '../stats/freq.ts';
export { keywords } from '../stats/keywords.ts';
export { kwic } from '../stats/kwic.ts';
export { network } from '../stats/network.ts';
export { ngrams } from '../stats/ngrams.ts';
export { phrases } from '../stats/phrases.ts';
export { terms } from '../stats/terms.ts';
export { tokens } from '../stats/tokens.ts';
export { zipf } from '../stats/zipf.ts';

/** For declaring the options of an analysis of your own. */
export const option = { choice, flag, integer, names, share, text };
