import { lineError } from '../base/errors.ts';
import type { InputFile } from './bytes.ts';
import { say } from './messages.ts';
import { decode, lineBlocks } from './text.ts';

export const COUNTS_VERSION = 1;

/** What a folder of count files says of itself. */
export interface CountsAbout {
  version: number;
  kind: 'freq' | 'ngrams' | 'cooccur';
  options: { n?: number; window?: number; unit: string };
}

/** The output of `kotolab spark`: the counts, and the words that they are of. */
export interface CountFolder extends CountsAbout {
  name: string;
  parts: InputFile[];
  words: InputFile[];
}

/** Visits each line's texts and numbers. */
export async function readCounts(
  files: InputFile[],
  textCount: number,
  numberCount: number,
  visit: (texts: string[], numbers: number[]) => void,
): Promise<void> {
  for (const file of files) {
    let number = 0;
    // Counts of control characters must not be taken for a file that is not text.
    for await (const block of lineBlocks(
      decode(file.chunks(), file.name, { encoding: 'utf-8', keepBom: true }),
      file.name,
    )) {
      for (const line of block.slice(0, -1).split('\n')) {
        number++;
        const cells = line.split('\t');
        const numbers = cells.slice(textCount).map((cell) => Number(cell || NaN));
        if (numbers.length !== numberCount || !numbers.every((value) => value >= 0))
          throw lineError(file.name, number, say('badCountLine'));
        visit(cells.slice(0, textCount), numbers);
      }
    }
  }
}
