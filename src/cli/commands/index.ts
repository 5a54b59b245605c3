import type { Command } from 'commander';
import { corpusParts } from '../../corpus/store.ts';
import { note } from '../flags.ts';
import { addInput, type InputFlags, openWhole } from '../input.ts';
import { say } from '../messages.ts';
import { write } from '../targets.ts';

export function configure(command: Command): void {
  command.requiredOption('-o, --output <FILE>', say('corpusOutputHelp'));
  addInput(command);
  command.action(async (paths: string[], flags: InputFlags & { output: string }) => {
    const { corpus } = await openWhole(paths, flags);
    await write(flags.output, corpusParts(corpus));
    note(say('savedCorpus', { path: flags.output, documents: corpus.documents.length, tokens: corpus.tokens.length }));
  });
}
