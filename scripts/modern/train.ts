// Makes the tables of the modern dictionary.
// tsx --conditions=kotolab-source scripts/modern/train.ts DATA_FOLDER SUDACHIPY SYSTEM.DIC
import { loadTokenizer } from '../../src/formats/load.ts';
import { openDictionary } from '../../src/tokenize/dictionary/dictionary.ts';
import { Tokenizer } from '../../src/tokenize/tokenizer.ts';
import { ipadicSource } from '../ipadic.ts';
import { compileModern, LEMMA, rowsOf, type Tables, writeTables } from './build.ts';
import { chooseWords, plainWordsOf } from './choose.ts';
import { fitCosts } from './fit.ts';
import { readLessons } from './lessons.ts';
import { learnReadings } from './readings.ts';
import { learnSpellings } from './spellings.ts';
import { readSudachi } from './sudachi.ts';

const ROUNDS = 4;

const [program, dictionary] = process.argv.slice(3);
const [source, sudachi, lessons] = [await ipadicSource(), readSudachi(dictionary), readLessons(program)];
const [rows, { setup }] = [rowsOf(source), await loadTokenizer({ dictionary: 'ipadic', lang: 'ja' })];
const tables: Tables = {
  words: [],
  costs: new Map(),
  spellings: new Map(),
  readings: new Map(),
  plainWords: plainWordsOf(lessons),
};
const current = (): Tokenizer =>
  new Tokenizer({ ...setup, dictionary: openDictionary(compileModern(source, rows, tables, false)) });

tables.words = chooseWords(sudachi, lessons, rows, new Tokenizer(setup));
for (let round = 1; round <= ROUNDS; round++) {
  fitCosts(tables, current(), lessons, rows, sudachi, round === ROUNDS);
  console.error(`Round ${round}: ${tables.words.length} words added, and ${tables.costs.size} costs changed.`);
}
tables.readings = learnReadings(current(), lessons, rows, sudachi);
const lemmas = new Set([
  ...rows.map((row) => row[LEMMA].normalize('NFKC')),
  ...tables.words.map(({ surface, lemma }) => lemma ?? surface),
]);
tables.spellings = learnSpellings(lemmas, sudachi, lessons);
writeTables(tables);
