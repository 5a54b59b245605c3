import type { Command } from 'commander';
import { REGISTRY } from '../registry/index.ts';
import { QUESTIONS } from '../registry/questions.ts';
import { say } from './messages.ts';

export interface CommandEntry {
  summary: string;
  configure(command: Command): Promise<void>;
}

const own = (
  summary: string,
  load: () => Promise<{ configure(command: Command): void | Promise<void> }>,
): CommandEntry => ({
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

const questions = Object.entries(QUESTIONS).map(([name, entry]): [string, CommandEntry] => [
  name,
  {
    summary: entry.summary,
    configure: async (command) => (await import('./question.ts')).configureQuestion(command, entry),
  },
]);

/** By their whole names. A command with two words belongs to the one that its first names. */
export const COMMANDS: Record<string, CommandEntry> = {
  analyze: own(say('analyzeCommand'), () => import('./commands/analyze.ts')),
  serve: own(say('serveCommand'), () => import('./commands/serve.ts')),
  index: own(say('indexCommand'), () => import('./commands/index.ts')),
  ...Object.fromEntries(analyses),
  ...Object.fromEntries(questions),
  furigana: own(say('furiganaCommand'), () => import('./commands/furigana.ts')),
  mecab: own(say('mecabCommand'), () => import('./commands/mecab.ts')),
  parse: own(say('parseCommand'), () => import('./commands/parse.ts')),
  mine: { summary: say('mineCommand'), configure: async () => {} },
  cabocha: own(say('cabochaCommand'), () => import('./commands/cabocha.ts')),
  parser: own(say('parserCommand'), () => import('./commands/parser.ts')),
  predict: own(say('predictCommand'), () => import('./commands/predict.ts')),
  vectors: own(say('vectorsCommand'), () => import('./commands/vectors.ts')),
  classify: own(say('classifyCommand'), () => import('./commands/classify.ts')),
  verb: { summary: say('verbCommand'), configure: async () => {} },
  recall: own(say('recallCommand'), () => import('./commands/recall.ts')),
  spark: own(say('sparkCommand'), () => import('./commands/spark.ts')),
  dict: own(say('dictCommand'), () => import('./commands/dict.ts')),
};
