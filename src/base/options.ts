import { UsageError } from './errors.ts';

/** One option, declared once for the library, the command line and the docs. */
export interface Option<Value> {
  description: string;
  default: Value;
  /** How an interface takes the value: as a switch, as typed text, or from a file that it reads first. */
  input: 'switch' | 'number' | 'text' | 'names' | 'word list' | 'synonym list' | 'corpus';
  placeholder?: string;
  short?: string;
  /** What a value must be, if this one is not acceptable. */
  expects(value: unknown): string | undefined;
}

export type Options = Record<string, Option<unknown>>;
export type ValuesOf<Declared extends Options> = { [Name in keyof Declared]: Declared[Name]['default'] };

export function flag(description: string): Option<boolean> {
  return {
    description,
    default: false,
    input: 'switch',
    expects: (value) => (typeof value === 'boolean' ? undefined : 'true or false'),
  };
}

export function integer(description: string, fallback: number, min: number, max = Infinity): Option<number> {
  const range = `a whole number from ${min} ${max === Infinity ? 'up' : `to ${max}`}`;
  return {
    description,
    default: fallback,
    input: 'number',
    placeholder: 'N',
    expects: (value) =>
      Number.isInteger(value) && (value as number) >= min && (value as number) <= max ? undefined : range,
  };
}

export function share<Fallback extends number | undefined>(
  description: string,
  fallback: Fallback,
): Option<number | Fallback> {
  return {
    description,
    default: fallback,
    input: 'number',
    placeholder: 'SHARE',
    expects: (value) =>
      typeof value === 'number' && value > 0 && value <= 1 ? undefined : 'a share above 0 and at most 1, such as 0.9',
  };
}

/** The first choice is the default. */
export function choice<const Choice extends string>(description: string, choices: readonly Choice[]): Option<Choice> {
  return {
    description,
    default: choices[0],
    input: 'text',
    placeholder: choices.join('|'),
    expects: (value) => (choices.includes(value as Choice) ? undefined : `one of ${choices.join(', ')}`),
  };
}

export function text(description: string, placeholder: string): Option<string | undefined> {
  return {
    description,
    default: undefined,
    input: 'text',
    placeholder,
    expects: (value) => (typeof value === 'string' && value !== '' ? undefined : 'a text'),
  };
}

export const isWordList = (value: unknown): boolean =>
  Array.isArray(value) && value.every((word) => typeof word === 'string');

/** Words that an interface reads from a file. */
export function wordList(description: string): Option<string[]> {
  return {
    description,
    default: [],
    input: 'word list',
    placeholder: 'FILE',
    expects: (value) => (isWordList(value) ? undefined : 'a list of words'),
  };
}

/** Words that are typed, with commas between. */
export const names = (description: string): Option<string[]> => ({
  ...wordList(description),
  input: 'names',
  placeholder: 'A,B,C',
});

export const SEED = integer('seed for whatever is random', 1, 0, 2 ** 32 - 1);

/** Checks the given values and fills in the defaults. */
export function resolveOptions<Declared extends Options>(
  declared: Declared,
  given: Partial<ValuesOf<Declared>>,
): ValuesOf<Declared> {
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(declared, name)) {
      throw new UsageError(`There is no option "${name}". The options are ${Object.keys(declared).join(', ')}.`);
    }
    const expected = value === undefined ? undefined : declared[name].expects(value);
    if (expected) throw new UsageError(`"${name}" must be ${expected}, not ${JSON.stringify(value)}.`);
  }
  return Object.fromEntries(
    Object.entries(declared).map(([name, option]) => [name, given[name] ?? option.default]),
  ) as ValuesOf<Declared>;
}

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** For a switch that is on by default. */
export const negatedFlagOf = (name: string): string => flagOf(name).replace('--', '--no-');
