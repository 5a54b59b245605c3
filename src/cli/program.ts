import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { InputError, UsageError } from '../base/errors.ts';
import { nameOptionsBy } from '../base/locale.ts';
import { flagOf } from '../base/options.ts';
import { COMMANDS } from './commands.ts';
import { note, refuseRepeats } from './flags.ts';
import { say } from './messages.ts';
import { addLocaleFlag, HELP, problemOf } from './wording.ts';

function fail(message: string, exitCode: number): never {
  note(`kotolab: ${message}`);
  process.exit(exitCode);
}

/** The words of the command that was asked for, as far as they name one. */
const asked = ['kotolab'];

async function run(): Promise<void> {
  const program = new Command('kotolab')
    .description(say('about'))
    .version(createRequire(import.meta.url)('../../package.json').version, undefined, say('versionHelp'))
    .helpOption(undefined, say('helpHelp'))
    .configureHelp(HELP)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  // Only the command that was asked for is loaded.
  const words = process.argv
    .slice(2)
    .filter((word, index, all) => !/^(?:help$|--locale)/.test(word) && all[index - 1] !== '--locale');
  const add = async (parent: Command, names: string[]): Promise<void> => {
    for (const [whole, { summary, configure }] of Object.entries(COMMANDS)) {
      const path = whole.split(' ');
      if (path.slice(0, -1).join() !== names.join()) continue;
      const command = parent.command(path[names.length]).description(summary);
      if (command.name() !== words[names.length]) continue;
      await configure(command);
      await add(command, path);
    }
  };
  await add(program, []);
  let deepest: Command | undefined = program;
  for (const word of words) {
    deepest = deepest?.commands.find((command) => command.name() === word);
    if (deepest) asked.push(word);
  }
  addLocaleFlag(program);
  refuseRepeats(program);
  program.hook('preAction', async (_, command) => {
    const { claimTargets } = await import('./targets.ts');
    claimTargets(
      command.options.map((flag) => ({ flags: flag.flags, value: command.getOptionValue(flag.attributeName()) })),
    );
  });
  await program.parseAsync();
}

export async function main(): Promise<void> {
  nameOptionsBy(flagOf);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    fail(say('cannotPrint', { cause: error.message }), 1);
  });

  try {
    await run();
    // Every write has been waited for, and freeing the heap piece by piece would only take time.
    process.stdout.write('', () => process.stderr.write('', () => process.exit()));
  } catch (error) {
    if (error instanceof InputError || error instanceof UsageError)
      fail(error.message, error instanceof UsageError ? 2 : 1);
    if (error instanceof RangeError && /allocation failed|maximum size|Invalid string length/.test(error.message))
      fail(say('tooLargeForNode', { cause: error.message }), 1);
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0 || error.code === 'commander.help') process.exitCode = error.exitCode === 0 ? 0 : 2;
    else {
      const help = `${asked.join(' ')} --help`;
      fail(say('seeHelp', { problem: problemOf(error), help }), 2);
    }
  }
}
