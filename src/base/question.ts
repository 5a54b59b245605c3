import type { Options, ValuesOf } from './options.ts';
import type { Result } from './result.ts';

/** An analysis of something other than a corpus, declared once for its command and its view. */
export interface Question<
  Input = never,
  Declared extends Options = Options,
  Found extends Result<object> = Result<object>,
> {
  options: Declared;
  /** The options that must be given; the command line takes them as its first arguments. */
  arguments?: (keyof Declared & string)[];
  columns(found: Found): string[];
  /** `top` is how many rows are wanted, or 0 for all. */
  answer(
    input: Input,
    values: ValuesOf<Declared>,
    call: { top: number; onNote(note: string): void },
  ): Found | Promise<Found>;
}

export const defineQuestion = <Input, Declared extends Options, Found extends Result<object>>(
  question: Question<Input, Declared, Found>,
): Question<Input, Declared, Found> => question;
