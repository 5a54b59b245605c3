import { decodeHTML } from 'entities';
import { unzipSync } from 'fflate';
import { Decompress } from 'fzstd';
import type { Database } from 'sql.js';
import initSqlJs from 'sql.js/dist/sql-wasm-browser.js';
import { locateAsset, readAsset } from '#platform';
import { concatenate } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { lengthOf, MAX_WHOLE_BYTES, tooLarge } from '../formats/bytes.ts';
import { type CardInfo, DAY, HOUR, type Review, type ReviewLog } from './log.ts';

/** The newest first: a new package also holds an empty collection for old programs. */
const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];
const [LEARN, RELEARN, FILTERED, MANUAL] = [0, 2, 3, 4];
const SUSPENDED = -1;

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
    throw error instanceof InputError
      ? error
      : new InputError(`${name} is a damaged or incomplete package. Export it again.`, { cause: error });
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

function logOf(database: Database, onNote?: (note: string) => void): ReviewLog {
  const {
    rollover = 4,
    localOffset,
    creationOffset,
    schedVer = 1,
  } = settingsOf(database) as Record<string, number | undefined>;
  const reviews: Review[] = [];
  /** Whether each card's history since its last reset starts with a learning step. Without one, its memory is not known. */
  const isKnown = new Map<string, boolean>();
  const cards = new Map<string, CardInfo>();
  let unknown = 0;
  for (const [time, id, ease, factor, duration, type] of rowsOf<number[]>(
    database,
    'SELECT id, cid, ease, factor, time, type FROM revlog ORDER BY id',
  )) {
    const card = String(id);
    if (type === MANUAL && factor === 0) isKnown.delete(card);
    if (ease < 1 || ease > 4 || type >= MANUAL || (type === FILTERED && factor === 0)) continue;
    const starts = type === LEARN && !isKnown.get(card);
    isKnown.set(card, starts || isKnown.get(card) === true);
    if (!isKnown.get(card)) {
      unknown++;
      continue;
    }
    // The first scheduler had no Hard button while learning.
    const rating = schedVer === 1 && (type === LEARN || type === RELEARN) && ease > 1 ? Math.min(4, ease + 1) : ease;
    reviews.push({ card, time, rating, duration, ...(starts && cards.has(card) && { startsAgain: true }) });
    cards.set(card, { isPaused: true });
  }
  if (unknown > 0)
    onNote?.(`${unknown} review(s) are left out, since the log does not show their cards being learned.`);
  for (const [id, queue, fields] of rowsOf<[number, number, string]>(
    database,
    'SELECT cards.id, queue, substr(flds, 1, 2000) FROM cards JOIN notes ON notes.id = nid',
  )) {
    const texts = fields.split('\x1f').map((field) =>
      decodeHTML(field.replace(/\{\{c\d+::.*?\}\}/gs, '[…]').replace(/<[^<>]*>|\[sound:[^\]]*\]/g, ' '))
        .replace(/\s+/g, ' ')
        .trim(),
    );
    cards.set(String(id), {
      label: texts.find(Boolean)?.replace(/^(.{79})..+/u, '$1…'),
      isPaused: queue === SUSPENDED || !isKnown.get(String(id)),
    });
  }
  const minutesWest = localOffset ?? creationOffset;
  const dayStart = minutesWest === undefined ? undefined : (rollover * HOUR + minutesWest * 60_000 + DAY) % DAY;
  return { reviews, cards, dayStart };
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
    throw new InputError(`${name} is damaged, or is not an Anki collection (${(error as Error).message}).`, {
      cause: error,
    });
  } finally {
    database.close();
  }
}
