import type { Command } from 'commander';
import { InputError, UsageError } from '../base/errors.ts';
import { choice, type Options, refuseGiven } from '../base/options.ts';
import type { Batch } from '../corpus/batch.ts';
import type { Condition } from '../corpus/conditions.ts';
import { type Corpus, joinBatches, streamingAdvice } from '../corpus/corpus.ts';
import { DROP_REPEATS } from '../corpus/repeats.ts';
import { TERMS } from '../corpus/terms.ts';
import { refuseUnapplied } from '../formats/contents.ts';
import type { CountFolder } from '../formats/counts.ts';
import { findColumn } from '../formats/document.ts';
import { SPLITTING_OPTIONS } from '../formats/load.ts';
import { requireMemory } from '../formats/memory.ts';
import { CORPUS_READING, READING_NAMES, type Reading, readingOf } from '../formats/reading-options.ts';
import { parseSynonyms, parseWordList } from '../formats/word-lists.ts';
import { type CorpusOptions, streamBatches } from '../node/corpus.ts';
import { openCountFolder } from '../node/counts.ts';
import { expandPaths, readNamedText, totalSize } from '../node/files.ts';
import type { Language } from '../tokenize/layout.ts';
import type { Recipe } from '../tokenize/recipe.ts';
import { addFlags, note, repeated, THREADS, valuesOf } from './flags.ts';
import { say } from './messages.ts';
import { addUserWordFlags, readUserWordFlags, type UserWordFlags } from './user-words.ts';

const WHOLE_BYTES_PER_BYTE = 2.5;
const MAX_WHOLE_TEXT = 2.5e9;

export interface InputFlags extends UserWordFlags, Reading {
  text?: string[];
  where?: string[];
  by?: string | string[];
  lang?: Language;
  terms?: number;
  dropRepeats?: boolean;
  threads?: number;
  /** No flag, but that of a model which is to read the text. */
  recipe?: Recipe;
}

export const LANGUAGE = { ...choice(say('languageHelp'), ['ja', 'en']), default: undefined };

/** The argument and flags of every command that reads a corpus. */
export function addInput(command: Command): void {
  command
    .argument('[INPUT...]', say('inputHelp'))
    .optionsGroup('Input:')
    .option('--text <COLUMN>', say('textHelp'), repeated)
    .option('--where <COLUMN=VALUE>', say('whereHelp'), repeated);
  addUserWordFlags(command);
  addFlags(command, {
    terms: { ...TERMS, default: undefined },
    dropRepeats: DROP_REPEATS,
    lang: LANGUAGE,
    ...CORPUS_READING,
    threads: THREADS,
  });
  command.optionsGroup('Options:');
}

export function parseWhere(conditions: string[] = []): Record<string, Condition[]> {
  const where = new Map<string, Condition[]>();
  for (const condition of conditions) {
    const [, name, sign, value] =
      /^([^=]+?)([!<>]?=)(.*)$/s.exec(condition) ?? /^(.+)([<>])(.*)$/s.exec(condition) ?? [];
    const column = sign === '=' ? name : name?.trim();
    if (column === undefined) throw new UsageError(say('badWhere', { condition }));
    const columns = [...where.keys()];
    const key = /^\d+$/.test(column) ? column : (columns[findColumn(columns, column)] ?? column);
    where.set(key, [...(where.get(key) ?? []), sign === '=' ? value : { [sign]: value.trim() }]);
  }
  return Object.fromEntries(where);
}

/** With no path, standard input; but a terminal there more likely means a forgotten argument. */
export function pathsOrStdin(paths: string[]): string[] {
  if (paths.length === 0 && process.stdin.isTTY) throw new UsageError(say('noInput'));
  return paths.length > 0 ? paths : ['-'];
}

/** The count files, if that is what the paths name. Their text has been read already. */
export async function countFolderIn(paths: string[], flags: InputFlags): Promise<CountFolder | undefined> {
  const counts = await openCountFolder(paths);
  if (counts)
    refuseGiven(flags, ['where', 'terms', 'dropRepeats', ...READING_NAMES, ...SPLITTING_OPTIONS], say('onCountFiles'));
  return counts;
}

/** The values of the declared options, with their word lists read. */
export async function readValues(flags: object, declared: Options): Promise<Record<string, unknown>> {
  const values: Record<string, unknown> = { ...valuesOf(declared, flags) };
  for (const [name, value] of Object.entries(values)) {
    const parse = { 'word list': parseWordList, 'synonym list': parseSynonyms }[declared[name].input as string];
    if (declared[name].input === 'rules') values[name] = await readNamedText(value as string);
    if (parse)
      values[name] = (await Promise.all((value as string[]).map((path) => readNamedText(path)))).flatMap<unknown>(
        (file) => parse(file),
      );
  }
  return values;
}

/** Reads the files that flags name: the values of the declared options, and how to read the text. */
export async function readOptions(
  flags: InputFlags,
  declared: Options,
): Promise<{ values: Record<string, unknown>; options: CorpusOptions }> {
  const values = await readValues(flags, declared);
  const { lang, terms, dropRepeats, threads, recipe } = flags;
  const options: CorpusOptions = {
    ...(await readUserWordFlags(flags)),
    ...readingOf(flags),
    lang,
    terms,
    dropRepeats,
    threads,
    recipe,
    onNote: note,
  };
  for (const [name, value] of Object.entries(values)) {
    if (declared[name].input !== 'corpus') continue;
    options.applied = new Set();
    values[name] = await joinBatches(streamBatches(value as string[], options));
  }
  return { values, options };
}

/** The text's batches, with the values of the declared options. */
export async function openInput(
  paths: string[],
  flags: InputFlags,
  declared: Options = {},
): Promise<{ batches: AsyncIterable<Batch>; values: Record<string, unknown> }> {
  const { values, options } = await readOptions(flags, declared);
  const batches = streamBatches(pathsOrStdin(paths), {
    ...options,
    where: parseWhere(flags.where),
    columns: [flags.by ?? []].flat(),
  });
  return { batches: withProgress(batches, () => options.applied && refuseUnapplied(options, options.applied)), values };
}

/** The same for a command that holds all the text at once. What could not fit is refused before it is read. */
export async function openWhole(
  paths: string[],
  flags: InputFlags,
  declared?: Options,
): Promise<{ corpus: Corpus; values: Record<string, unknown> }> {
  const { batches, values } = await openInput(paths, flags, declared);
  const size = flags.where ? 0 : totalSize(expandPaths(paths));
  requireMemory(WHOLE_BYTES_PER_BYTE * size, say('holdingText'), streamingAdvice());
  if (size > MAX_WHOLE_TEXT)
    throw new InputError(say('inputTooLarge', { gigabytes: MAX_WHOLE_TEXT / 1e9, advice: streamingAdvice() }));
  return { corpus: await joinBatches(batches), values };
}

async function* withProgress(batches: AsyncIterable<Batch>, atEnd: () => void): AsyncGenerator<Batch> {
  let tokens = 0;
  let shown = false;
  try {
    for await (const batch of batches) {
      if (shown) process.stderr.write('\r\x1b[K');
      yield batch;
      shown = process.stderr.isTTY && tokens > 1e6;
      tokens += batch.tokens.length;
      if (shown) process.stderr.write(say('progress', { millions: (tokens / 1e6).toFixed(1) }));
    }
    atEnd();
  } finally {
    if (shown) process.stderr.write('\r\x1b[K');
  }
}
