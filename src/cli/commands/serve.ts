import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from 'commander';
import { UsageError } from '../../base/errors.ts';
import { integer, refuseGiven, text } from '../../base/options.ts';
import { TERMS } from '../../corpus/terms.ts';
import { fileOfBytes, type InputFile, readAllBytes } from '../../formats/bytes.ts';
import { loadDictionary } from '../../formats/load.ts';
import { CORPUS_READING } from '../../formats/reading-options.ts';
import { expandPaths, inputFile } from '../../node/files.ts';
import { exportWorkbench, serveWorkbench } from '../../node/server.ts';
import { IPADIC, isShipped, MODERN } from '../../tokenize/recipe.ts';
import { addFlags, note, valuesOf } from '../flags.ts';
import { say } from '../messages.ts';
import { write } from '../targets.ts';
import { DICTIONARY_FLAG } from '../user-words.ts';

const PORT = integer(say('portHelp'), 7310, 0, 65535);
const READING = {
  text: text(say('textColumnHelp'), 'COLUMN'),
  by: text(say('byHelp'), 'COLUMN'),
  terms: { ...TERMS, default: undefined },
  ...CORPUS_READING,
};
const OPENERS: Record<string, string> = { darwin: 'open', win32: 'explorer' };

/** A pipe can be read only once, and the page may ask again. */
const kept = async (file: InputFile): Promise<InputFile> =>
  file.size ? file : fileOfBytes(file.name, await readAllBytes(file.chunks(), file.name));

export function configure(command: Command): void {
  addFlags(command.argument('[INPUT...]', say('serveInputHelp')), { port: PORT, ...READING });
  command
    .option(...DICTIONARY_FLAG)
    .option('--no-open', say('noOpenHelp'))
    .option('--export <DIR>', say('serveExportHelp'))
    .action(async (paths: string[], flags: { port?: number; open: boolean; export?: string; dictionary?: string }) => {
      if (paths.length === 0) refuseGiven(flags, Object.keys(READING), say('withNoInput'));
      if (flags.export !== undefined && paths.length > 0) throw new UsageError(say('exportTakesNoInput'));
      if (flags.export !== undefined) refuseGiven(flags, ['port', 'dictionary'], say('besideExport'));
      if (flags.export !== undefined) return exportWorkbench(flags.export);
      const inputs = await Promise.all(expandPaths(paths, note).map(kept));
      const { dictionary = MODERN } = flags;
      // A bad one fails here, and not in the page.
      if (!isShipped(dictionary)) await loadDictionary({ dictionary });
      const { server, url, launchUrl } = await serveWorkbench(
        inputs,
        valuesOf(READING, flags),
        flags.port ?? PORT.default,
        dictionary === MODERN ? undefined : dictionary === IPADIC ? IPADIC : inputFile(dictionary),
      );
      await write(undefined, [`${url}\n`]);
      note(say('serving'));
      // If no browser starts, the address is there to be copied.
      if (flags.open && process.stdout.isTTY)
        spawn(OPENERS[process.platform] ?? 'xdg-open', [launchUrl], { stdio: 'ignore', detached: true })
          .on('error', () => {})
          .unref();
      await once(server, 'close');
    });
}
