import { unzipSync } from 'fflate';
import { Decompress } from 'fzstd';
import type { Database } from 'sql.js';
import initSqlJs from 'sql.js/dist/sql-wasm-browser.js';
import { locateAsset, readAsset } from '#platform';
import { concatenate } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { lengthOf, MAX_WHOLE_BYTES, tooLarge } from '../formats/bytes.ts';
import { labelOf } from './anki-label.ts';
import { type CardInfo, DAY, HOUR, type Review, type ReviewLog } from './log.ts';
import { say } from './messages.ts';

/** The newest first: a new package also holds an empty collection for old programs. */
const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];
const [LEARN, RELEARN, FILTERED, MANUAL] = [0, 2, 3, 4];
const [SUSPENDED, NEW] = [-1, 0];

/** The database in an Anki package; none if the archive is something else. */
export function collectionOf(archive: Uint8Array, name: string): Uint8Array | undefined {
  try {
    const files = unzipSync(archive, {
      filter(file) {
        if (COLLECTIONS.includes(file.name) && file.originalSize > MAX_WHOLE_BYTES) throw tooLarge(name);
        return COLLECTIONS.includes(file.name);
      },
    });
    if (!files[COLLECTIONS[0]]) return files[COLLECTIONS[1]] ?? files[COLLECTIONS[2]];
    const parts: Uint8Array[] = [];
    new Decompress((part) => {
      if (parts.push(part.slice()) % 64 === 0 && lengthOf(parts) > MAX_WHOLE_BYTES) throw tooLarge(name);
    }).push(files[COLLECTIONS[0]], true);
    return concatenate(Uint8Array, parts);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(say('damagedPackage', { name }), { cause: error });
  }
}

const rowsOf = <Row>(database: Database, query: string): Row[] => (database.exec(query)[0]?.values ?? []) as Row[];

function settingsOf(database: Database): Record<string, unknown> {
  const hasTable = rowsOf(database, "SELECT 1 FROM sqlite_master WHERE name = 'config'").length > 0;
  if (!hasTable) return JSON.parse(rowsOf<[string]>(database, 'SELECT conf FROM col')[0]?.[0] || '{}');
  const rows = rowsOf<[string, string]>(
    database,
    "SELECT key, CAST(val AS TEXT) FROM config WHERE key IN ('rollover', 'localOffset', 'creationOffset', 'schedVer')",
  );
  return Object.fromEntries(rows.map(([key, value]) => [key, Number(value)]));
}

/** A table's rows, each as a function from a column's name to its value. */
function* recordsOf<Value = number>(database: Database, query: string): Generator<(column: string) => Value> {
  const [{ columns, values } = { columns: [], values: [] }] = database.exec(query);
  for (const row of values) yield (column) => row[columns.indexOf(column)] as Value;
}

/** Where a card stands as the log is read. `unknown` is being reviewed, though the log does not show it being learned. */
type Phase = 'new' | 'learning' | 'learned' | 'unknown';

function answersOf(database: Database, isFirstScheduler: boolean): Required<Omit<ReviewLog, 'dayStart'>> {
  const log = { reviews: [] as Review[], untrained: [] as Review[], cards: new Map<string, CardInfo>() };
  const phases = new Map<string, Phase>();
  for (const entry of recordsOf(database, 'SELECT * FROM revlog ORDER BY id')) {
    const [card, time, ease, factor, type] = [String(entry('cid')), ...['id', 'ease', 'factor', 'type'].map(entry)];
    if (type === MANUAL && factor === 0) phases.set(card, 'new');
    if (ease < 1 || ease > 4 || type >= MANUAL || (type === FILTERED && factor === 0)) continue;
    const before = phases.get(card) ?? 'new';
    const isKnown = type === LEARN || before === 'learning' || before === 'learned';
    phases.set(
      card,
      type === LEARN || (type === FILTERED && before === 'learning') ? 'learning' : isKnown ? 'learned' : 'unknown',
    );
    // Older Anki wrote no entry for a reset, so any new run of learning steps starts the card again.
    const startsAgain = log.cards.has(card) && (type === LEARN ? before !== 'learning' : before === 'new');
    // The first scheduler had no Hard button while learning.
    const rating = isFirstScheduler && (type === LEARN || type === RELEARN) && ease > 1 ? Math.min(4, ease + 1) : ease;
    (isKnown ? log.reviews : log.untrained).push({
      card,
      time,
      rating,
      duration: entry('time'),
      ...(startsAgain && { startsAgain }),
    });
    if (log.cards.has(card)) continue;
    const days = isKnown ? 0 : entry('lastIvl');
    // A card stays paused unless the collection still has it.
    log.cards.set(card, { isPaused: true, ...(days > 0 && { start: { time: time - days * DAY, days } }) });
  }
  return log;
}

function logOf(database: Database, onNote?: (note: string) => void): ReviewLog {
  const {
    rollover,
    localOffset,
    creationOffset,
    schedVer = 1,
  } = settingsOf(database) as Record<string, number | undefined>;
  const log = answersOf(database, schedVer === 1);
  if (log.untrained.length > 0) onNote?.(say('untrainedReviews', { count: log.untrained.length }));
  const notes = new Map(
    Array.from(recordsOf<string>(database, 'SELECT * FROM notes'), (note) => [String(note('id')), note]),
  );
  const cardCounts = new Map(rowsOf<[number, number]>(database, 'SELECT nid, count(*) FROM cards GROUP BY nid'));
  for (const card of recordsOf(database, 'SELECT * FROM cards')) {
    const [info, note] = [log.cards.get(String(card('id'))), notes.get(String(card('nid')))];
    if (!info || !note) continue;
    const number = (card('ord') ?? 0) + 1;
    const which = (cardCounts.get(card('nid')) as number) > 1 ? ` (card ${number})` : '';
    info.label = labelOf(note('flds').split('\x1f'), String(note('sfld') ?? ''), number) + which;
    info.isPaused = card('queue') === SUSPENDED || card('queue') === NEW || card('type') === NEW;
  }
  // A package of one deck does not say when the day starts.
  const minutesWest = localOffset ?? creationOffset;
  if (rollover === undefined || minutesWest === undefined) return log;
  return { ...log, dayStart: (rollover * HOUR + minutesWest * 60_000 + DAY) % DAY };
}

/** Reads a copy in memory, so the learner's file is never opened by a database. */
export async function readCollection(
  bytes: Uint8Array,
  name: string,
  onNote?: (note: string) => void,
): Promise<ReviewLog> {
  const sqlite = await initSqlJs({ wasmBinary: (await readAsset(locateAsset('sqlite'))).slice().buffer });
  // These two bytes would make SQLite look for a write-ahead log.
  const database = new sqlite.Database(new Uint8Array(bytes).fill(1, 18, 20));
  try {
    return logOf(database, onNote);
  } catch (error) {
    throw new InputError(say('damagedCollection', { name, cause: (error as Error).message }), {
      cause: error,
    });
  } finally {
    database.close();
  }
}
