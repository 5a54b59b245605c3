import { choice, flag, type Option, text } from '../base/options.ts';
import type { DateOrder } from './dates.ts';
import { say } from './messages.ts';

export const KINDS = [
  'text',
  'table',
  'json',
  'html',
  'markdown',
  'subtitles',
  'line',
  'khcoder',
  'fasttext',
  'aozora',
  'wiki',
] as const;
export type Kind = (typeof KINDS)[number];

/** What a user may say of how to read files. */
export interface Reading {
  /** Any name that `TextDecoder` knows. By default it is detected. */
  encoding?: string;
  /** The column or columns that hold the text, by name or number. By default the evident one. */
  text?: string | string[];
  /** The sheet of a workbook, by name or number. By default the fullest that is not hidden. */
  sheet?: string;
  /** The row that names a table's columns, rows such as `'1-2'`, or 0 for none. By default they are recognised. */
  header?: string | number;
  /** What a file of text is, whatever its name and its look. */
  readAs?: Kind;
  /** Keep what would be removed or joined on a guess: page heads, speakers' names, line breaks, entities. */
  verbatim?: boolean;
  dateOrder?: DateOrder;
}

export interface ReadOptions extends Reading {
  /** Other columns that will be asked for. Naming one makes a `.txt` file a table. */
  columns?: string[];
  /** Hears what was assumed or passed over. */
  onNote?(note: string): void;
}

export const ENCODING = text(say('encodingHelp'), 'NAME');
export const DATE_ORDER: Option<DateOrder | undefined> = {
  ...choice(say('dateOrderHelp'), ['dmy', 'mdy', 'ymd']),
  default: undefined,
};

/** For whatever reads tables. */
export const TABLE_READING = {
  sheet: text(say('sheetHelp'), 'NAME'),
  header: {
    ...text(say('headerHelp'), 'ROWS'),
    expects: (value) => (/^(?:0|[1-9]\d*(?:-[1-9]\d*)?)$/.test(String(value)) ? undefined : say('headerRows')),
  } as Option<string | undefined>,
  encoding: ENCODING,
};

/** For whatever reads documents. */
export const TEXT_READING = {
  ...TABLE_READING,
  readAs: { ...choice(say('readAsHelp'), KINDS), default: undefined },
  verbatim: flag(say('verbatimHelp')),
};

export const CORPUS_READING = { ...TEXT_READING, dateOrder: DATE_ORDER };
export const READING_NAMES = ['text', ...Object.keys(CORPUS_READING)];

/** The part of some options that says how to read, without what was left unsaid. */
export const readingOf = (options: Reading): Reading =>
  Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => READING_NAMES.includes(name) && value !== undefined && value !== false,
    ),
  );
