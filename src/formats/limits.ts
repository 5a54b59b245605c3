import { freeMemory } from '#platform';
import { InputError } from '../base/errors.ts';
import { MAX_WHOLE_BYTES, tooLarge } from './bytes.ts';
import { outOfHeap } from './memory.ts';
import { say } from './messages.ts';

/** As many as Excel has. */
export const MAX_COLUMNS = 16_384;
export const MAX_CELLS = 20_000_000;
export const MAX_PAGES = 5000;
/** Old pages leave thousands of tags open. */
const MAX_DEPTH = 10_000;
export const MAX_MEMBERS = 100_000;
const [BYTES_PER_CHARACTER, BYTES_PER_ROW] = [6, 600];

export function checkTableSize(name: string, columns: number, cells: number): void {
  if (columns > MAX_COLUMNS) throw new InputError(say('tooManyColumns', { name, limit: MAX_COLUMNS }));
  if (cells > MAX_CELLS) throw new InputError(say('tooManyCells', { name, millions: MAX_CELLS / 1e6 }));
}

export function checkDepth(name: string, depth: number): void {
  if (depth > MAX_DEPTH) throw new InputError(say('tooDeep', { name, limit: MAX_DEPTH }));
}

export function countOf(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** A table is held whole, as a string for each cell and several objects for each row. One that is too large is refused as it comes. */
export async function tableText(chunks: AsyncIterable<string>, name: string): Promise<string> {
  let [text, rows] = ['', 0];
  const separators = { ',': 0, '\t': 0, ';': 0, '|': 0 };
  const { objects: room } = freeMemory();
  for await (const chunk of chunks) {
    rows += countOf(chunk, '\n');
    for (const [mark, count] of Object.entries(separators)) separators[mark as ','] = count + countOf(chunk, mark);
    checkTableSize(name, 0, rows + Math.max(...Object.values(separators)));
    text += chunk;
    if (text.length > MAX_WHOLE_BYTES) throw tooLarge(name);
    if (BYTES_PER_CHARACTER * text.length + BYTES_PER_ROW * rows > room)
      throw outOfHeap(say('holdingRows', { name, rows }), say('splitAdvice'));
  }
  return text;
}
