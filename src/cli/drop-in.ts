// What the stand-ins for MeCab and CaboCha share.

import { existsSync, statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { InputError, UsageError } from '../base/errors.ts';
import { refuseGiven } from '../base/options.ts';
import { loadDictionary } from '../formats/load.ts';
import type { Dictionary } from '../tokenize/dictionary/dictionary.ts';
import { repeated } from './flags.ts';
import { say } from './messages.ts';
import { addUserWordFlags, readUserWordFlags, type UserWordFlags } from './user-words.ts';

export interface DictionaryFlags extends UserWordFlags {
  dicdir?: string;
  userdic?: string[];
}

export function addUserDictionaryFlags(command: Command): void {
  addUserWordFlags(command.option('-u, --userdic <FILE>', say('userDictionariesHelp'), repeated));
}

/** Makes each of the original tool's flags fail by name. */
export function refuseFlags(command: Command, tool: string, lacking: string[]): void {
  for (const names of lacking) {
    const option = new Option(names).hideHelp();
    command.addOption(option).on(`option:${option.name()}`, () => {
      throw new UsageError(
        say('unsupportedFlag', { tool, short: option.short, long: option.long, command: command.name() }),
      );
    });
  }
}

export async function loadFlaggedDictionary({
  dictionary,
  dicdir = dictionary,
  userdic = [],
  userDict = [],
  words,
}: DictionaryFlags): Promise<Dictionary> {
  if (dictionary !== dicdir) refuseGiven({ dictionary }, ['dictionary'], 'beside -d');
  const paths = [...userdic.flatMap((list) => (existsSync(list) ? list : list.split(','))), ...userDict];
  const compiled = paths.find((path) => path.endsWith('.dic'));
  if (compiled) throw new InputError(say('compiledUserDictionary', { compiled }));
  if (dicdir && statSync(dicdir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(say('dictionaryIsFolder', { dicdir }));
  }
  return loadDictionary(await readUserWordFlags({ dictionary: dicdir, words, userDict: paths }));
}
