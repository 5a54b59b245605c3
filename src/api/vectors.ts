export { analogy, cosines, evaluateVectors, similar } from '../vectors/ask.ts';
export { buildVectors, mergeVectors } from '../vectors/build.ts';
export { assign, mapFromText, sweep } from '../vectors/from-text.ts';
export { readVectors, withLemmas } from '../vectors/load.ts';
export { compareVectors, mapWords, type WordMap } from '../vectors/map.ts';
export { packVectors, type WordVectors } from '../vectors/model.ts';
export { writeWord2vec } from '../vectors/word2vec.ts';
