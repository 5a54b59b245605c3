import { type DecodeOptions, lineBlocks, textChunks } from '../formats/text.ts';
import { expandPaths } from '../node/files.ts';
import { note } from './flags.ts';

/** Blocks of whole lines from the files or from standard input, each as soon as it has come. */
export async function* readLineBlocks(paths: string[], options: DecodeOptions): AsyncGenerator<string> {
  for (const file of expandPaths(paths.length > 0 ? paths : ['-'], note))
    yield* lineBlocks(textChunks(file, options), file.name);
}
