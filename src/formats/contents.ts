import { InputError, UsageError } from '../base/errors.ts';
import type { PlainCode } from '../base/locale.ts';
import { refuseGiven } from '../base/options.ts';
import type { InputFile } from './bytes.ts';
import type { Content } from './content.ts';
import { SPLITTING_OPTIONS } from './load.ts';
import { say } from './messages.ts';
import { CORPUS_READING, READING_NAMES, type ReadOptions, readingOf } from './reading-options.ts';
import { evidentTextColumn, requireColumn } from './sheet.ts';
import { HEAD_CHARACTERS, openContent } from './source.ts';
import { lineBlocks } from './text.ts';

export type FileContent = { name: string; content: Exclude<Content, { kind: 'archive' }> };

export const READ_OPTION_NAMES = [...READING_NAMES, 'columns', 'onNote'];
const SPLITTING: string[] = [...SPLITTING_OPTIONS];
const MAX_ARCHIVE_DEPTH = 2;

const WHY_UNAPPLIED: Record<string, PlainCode<typeof say>> = {
  text: 'withNoTable',
  header: 'withNoTable',
  dateOrder: 'withNoTable',
  sheet: 'withNoWorkbook',
  encoding: 'withNoTextFile',
  readAs: 'withNoTextFile',
  verbatim: 'onSplitInput',
  ...Object.fromEntries(SPLITTING.map((name) => [name, 'onTaggedOutput'])),
};

function optionsFor(content: FileContent['content']): string[] {
  if (content.kind === 'corpus') return SPLITTING;
  if (content.kind === 'lattice') return ['encoding'];
  const isBinary =
    content.kind === 'sheet' ? content.workbook : content.kind === 'prose' && content.source === undefined;
  const ofText = [...SPLITTING, 'verbatim', ...(isBinary ? [] : ['encoding', 'readAs'])];
  if (content.kind !== 'sheet') return ofText;
  return [
    ...ofText,
    'text',
    'dateOrder',
    ...(content.sheet.headerRows ? ['header'] : []),
    ...(isBinary ? ['sheet'] : []),
  ];
}

export function refuseUnapplied(options: object, applied: Set<string>): void {
  const given = { ...options, verbatim: readingOf(options).verbatim };
  for (const [name, why] of Object.entries(WHY_UNAPPLIED)) if (!applied.has(name)) refuseGiven(given, [name], say(why));
}

/** A file of a folder is known to be whole before any of it is counted. */
async function openChecked(file: InputFile, options: ReadOptions): Promise<Content> {
  const content = await openContent(file, options);
  if (!file.isInFolder) return content;
  if (content.kind === 'sheet' && content.sheet.rows.length > 0)
    for (const column of [options.text ?? []].flat()) requireColumn(content.sheet, column);
  if (!('chunks' in content) || content.head.length < HEAD_CHARACTERS) return content;
  for await (const _ of lineBlocks(content.chunks, file.name));
  return openContent(file, options);
}

/** An archive gives its files. `skipped` gets the error of each file of a folder that cannot be read. */
async function* contentsOf(
  files: InputFile[],
  options: ReadOptions,
  skipped: Error[],
  depth = 0,
): AsyncGenerator<FileContent> {
  for (const file of files) {
    let content: Content;
    try {
      content = await openChecked(file, options);
      if (content.kind === 'archive' && depth === MAX_ARCHIVE_DEPTH)
        throw new InputError(say('nestedArchive', { name: file.name }));
    } catch (error) {
      if (!(error instanceof InputError && file.isInFolder)) throw error;
      skipped.push(error);
      continue;
    }
    if (content.kind === 'archive') yield* contentsOf(content.files, options, skipped, depth + 1);
    else yield { name: file.name, content };
  }
}

/**
 * Opens file after file, and fails at the last if an option applied to none of them. Whoever reads more files with the
 * same options passes `applied`, and checks it when all have been read.
 */
export async function* openContents(
  files: InputFile[],
  options: ReadOptions & { applied?: Set<string> },
): AsyncGenerator<FileContent, undefined> {
  for (const [name, value] of Object.entries(readingOf(options))) {
    const expected = CORPUS_READING[name as keyof typeof CORPUS_READING]?.expects(
      typeof value === 'number' ? String(value) : value,
    );
    if (expected) throw new UsageError(say('badReading', { name, expected }));
  }
  const [{ applied = new Set<string>() }, skipped] = [options, [] as Error[]];
  let [earlierText, count]: [string | undefined, number] = [undefined, 0];
  for await (const { name, content } of contentsOf(files, options, skipped)) {
    const isLast = name === files.at(-1)?.name;
    if (content.kind === 'sheet') {
      content.sheet.earlierText = earlierText;
      if (!isLast) earlierText ??= content.sheet.columns[evidentTextColumn(content.sheet)];
    }
    for (const option of optionsFor(content)) applied.add(option);
    if (isLast && !options.applied) refuseUnapplied(options, applied);
    count++;
    yield { name, content };
  }
  if (count === 0 && skipped.length > 0) throw skipped[0];
  // With no one to hear of it, leaving a file out would be silent.
  const { onNote = console.warn } = options;
  for (const { message } of skipped) onNote(say('skippedFile', { problem: message }));
  if (!options.applied) refuseUnapplied(options, applied);
}

/** For what takes one table, which may be alone in an archive. */
export async function openAlone(file: InputFile, options: ReadOptions): Promise<Content> {
  const found: Content[] = [];
  for await (const { content } of openContents([file], options))
    if (found.push(content) > 1) throw new InputError(say('severalInArchive', { name: file.name }));
  return found[0];
}
