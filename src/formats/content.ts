import type { InputFile } from './bytes.ts';
import type { DocumentInfo } from './document.ts';
import type { Sheet } from './sheet.ts';

/** The sheets of a workbook, and the one that was read. */
export interface Workbook {
  sheets: string[];
  chosen: string;
}

/** A stretch of prose, a paragraph a line, with what is known of it. Each becomes a document. */
export interface Part {
  text: string;
  about: Record<string, string>;
}

/** What a file holds, before anything is made of it. */
export type Content =
  | { kind: 'corpus'; bytes: Uint8Array }
  | { kind: 'archive'; files: InputFile[] }
  | { kind: 'sheet'; sheet: Sheet; workbook?: Workbook }
  | { kind: 'prose'; parts: Part[] /** What it was made from, if that was text. */; source?: string }
  | { kind: 'text' | 'lattice'; head: string; chunks: AsyncIterable<string> };

export const FILE_COLUMNS = ['file', 'folder'];

export function fileInfo(name: string): DocumentInfo {
  const parts = name.split(/[/\\]/);
  return { name, columns: FILE_COLUMNS, values: [parts.at(-1) as string, parts.at(-2) ?? ''] };
}

export const extensionOf = (name: string): string => /\.(\w+)(?:\.gz)?$/i.exec(name)?.[1].toLowerCase() ?? '';
