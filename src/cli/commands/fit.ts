import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { type Row, tableOf } from '../../base/result.ts';
import { exportModel } from '../../fit/export.ts';
import { FIT_OPTIONS, fitSheet } from '../../fit/fit.ts';
import { openAlone } from '../../formats/contents.ts';
import { inputFile } from '../../node/files.ts';
import { addFlags, ENCODING, note, valuesOf } from '../flags.ts';
import { say } from '../messages.ts';
import { addOutput, type OutputFlags, writeChart, writeTable } from '../output.ts';
import { write } from '../targets.ts';

export function configure(command: Command): void {
  addFlags(command.argument('<TABLE>', say('tableHelp')), {
    ...FIT_OPTIONS,
    encoding: ENCODING,
  });
  addOutput(
    command.option('--sheet <NAME>', say('workbookSheetHelp')).option('--export <FILE.ts>', say('fitExportHelp')),
    { plots: true },
  );
  command.action(
    async (
      path: string,
      flags: OutputFlags & { target?: string; inputs?: string[]; export?: string; encoding?: string; sheet?: string },
    ) => {
      const content = await openAlone(inputFile(path), {
        encoding: flags.encoding,
        sheet: flags.sheet,
        columns: [flags.target ?? '1', ...(flags.inputs ?? [])],
        onNote: note,
      });
      if (content.kind !== 'sheet') throw new InputError(say('notTable', { path }));
      const { rows, summary, options, model, curve } = fitSheet(content.sheet, valuesOf(FIT_OPTIONS, flags));
      if (flags.export) await write(flags.export, [exportModel(model)]);
      await writeChart(flags.plot, ({ lossChart, barChart }) =>
        curve.length > 0
          ? lossChart(curve)
          : barChart(
              say('weight'),
              rows.slice(1).map(({ term, weight }) => ({ label: term, value: weight })),
            ),
      );
      await writeTable(flags, tableOf(Object.keys(rows[0]), rows as Row[], summary), options);
    },
  );
}
