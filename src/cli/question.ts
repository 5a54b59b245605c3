import { Argument, type Command } from 'commander';
import { splitNames } from '../base/lists.ts';
import type { Question } from '../base/question.ts';
import { type Row, tableOf } from '../base/result.ts';
import type { QuestionEntry } from '../registry/entry.ts';
import { addFlags, note, valuesOf } from './flags.ts';
import { addNeed, NEEDS, type NeedFlags } from './needs.ts';
import { addOutput, formatOf, type OutputFlags, topOf, writeChart, writeRows, writeTable } from './output.ts';
import { write } from './targets.ts';

/** Makes a command of a question in the registry. */
export async function configureQuestion(command: Command, entry: QuestionEntry): Promise<void> {
  const { options, arguments: required = [], optionalArgument, answer } = (await entry.load()) as Question<unknown>;
  const firsts = required.concat(optionalArgument ?? []);
  for (const name of firsts) {
    const { placeholder = '', description, input } = options[name];
    const choices = placeholder.includes('|') && placeholder.split('|');
    const shown = `${choices ? name.toUpperCase() : placeholder}${input === 'names' ? '...' : ''}`;
    const argument = new Argument(name === optionalArgument ? `[${shown}]` : `<${shown}>`, description);
    command.addArgument(choices ? argument.choices(choices) : argument);
  }
  const flagged = Object.fromEntries(Object.entries(options).filter(([name]) => !firsts.includes(name)));
  addFlags(command, flagged);
  const extras = Object.entries(entry.extras ?? {});
  for (const [name, { file, help }] of extras) command.option(`--${name} <${file}>`, help);
  for (const need of entry.needs) await addNeed(command, need, need === entry.needs.at(-1) ? entry.input : undefined);
  addOutput(command, { plots: entry.chart !== undefined });
  command.action(async () => {
    const given = command.processedArgs;
    const flags = { ...(entry.isShort && { top: 0 }), ...command.opts<OutputFlags & NeedFlags>() };
    const typed = firsts.map((name, index) => [
      name,
      Array.isArray(given[index]) ? given[index].flatMap(splitNames) : given[index],
    ]);
    const values = { ...valuesOf(flagged, flags), ...Object.fromEntries(typed) };
    const [inputs, notes]: [unknown[], string[]] = [[], []];
    for (const need of entry.needs) inputs.push(await NEEDS[need].read([given.at(-1)].flat(), flags));
    const found = await answer(inputs, values, { top: topOf(flags), onNote: (text) => notes.push(text) });
    await writeChart(flags.plot, (charts) => entry.chart?.draw(charts, found as never) as string);
    for (const [name, { make }] of extras)
      await writeChart(command.getOptionValue(name), (charts) => make(charts, found as never));
    const { columns, rows, blocks, summary, others = [] } = found;
    const recorded = { model: options.model ? undefined : flags.model, ...found.options };
    if (blocks) await writeRows(flags, { columns, blocks, summary: () => summary, options: recorded });
    else await writeTable(flags, tableOf(columns, rows as Row[], summary), recorded);
    for (const other of formatOf(flags) === 'table' && flags.output === undefined ? others : []) {
      await write(undefined, ['\n']);
      await writeTable(flags, tableOf(other.columns, other.rows as Row[], {}), {});
    }
    notes.forEach(note);
    if (rows.length === 0 && entry.whyEmpty) note(entry.whyEmpty);
  });
}
