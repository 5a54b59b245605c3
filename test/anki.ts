import { zipSync } from 'fflate';
import initSqlJs from 'sql.js';

/**
 * An Anki collection from rows of [time, card, ease, factor, type]. Card 9 is suspended. `cards` overrides a card's
 * note, place in it, queue, fields and sort field.
 */
export async function ankiCollection(revlog, settings = {}, cards = {}) {
  const database = new (await initSqlJs()).Database();
  database.run(`CREATE TABLE revlog (id, cid, ease, factor, type, time, lastIvl); CREATE TABLE cards (id, nid, ord, queue);
    CREATE TABLE notes (id PRIMARY KEY, flds, sfld); CREATE TABLE col (conf)`);
  database.run('INSERT INTO col VALUES (?)', [
    JSON.stringify({ schedVer: 2, rollover: 4, localOffset: -540, ...settings }),
  ]);
  for (const row of revlog) database.run('INSERT INTO revlog VALUES (?, ?, ?, ?, ?, 3000, 30)', row);
  for (const card of new Set(revlog.map((row) => row[1]))) {
    const {
      note = card,
      ord = 0,
      queue = card === 9 ? -1 : 2,
      fields = [`<b>語${card}</b>&amp;`, 'back'],
      sort = `語${card}&`,
    } = cards[card] ?? {};
    database.run('INSERT INTO cards VALUES (?, ?, ?, ?)', [card, note, ord, queue]);
    database.run('INSERT OR IGNORE INTO notes VALUES (?, ?, ?)', [note, fields.join('\x1f'), sort]);
  }
  return database.export();
}

export const ankiPackage = async (revlog) =>
  zipSync({ 'collection.anki21': await ankiCollection(revlog), 'collection.anki2': await ankiCollection([]) });

export function revlogOf({ reviews }) {
  const seen = new Set();
  return reviews.map(({ card, time, rating }) => [
    time,
    Number(card.slice(1)),
    rating,
    2500,
    seen.size < seen.add(card).size ? 0 : 1,
  ]);
}
