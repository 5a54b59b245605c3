import { InputError, UsageError } from '../base/errors.ts';
import { refuseGiven, refuseUnknown } from '../base/options.ts';
import { type InputFile, lengthOf } from '../formats/bytes.ts';
import { FILE_COLUMNS, fileInfo, type Part } from '../formats/content.ts';
import { openContents, READ_OPTION_NAMES } from '../formats/contents.ts';
import { findColumn, looseForm } from '../formats/document.ts';
import { textColumnsOf } from '../formats/passages.ts';
import { type ReadOptions, readingOf } from '../formats/reading-options.ts';
import { requireColumn, type Sheet } from '../formats/sheet.ts';
import { joinText, lineBlocks, textChunks } from '../formats/text.ts';
import { say } from './messages.ts';
import { type Example, withUsualLabels } from './split.ts';
import type { Text } from './vectoriser.ts';

export interface ExampleOptions extends ReadOptions {
  /** The column with the labels. `columns` are the others that the model uses. */
  label?: string;
}

export type PlacedExample = Example & { place: string };

const LABEL_NAMES = ['label', 'class', 'category', 'ラベル', '分類'];

/** Of two columns with no header, the labels are the one with fewer values, or else with shorter ones. */
function textOfPair({ rows }: Sheet): number {
  const [first, second] = [0, 1].map((column) => rows.map((row) => looseForm(row[column] ?? '')));
  return (new Set(first).size - new Set(second).size || lengthOf(first) - lengthOf(second)) > 0 ? 0 : 1;
}

/** A table's texts with their labels. */
export function examplesOfSheet(sheet: Sheet, options: ExampleOptions, needsLabels: boolean): PlacedExample[] {
  const isPair = sheet.columns.join() === '1,2' && options.text === undefined && options.label === undefined;
  const texts = isPair ? [textOfPair(sheet)] : textColumnsOf(sheet, options);
  const named = LABEL_NAMES.map((name) => findColumn(sheet.columns, name)).find((column) => column >= 0);
  const label =
    options.label !== undefined
      ? requireColumn(sheet, options.label)
      : (named ?? (sheet.columns.length === 2 ? 1 - texts[0] : -1));
  if (needsLabels && label < 0)
    throw new InputError(say('nameTheLabels', { name: sheet.name, columns: sheet.columns.join(', ') }));
  const others = (options.columns ?? []).map((name) => [name, requireColumn(sheet, name)] as const);
  return sheet.rows.map((row, index) => ({
    label: row[label]?.trim() ?? '',
    text: texts.map((column) => row[column] ?? '').join('\n'),
    place: say('atRow', { name: sheet.name, row: sheet.rowNumbers[index] }),
    ...(others.length > 0 && { values: Object.fromEntries(others.map(([name, column]) => [name, row[column] ?? ''])) }),
  }));
}

/** The parts of a document, such as the turns of an interview, as the rows of a table. */
function sheetOfParts(name: string, parts: Part[]): Sheet {
  const known = [...new Set(parts.flatMap(({ about }) => Object.keys(about)))];
  const rows = parts.map(({ text, about }) => [
    text,
    ...known.map((column) => about[column] ?? ''),
    ...fileInfo(name).values,
  ]);
  return { name, columns: ['text', ...known, ...FILE_COLUMNS], rows, rowNumbers: rows.map((_, index) => index + 1) };
}

/** Labelled texts from tables, and from text files, whose label is their folder's name. */
export async function readExamples(files: InputFile[], options: ExampleOptions = {}): Promise<PlacedExample[]> {
  refuseUnknown(options, [...READ_OPTION_NAMES, 'label']);
  const parts: PlacedExample[][] = [];
  // A lone text file or a pipe can only be a table.
  const columns = [
    ...(options.columns ?? []),
    options.label ?? (files.length === 1 && !/\.zip$/i.test(files[0].name) ? '1' : []),
  ].flat();
  for await (const { name, content } of openContents(files, { ...options, columns })) {
    if (content.kind === 'corpus') throw new InputError(say('corpusNotTable', { name }));
    if (content.kind === 'sheet')
      parts.push(content.sheet.rows.length > 0 ? examplesOfSheet(content.sheet, options, true) : []);
    else if (content.kind === 'prose' && options.label !== undefined)
      parts.push(examplesOfSheet(sheetOfParts(name, content.parts), { ...options, text: 'text' }, true));
    else
      parts.push([
        {
          label: fileInfo(name).values[1],
          text:
            content.kind === 'prose'
              ? content.parts.map(({ text }) => text).join('\n')
              : await joinText(content.chunks, name),
          place: name,
        },
      ]);
  }
  const isWhole = ({ label, text }: Example): boolean => label !== '' && text.trim() !== '';
  const all = parts.flat();
  const gaps = all.filter((example) => !isWhole(example));
  if (gaps.length > 0) options.onNote?.(say('leftOutExamples', { count: gaps.length, place: gaps[0].place }));
  return withUsualLabels(gaps.length > 0 ? all.filter(isWhole) : all);
}

/** Texts to label: the rows of tables and the lines of other files, some at a time. */
export async function* readTexts(files: InputFile[], options: ExampleOptions): AsyncGenerator<Text[]> {
  // Lines from a pipe are answered as they come, so it is not held up to see what else it might be.
  const isLines =
    files.length === 1 &&
    files[0].name === 'standard input' &&
    Object.keys(readingOf(options)).every((name) => name === 'encoding') &&
    (options.label ?? options.columns?.[0]) === undefined;
  const contents = isLines
    ? [{ name: files[0].name, content: { kind: 'text' as const, chunks: textChunks(files[0], options) } }]
    : openContents(files, options);
  for await (const { name, content } of contents) {
    if (content.kind !== 'sheet') refuseGiven(options, ['label'], say('onLinesOfText'));
    if (content.kind === 'corpus') throw new UsageError(say('corpusNotTexts', { name }));
    if (content.kind === 'sheet') yield examplesOfSheet(content.sheet, options, false);
    else if (content.kind === 'prose') yield content.parts.map(({ text }) => ({ text }));
    else
      for await (const block of lineBlocks(content.chunks, name))
        yield block
          .replace(/\r?\n$/, '')
          .split(/\r\n?|\n/)
          .map((text) => ({ text }));
  }
}
