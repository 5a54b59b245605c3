import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, UsageError } from '../base/errors.ts';
import type { InputFile } from '../formats/bytes.ts';
import { COUNTS_VERSION, type CountFolder, type CountsAbout } from '../formats/counts.ts';
import { readText } from '../formats/text.ts';
import { inputFile, isCountFolder } from './files.ts';
import { say } from './messages.ts';

const partsOf = (folder: string): InputFile[] =>
  readdirSync(folder)
    .filter((name) => name.startsWith('part-'))
    .sort()
    .map((name) => inputFile(join(folder, name)));

/** The count files, if that is what the paths name. */
export async function openCountFolder(paths: string[]): Promise<CountFolder | undefined> {
  const name = paths.find(isCountFolder);
  if (name === undefined) return undefined;
  if (paths.length > 1) throw new UsageError(say('mixedCounts', { name }));
  try {
    const about: CountsAbout = JSON.parse(
      (await Promise.all(partsOf(join(name, '_about')).map((part) => readText(part)))).join(''),
    );
    if (about.version > COUNTS_VERSION) throw new InputError(say('newerCounts', { name }));
    return { ...about, name, parts: partsOf(name), words: partsOf(join(name, '_words')) };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(say('incompleteCounts', { name }), { cause: error });
  }
}
