import { withRoom } from '../../base/arrays.ts';
import type { Dictionary } from '../dictionary/dictionary.ts';
import {
  cellOf,
  cells,
  END,
  ENTRY,
  JOINED,
  type Lattice,
  latticeOf,
  path,
  progress,
  START,
  WINDOW,
  WORD_SIZE,
} from '../lattice.ts';

const UNSET = -1;

/** As in MeCab, only a line feed ends a line. */
export function forEachLine(text: string, visit: (from: number, to: number, line: number) => void): void {
  for (let from = 0, line = 0; from < text.length; line++) {
    const newline = text.indexOf('\n', from);
    const to = newline < 0 ? text.length : newline;
    visit(from, to, line);
    from = to + 1;
  }
}

/** Splits text exactly as MeCab does: a cell is a UTF-16 unit, and nothing is normalised. */
export class MecabAnalyser {
  /** The words of the last analysis, laid out like the lattice's path, with offsets into the text. */
  words = new Int32Array(1024 * WORD_SIZE);
  readonly dictionary: Dictionary;
  readonly lattice: Lattice;
  private readonly cellOfUnit = new Int32Array(0x10000).fill(UNSET);

  constructor(dictionary: Dictionary) {
    this.dictionary = dictionary;
    this.lattice = latticeOf(dictionary);
  }

  /** Analyses each line as a sentence. Returns the first word of each, and then the number of words. */
  analyseLines(text: string): number[] {
    const starts = [0];
    forEachLine(text, (from, to, line) => starts.push(this.analyse(text, from, to, starts[line])));
    return starts;
  }

  /** Analyses `text.slice(from, to)` as one sentence, after `kept` earlier words. Returns the number of words in all. */
  analyse(text: string, from: number, to: number, kept = 0): number {
    let filled = kept * WORD_SIZE;
    for (let start = from; start < to; start += progress.settledCells) {
      const length = Math.min(to - start, WINDOW);
      this.fillCells(text, start, length);
      const size = WORD_SIZE * this.lattice.search(this.dictionary, length, start === from, start + length === to);
      this.keepPath(size, start, filled);
      filled += size;
    }
    return filled / WORD_SIZE;
  }

  fillCells(text: string, start: number, length: number): void {
    const { cellOfUnit } = this;
    for (let i = 0; i < length; i++) {
      const cell = cellOfUnit[text.charCodeAt(start + i)];
      cells[i] = cell === UNSET ? this.newCell(text, start + i, i > 0) : cell;
    }
    cells[length] = 0;
  }

  private newCell(text: string, index: number, hasPrevious: boolean): number {
    const { dictionary } = this;
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    // MeCab reads every character beyond U+FFFF as if it were NUL.
    const cell = cellOf(dictionary, dictionary.codeOfUnit[unit], dictionary.classOfUnit[isSurrogate ? 0 : unit]);
    if (!isSurrogate) this.cellOfUnit[unit] = cell;
    return hasPrevious && (text.codePointAt(index - 1) as number) > 0xffff ? cell | JOINED : cell;
  }

  private keepPath(size: number, offset: number, filled: number): void {
    if (filled + size > this.words.length) this.words = withRoom(this.words, filled + size);
    const { words } = this;
    for (let word = 0; word < size; word += WORD_SIZE) {
      words[filled + word + ENTRY] = path[word + ENTRY];
      words[filled + word + START] = path[word + START] + offset;
      words[filled + word + END] = path[word + END] + offset;
    }
  }
}
