import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from 'commander';
import { UsageError } from '../../base/errors.ts';
import { integer, refuseGiven, text } from '../../base/options.ts';
import { fileOfBytes, type InputFile, readAllBytes } from '../../formats/bytes.ts';
import { expandPaths } from '../../node/files.ts';
import { exportWorkbench, serveWorkbench } from '../../node/server.ts';
import { addFlags, ENCODING, note, SHEET, valuesOf } from '../flags.ts';
import { write } from '../targets.ts';

const PORT = integer(
  'where to listen; 0 is any free port. The browser keeps what it stores apart for each port',
  7310,
  0,
  65535,
);
const READING = {
  text: text('the column with the text (default: the evident one)', 'COLUMN'),
  by: text('the column to compare groups by (default: an evident one)', 'COLUMN'),
  sheet: SHEET,
  encoding: ENCODING,
};
const OPENERS: Record<string, string> = { darwin: 'open', win32: 'explorer' };

/** A pipe can be read only once, and the page may ask again. */
const kept = async (file: InputFile): Promise<InputFile> =>
  file.size ? file : fileOfBytes(file.name, await readAllBytes(file.chunks(), file.name));

export function configure(command: Command): void {
  addFlags(command.argument('[INPUT...]', 'files, folders or a saved corpus to open'), { port: PORT, ...READING });
  command
    .option('--no-open', 'do not start a browser')
    .option('--export <DIR>', 'write the workbench as a folder for any web host, and stop')
    .action(async (paths: string[], flags: { port?: number; open: boolean; export?: string }) => {
      if (paths.length === 0) refuseGiven(flags, Object.keys(READING), 'with no input');
      if (flags.export !== undefined && paths.length > 0)
        throw new UsageError('--export writes the workbench alone, never your text. Leave the inputs out.');
      if (flags.export !== undefined) refuseGiven(flags, ['port'], 'beside --export');
      if (flags.export !== undefined) return exportWorkbench(flags.export);
      const inputs = await Promise.all(expandPaths(paths, note).map(kept));
      const { server, url, launchUrl } = await serveWorkbench(
        inputs,
        valuesOf(READING, flags),
        flags.port ?? PORT.default,
      );
      await write(undefined, [`${url}\n`]);
      note('The workbench is at that address until you press Ctrl-C. Your text stays on this machine.');
      // If no browser starts, the address is there to be copied.
      if (flags.open && process.stdout.isTTY)
        spawn(OPENERS[process.platform] ?? 'xdg-open', [launchUrl], { stdio: 'ignore', detached: true })
          .on('error', () => {})
          .unref();
      await once(server, 'close');
    });
}
