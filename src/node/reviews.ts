import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../base/errors.ts';
import type { ReviewLog } from '../recall/log.ts';
import { type LogOptions, readReviews } from '../recall/read.ts';
import { openSyncLog } from '../recall/snapshots.ts';
import type { SyncOptions } from '../recall/wanikani.ts';
import { inputFile } from './files.ts';
import { PRIVATE, whileLocked } from './lock.ts';
import { say } from './messages.ts';
import { writeWhole } from './write.ts';

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** A learner's history by its path; `-` is standard input. */
export async function readReviewFile(path: string, options?: LogOptions): Promise<ReviewLog> {
  const log = await readReviews({ ...inputFile(path), size: sizeOf(path) }, options);
  if (sizeOf(`${path}-wal`) > 0) throw new InputError(say('ankiIsOpen', { path }));
  return log;
}

/** Adds the reviews done on WaniKani since the last sync. The file is replaced whole or not at all. */
export function syncWanikani(
  path: string,
  options: SyncOptions,
): Promise<{ added: number; reviews: number; isFirst: boolean }> {
  return whileLocked(path, async (ifStillLocked) => {
    const before = sizeOf(path) > 0 ? openSyncLog(readFileSync(path), path) : undefined;
    const log = await (await import('../recall/wanikani.ts')).fetchChanges(before, options);
    await writeWhole(path, ifStillLocked(`${JSON.stringify(log)}\n`), PRIVATE);
    return { added: log.reviews.length - (before?.reviews.length ?? 0), reviews: log.reviews.length, isFirst: !before };
  });
}
