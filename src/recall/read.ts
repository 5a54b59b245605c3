import { InputError } from '../base/errors.ts';
import { refuseGiven, refuseUnknown } from '../base/options.ts';
import { fileOfBytes, type InputFile, openBytes, readAllBytes } from '../formats/bytes.ts';
import { openAlone } from '../formats/contents.ts';
import type { ReadOptions } from '../formats/reading-options.ts';
import type { ReviewLog } from './log.ts';
import { say } from './messages.ts';
import { isSyncLog, openSyncLog, reviewLogOf } from './snapshots.ts';
import { reviewsOfSheet, TABLE_OPTIONS, type TableOptions } from './table.ts';

export type LogOptions = TableOptions & Pick<ReadOptions, 'encoding' | 'sheet' | 'header' | 'onNote'>;

const TABLE_ONLY = [...Object.keys(TABLE_OPTIONS), 'encoding', 'sheet', 'header'];

/** A package holds its pictures and sounds too. */
const MAX_PACKAGE_BYTES = 2_000_000_000;

/** A history from an Anki package or collection, from `recall sync`, from FSRS's CSV or from any table of item, time and result. */
export async function readReviews(file: InputFile, options: LogOptions = {}): Promise<ReviewLog> {
  const { name } = file;
  refuseUnknown(options, [...TABLE_ONLY, 'onNote']);
  const { head, chunks } = await openBytes(file);
  const start = String.fromCharCode(...head.subarray(0, 15));
  if (start.startsWith('PK') && (file.size ?? 0) > MAX_PACKAGE_BYTES)
    throw new InputError(say('packageTooLarge', { name, gigabytes: MAX_PACKAGE_BYTES / 1e9 }));
  const bytes = await readAllBytes(chunks, name, MAX_PACKAGE_BYTES);
  if (isSyncLog(bytes)) {
    refuseGiven(options, TABLE_ONLY, say('onWanikaniLog'));
    return reviewLogOf(openSyncLog(bytes, name));
  }
  const anki = /^(?:PK\x03\x04|SQLite format 3)/.test(start) ? await import('./anki.ts') : undefined;
  const collection = start.startsWith('PK') ? anki?.collectionOf(bytes, name) : bytes;
  if (anki && collection) {
    refuseGiven(options, TABLE_ONLY, say('onAnkiCollection'));
    const log = await anki.readCollection(collection, name, options.onNote);
    if (log.reviews.length > 0 || log.untrained?.length) return log;
    throw new InputError(say('packageWithoutReviews', { name }));
  }
  const columns = [options.item ?? '1', options.time ?? '1', options.result ?? '1'];
  const content = await openAlone(fileOfBytes(name, bytes), { ...options, columns });
  if (content.kind !== 'sheet') throw new InputError(say('notReviewLog', { name }));
  const reviews = reviewsOfSheet(content.sheet, options);
  if (reviews.length === 0) throw new InputError(say('noReviews', { name }));
  return { reviews };
}
