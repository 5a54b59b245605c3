import type { Options } from '../../src/base/options.ts';
import type { Table } from '../../src/base/result.ts';
import type { Lists } from './session.ts';

/** A question from the page, with its values as typed. `stamp` changes when the data behind it does. */
export interface Request {
  name: string;
  values: Record<string, string>;
  lists: Lists;
  stamp: string;
}

export interface Answer {
  table: Table<object>;
  charts?: string[];
  commands: string[];
  heading?: string;
  /** Its charts need the whole width. */
  isWide?: boolean;
  whyEmpty?: string;
  /** What a row's address needs beside its cells in the `keys` columns. */
  evidence?: { of: string; values: string; keys: string[] };
}

/** Anything that the page can ask for as a table. Its form is made from its options. */
export interface Query<Values = Record<string, never>> {
  options: Options;
  /** The options that must have a value. */
  required?: string[];
  /** To choose from, if they are not the open corpus's. */
  columns?: string[];
  /** Values to start from, so that a view shows something at once. */
  suggest?(lists: Lists): Promise<Record<string, string | undefined>>;
  answer(values: Values, lists: Lists): Promise<Answer>;
}

/** A need's value, with the commands that come first, and the paths and flags that name it. */
export type Found = { input: unknown; commands?: string[]; paths?: string[]; flags?: string[]; notes?: string[] };

/** How the workbench finds what a question of the registry needs. */
export interface Need {
  /** Its own fields. */
  options?: Options;
  required?: string[];
  /** How many rows to ask for. */
  top?: number;
  suggest?: Query['suggest'];
  columns?(view: string): Promise<string[] | undefined>;
  /** `named` are the question's arguments. */
  find(values: Record<string, never>, lists: Lists, asked: { named: string[]; view: string }): Promise<Found>;
}
