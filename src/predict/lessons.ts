import { InputError } from '../base/errors.ts';
import { toHiragana } from '../tokenize/characters.ts';
import { say } from './messages.ts';
import type { Lesson } from './user.ts';
import { makeWord, START, UNKNOWN, type Word } from './words.ts';

export const storedForm = ({ text, id, keys }: Word): string => (keys === toHiragana(id) ? text : `${text}\t${keys}`);

export const wordsOfLesson = ({ words }: Lesson): Word[] =>
  [START, ...words].map((word) => makeWord(...(word.split('\t') as [string, string?])));

export function checkLessons(lessons: unknown, name = say('theHistory')): Lesson[] {
  const isLesson = (lesson: Lesson | null): boolean =>
    Array.isArray(lesson?.words) &&
    lesson.words.every((word) => typeof word === 'string' && word !== '') &&
    Array.isArray(lesson.trust) &&
    lesson.trust.length === 4 &&
    lesson.trust.every((share) => share >= 0 && share < 1);
  if (!Array.isArray(lessons) || !lessons.every(isLesson)) throw new InputError(say('damagedLessons', { name }));
  return lessons;
}

/** The lessons with a gap wherever they spell the word, in any letter case, as a possessive, or in several tokens. */
export function withoutWord(lessons: Lesson[], word: string): { lessons: Lesson[]; removed: number } {
  const wanted = word.normalize('NFKC').replaceAll('’', "'").toLowerCase().replace(/\s/g, '');
  const isJoined = /[^a-z']/.test(word.toLowerCase());
  let removed = 0;
  const remaining = lessons.map((lesson) => {
    const ids = lesson.words.map((stored) => stored.split('\t')[0].toLowerCase());
    const words = [...lesson.words];
    for (let start = 0; start < ids.length; start++) {
      let [spelt, end] = [ids[start], start + 1];
      while (isJoined && end < ids.length && spelt !== wanted && wanted.startsWith(spelt)) spelt += ids[end++];
      if (spelt !== wanted && spelt !== `${wanted}'s`) continue;
      words.fill(UNKNOWN, start, end);
      removed++;
    }
    return { ...lesson, words };
  });
  return { lessons: remaining, removed };
}
