import { InputError, UsageError } from '../base/errors.ts';
import { isWrapped } from '../tokenize/layout.ts';
import { say } from './messages.ts';

/** A text with whatever is known about it. */
export interface Document {
  text: string;
  name?: string;
  metadata?: Record<string, string | number | boolean>;
}

/** A document without its text. The rows of one table share one array of column names. */
export interface DocumentInfo {
  name: string;
  columns: string[];
  values: string[];
}

/** Whole paragraphs of a document. The first passage of each carries its description. */
export interface Passage {
  text: string;
  /** Paragraphs lie between blank lines, not on single lines. */
  wrapped: boolean;
  document?: DocumentInfo;
}

export const MAX_LINE_CHARACTERS = 50_000_000;
const PASSAGE_CHARACTERS = 1 << 17;

export function lineTooLong(name: string): InputError {
  return new InputError(say('lineTooLong', { name, limit: MAX_LINE_CHARACTERS }));
}

/** Cuts a text that comes in chunks into passages. The space between two passages goes with the later one. */
export class PassageCutter {
  private readonly name: string;
  private readonly wrapped: boolean;
  private document: DocumentInfo | undefined;
  private rest = '';

  constructor(document: DocumentInfo, wrapped: boolean) {
    this.name = document.name;
    this.document = document;
    this.wrapped = wrapped;
  }

  push(chunk: string): Passage[] {
    const breaks = this.wrapped ? ['\n\n', '\n\r\n', '\r\r'] : ['\n', '\r'];
    const cut = breaks.reduce((found, mark) => (found >= 0 ? found : chunk.lastIndexOf(mark)), -1);
    if (cut < 0) {
      this.rest += chunk;
      if (this.rest.length > MAX_LINE_CHARACTERS) throw lineTooLong(this.name);
      return [];
    }
    const whole = this.rest + chunk.slice(0, cut);
    const text = whole.trimEnd();
    // Past a certain length, blank space is not worth keeping as it was.
    this.rest = whole.slice(Math.max(text.length, whole.length - PASSAGE_CHARACTERS)) + chunk.slice(cut);
    return text === '' ? [] : [this.passage(text)];
  }

  finish(): Passage[] {
    return [this.passage(this.rest)];
  }

  private passage(text: string): Passage {
    const { wrapped, document } = this;
    this.document = undefined;
    return { text, wrapped, document };
  }
}

export function passagesOfText(text: string, document: DocumentInfo, wrapped = isWrapped(text)): Passage[] {
  if (text.length <= PASSAGE_CHARACTERS) return [{ text, wrapped, document }];
  const cutter = new PassageCutter(document, wrapped);
  const passages: Passage[] = [];
  for (let start = 0; start < text.length; start += PASSAGE_CHARACTERS) {
    passages.push(...cutter.push(text.slice(start, start + PASSAGE_CHARACTERS)));
  }
  return [...passages, ...cutter.finish()];
}

let lastColumns: string[] = [];

export function passagesOfDocument({ text, name, metadata = {} }: Document, fallbackName: string): Passage[] {
  if (typeof text !== 'string') throw new UsageError(say('documentWithoutText', { name: name ?? fallbackName }));
  const columns = Object.keys(metadata);
  if (columns.length !== lastColumns.length || columns.some((column, index) => column !== lastColumns[index]))
    lastColumns = columns;
  return passagesOfText(text, {
    name: name ?? fallbackName,
    columns: lastColumns,
    values: Object.values(metadata).map(String),
  });
}

/** Names and values compare in this form, whatever their letter case, width and outer spaces. */
export const looseForm = (text: string): string => text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');

/** Each value in the commonest spelling of those that compare equal to it. */
export function usualSpellings(values: string[]): string[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [ofForm, ofValue] = [new Map<string, string>(), new Map<string, string>()];
  for (const [value] of [...counts].sort(([, a], [, b]) => b - a)) {
    const form = looseForm(value);
    if (!ofForm.has(form)) ofForm.set(form, value.trim());
    ofValue.set(value, ofForm.get(form) as string);
  }
  return values.map((value) => ofValue.get(value) as string);
}

/** The index of a column that is given by name or by number from 1; -1 if there is none. */
export function findColumn(columns: string[], wanted: string): number {
  const named = columns.includes(wanted) ? columns.indexOf(wanted) : columns.map(looseForm).indexOf(looseForm(wanted));
  if (named >= 0) return named;
  return /^[1-9]\d*$/.test(wanted) && Number(wanted) <= columns.length ? Number(wanted) - 1 : -1;
}

export function missingColumn(name: string, wanted: string, columns: string[]): InputError {
  const known =
    columns.length === 0 ? say('noColumns') : say('columnsAre', { columns: columns.slice(0, 40).join(', ') });
  return new InputError(say('noSuchColumn', { name, wanted, known }));
}
