import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { DictionaryLocation } from '../formats/load.ts';
import { readNamedText } from '../node/files.ts';
import type { NamedText } from '../tokenize/dictionary/source.ts';
import type { UserWordOptions } from '../tokenize/dictionary/user.ts';
import { isShipped } from '../tokenize/recipe.ts';
import { repeated } from './flags.ts';
import { say } from './messages.ts';

export interface UserWordFlags {
  dictionary?: string;
  words?: string[];
  userDict?: string[];
}

export const DICTIONARY_FLAG = ['--dictionary <ipadic|FILE>', say('dictionaryHelp')] as const;

/** A recipe records the dictionary's place, and must find it from any folder. */
export const dictionaryOf = ({ dictionary }: UserWordFlags): DictionaryLocation => ({
  dictionary: dictionary === undefined || isShipped(dictionary) ? dictionary : resolve(dictionary),
});

export function addUserWordFlags(command: Command): void {
  command
    .option(...DICTIONARY_FLAG)
    .option('--words <FILE>', say('wordsHelp'), repeated)
    .option('--user-dict <FILE>', say('userDictionaryHelp'), repeated);
}

export async function readUserWordFlags(flags: UserWordFlags): Promise<UserWordOptions & DictionaryLocation> {
  const { words, userDict } = flags;
  const readAll = (paths: string[]): Promise<NamedText[]> => Promise.all(paths.map((path) => readNamedText(path)));
  return {
    ...dictionaryOf(flags),
    words: words && (await readAll(words)),
    userDict: userDict && (await readAll(userDict)),
  };
}
