import type { Options, ValuesOf } from './options.ts';
import type { Result, Row } from './result.ts';

export interface Answer extends Result<object> {
  columns: string[];
  /** Rows that follow `rows`, each block as soon as its input has come. */
  blocks?: AsyncIterable<Row[]>;
  /** More tables, for a reader who asked for none in particular. */
  others?: { columns: string[]; rows: object[] }[];
}

/** An analysis of something other than a corpus alone, declared once for its command and its view. */
export interface Question<Inputs = never, Declared extends Options = Options> {
  options: Declared;
  /** The options that must be given; the command line takes them as its first arguments. */
  arguments?: (keyof Declared & string)[];
  /** One more argument, which may be left out. */
  optionalArgument?: keyof Declared & string;
  /** `inputs` has a value for each of the needs in its entry of the registry. `top` is how many rows are wanted, or 0 for all. */
  answer(
    inputs: Inputs,
    values: Partial<ValuesOf<Declared>>,
    call: { top: number; onNote(note: string): void },
  ): Answer | Promise<Answer>;
}

export const defineQuestion = <Inputs, Declared extends Options>(
  question: Question<Inputs, Declared>,
): Question<Inputs, Declared> => question;

export const withColumns = <Found extends Result<object>>(columns: string[], found: Found): Found & Answer => ({
  ...found,
  columns,
});

/** A few figures, as a table of one row. */
export const scoresAnswer = (scores: object, options = {}): Answer => ({
  columns: Object.keys(scores),
  rows: [scores],
  summary: scores,
  options,
});
