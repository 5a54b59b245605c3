// Run by fuzz.test.ts in a process with a small heap: spoils a good input in seeded ways, and prints how each attempt ended.
import { InputError, UsageError } from '../src/base/errors.ts';
import { buildCorpus } from '../src/corpus/corpus.ts';
import { findMatches } from '../src/corpus/matcher.ts';
import { openCorpus, packCorpus } from '../src/corpus/store.ts';
import { parseTimes } from '../src/formats/dates.ts';
import { readAozora } from '../src/formats/kinds/aozora.ts';
import { readLattice } from '../src/formats/lattice.ts';
import { loadDictionary, loadTokenizer } from '../src/formats/load.ts';
import { WikiArticle } from '../src/formats/wiki/article.ts';
import { seededRandom } from '../src/math/random.ts';
import { readArpa, writeArpa } from '../src/predict/arpa.ts';
import { loadPredictor } from '../src/predict/load.ts';
import { trainLanguageModel } from '../src/predict/train.ts';
import { checksum, openContainer, packContainer } from '../src/store/container.ts';
import { createMecab } from '../src/tokenize/mecab/printer.ts';
import { similar } from '../src/vectors/ask.ts';
import { buildVectors } from '../src/vectors/build.ts';
import { readWord2vec, writeWord2vec } from '../src/vectors/word2vec.ts';

const ROUNDS = 1500;
const corpus = await buildCorpus(['猫が犬を見た。犬が猫を見た。', 'the cat saw the dog'], await loadTokenizer());
const dictionary = await loadDictionary();
const bytesOf = (text) => new Uint8Array(Buffer.from(text, 'latin1'));
const textOf = (parts) => Buffer.concat([...parts].map((part) => Buffer.from(part))).toString('latin1');
const vectors = buildVectors(corpus, { minCount: 1, dim: 3 });
const askVectors = (text) => {
  const model = readWord2vec(bytesOf(text));
  similar(model, model.words[0]);
};
const FORMAT = { kind: 'test', version: 1 };

/** The spoiled header with its length and checksum made right, so that the reader gets past those. */
function containerWith(header) {
  const json = bytesOf(header);
  const bytes = new Uint8Array(16 + 8 * Math.ceil(json.length / 8) + 16);
  bytes.set(packContainer(FORMAT, { meta: {}, sections: {} }).subarray(0, 8));
  bytes.set(json, 16);
  new DataView(bytes.buffer).setUint32(12, json.length, true);
  new DataView(bytes.buffer).setInt32(8, checksum([bytes]), true);
  return bytes;
}

const TARGETS = {
  container: [textOf([packCorpus(corpus)]), (text) => openCorpus(bytesOf(text))],
  header: [
    '{"kind":"test","version":1,"meta":{},"sections":{"a":["Int32Array",8,2]},"bodyBytes":16}',
    (text) => openContainer(FORMAT, containerWith(text), 'x'),
  ],
  arpa: [
    [...writeArpa(trainLanguageModel(corpus, { order: 3 }))].join(''),
    async (text) => (await loadPredictor({ model: await readArpa([`${text}\n`], 'x') })).next('the '),
  ],
  word2vec: [textOf(writeWord2vec(vectors, 'text')), askVectors],
  binary: [textOf(writeWord2vec(vectors, 'binary')), askVectors],
  lattice: [
    '* 0 1D 0/1 0.5\n猫\t名詞,一般,*,*,*,*,猫,ネコ,ネコ\nが\t助詞,格助詞,一般,*,*,*,が,ガ,ガ\n* 1 -1D 0/0 0.0\n走る\t動詞,自立,*,*,五段・ラ行,基本形,走る,ハシル,ハシル\nEOS\n',
    readLattice,
  ],
  pattern: ['[名詞]{1,3} が|を|"the cat" *? 見る+', (text) => findMatches(corpus, text)],
  wiki: [
    "{{基礎情報 国\n|名前 = {{lang|en|''A''}}<ref>b</ref>\n}}\n== 見出し ==\n[[ファイル:a b.png|thumb|[[猫|ねこ]]]] &amp; <!-- c -->\n{|\n|x\n|}\n[http://a.b c][[Category:国|*]]<nowiki>[[</nowiki>",
    (text) => ['text', 'categories', 'sections', 'media', 'infobox'].map((part) => new WikiArticle(text)[part]()),
  ],
  aozora: [
    "題\n著者\n\n-------\n【テキスト中に現れる記号について】\n-------\n｜吾輩《わがはい》は※［＃「言＋墟のつくり」、第4水準2-88-74］※［＃「x」、U+6B1B、1-2］［＃ここから２字下げ］〔e'〕\n\n底本：「本」\n",
    (text) => readAozora(text, { name: 'work.txt', options: {} }),
  ],
  format: [
    '%m\\t%f[0]\\s%F-[0,1,2]%pS%ps-%pe %c%%\\n',
    (text) => createMecab(dictionary, { nodeFormat: text, eosFormat: text })('猫が xyz'),
  ],
  date: ['2024-03-05T14:30:00.5+09:00', (text) => parseTimes([text], String)],
};

const ODDITIES = [
  '',
  '0',
  '-1',
  '99999999999',
  '1e309',
  'NaN',
  'null',
  '\0',
  '\n',
  ' ',
  '\t',
  '\ud800',
  '__proto__',
  'constructor',
];
const random = seededRandom(1);
const upTo = (limit) => Math.floor(random() * limit);

function spoil(text) {
  const [at, from] = [upTo(text.length), upTo(text.length)];
  const piece = text.slice(from, from + 1 + upTo(12));
  const choices = [
    ODDITIES[upTo(ODDITIES.length)],
    piece,
    piece.repeat(upTo(8) === 0 ? 3000 : 3),
    String.fromCharCode(upTo(256)),
  ];
  if (upTo(4) === 0) return text.slice(0, at) + text.slice(at).replace(/-?[\d.]+/, choices[0]);
  return text.slice(0, at) + choices[upTo(4)] + (upTo(12) === 0 ? '' : text.slice(at + upTo(4)));
}

const [good, read] = TARGETS[process.argv[2]];
await read(good);
const outcomes = { results: 0, refusals: 0, crashes: [] };
for (let round = 0; round < ROUNDS; round++) {
  let text = good;
  for (let times = upTo(3); times >= 0; times--) text = spoil(text);
  try {
    await read(text);
    outcomes.results++;
  } catch (error) {
    if (error instanceof InputError || error instanceof UsageError) outcomes.refusals++;
    else if (outcomes.crashes.length < 3)
      outcomes.crashes.push([round, error.stack.split('\n', 2).join(), text.slice(0, 100)]);
  }
}
console.log(JSON.stringify(outcomes));
