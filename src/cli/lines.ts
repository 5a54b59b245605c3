import type { Job } from '../base/job.ts';
import { type Options, text } from '../base/options.ts';
import type { InputFile } from '../formats/bytes.ts';
import { lineBlocks, textChunks } from '../formats/text.ts';
import { expandPaths, totalSize } from '../node/files.ts';
import { withThreads } from '../node/threads.ts';
import { note, THREADS } from './flags.ts';
import { say } from './messages.ts';
import { write } from './targets.ts';

export interface LineFlags {
  encoding?: string;
  threads?: number;
  output?: string;
}

export const LINE_OPTIONS: Options = {
  encoding: text(say('lineEncodingHelp'), 'NAME'),
  threads: THREADS,
};

/** The lines of files or standard input in blocks, each as soon as it has come. */
export const linesOf = (file: InputFile, { encoding = 'utf-8' }: LineFlags, keepBom = false): AsyncIterable<string> =>
  lineBlocks(textChunks(file, { encoding, keepBom }), file.name);

export const filesOrStdin = (paths: string[]): InputFile[] => expandPaths(paths.length > 0 ? paths : ['-'], note);

/** Runs a job over lines as MeCab and CaboCha do: each is answered as it comes. */
export function filterLines<Setup>(
  job: Job<Setup, string, Uint8Array>,
  setup: Setup,
  paths: string[],
  flags: LineFlags,
): Promise<void> {
  const files = filesOrStdin(paths);
  async function* blocks(): AsyncGenerator<string> {
    for (const file of files) yield* linesOf(file, flags, true);
  }
  return write(flags.output, withThreads(flags.threads, totalSize(files))(job, setup, blocks()));
}
