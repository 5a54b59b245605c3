import { InputError, lineError } from '../base/errors.ts';
import { hashText } from '../math/random.ts';
import { checkLessons } from './lessons.ts';
import { say } from './messages.ts';
import type { Lesson } from './user.ts';

// A history is a header and a line for each lesson, with a checksum before it. It is only appended to or replaced whole.
export const HEADER = 'kotolab typing history 1\n';

const checksumOf = (json: string): string => (hashText(json) >>> 0).toString(16).padStart(8, '0');
const lineOf = (lesson: Lesson): string => `${checksumOf(JSON.stringify(lesson))} ${JSON.stringify(lesson)}\n`;

export function parseHistory(text: string, path: string): Lesson[] {
  if (text === '') return [];
  if (!text.startsWith(HEADER)) {
    const what = /^kotolab typing history \d+\n/.test(text) ? say('newerHistory') : say('notHistory');
    throw new InputError(say('unreadableHistory', { path, problem: what }));
  }
  const lines = text.slice(HEADER.length).split('\n');
  const isIntact = (line: string): boolean => line.slice(0, 8) === checksumOf(line.slice(9));
  // What follows the last line end was cut short by a kill, and was never acknowledged. Anything else there is damage.
  if (/^(?:[\da-f]{0,8}|[\da-f]{8} (?:\{.*)?)$/.test(lines[lines.length - 1])) lines.pop();
  const lessons = lines.map((line, index) => {
    if (!isIntact(line)) throw lineError(path, index + 2, say('damagedHistoryLine'));
    return JSON.parse(line.slice(9));
  });
  return checkLessons(lessons, path);
}

export const historyLines = (lessons: Lesson[]): string => lessons.map(lineOf).join('');
