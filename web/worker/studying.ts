import { del, get, set } from 'idb-keyval';
import { InputError } from '../../src/base/errors.ts';
import { text } from '../../src/base/options.ts';
import { tableOf } from '../../src/base/result.ts';
import { rulesChart } from '../../src/charts/index.ts';
import type { ReviewLog } from '../../src/recall/log.ts';
import { type LogOptions, readReviews } from '../../src/recall/read.ts';
import { VERB_STATS_OPTIONS, verbStats } from '../../src/verbs/stats.ts';
import { loadVerbs } from '../../src/verbs/verbs.ts';
import { commandLine, flagsOf, pathOf } from './command.ts';
import { type GivenFile, inputFiles } from './files.ts';
import { say } from './messages.ts';
import type { Need, Query } from './query.ts';
import { listFlags, sessionFor } from './session.ts';

export type LogInfo = { id: string; name: string; reviews: number; notes: string[] };
type StoredLog = { info: LogInfo; log: ReviewLog };

export async function openLog(id: string, file: GivenFile, options: LogOptions): Promise<void> {
  const notes: string[] = [];
  const log = await readReviews(inputFiles([file])[0], { ...options, onNote: (note) => notes.push(note) });
  await set('reviews', { info: { id, name: file.name, reviews: log.reviews.length, notes }, log } satisfies StoredLog);
}

export const currentLog = async (): Promise<LogInfo | undefined> => (await get<StoredLog>('reviews'))?.info;
export const closeLog = (): Promise<void> => del('reviews');

export const LOG: Need = {
  async find() {
    const stored = await get<StoredLog>('reviews');
    if (!stored) throw new InputError(say('noLog'));
    return { input: stored.log, paths: [pathOf(stored.info.name)] };
  },
};

const VERB = { options: { verb: text(say('verbHelp'), 'VERB') }, required: ['verb'] };

export const STUDY_QUERIES: Record<string, Query> = {
  verb: {
    ...VERB,
    answer: async ({ verb }) => ({
      table: tableOf(['verb', 'reading', 'class', 'reason'], (await loadVerbs()).classify(verb), {}),
      commands: [commandLine('verb class', [verb])],
    }),
  },
  forms: {
    ...VERB,
    async answer({ verb }) {
      const { rows, summary } = (await loadVerbs()).conjugate(verb);
      const notes = summary.others.length > 0 ? [say('formsOf', { verb: summary.verb })] : [];
      return {
        table: tableOf(['form', 'text', 'reading'], rows, { notes }),
        commands: [commandLine('verb conjugate', [verb])],
      };
    },
  },
  rules: {
    options: VERB_STATS_OPTIONS,
    async answer(values, typed) {
      const { unjoined, paths, readingFlags } = await sessionFor(typed);
      const stats = verbStats(await loadVerbs(), unjoined, values);
      return {
        table: tableOf(['verb', 'reading', 'class', 'count'], stats.summary.exceptions, stats.summary),
        charts: [rulesChart(stats)],
        isWide: true,
        commands: [
          commandLine('verb stats', paths, [
            ...flagsOf(VERB_STATS_OPTIONS, values),
            ...readingFlags,
            ...listFlags(typed, ['words']),
            '--show',
            'exceptions',
          ]),
        ],
      };
    },
  },
};
