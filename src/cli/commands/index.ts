import type { Command } from 'commander';
import { corpusParts } from '../../corpus/store.ts';
import { note } from '../flags.ts';
import { addInput, type InputFlags, openWhole } from '../input.ts';
import { write } from '../targets.ts';

export function configure(command: Command): void {
  command.requiredOption('-o, --output <FILE>', 'where to save the corpus, such as survey.corpus');
  addInput(command);
  command.action(async (paths: string[], flags: InputFlags & { output: string }) => {
    const { corpus } = await openWhole(paths, flags);
    await write(flags.output, corpusParts(corpus));
    note(`Saved ${flags.output}: ${corpus.documents.length} document(s), ${corpus.tokens.length} tokens.`);
  });
}
