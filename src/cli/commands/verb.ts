import type { Command } from 'commander';
import { choice, type Options, refuseGiven } from '../../base/options.ts';
import { type Row, tableOf } from '../../base/result.ts';
import { ENCODING } from '../../formats/reading-options.ts';
import { lineBlocks, textChunks } from '../../formats/text.ts';
import { inputFile } from '../../node/files.ts';
import { VERB_STATS_OPTIONS, verbStats } from '../../verbs/stats.ts';
import { CLASS_OPTIONS, CONJUGATE_OPTIONS, DECONJUGATE_OPTIONS, loadVerbs, type Verbs } from '../../verbs/verbs.ts';
import { addFlags, note, valuesOf } from '../flags.ts';
import { addInput, type InputFlags, openWhole, pathsOrStdin } from '../input.ts';
import { say } from '../messages.ts';
import { addOutput, formatOf, type OutputFlags, writeChart, writeResult, writeRows, writeTable } from '../output.ts';
import { write } from '../targets.ts';

const STATS_COLUMNS = {
  rules: ['rule', 'verbs', 'share', 'accuracy'],
  endings: ['ending', 'verbs', 'share'],
  exceptions: ['verb', 'reading', 'class', 'count', 'rule'],
};

/** A command that answers each of its arguments, or each line of standard input. */
function answerWords(
  command: Command,
  declared: Options,
  columns: string[],
  answer: (verbs: Verbs, word: string, options: object) => Row[],
): void {
  addFlags(command, { ...declared, encoding: ENCODING });
  addOutput(command);
  command.action(async (words: string[], flags: OutputFlags & { encoding?: string }) => {
    if (words.length > 0 && !words.includes('-')) refuseGiven(flags, ['encoding'], say('unlessPiped'));
    const [verbs, options] = [await loadVerbs(), valuesOf(declared, flags)];
    const rowsOf = (some: string[]): Row[] =>
      some.filter((word) => word.trim() !== '').flatMap((word) => answer(verbs, word.trim(), options));
    async function* blocks(): AsyncGenerator<Row[]> {
      for (const word of pathsOrStdin(words)) {
        if (word !== '-') yield rowsOf([word]);
        else
          for await (const block of lineBlocks(textChunks(inputFile('-'), flags), 'standard input'))
            yield rowsOf(block.split(/[\r\n]/));
      }
    }
    await writeRows(flags, { columns, blocks: blocks(), summary: () => ({}), options });
  });
}

export function configure(command: Command): void {
  answerWords(
    command.command('class').description(say('verbClassCommand')).argument('[VERB...]', say('verbsHelp')),
    CLASS_OPTIONS,
    ['input', 'verb', 'reading', 'class', 'reason'],
    (verbs, word, options) => verbs.classify(word, options),
  );

  const conjugate = command.command('conjugate').description(say('conjugateCommand')).argument('<VERB>');
  addFlags(conjugate, CONJUGATE_OPTIONS);
  addOutput(conjugate);
  conjugate.action(async (verb: string, flags: OutputFlags) => {
    const { rows, summary, options } = (await loadVerbs()).conjugate(verb, valuesOf(CONJUGATE_OPTIONS, flags));
    await writeResult(flags, ['form', 'text', 'reading'], { rows, summary, options });
    if (summary.others.length > 0) note(say('takenAs', { verb: summary.verb, others: summary.others.join(', ') }));
  });

  answerWords(
    command.command('deconjugate').description(say('deconjugateCommand')).argument('[TEXT...]', say('formsHelp')),
    DECONJUGATE_OPTIONS,
    ['input', 'verb', 'class', 'steps', 'guess'],
    (verbs, word, options) => verbs.deconjugate(word, options),
  );

  const stats = command.command('stats').description(say('verbStatsCommand'));
  addFlags(stats, {
    ...VERB_STATS_OPTIONS,
    show: choice(say('showHelp'), ['rules', 'endings', 'exceptions']),
  });
  addInput(stats);
  addOutput(stats, { plots: true });
  stats.action(async (paths: string[], flags: InputFlags & OutputFlags & { show?: keyof typeof STATS_COLUMNS }) => {
    const { corpus, values } = await openWhole(paths, flags, VERB_STATS_OPTIONS);
    const result = verbStats(await loadVerbs(), corpus, values);
    const { rows, summary, options } = result;
    await writeChart(flags.plot, (charts) => charts.rulesChart(result));
    const showsAll = !flags.show && formatOf(flags) === 'table' && flags.output === undefined;
    for (const name of showsAll ? (['rules', 'endings', 'exceptions'] as const) : [flags.show ?? 'rules']) {
      if (showsAll && name !== 'rules') await write(undefined, ['\n']);
      await writeTable(
        flags,
        tableOf<Row, object>(
          STATS_COLUMNS[name],
          name === 'rules' ? rows : summary[name],
          showsAll && name !== 'rules' ? {} : summary,
        ),
        options,
      );
    }
  });
}
