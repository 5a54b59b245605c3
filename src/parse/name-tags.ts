import { NameFinder, type NameSpan } from '../tokenize/names/finder.ts';
import type { PrintedWord } from './formats.ts';

/** CaboCha's names for NAME_TYPES. */
const TYPES = ['PERSON', 'LOCATION', 'ORGANIZATION'];

/** Returns a function that gives a sentence's words their tags for CaboCha's -n1. Equal words must be one object. */
export function nameTagger(): (words: PrintedWord[]) => PrintedWord[] {
  const [types, ids] = [[] as PrintedWord[], new Map<PrintedWord, number>()];
  const finder = new NameFinder(types);
  return (words) => {
    for (const word of words) if (!ids.has(word)) ids.set(word, types.push(word) - 1);
    const [names, tagged] = [[] as NameSpan[], words.map((word) => ({ ...word, nameTag: 'O' }))];
    finder.find(
      Int32Array.from(words, (word) => ids.get(word) as number),
      0,
      words.length,
      names,
    );
    for (const { from, to, type } of names)
      for (let word = from; word < to; word++) tagged[word].nameTag = `${word === from ? 'B' : 'I'}-${TYPES[type]}`;
    return tagged;
  };
}
