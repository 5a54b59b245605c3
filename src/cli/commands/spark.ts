import type { Command } from 'commander';
import { resolveOptions, text } from '../../base/options.ts';
import { loadTokenizer } from '../../formats/load.ts';
import { runSpark, type SparkSettings } from '../../node/spark.ts';
import type { SparkJob } from '../../node/spark-sql.ts';
import { COUNTING_OPTIONS, type CountingOptions } from '../../stats/counts.ts';
import { addFlags, note, repeated } from '../flags.ts';
import { type InputFlags, LANGUAGE, readOptions } from '../input.ts';
import { addUserWordFlags } from '../user-words.ts';

export function configure(command: Command): void {
  for (const [kind, declared] of Object.entries(COUNTING_OPTIONS)) {
    const counting = command
      .command(kind)
      .description(`the counts of kotolab ${kind}, as a folder of files`)
      .argument('<PATH>', 'a file or folder of plain text, or a URL that Spark can read')
      .requiredOption('-o, --output <DIR>', 'a new folder, or a URL, for the count files')
      .option('--master <URL>', "the cluster, or local[*] (default: Spark's own setting)")
      .option('--conf <KEY=VALUE>', "one of Spark's settings; repeat it for more", repeated)
      .option('--node <PATH>', 'where the executors have Node (default: on their PATH)');
    addFlags(counting, { ...declared, lang: LANGUAGE, encoding: text('of the input (default: utf-8)', 'NAME') });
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
      note(`The counts are in ${flags.output}.`);
    });
  }
}
