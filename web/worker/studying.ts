import { del, get, set } from 'idb-keyval';
import { InputError } from '../../src/base/errors.ts';
import type { ReviewLog } from '../../src/recall/log.ts';
import { type LogOptions, readReviews } from '../../src/recall/read.ts';
import { pathOf } from './command.ts';
import { type GivenFile, inputFiles } from './files.ts';
import { say } from './messages.ts';
import type { Need } from './query.ts';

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
