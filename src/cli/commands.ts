import type { Command } from 'commander';
import { REGISTRY } from '../registry/index.ts';

export interface CommandEntry {
  summary: string;
  configure(command: Command): Promise<void>;
}

const own = (summary: string, load: () => Promise<{ configure(command: Command): void }>): CommandEntry => ({
  summary,
  configure: async (command) => (await load()).configure(command),
});

const analyses = Object.entries(REGISTRY).map(([name, entry]): [string, CommandEntry] => [
  name,
  {
    summary: entry.summary,
    // Both start to load at once.
    configure: async (command) =>
      (await Promise.all([import('./analysis.ts'), entry.load()]))[0].configureAnalysis(command, entry),
  },
]);

/** By their whole names. A command with two words belongs to the one that its first names. */
export const COMMANDS: Record<string, CommandEntry> = {
  analyze: own('a summary and an HTML report: start here', () => import('./commands/analyze.ts')),
  serve: own('the workbench: all of this in your browser', () => import('./commands/serve.ts')),
  tokenize: own('words with lemma, part of speech and reading', () => import('./commands/tokenize.ts')),
  index: own('save a corpus, which every command reads at once', () => import('./commands/index.ts')),
  ...Object.fromEntries(analyses),
  'stop-words': own(
    'the words that are left out unless you pass --no-default-stop',
    () => import('./commands/stop-words.ts'),
  ),
  wiki: own('the parts of Wikipedia articles', () => import('./commands/wiki.ts')),
  mecab: own("MeCab's flags and output", () => import('./commands/mecab.ts')),
  parse: own('Japanese dependency trees', () => import('./commands/parse.ts')),
  mine: { summary: 'pairs, case frames, paths and word sketches from the trees', configure: async () => {} },
  cabocha: own("CaboCha's flags and output", () => import('./commands/cabocha.ts')),
  parser: own('train and score a parser model', () => import('./commands/parser.ts')),
  predict: own('next-word prediction that learns from its user', () => import('./commands/predict.ts')),
  vectors: own(
    'word vectors: similar words, maps of meaning, sorting into categories',
    () => import('./commands/vectors.ts'),
  ),
  classify: own('train, score and explain a text classifier', () => import('./commands/classify.ts')),
  fit: own('regression or a small network on a table', () => import('./commands/fit.ts')),
  verb: own('Japanese verbs: class, forms and the rules of thumb', () => import('./commands/verb.ts')),
  recall: own('your own forgetting curve, from Anki or WaniKani', () => import('./commands/recall.ts')),
  spark: own('the same counts on a Spark cluster', () => import('./commands/spark.ts')),
  dict: own('compile a MeCab dictionary', () => import('./commands/dict.ts')),
};
