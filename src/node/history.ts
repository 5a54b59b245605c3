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
import { InputError, lineError } from '../base/errors.ts';
import { hashText } from '../math/random.ts';
import { checkLessons, withoutWord } from '../predict/lessons.ts';
import type { Lesson } from '../predict/user.ts';
import { fileError } from './errors.ts';
import { PRIVATE, whileLocked } from './lock.ts';
import { writeWhole } from './write.ts';

// A history is a header and a line for each lesson, with a checksum before it. It is only appended to or replaced whole.
const HEADER = 'kotolab typing history 1\n';

const checksumOf = (json: string): string => (hashText(json) >>> 0).toString(16).padStart(8, '0');
const lineOf = (lesson: Lesson): string => `${checksumOf(JSON.stringify(lesson))} ${JSON.stringify(lesson)}\n`;

function parse(text: string, path: string): Lesson[] {
  if (text === '') return [];
  if (!text.startsWith(HEADER)) {
    const what = /^kotolab typing history \d+\n/.test(text)
      ? 'was written by a newer kotolab'
      : 'is not a typing history, or is damaged';
    throw new InputError(`${path} ${what}. It has been left as it is; name another file.`);
  }
  const lines = text.slice(HEADER.length).split('\n');
  const isIntact = (line: string): boolean => line.slice(0, 8) === checksumOf(line.slice(9));
  // What follows the last line end was cut short by a kill, and was never acknowledged. Anything else there is damage.
  if (/^(?:[\da-f]{0,8}|[\da-f]{8} (?:\{.*)?)$/.test(lines[lines.length - 1])) lines.pop();
  const lessons = lines.map((line, index) => {
    if (!isIntact(line))
      throw lineError(
        path,
        index + 2,
        'the history is damaged here. It has been left as it is; remove that line, or name another file.',
      );
    return JSON.parse(line.slice(9));
  });
  return checkLessons(lessons, path);
}

/** The lessons in a history file; none if it does not exist yet. */
export function readHistory(path: string): Lesson[] {
  try {
    return existsSync(path) ? parse(readFileSync(path, 'utf8'), path) : [];
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** When this resolves, the lessons are on the disk. */
export function appendHistory(path: string, lessons: Lesson[]): Promise<void> {
  return whileLocked(path, async () => {
    if (!existsSync(path) || statSync(path).size === 0) await writeWhole(path, [HEADER], PRIVATE);
    const bytes = readFileSync(path);
    parse(bytes.toString(), path);
    const descriptor = openSync(path, 'a');
    try {
      fchmodSync(descriptor, PRIVATE);
      ftruncateSync(descriptor, bytes.lastIndexOf(0x0a) + 1);
      writeFileSync(descriptor, lessons.map(lineOf).join(''));
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Writes the history again without a word, and returns how many times it was there. */
export function forgetInHistory(path: string, word: string): Promise<number> {
  return whileLocked(path, async () => {
    const { lessons, removed } = withoutWord(parse(readFileSync(path, 'utf8'), path), word);
    await writeWhole(path, [HEADER + lessons.map(lineOf).join('')], PRIVATE);
    return removed;
  });
}
