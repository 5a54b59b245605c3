import { Argument, type Command } from 'commander';
import { splitNames } from '../base/lists.ts';
import type { Question } from '../base/question.ts';
import { ENCODING, SHEET } from '../formats/reading-options.ts';
import { expandPaths, inputFile } from '../node/files.ts';
import type { QuestionEntry } from '../registry/entry.ts';
import { addFlags, note, valuesOf } from './flags.ts';
import { pathsOrStdin } from './input.ts';
import { say } from './messages.ts';
import { addOutput, type OutputFlags, topOf, writeChart, writeResult } from './output.ts';
import { DICTIONARY_FLAG } from './user-words.ts';

/** Adds a need's arguments and flags, and returns the function that reads it from the last argument and the flags. */
type Need = (command: Command, help?: string) => Promise<(last: never, flags: never) => unknown>;

export const NEEDS = {
  async file(command, help) {
    command.argument('<TABLE>', help);
    return (path: string) => [inputFile(path)];
  },
  async files(command, help) {
    command.argument('[INPUT...]', help);
    return (paths: string[]) => expandPaths(pathsOrStdin(paths), note);
  },
  async log(command) {
    const [{ TABLE_OPTIONS }, { readReviewFile }] = await Promise.all([
      import('../recall/table.ts'),
      import('../node/reviews.ts'),
    ]);
    const reading = { ...TABLE_OPTIONS, sheet: SHEET, encoding: ENCODING };
    addFlags(command.argument('<LOG>', say('logHelp')), reading, 'Input:');
    return (path: string, flags: object) => readReviewFile(path, { ...valuesOf(reading, flags), onNote: note });
  },
  async vectors(command) {
    command.requiredOption('-m, --model <MODEL>', say('vectorModelHelp')).option(...DICTIONARY_FLAG);
    return async (_: unknown, flags: { model: string; dictionary?: string }) =>
      (await import('./commands/vectors.ts')).readModel(flags.model, flags);
  },
} satisfies Record<QuestionEntry['needs'], Need>;

/** Makes a command of a question in the registry. */
export async function configureQuestion(command: Command, entry: QuestionEntry): Promise<void> {
  const { options, arguments: firsts = [], answer, columns } = (await entry.load()) as Question<unknown>;
  for (const name of firsts) {
    const { placeholder = '', description, input } = options[name];
    const choices = placeholder.includes('|') && placeholder.split('|');
    const argument = new Argument(
      `<${choices ? name.toUpperCase() : placeholder}${input === 'names' ? '...' : ''}>`,
      description,
    );
    command.addArgument(choices ? argument.choices(choices) : argument);
  }
  const flagged = Object.fromEntries(Object.entries(options).filter(([name]) => !firsts.includes(name)));
  addFlags(command, flagged);
  const extras = Object.entries(entry.extras ?? {});
  for (const [name, { file, help }] of extras) command.option(`--${name} <${file}>`, help);
  const read = await NEEDS[entry.needs](command, entry.inputHelp);
  addOutput(command, { plots: entry.chart !== undefined });
  command.action(async () => {
    const [given, flags] = [command.processedArgs, command.opts<OutputFlags & Record<string, never>>()];
    const typed = firsts.map((name, index) => [
      name,
      Array.isArray(given[index]) ? given[index].flatMap(splitNames) : given[index],
    ]);
    const values = { ...valuesOf(flagged, flags), ...Object.fromEntries(typed) };
    const found = await answer(await read(given.at(-1) as never, flags as never), values, {
      top: topOf(flags),
      onNote: note,
    });
    await writeChart(flags.plot, (charts) => entry.chart?.draw(charts, found as never) as string);
    for (const [name, { make }] of extras) await writeChart(flags[name], (charts) => make(charts, found as never));
    await writeResult(flags, columns(found), found);
    if (found.rows.length === 0 && entry.whyEmpty) note(entry.whyEmpty);
  });
}
