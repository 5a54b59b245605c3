import type { Job } from '../base/job.ts';
import { type Options, text } from '../base/options.ts';
import { lineBlocks, textChunks } from '../formats/text.ts';
import { expandPaths, totalSize } from '../node/files.ts';
import { withThreads } from '../node/threads.ts';
import { note, THREADS } from './flags.ts';
import { write } from './output.ts';

export interface LineFlags {
  encoding?: string;
  threads?: number;
  output?: string;
}

export const LINE_OPTIONS: Options = {
  encoding: text('of the input, such as shift_jis (default: utf-8)', 'NAME'),
  threads: THREADS,
};

/** Runs a job over the lines of files or standard input, as MeCab and CaboCha do: each line is answered as it comes. */
export function filterLines<Setup>(
  job: Job<Setup, string, Uint8Array>,
  setup: Setup,
  paths: string[],
  flags: LineFlags,
): Promise<void> {
  const files = expandPaths(paths.length > 0 ? paths : ['-'], note);
  async function* blocks(): AsyncGenerator<string> {
    for (const file of files)
      yield* lineBlocks(textChunks(file, { encoding: flags.encoding ?? 'utf-8', keepBom: true }), file.name);
  }
  return write(flags.output, withThreads(flags.threads, totalSize(files))(job, setup, blocks()));
}
