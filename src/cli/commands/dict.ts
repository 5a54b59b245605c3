import type { Command } from 'commander';
import { ENCODING } from '../../formats/reading-options.ts';
import { readDictionarySource } from '../../node/dictionary.ts';
import { compileDictionary } from '../../tokenize/dictionary/compile.ts';
import { addFlags, note } from '../flags.ts';
import { say } from '../messages.ts';
import { write } from '../targets.ts';

export function configure(command: Command): void {
  const build = command
    .command('build')
    .description(say('dictBuildCommand'))
    .argument('<DIR>', say('dictSourceHelp'))
    .requiredOption('-o, --output <FILE>', say('dictOutputHelp'));
  addFlags(build, { encoding: ENCODING });
  build.action(async (folder: string, flags: { output: string; encoding?: string }) => {
    const bytes = compileDictionary(await readDictionarySource(folder, flags.encoding));
    await write(flags.output, [bytes]);
    note(say('savedDictionary', { path: flags.output, megabytes: (bytes.length / 1e6).toFixed(1) }));
  });
}
