import { flagOf, negatedFlagOf, type Options } from '../../src/base/options.ts';
import { quoteShell } from '../../src/formats/escape.ts';

/** A file's name that no command could take for a flag. */
export const pathOf = (name: string): string => (name.startsWith('-') ? `./${name}` : name);

/** The flags for the values that differ from their defaults. */
export function flagsOf(declared: Options, values: Record<string, unknown>): string[] {
  return Object.entries(declared).flatMap(([name, option]) => {
    const value = values[name];
    if (value === undefined || String(value) === String(option.default)) return [];
    if (value === false) return [negatedFlagOf(name)];
    return value === true ? [flagOf(name)] : [flagOf(name), String(value)];
  });
}

/** A line for a POSIX shell, in which the user's words stay words. */
export function commandLine(command: string, given: string[], flags: string[] = []): string {
  const words = given.some((word) => word.startsWith('-')) ? [...flags, '--', ...given] : [...given, ...flags];
  return ['kotolab', command, ...words.map(quoteShell)].join(' ');
}
