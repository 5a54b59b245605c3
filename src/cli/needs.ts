// How the command line finds what a question needs.

import { Command } from 'commander';
import { refuseGiven } from '../base/options.ts';
import type { ExampleOptions } from '../classify/read.ts';
import { ENCODING, readingOf, TABLE_READING, TEXT_READING } from '../formats/reading-options.ts';
import { lineBlocks, textChunks } from '../formats/text.ts';
import { expandPaths, inputFile } from '../node/files.ts';
import type { Predictor } from '../predict/predictor.ts';
import type { NeedName } from '../registry/entry.ts';
import type { Language } from '../tokenize/layout.ts';
import { FIRST_RECIPE } from '../tokenize/recipe.ts';
import { addFlags, MODEL_FLAG, note, repeated, valuesOf } from './flags.ts';
import { addInput, type InputFlags, openWhole, pathsOrStdin, readValues } from './input.ts';
import { say } from './messages.ts';
import { addUserWordFlags, DICTIONARY_FLAG, dictionaryOf, readUserWordFlags } from './user-words.ts';

/** A need may add to these for the next: a model says which columns and recipe its texts are read with. */
export type NeedFlags = InputFlags & ExampleOptions & Record<'model' | 'first' | 'second', string>;

interface Need {
  /** Its arguments, unless the question names its own. */
  input?: [placeholder: string, help: string];
  addFlags?(command: Command): unknown;
  read(paths: string[], flags: NeedFlags): unknown;
}

const examples = {
  input: ['[INPUT...]', say('examplesHelp')],
  addFlags: (command) =>
    addFlags(
      command
        .option('--text <COLUMN>', say('textColumnHelp'), repeated)
        .option('--label <COLUMN>', say('labelColumnHelp')),
      TEXT_READING,
    ),
  read: async (paths, flags) =>
    (await import('../classify/read.ts')).readExamples(filesOf(paths), exampleOptions(flags)),
} satisfies Need;

const filesOf = (paths: string[]): ReturnType<typeof expandPaths> => expandPaths(pathsOrStdin(paths), note);
const exampleOptions = ({ label, columns, ...flags }: ExampleOptions): ExampleOptions => ({
  ...readingOf(flags),
  label,
  columns,
  onNote: note,
});

async function logOptions(): Promise<Parameters<typeof addFlags>[1]> {
  return { ...(await import('../recall/table.ts')).TABLE_OPTIONS, ...TABLE_READING };
}

/** A setting is typed as the flags of `classify train`. */
async function parseSetting(typed: string): Promise<{ columns?: string[] }> {
  const { CLASSIFY_OPTIONS } = await import('../classify/train.ts');
  const parser = new Command().exitOverride().configureOutput({ outputError: () => {} });
  addFlags(parser, CLASSIFY_OPTIONS);
  addUserWordFlags(parser);
  const flags = parser.parse(typed.split(/\s+/).filter(Boolean), { from: 'user' }).opts();
  return { ...(await readValues(flags, CLASSIFY_OPTIONS)), ...((await readUserWordFlags(flags)) as object) };
}

export const NEEDS = {
  file: { read: ([path]) => inputFile(path) },
  files: { read: filesOf },
  verbs: {
    addFlags: (command) => addFlags(command, { encoding: ENCODING }),
    async *read(words, flags) {
      if (!pathsOrStdin(words).includes('-')) refuseGiven(flags, ['encoding'], say('unlessPiped'));
      for (const word of pathsOrStdin(words)) {
        if (word !== '-') yield [word];
        else
          for await (const block of lineBlocks(textChunks(inputFile('-'), flags), 'standard input'))
            yield block.split(/[\r\n]/);
      }
    },
  },
  corpus: { addFlags: addInput, read: async (paths, flags) => (await openWhole(paths, flags)).corpus },
  log: {
    input: ['<LOG>', say('logHelp')],
    addFlags: async (command) => addFlags(command, await logOptions(), 'Input:'),
    read: async ([path], flags) =>
      (await import('../node/reviews.ts')).readReviewFile(path, {
        ...valuesOf(await logOptions(), flags),
        onNote: note,
      }),
  },
  vectors: {
    addFlags: (command) =>
      command.requiredOption('-m, --model <MODEL>', say('vectorModelHelp')).option(...DICTIONARY_FLAG),
    read: async (_, flags) =>
      (await import('../vectors/load.ts')).vectorsInFile(inputFile(flags.model), dictionaryOf(flags)),
  },
  parser: {
    addFlags: (command) => addUserWordFlags(command.option(...MODEL_FLAG)),
    read: async (_, flags) =>
      (await import('../parse/parser.ts')).loadParser({
        model: flags.model,
        lang: 'ja',
        ...(await readUserWordFlags(flags)),
      }),
  },
  predictor: {
    addFlags: (command) => command.option(...MODEL_FLAG).option('--user <FILE>', say('historyHelp')),
    async read(_, flags): Promise<(language: Language) => Promise<Predictor>> {
      const predictorFor = (await import('./predictors.ts')).predictorsOf(flags);
      flags.recipe = flags.model ? (await predictorFor('en')).model.recipe : FIRST_RECIPE;
      return predictorFor;
    },
  },
  classifier: {
    addFlags: (command) =>
      command.requiredOption('-m, --model <MODEL>', say('classifierHelp')).option(...DICTIONARY_FLAG),
    async read(_, flags) {
      const classifier = await (await import('../api/classify.ts')).loadClassifier(flags.model, dictionaryOf(flags));
      flags.columns = classifier.meta.columns;
      return classifier;
    },
  },
  settings: {
    addFlags: (command) =>
      command
        .option('--first <FLAGS>', say('firstSettingHelp'), '')
        .option('--second <FLAGS>', say('secondSettingHelp'), '--features words'),
    async read(_, flags) {
      const settings = await Promise.all([flags.first, flags.second].map(parseSetting));
      flags.columns = settings.flatMap(({ columns = [] }) => columns);
      return settings;
    },
  },
  examples,
  heldOut: examples,
  texts: {
    ...examples,
    read: async (paths, flags) =>
      (await import('../classify/read.ts')).readTexts(filesOf(paths), exampleOptions(flags)),
  },
} satisfies Record<NeedName, Need>;

export async function addNeed(command: Command, name: NeedName, input?: Need['input']): Promise<Command> {
  const need: Need = NEEDS[name];
  const argument = input ?? need.input;
  if (argument) command.argument(...argument);
  await need.addFlags?.(command);
  return command;
}
