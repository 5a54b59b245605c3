import { InputError } from '../base/errors.ts';
import { fileOfBytes, type InputFile, openBytes, readAllBytes } from '../formats/bytes.ts';
import { openContent, type ReadOptions } from '../formats/source.ts';
import type { ReviewLog } from './log.ts';
import { isSyncLog, openSyncLog, reviewLogOf } from './snapshots.ts';
import { reviewsOfSheet, type TableOptions } from './table.ts';

export type LogOptions = TableOptions & Pick<ReadOptions, 'encoding' | 'sheet' | 'onNote'>;

/** A package holds its pictures and sounds too. */
const MAX_PACKAGE_BYTES = 2_000_000_000;

/** A history from an Anki package or collection, from `recall sync`, from FSRS's CSV or from any table of item, time and result. */
export async function readReviews(file: InputFile, options: LogOptions = {}): Promise<ReviewLog> {
  const { name } = file;
  const bytes = await readAllBytes((await openBytes(file)).chunks, name, MAX_PACKAGE_BYTES);
  if (isSyncLog(bytes)) return reviewLogOf(openSyncLog(bytes, name));
  const start = String.fromCharCode(...bytes.subarray(0, 15));
  const anki = /^(?:PK\x03\x04|SQLite format 3)/.test(start) ? await import('./anki.ts') : undefined;
  const collection = start.startsWith('PK') ? anki?.collectionOf(bytes, name) : bytes;
  if (anki && collection) {
    const log = await anki.readCollection(collection, name, options.onNote);
    if (log.reviews.length > 0) return log;
    throw new InputError(
      `${name} has no reviews. In Anki, export it again with "Include scheduling information" ticked.`,
    );
  }
  const columns = [options.item ?? '1', options.time ?? '1', options.result ?? '1'];
  const content = await openContent(fileOfBytes(name, bytes), { ...options, columns });
  if (content.kind !== 'sheet') throw new InputError(`${name} is not a review log.`);
  const reviews = reviewsOfSheet(content.sheet, options);
  if (reviews.length === 0) throw new InputError(`${name} has no reviews.`);
  return { reviews };
}
