import type { Command } from 'commander';

export type Configure = (command: Command) => void;

/** A command that is nothing but an analysis and its chart. */
function analysis(load: () => Promise<object>, chart?: ChartName): () => Promise<Configure> {
  return async () => {
    const [{ configureAnalysis }, exported] = await Promise.all([import('./analysis.ts'), load()]);
    return (command) => configureAnalysis(command, (exported as Record<string, never>)[command.name()], chart);
  };
}

export type ChartName = Exclude<
  keyof typeof import('../charts/index.ts') & `${string}Chart`,
  'barChart' | 'treeChart' | 'tuningChart'
>;

const own = (load: () => Promise<{ configure: Configure }>) => async (): Promise<Configure> => (await load()).configure;

export const COMMANDS: Record<string, { summary: string; load(): Promise<Configure> }> = {
  analyze: { summary: 'a summary and an HTML report: start here', load: own(() => import('./commands/analyze.ts')) },
  serve: { summary: 'the workbench: all of this in your browser', load: own(() => import('./commands/serve.ts')) },
  tokenize: {
    summary: 'words with lemma, part of speech and reading',
    load: own(() => import('./commands/tokenize.ts')),
  },
  index: {
    summary: 'save a corpus, which every command reads at once',
    load: own(() => import('./commands/index.ts')),
  },
  freq: { summary: 'the word list', load: analysis(() => import('../stats/freq.ts'), 'countChart') },
  zipf: {
    summary: "Zipf's and Heaps' laws, and the frequency spectrum",
    load: analysis(() => import('../stats/zipf.ts'), 'zipfChart'),
  },
  coverage: {
    summary: 'how many words cover a share of the text',
    load: analysis(() => import('../stats/coverage.ts'), 'coverageChart'),
  },
  ngrams: {
    summary: 'the commonest runs of words or characters',
    load: analysis(() => import('../stats/ngrams.ts'), 'countChart'),
  },
  kwic: { summary: 'a concordance of a word or pattern', load: analysis(() => import('../stats/kwic.ts')) },
  phrases: {
    summary: 'counts of the matches of a pattern',
    load: analysis(() => import('../stats/phrases.ts'), 'countChart'),
  },
  collocates: {
    summary: 'the words that go with a word',
    load: analysis(() => import('../stats/collocates.ts'), 'collocatesChart'),
  },
  cooccur: {
    summary: 'counts of all the pairs of words that stand near each other',
    load: analysis(() => import('../stats/cooccur.ts'), 'countChart'),
  },
  keywords: {
    summary: 'the words that mark each group',
    load: analysis(() => import('../stats/keywords.ts'), 'keywordsChart'),
  },
  network: {
    summary: 'the co-occurrence graph and its communities',
    load: analysis(() => import('../stats/network.ts'), 'networkChart'),
  },
  correspond: {
    summary: 'correspondence analysis of words against groups',
    load: analysis(() => import('../stats/correspond.ts'), 'correspondChart'),
  },
  'stop-words': {
    summary: 'the words that are left out unless you pass --no-default-stop',
    load: own(() => import('./commands/stop-words.ts')),
  },
  wiki: { summary: 'the parts of Wikipedia articles', load: own(() => import('./commands/wiki.ts')) },
  mecab: { summary: "MeCab's flags and output", load: own(() => import('./commands/mecab.ts')) },
  parse: { summary: 'Japanese dependency trees', load: own(() => import('./commands/parse.ts')) },
  mine: {
    summary: 'pairs, case frames, paths and word sketches from the trees',
    load: own(() => import('./commands/mine.ts')),
  },
  cabocha: { summary: "CaboCha's flags and output", load: own(() => import('./commands/cabocha.ts')) },
  parser: { summary: 'train and score a parser model', load: own(() => import('./commands/parser.ts')) },
  predict: {
    summary: 'next-word prediction that learns from its user',
    load: own(() => import('./commands/predict.ts')),
  },
  vectors: {
    summary: 'word vectors: similar words, maps of meaning, sorting into categories',
    load: own(() => import('./commands/vectors.ts')),
  },
  classify: {
    summary: 'train, score and explain a text classifier',
    load: own(() => import('./commands/classify.ts')),
  },
  fit: { summary: 'regression or a small network on a table', load: own(() => import('./commands/fit.ts')) },
  verb: {
    summary: 'Japanese verbs: class, forms and the rules of thumb',
    load: own(() => import('./commands/verb.ts')),
  },
  recall: {
    summary: 'your own forgetting curve, from Anki or WaniKani',
    load: own(() => import('./commands/recall.ts')),
  },
  spark: { summary: 'the same counts on a Spark cluster', load: own(() => import('./commands/spark.ts')) },
  dict: { summary: 'compile a MeCab dictionary', load: own(() => import('./commands/dict.ts')) },
};
