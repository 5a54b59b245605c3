import { loadTokenizer } from 'kotolab/tokenize';

self.onmessage = async ({ data }) =>
  self.postMessage((await loadTokenizer()).tokenize(data).map((token) => token.lemma));
