import { UsageError } from './errors.ts';
import { eitherOf, optionName } from './locale.ts';
import { say } from './messages.ts';

/** One option, declared once for the library, the command line and the docs. */
export interface Option<Value> {
  description: string;
  default: Value;
  /** How an interface takes the value: as a switch, as typed text, or from a file that it reads first. */
  input: 'switch' | 'number' | 'text' | 'path' | 'names' | 'word list' | 'synonym list' | 'rules' | 'corpus' | 'parser';
  placeholder?: string;
  short?: string;
  /** A typed value may be given several times, which makes a list. */
  isRepeatable?: boolean;
  /** It has an effect only if each of these other options has one of these values. */
  needs?: Record<string, unknown[]>;
  /** What a value must be, if this one is not acceptable. */
  expects(value: unknown): string | undefined;
  /** Fails with a fuller message, before any input is read. */
  check?(value: unknown): void;
}

export type Options = Record<string, Option<unknown>>;
export type ValuesOf<Declared extends Options> = { [Name in keyof Declared]: Declared[Name]['default'] };

export function flag(description: string): Option<boolean> {
  return {
    description,
    default: false,
    input: 'switch',
    expects: (value) => (typeof value === 'boolean' ? undefined : say('trueOrFalse')),
  };
}

export function integer(description: string, fallback: number, min: number, max = Infinity): Option<number> {
  return {
    description,
    default: fallback,
    input: 'number',
    placeholder: 'N',
    expects: (value) =>
      Number.isInteger(value) && (value as number) >= min && (value as number) <= max
        ? undefined
        : max === Infinity
          ? say('wholeFrom', { min })
          : say('wholeBetween', { min, max }),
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
    expects: (value) => (typeof value === 'number' && value > 0 && value <= 1 ? undefined : say('share')),
  };
}

/** The first choice is the default. */
export function choice<const Choice extends string>(description: string, choices: readonly Choice[]): Option<Choice> {
  return {
    description,
    default: choices[0],
    input: 'text',
    placeholder: choices.join('|'),
    expects: (value) => (choices.includes(value as Choice) ? undefined : say('oneOf', { choices: choices.join(', ') })),
  };
}

export function text(description: string, placeholder: string): Option<string | undefined> {
  return {
    description,
    default: undefined,
    input: 'text',
    placeholder,
    expects: (value) => (typeof value === 'string' && value !== '' ? undefined : say('aText')),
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
    expects: (value) => (isWordList(value) ? undefined : say('wordList')),
  };
}

/** Words that are typed, with commas between. */
export const names = (description: string): Option<string[]> => ({
  ...wordList(description),
  input: 'names',
  placeholder: 'A,B,C',
});

export const SEED: Option<number> = {
  ...integer('', 1, 0, 2 ** 32 - 1),
  // This module loads before the language is chosen.
  get description() {
    return say('seedHelp');
  },
};

export const onlyWith = <Value>(needs: Record<string, unknown[]>, option: Option<Value>): Option<Value> => ({
  ...option,
  needs,
});

/** Fails if any of these options was given, since it would be ignored. */
export function refuseGiven(given: object, unusable: string[], why: string): void {
  const name = unusable.find((one) => (given as Record<string, unknown>)[one] !== undefined);
  if (name) throw new UsageError(say('noEffect', { option: optionName(name), why }));
}

export function refuseUnknown(given: object, known: string[]): void {
  if (typeof given !== 'object' || given === null)
    throw new UsageError(say('optionsNotObject', { type: typeof given }));
  const name = Object.keys(given).find((one) => !known.includes(one));
  if (name) throw new UsageError(say('unknownOption', { name, known: known.join(', ') }));
}

/** Fails if an option was given without the others that it needs. */
export function refuseIneffective(declared: Options, given: Record<string, unknown>): void {
  for (const [name, { needs = {} }] of Object.entries(declared)) {
    for (const [other, values] of Object.entries(needs)) {
      if (!values.includes(given[other] ?? declared[other].default))
        refuseGiven(
          given,
          [name],
          say('unlessOption', { option: optionName(other), values: eitherOf(values.filter(Boolean)) }),
        );
    }
  }
}

/** Checks the given values and fills in the defaults. */
export function resolveOptions<Declared extends Options>(
  declared: Declared,
  given: Partial<ValuesOf<Declared>>,
): ValuesOf<Declared> {
  refuseUnknown(given, Object.keys(declared));
  for (const [name, value] of Object.entries(given)) {
    const expected = value === undefined ? undefined : declared[name].expects(value);
    if (expected) throw new UsageError(say('badValue', { name, expected, value: JSON.stringify(value) }));
  }
  // A result's own options, defaults and all, can be given again.
  const changed = Object.entries(given).filter(([name, value]) => String(value) !== String(declared[name].default));
  refuseIneffective(declared, Object.fromEntries(changed));
  return Object.fromEntries(
    Object.entries(declared).map(([name, option]) => [name, given[name] ?? option.default]),
  ) as ValuesOf<Declared>;
}

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** For a switch that is on by default. */
export const negatedFlagOf = (name: string): string => flagOf(name).replace('--', '--no-');
