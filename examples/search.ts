// Japanese search with MiniSearch, over a few model-written sentences. Its arguments are the queries.
import { loadTokenizer } from 'kotolab/tokenize';
import MiniSearch from 'minisearch';

const texts = ['関西国際空港からバスで来た。', '子供と水族館へ行った。', '朝はパンを食べた。'];
const tokenizer = await loadTokenizer();
const index = new MiniSearch({ fields: ['text'], tokenize: (text: string) => tokenizer.searchTerms(text) });
index.addAll(texts.map((text, id) => ({ id, text })));

for (const query of process.argv.length > 2 ? process.argv.slice(2) : ['関西', '子ども', '食べる'])
  for (const { id } of index.search(query, { combineWith: 'AND' })) console.log(`${query}: ${texts[id]}`);
