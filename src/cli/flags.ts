import { type Command, Option as Flag, InvalidArgumentError } from 'commander';
import { UsageError } from '../base/errors.ts';
import { splitNames } from '../base/lists.ts';
import { bothOf } from '../base/locale.ts';
import { flagOf, integer, negatedFlagOf, type Option, type Options, refuseIneffective } from '../base/options.ts';
import { say } from './messages.ts';

export const THREADS = {
  ...integer(say('threadsHelp'), 0, 1, 256),
  default: undefined,
};

export const MODEL_FLAG = ['-m, --model <MODEL>', say('ownModelHelp')] as const;

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A flag for each declared option. Values are checked as they are read; files are read later. */
export function addFlags(command: Command, options: Options, group?: string): void {
  for (const [name, option] of Object.entries(options)) {
    const names = `${option.short ? `-${option.short}, ` : ''}${option.default === true ? negatedFlagOf(name) : flagOf(name)}${option.placeholder ? ` <${option.placeholder}>` : ''}`;
    const isTyped = /number|text|path|rules/.test(option.input);
    const flag = new Flag(
      names,
      option.description +
        (isTyped && option.default !== undefined ? say('defaultValue', { value: option.default }) : ''),
    );
    if (option.isRepeatable)
      flag.argParser((typed, earlier?: string | string[]) => (earlier ? [earlier, typed].flat() : typed));
    else if (isTyped) flag.argParser((typed) => parseValue(option, typed));
    else if (option.input === 'names')
      flag.argParser((typed, earlier: string[] = []) => [...earlier, ...splitNames(typed)]);
    else if (option.input !== 'switch') flag.argParser(repeated);
    command.addOption(group ? flag.helpGroup(group) : flag);
  }
  command.hook('preAction', () => refuseIneffective(options, command.opts()));
}

/** A flag that takes one value would keep only the last of several. */
export function refuseRepeats(command: Command): void {
  for (const flag of command.options) {
    const typed = new Set<string>();
    command.on(`option:${flag.name()}`, (value: string) => {
      if (typed.add(value).size > 1 && !Array.isArray(command.getOptionValue(flag.attributeName())))
        throw new UsageError(say('repeatedFlag', { flag: flag.long, values: bothOf([...typed]) }));
    });
  }
  command.commands.forEach(refuseRepeats);
}

function parseValue(option: Option<unknown>, typed: string): unknown {
  const value = option.input === 'number' && typed.trim() !== '' ? Number(typed) : typed;
  const expected = option.expects(value);
  if (expected) throw new InvalidArgumentError(say('mustBe', { expected }));
  return value;
}

/** A text with no character that a terminal would obey, but for tabs and line ends. */
export const withoutControls = (shown: string): string =>
  shown.replace(/\r(?!\n)|[\0-\b\v\f\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, '\ufffd');

export function note(message: string): void {
  process.stderr.write(`${withoutControls(message)}\n`);
}

/** Of the flags that were given, those that are declared options. */
export const valuesOf = (declared: Options, flags: object): object =>
  Object.fromEntries(Object.entries(flags).filter(([name]) => name in declared));
