import type { Command } from 'commander';
import { resolveOptions, text } from '../../base/options.ts';
import { loadTokenizer } from '../../formats/load.ts';
import { runSpark, type SparkSettings } from '../../node/spark.ts';
import type { SparkJob } from '../../node/spark-sql.ts';
import { COUNTING_OPTIONS, type CountingOptions } from '../../stats/counts.ts';
import { addFlags, note, repeated } from '../flags.ts';
import { type InputFlags, LANGUAGE, readOptions } from '../input.ts';
import { say } from '../messages.ts';
import { addUserWordFlags } from '../user-words.ts';

export function configure(command: Command): void {
  for (const [kind, declared] of Object.entries(COUNTING_OPTIONS)) {
    const counting = command
      .command(kind)
      .description(say('sparkCountCommand', { kind }))
      .argument('<PATH>', say('sparkInputHelp'))
      .requiredOption('-o, --output <DIR>', say('sparkOutputHelp'))
      .option('--master <URL>', say('masterHelp'))
      .option('--conf <KEY=VALUE>', say('confHelp'), repeated)
      .option('--node <PATH>', say('nodePathHelp'));
    addFlags(counting, { ...declared, lang: LANGUAGE, encoding: text(say('sparkEncodingHelp'), 'NAME') });
    addUserWordFlags(counting);
    counting.action(async (path: string, flags: InputFlags & SparkSettings & { output: string }) => {
      const {
        values,
        options: { dictionary, words, userDict, lang },
      } = await readOptions(flags, declared);
      // A bad word list fails here, and not on every executor.
      const { recipe } = await loadTokenizer({ dictionary, words, userDict, lang });
      const options = resolveOptions(declared, values) as unknown as CountingOptions;
      await runSpark(
        { kind: kind as SparkJob['kind'], options, recipe, encoding: flags.encoding },
        path,
        flags.output,
        flags,
      );
      note(say('countsSaved', { path: flags.output }));
    });
  }
}
