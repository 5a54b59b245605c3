import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { HEADER, historyLines, parseHistory } from '../predict/history-file.ts';
import { withoutWord } from '../predict/lessons.ts';
import type { Lesson } from '../predict/user.ts';
import { fileError } from './errors.ts';
import { recordRead } from './ledger.ts';
import { PRIVATE, whileLocked } from './lock.ts';
import { writeWhole } from './write.ts';

/** The lessons in a history file; none if it does not exist yet. */
export function readHistory(path: string): Lesson[] {
  recordRead(path);
  try {
    return existsSync(path) ? parseHistory(readFileSync(path, 'utf8'), path) : [];
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** When this resolves, the lessons are on the disk. */
export function appendHistory(path: string, lessons: Lesson[]): Promise<void> {
  return whileLocked(path, async (ifStillLocked) => {
    if (!existsSync(path) || statSync(path).size === 0) await writeWhole(path, ifStillLocked(HEADER), PRIVATE);
    const bytes = readFileSync(path);
    parseHistory(bytes.toString(), path);
    const [lines] = ifStillLocked(historyLines(lessons));
    const descriptor = openSync(path, 'a');
    try {
      fchmodSync(descriptor, PRIVATE);
      ftruncateSync(descriptor, bytes.lastIndexOf(0x0a) + 1);
      writeFileSync(descriptor, lines);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Writes the history again without a word, and returns how many times it was there. */
export function forgetInHistory(path: string, word: string): Promise<number> {
  return whileLocked(path, async (ifStillLocked) => {
    const { lessons, removed } = withoutWord(parseHistory(readFileSync(path, 'utf8'), path), word);
    await writeWhole(path, ifStillLocked(HEADER + historyLines(lessons)), PRIVATE);
    return removed;
  });
}
