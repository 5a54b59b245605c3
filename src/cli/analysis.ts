import type { Command } from 'commander';
import { SEED } from '../base/options.ts';
import { firstRows, notesOf, type Table } from '../base/result.ts';
import {
  type Analysis,
  checkedOptions,
  computeTable,
  type Declaration,
  recordedOptions,
  startTally,
} from '../corpus/analysis.ts';
import { parsePattern } from '../corpus/pattern.ts';
import type { ChartName } from './commands.ts';
import { addFlags, note } from './flags.ts';
import { addInput, type InputFlags, openInput, openWhole, parseWhere } from './input.ts';
import { addOutput, formatOf, type OutputFlags, ROW_FORMATS, topOf, writeTable } from './output.ts';
import { write } from './targets.ts';

/** Bars need only the first rows, of which there may be millions; the other charts need all. */
const BAR_ROWS = 200;

async function tableOf(
  declaration: Declaration,
  paths: string[],
  flags: InputFlags,
  top: number,
): Promise<{ table: Table; options: Record<string, unknown> }> {
  if (!declaration.tally) {
    const { corpus, values } = await openWhole(paths, flags, declaration.options);
    const options = checkedOptions(declaration, { ...values, top });
    return { table: computeTable(declaration, corpus, options), options };
  }
  const { batches, values } = await openInput(paths, flags, declaration.options);
  const options = checkedOptions(declaration, { ...values, top });
  const tally = startTally(declaration, options);
  for await (const batch of batches) tally.add(batch);
  return { table: tally.finish(), options };
}

/** Makes a command of an analysis's declaration. */
export function configureAnalysis(command: Command, { declaration }: Analysis, chart?: ChartName): void {
  const { argument = '' } = declaration;
  const { [argument]: first, ...others } = declaration.options;
  const hasDot = chart === 'networkChart';
  const formats = hasDot ? [...ROW_FORMATS, 'dot'] : ROW_FORMATS;
  if (first) command.argument(`<${first.placeholder}>`, first.description);
  addFlags(command, others);
  addInput(command);
  addOutput(command, { formats, plots: chart !== undefined });
  if (!others.seed) {
    // Scripts may pass it to every command alike.
    addFlags(command, { seed: SEED });
    command.options.at(-1)?.hideHelp();
  }

  command.action(async () => {
    const paths: string[] = command.processedArgs.at(-1);
    const flags: InputFlags & OutputFlags = {
      ...command.opts(),
      ...(first && { [argument]: command.processedArgs[0] }),
    };
    const format = formatOf(flags, formats);
    if (argument === 'pattern') parsePattern(command.processedArgs[0]);
    const { table, options } = await tableOf(declaration, paths, flags, topOf(flags, formats));
    const recorded = {
      ...recordedOptions(declaration.options, options),
      ...(flags.where && { where: parseWhere(flags.where) }),
    };
    const draw = async (asDot: boolean): Promise<string> => {
      const charts = await import('../charts/index.ts');
      const rows = firstRows(table, chart === 'countChart' ? BAR_ROWS : 0);
      return charts[asDot ? 'networkDot' : (chart as ChartName)](
        { rows, summary: table.summary, options: recorded } as never,
        undefined as never,
      );
    };
    if (flags.plot !== undefined) await write(flags.plot, [await draw(flags.plot.toLowerCase().endsWith('.dot'))]);
    if (format === 'dot') {
      await write(flags.output, [await draw(true)]);
      notesOf(table.summary).forEach(note);
    } else await writeTable({ ...flags, format }, table, recorded);
    if (table.rowCount === 0) note(first ? `Nothing was found for ${command.processedArgs[0]}.` : 'Nothing was found.');
  });
}
