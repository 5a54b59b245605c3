// tokens.js LIBRARY [FILE] [WORD_LIST]: makes the token objects of each line. With no file it prints the seconds to the first token.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const [library, file, wordList] = process.argv.slice(2);
const words = wordList && readFileSync(wordList, 'utf8');
const ours = (entry) => async () => {
  const api = await import(`../../dist/js/${entry}.js`);
  const tokenizer = await (api.loadTokenizer ?? api.getTokenizer)({ words });
  return (text) => tokenizer.tokenize(text);
};
const LOADERS = {
  kotolab: ours('index'),
  'kotolab/tokenize': ours('tokenize'),
  'kotolab/kuromoji': ours('kuromoji'),
  kuromojin: async () =>
    (await (await import('kuromojin')).getTokenizer({ noCacheTokenize: true })).tokenizeForSentence,
  async kuromoji() {
    const dicPath = fileURLToPath(new URL('../node_modules/kuromoji/dict', import.meta.url));
    const { builder } = (await import('kuromoji')).default;
    const tokenizer = await new Promise((resolve) => builder({ dicPath }).build((_, built) => resolve(built)));
    return (text) => tokenizer.tokenize(text);
  },
  async 'wink-nlp'() {
    const nlp = (await import('wink-nlp')).default((await import('wink-eng-lite-web-model')).default, ['pos']);
    return (text) => nlp.readDoc(text).tokens().out(nlp.its.pos);
  },
};

const started = performance.now();
const tokenize = await LOADERS[library]();
let count = 0;
for (const line of file ? readFileSync(file, 'utf8').split('\n') : ['吾輩は猫である']) count += tokenize(line).length;
console.log(file ? count : (performance.now() - started) / 1000);
