import type { Command } from 'commander';
import { readDictionarySource } from '../../node/dictionary.ts';
import { compileDictionary } from '../../tokenize/dictionary/compile.ts';
import { addFlags, ENCODING, note } from '../flags.ts';
import { write } from '../targets.ts';

export function configure(command: Command): void {
  const build = command
    .command('build')
    .description('compile a MeCab source folder for `kotolab mecab -d`')
    .argument('<DIR>', 'the folder with matrix.def, char.def, unk.def and the CSV files')
    .requiredOption('-o, --output <FILE>', 'where to write the dictionary');
  addFlags(build, { encoding: ENCODING });
  build.action(async (folder: string, flags: { output: string; encoding?: string }) => {
    const bytes = compileDictionary(await readDictionarySource(folder, flags.encoding));
    await write(flags.output, [bytes]);
    note(`Saved ${flags.output}: ${(bytes.length / 1e6).toFixed(1)} MB.`);
  });
}
