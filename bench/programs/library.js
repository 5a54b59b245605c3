// library.js JOB FILE...: what a program would do in place of each command, from reading the file to holding the result.
import { readFileSync } from 'node:fs';

const [job, path, second] = process.argv.slice(2);
const k = await import('../../dist/js/index.js');
const corpus = () => k.readCorpus(path);
const text = () => readFileSync(path, 'utf8');
const lines = () => text().trim().split('\n');
const examples = () => k.readExamples(k.expandPaths([path]));
const annotated = () => k.readAnnotated({ name: path, text: text() });
const vectors = (from = path) => k.readVectors(readFileSync(from));
const each = (items, use) => {
  for (const item of items) use(item);
};
const analysis = (name, options) => async () => k[name](await corpus(), options);
const mining = (name) => [
  `mine ${name}`,
  async () => k.mine(name, await corpus(), await k.loadParser(), { count: true, top: 100 }),
];
const onLog = (analyse) => async () => analyse(await k.readReviewFile(path));
const byLine = (load, use) => async () => {
  const tool = await load();
  each(lines(), (line) => use(tool, line));
};

const JOBS = {
  ...Object.fromEntries(
    ['freq', 'zipf', 'coverage', 'ngrams', 'cooccur', 'network', 'entities', 'topics', 'clusters'].map((name) => [
      name,
      analysis(name),
    ]),
  ),
  ...Object.fromEntries(['pairs', 'frames', 'light-verbs', 'paths', 'between'].map(mining)),
  analyze: async () => k.analyze(await corpus(), {}, await k.loadParser()),
  tokenize: byLine(k.loadTokenizer, (tokenizer, line) => tokenizer.tokenize(line)),
  mecab: byLine(
    async () => k.createMecab(await k.loadDictionary()),
    (mecab, line) => mecab(line),
  ),
  index: async () => k.saveCorpus(await corpus(), second),
  opinions: async () => k.opinions(await corpus(), await k.loadParser()),
  kwic: analysis('kwic', { pattern: '人口' }),
  phrases: analysis('phrases', { pattern: '[名詞]{2,}' }),
  collocates: analysis('collocates', { word: '人口' }),
  keywords: analysis('keywords', { by: 'label' }),
  correspond: analysis('correspond', { by: 'label' }),
  'wiki text': async () => new (await import('../../dist/js/wiki.js')).WikiArticle(text()).text(),
  parse: byLine(k.loadParser, (parser, line) => parser.parse(line)),
  cabocha: byLine(k.loadParser, (parser, line) => k.formatLattice(parser.parseSentence(line).chunks)),
  'parser train': async () => k.trainParser(annotated(), await k.loadTokenizer({ lang: 'ja' })),
  'parser eval': async () => {
    const [parser, gold] = [await k.loadParser(), annotated()];
    const parsed = gold.map((chunks) => parser.parseSentence(chunks.map((chunk) => chunk.text).join('')).chunks);
    return k.scoreParses(gold, parsed);
  },
  'mine sketch': async () => k.sketch(await corpus(), await k.loadParser(), { word: '人口' }),
  'predict train': async () => k.packLanguageModel(k.trainLanguageModel(await corpus())),
  'predict next': async () => (await k.loadPredictor({ model: path })).next('人口は'),
  'predict learn': async () => k.appendHistory(second, (await k.loadPredictor({ lang: 'ja' })).learn(text())),
  'predict forget': () => k.forgetInHistory(path, '人口'),
  'predict eval': async () => k.evaluatePredictor(await k.loadPredictor({ lang: 'ja' }), await corpus()),
  'predict export': async () => [...k.writeArpa((await k.loadPredictor({ model: path })).model)],
  'vectors build': analysis('buildVectors'),
  'vectors similar': async () => k.similar(await vectors(), 'する'),
  'vectors analogy': async () => k.analogy(await vectors(), ['する', 'いる', 'ある']),
  'vectors map': async () => k.mapWords(await vectors(), ['する', 'いる', 'ある']),
  'vectors assign': analysis('assign', { of: ['人口'], to: ['年', '国'] }),
  'vectors export': async () => [...k.writeWord2vec(await vectors(), 'text')],
  'vectors cosines': async () => k.cosines(await vectors(), ['する', 'いる', 'ある']),
  'vectors eval': async () => k.evaluateVectors(await vectors(second), { name: path, text: text() }),
  'vectors merge': async () => k.packVectors(k.mergeVectors(await vectors(), await vectors(second))),
  'vectors compare': async () => k.compareVectors(await vectors(), await vectors(second), ['人口', '国', '政府']),
  'vectors sweep': analysis('sweep', { of: ['人口', '国', '政府'] }),
  'classify split': async () => k.splitExamples(await examples()),
  'classify train': async () => k.trainClassifier(await examples()),
  'classify predict': async () => {
    const classifier = await k.loadClassifier(second);
    each(await examples(), (example) => classifier.predict(example));
  },
  'classify eval': async () => k.evaluateClassifier(await k.loadClassifier(second), await examples()),
  'classify explain': async () => (await k.loadClassifier(path)).topWeights(),
  'classify compare': async () => k.compareSettings(await examples(), [{}, { features: 'words' }], { folds: 3 }),
  'classify export': async () => k.packClassifier(await k.loadClassifier(path), { compact: true }),
  fit: () => {
    const records = lines()
      .slice(1)
      .map((line) => line.split(','))
      .map(([group, commas, kanji, length]) => ({ group, commas, kanji, length }));
    return k.fit(records, { target: 'length' });
  },
  'verb class': byLine(k.loadVerbs, (verbs, line) => verbs.classify(line)),
  'verb conjugate': async () => (await k.loadVerbs()).conjugate('食べる'),
  'verb deconjugate': byLine(k.loadVerbs, (verbs, line) => verbs.deconjugate(line)),
  'verb stats': async () => k.verbStats(await k.loadVerbs(), await corpus()),
  'recall fit': onLog(k.fitRecall),
  'recall due': onLog(k.dueCards),
  'recall curve': onLog(k.forgettingCurves),
  'recall eval': onLog(k.evaluateRecall),
};
await JOBS[job]();
