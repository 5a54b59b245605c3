import { flagOf, negatedFlagOf, type Options } from '../../src/base/options.ts';
import { quoteShell } from '../../src/formats/escape.ts';

/** A file's name that no command could take for a flag. */
export const pathOf = (name: string): string => (name.startsWith('-') ? `./${name}` : name);

/** The values that differ from their defaults. */
export const changedValues = (declared: Options, values: Record<string, unknown>): [string, unknown][] =>
  Object.entries(values).filter(
    ([name, value]) => name in declared && value !== undefined && String(value) !== String(declared[name].default),
  );

export const flagsOf = (declared: Options, values: Record<string, unknown>): string[] =>
  changedValues(declared, values).flatMap(([name, value]) =>
    value === false ? negatedFlagOf(name) : value === true ? flagOf(name) : [flagOf(name), String(value)],
  );

/** A line for a POSIX shell, in which the user's words stay words. */
export function commandLine(command: string, given: string[], flags: string[] = []): string {
  const words = given.some((word) => word.startsWith('-')) ? [...flags, '--', ...given] : [...given, ...flags];
  return ['kotolab', command, ...words.map(quoteShell)].join(' ');
}
