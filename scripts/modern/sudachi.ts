// Sudachi's dictionary and its analyses, which teach ours.

import { readFileSync } from 'node:fs';
import { taughtBy } from '../texts.ts';

export interface SudachiWord {
  surface: string;
  /** Four levels, the conjugation and the form. */
  pos: string[];
  normal: string;
  lemma: string;
  reading: string;
  cost: number;
  /** Its shortest units, if it has several, and whether it is still too long for Sudachi's middle mode. */
  parts: SudachiWord[];
  isPhrase: boolean;
}

const HEADER_BYTES = 272;

/** Every word of a `system.dic`. */
export function readSudachi(path: string): SudachiWord[] {
  const bytes = readFileSync(path);
  let at = HEADER_BYTES;
  const take = (size: number): number => {
    at += size;
    return bytes.readIntLE(at - size, size);
  };
  const length = (): number => {
    const first = take(1) & 0xff;
    return first < 0x80 ? first : ((first & 0x7f) << 8) | (take(1) & 0xff);
  };
  const text = (): string => {
    const size = 2 * length();
    at += size;
    return bytes.toString('utf16le', at - size, at);
  };
  const ids = (): number[] => Array.from({ length: take(1) & 0xff }, () => take(4));
  const skip = (size: number): void => {
    at += size;
  };
  const tags = Array.from({ length: take(2) }, () => Array.from({ length: 6 }, text));
  // The connection costs, the trie and its table of ids.
  skip(2 * take(2) * take(2));
  skip(4 * take(4));
  skip(take(4));
  const [count, parameters] = [take(4), at];
  const records = Array.from({ length: count }, (_, id) => {
    at = bytes.readInt32LE(parameters + 6 * count + 4 * id);
    const [surface, , tag, normal, lemmaId, reading, short, middle] = [
      text(),
      length(),
      take(2),
      text(),
      take(4),
      text(),
      ids(),
      ids(),
    ];
    const [isIndexed, cost] = [bytes.readInt16LE(parameters + 6 * id) >= 0, bytes.readInt16LE(parameters + 6 * id + 4)];
    const word: SudachiWord = {
      surface,
      pos: tags[tag],
      normal: normal || surface,
      lemma: surface,
      reading: reading || surface,
      cost,
      parts: [],
      isPhrase: middle.length > 1,
    };
    return { word, lemmaId, short, isIndexed };
  });
  for (const { word, lemmaId, short } of records) {
    word.lemma = records[lemmaId]?.word.surface ?? word.surface;
    if (short.length > 1) word.parts = short.map((id) => records[id].word);
  }
  return records.flatMap(({ word, isIndexed }) => (isIndexed ? word : []));
}

/** A word as a teacher has it. Those of one analysis are one object. */
export interface Taught {
  surface: string;
  pos: string[];
  normal: string;
  lemma: string;
  reading: string;
}

/** Each line in Sudachi's middle units. */
export function analyseLines(program: string, lines: string[], known: Map<string, Taught>): Taught[][] {
  const [bytes, analysed] = [taughtBy('sudachi', [program, 'tokenize', '-m', 'B', '-a'], lines), [[]] as Taught[][]];
  for (let at = 0, end = bytes.indexOf(10); end >= 0; at = end + 1, end = bytes.indexOf(10, at)) {
    const row = bytes.toString('utf8', at, end);
    if (row === 'EOS') {
      analysed.push([]);
      continue;
    }
    if (!known.has(row)) {
      const [surface, pos = '', normal, lemma, reading] = row.split('\t');
      known.set(row, { surface, pos: pos.split(','), normal, lemma, reading });
    }
    analysed[analysed.length - 1].push(known.get(row) as Taught);
  }
  return analysed.filter((words) => words.length > 0);
}
