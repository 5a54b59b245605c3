import type { Command } from 'commander';
import { readNamedText } from '../node/files.ts';
import type { NamedText } from '../tokenize/dictionary/source.ts';
import type { UserWordOptions } from '../tokenize/dictionary/user.ts';
import { repeated } from './flags.ts';

export interface UserWordFlags {
  words?: string[];
  userDict?: string[];
}

export function addUserWordFlags(command: Command): void {
  command
    .option('--words <FILE>', 'words to keep whole: word[,reading[,part of speech]] on each line', repeated)
    .option('--user-dict <FILE>', "a user dictionary in MeCab's CSV form, used with no compiling", repeated);
}

export async function readUserWordFlags({ words, userDict }: UserWordFlags): Promise<UserWordOptions> {
  const readAll = (paths: string[]): Promise<NamedText[]> => Promise.all(paths.map((path) => readNamedText(path)));
  return { words: words && (await readAll(words)), userDict: userDict && (await readAll(userDict)) };
}
