import { zipSync } from 'fflate';
import initSqlJs from 'sql.js';

/** An Anki collection from rows of [time, card, ease, factor, type]. Card 9 is suspended. */
export async function ankiCollection(revlog, schedVer = 2) {
  const database = new (await initSqlJs()).Database();
  database.run(`CREATE TABLE revlog (id, cid, ease, factor, type, time); CREATE TABLE cards (id, nid, queue);
    CREATE TABLE notes (id, flds); CREATE TABLE col (conf)`);
  database.run('INSERT INTO col VALUES (?)', [JSON.stringify({ schedVer, rollover: 4, localOffset: -540 })]);
  for (const row of revlog) database.run('INSERT INTO revlog VALUES (?, ?, ?, ?, ?, 3000)', row);
  for (const card of new Set(revlog.map((row) => row[1]))) {
    database.run('INSERT INTO cards VALUES (?, ?, ?)', [card, card, card === 9 ? -1 : 2]);
    database.run('INSERT INTO notes VALUES (?, ?)', [card, `<b>語${card}</b>&amp;\x1fback`]);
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
