// Commander's own words, in the user's language.
import type { Command, CommanderError, HelpConfiguration } from 'commander';
import { LOCALES, type PlainCode } from '../base/locale.ts';
import { choice } from '../base/options.ts';
import { addFlags } from './flags.ts';
import { say } from './messages.ts';

const HEADINGS: Record<string, PlainCode<typeof say>> = {
  'Usage:': 'usageHeading',
  'Arguments:': 'argumentsHeading',
  'Options:': 'optionsHeading',
  'Commands:': 'commandsHeading',
  'Input:': 'inputHeading',
  'Output:': 'outputHeading',
};

export const HELP: HelpConfiguration = {
  styleTitle: (title) => (HEADINGS[title] ? say(HEADINGS[title]) : title),
  optionDescription: ({ description, defaultValue: value }) =>
    description + (value ? say('defaultValue', { value }) : ''),
  argumentDescription: ({ description, argChoices }) =>
    [description, argChoices?.join(', ')].filter(Boolean).join(': '),
};

/** It may stand anywhere on the line. */
export function addLocaleFlag(command: Command): void {
  addFlags(command, { locale: { ...choice(say('localeHelp'), LOCALES), default: undefined } }, 'Options:');
  if (command.commands.length > 0) command.helpCommand('help [command]', say('helpHelp'));
  command.commands.forEach(addLocaleFlag);
}

/** Its errors have a code, and quote what they are about. */
export function problemOf({ code, message }: CommanderError): string {
  const [name, value] = Array.from(message.matchAll(/'(.*?)'(?=[ .\n]|$)/g), (match) => match[1]);
  const [, near] = /\(Did you mean (?:one of )?(.*)\?\)/.exec(message) ?? [];
  const [, choices] = /Allowed choices are (.*)\./.exec(message) ?? [];
  const expected = choices ? say('allowedChoices', { choices }) : message.replace(/.* is invalid\. /s, '');
  const problems: Record<string, string> = {
    unknownOption: say('unknownOption', { name }),
    unknownCommand: say('unknownCommand', { name }),
    missingArgument: say('missingArgument', { name }),
    optionMissingArgument: say('missingValue', { name }),
    missingMandatoryOptionValue: say('missingOption', { name }),
    excessArguments: say('tooManyArguments'),
    invalidArgument: message.startsWith('error: option')
      ? say('invalidValue', { name, value, expected })
      : say('invalidArgument', { name, expected }),
  };
  return (problems[code.replace('commander.', '')] ?? message) + (near ? say('didYouMean', { near }) : '');
}
