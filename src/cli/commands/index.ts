import type { Command } from 'commander';
import { saveCorpus } from '../../node/corpus.ts';
import { note } from '../flags.ts';
import { addInput, type InputFlags, openWhole } from '../input.ts';
import { checkTargets } from '../output.ts';

export function configure(command: Command): void {
  command.requiredOption('-o, --output <FILE>', 'where to save the corpus, such as survey.corpus');
  addInput(command);
  command.action(async (paths: string[], flags: InputFlags & { output: string }) => {
    checkTargets(flags, paths);
    const { corpus } = await openWhole(paths, flags);
    await saveCorpus(corpus, flags.output);
    note(`Saved ${flags.output}: ${corpus.documents.length} document(s), ${corpus.tokens.length} tokens.`);
  });
}
