import type { Command } from 'commander';
import { tableOf } from '../../base/result.ts';
import { stopWords } from '../../corpus/stop-words.ts';
import { addOutput, type OutputFlags, writeTable } from '../output.ts';

export function configure(command: Command): void {
  addOutput(command);
  command.action((flags: OutputFlags) =>
    writeTable({ top: 0, ...flags }, tableOf(['language', 'word'], stopWords(), {}), {}),
  );
}
