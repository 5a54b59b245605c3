import { containerKind } from '../store/container.ts';
import { type InputFile, lengthOf, openBytes, peek, readAllBytes } from './bytes.ts';
import { type Content, FILE_COLUMNS } from './content.ts';
import { looseForm } from './document.ts';
import { readTextFile } from './readers.ts';
import type { ReadOptions } from './reading-options.ts';
import { type DecodeOptions, textChunks } from './text.ts';

/** Columns that a file has without being a table. */
const OWN_COLUMNS = [...FILE_COLUMNS, 'title', 'author'];
export const HEAD_CHARACTERS = 32768;
const MAX_CORPUS_BYTES = 2 ** 32 - 1;

/** Finds out what a file is, and reads all of it but plain text, which streams. */
export async function openContent(file: InputFile, options: ReadOptions & DecodeOptions): Promise<Content> {
  const { name, isInFolder } = file;
  const bytes = await openBytes(file);
  if (containerKind(bytes.head) === 'corpus')
    return { kind: 'corpus', bytes: await readAllBytes(bytes.chunks, name, MAX_CORPUS_BYTES) };
  const others = options.columns?.filter((column) => !OWN_COLUMNS.includes(looseForm(column))) ?? [];
  const opened = { name, named: [options.text ?? [], others].flat(), options };
  const start = String.fromCharCode(...bytes.head.subarray(0, 6));
  if (/^PK(?:\x03\x04|\x05\x06)/.test(start))
    return (await import('./kinds/zip.ts')).readZip(await readAllBytes(bytes.chunks, name), opened);
  if (/^%PDF-\d/.test(start))
    return (await import('./kinds/pdf.ts')).readPdf(await readAllBytes(bytes.chunks, name), opened);
  const text = await peek(
    textChunks({ name, chunks: () => bytes.chunks }, options),
    (chunks) => lengthOf(chunks) >= HEAD_CHARACTERS,
  );
  return readTextFile({ ...opened, isInFolder, head: text.head.join('').slice(0, HEAD_CHARACTERS), chunks: text.all });
}
