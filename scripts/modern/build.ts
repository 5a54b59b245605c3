// The modern dictionary, from IPADIC and the tables that train.ts made.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { toUnits } from '../../src/store/strings.ts';
import { spokenForm } from '../../src/tokenize/characters.ts';
import { compileDictionary } from '../../src/tokenize/dictionary/compile.ts';
import type { DictionarySource } from '../../src/tokenize/dictionary/source.ts';
import { toDictionaryForm } from '../../src/tokenize/japanese.ts';
import { tableLines } from '../../src/tokenize/sorted-table.ts';
import { ipadicSource } from '../ipadic.ts';

/** A row of IPADIC: its surface, its two ids, its cost, four levels, its conjugation and form, its lemma, reading and sound. */
export type Row = string[];
export const [SURFACE, COST, CONJUGATION, FORM, LEMMA, READING, SOUND] = [0, 3, 8, 9, 10, 11, 12];

/** `kind` is a part of speech, with any conjugation after a space. `lemma` is given if the word is only a way to say another. */
export type NewWord = { surface: string; kind: string; reading: string; cost: number; lemma?: string };

export interface Tables {
  words: NewWord[];
  /** What is added to the costs of IPADIC's words, by `keyOf`. */
  costs: Map<string, number>;
  spellings: Map<string, string>;
  readings: Map<string, string>;
  plainWords: Map<string, string>;
}

/** So that words which the dictionary has are tried before a guess at the whole run. */
const KATAKANA_GUESS_COST = 7000;

/** Costs are fitted by lemma, which cannot say that 余り is nearly always the adverb and seldom a form of 余る. */
const RARE_FORM_COST = 3000;
/** Costs of connections are rounded to this, which hardly ever moves a word and saves a tenth of the download. */
const COST_STEP = 32;

export const posOf = (row: Row): string =>
  row
    .slice(4, 8)
    .filter((level) => level !== '*')
    .join('-');
export const keyOf = (lemma: string, pos: string): string => `${lemma} ${pos}`;
export const rowsOf = ({ lexicons }: DictionarySource): Row[] =>
  lexicons.flatMap(({ text }) =>
    text
      .split(/\r?\n/)
      .filter(Boolean)
      .map((line) => line.split(',')),
  );

/** For each kind, the rows of one ordinary word of it. */
export function modelsOf(rows: Row[]): Map<string, Row[]> {
  const [words, uses] = [new Map<string, Row[]>(), new Map<string, number>()];
  const kindOf = (row: Row): string => `${posOf(row)} ${row[CONJUGATION]}`.replace(' *', '');
  for (const row of rows) {
    const key = `${kindOf(row)}\t${row[LEMMA]}\t${row[CONJUGATION] === '*' ? row[READING] : row[READING][0]}`;
    words.set(key, [...(words.get(key) ?? []), row]);
    uses.set(row[1], (uses.get(row[1]) ?? 0) + 1);
  }
  // The commonest words have ids of their own.
  const plainness = (forms: Row[]): number =>
    (/^[一-龥]/.test(forms[0][SURFACE]) || !/^[動形]/.test(forms[0][4])
      ? (uses.get(baseOf(forms)?.[1] ?? '') ?? 0)
      : 0) - (forms.length > new Set(forms.map((row) => row[SURFACE] + row[FORM])).size ? 1e9 : 0);
  const models = new Map<string, Row[]>();
  for (const [key, forms] of words) {
    const [kind] = key.split('\t');
    if (baseOf(forms) && (!models.has(kind) || plainness(forms) > plainness(models.get(kind) as Row[])))
      models.set(kind, forms);
  }
  return models;
}

const baseOf = (forms: Row[]): Row | undefined => forms.find((row) => /^(?:\*|基本形)$/.test(row[FORM]));

/** A word in all the forms that its model has. */
function inflect({ surface, reading, cost, lemma = surface }: NewWord, model: Row[]): Row[] {
  const base = baseOf(model) as Row;
  const swap = (own: string, column: number, row: Row): string =>
    model.length === 1 || row === base ? own : own.slice(0, -1) + row[column].slice(base[column].length - 1);
  // Forms that are one letter long, or that only old texts have, would match by chance.
  return (lemma === surface || surface.endsWith(lemma.slice(-1)) ? model : [base])
    .filter((row) => !/特殊|文語|命令ｙｏ|縮約２/.test(row[FORM]) && swap(surface, SURFACE, row).length > 1)
    .map((row) => {
      const sound = reading === '' ? '*' : swap(reading, READING, row);
      return [
        toDictionaryForm(swap(surface, SURFACE, row)),
        row[1],
        row[2],
        String(cost),
        ...row.slice(4, LEMMA),
        lemma,
        sound,
        '*',
      ];
    });
}

export function compileModern(source: DictionarySource, rows: Row[], tables: Tables, prune = true): Uint8Array {
  const models = modelsOf(rows);
  const cheapest = new Map<string, Row>();
  for (const row of rows) {
    const changed = row.with(COST, String(Number(row[COST]) + (tables.costs.get(keyOf(row[LEMMA], posOf(row))) ?? 0)));
    if (row[SURFACE] === '余り' && row[4] === '動詞') changed[COST] = String(Number(changed[COST]) + RARE_FORM_COST);
    // What follows from the reading is left out, and so are entries that can never win.
    if (row[SOUND] === spokenForm(row[READING], row[CONJUGATION] !== '*')) changed[SOUND] = '*';
    // すっごい is only a way to say すごい.
    const plain = row[4] === '形容詞' ? row[LEMMA].replace(/[っー]/g, '') : row[LEMMA];
    if (tables.spellings.has(row[LEMMA]) && (tables.spellings.get(plain) ?? plain) === tables.spellings.get(row[LEMMA]))
      changed[LEMMA] = plain;
    const key = row.slice(0, COST).join();
    if (Number(changed[COST]) < Number(cheapest.get(key)?.[COST] ?? Infinity)) cheapest.set(key, changed);
  }
  const all = [...cheapest.values(), ...tables.words.flatMap((word) => inflect(word, models.get(word.kind) as Row[]))];
  const text = all.map((row) => (row[SOUND] === '*' ? row.slice(0, SOUND) : row).join()).join('\n');
  const unkDef = source.unkDef.replace(
    /^(KATAKANA,\d+,\d+,)(\d+)/gm,
    (_, ids, cost) => ids + (Number(cost) + KATAKANA_GUESS_COST),
  );
  const [spellings, readings, plainWords] = [tables.spellings, tables.readings, tables.plainWords].map((table) =>
    toUnits(tableLines(table)),
  );
  const matrix = new TextDecoder()
    .decode(source.matrix)
    .replace(/(?<=^\d+ \d+ )-?\d+/gm, (cost) => String(COST_STEP * Math.round(Number(cost) / COST_STEP)));
  return compileDictionary(
    { ...source, lexicons: [{ name: 'modern', text }], matrix: new TextEncoder().encode(matrix), unkDef },
    { prune, spellings, readings, plainWords },
  );
}

const pathOf = (name: string): string => `tables/${name}.tsv.gz`;

export function readTables(): Tables {
  const read = (name: string): string[][] =>
    gunzipSync(readFileSync(pathOf(name)))
      .toString()
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split('\t'));
  return {
    words: read('words').map(([kind, surface, reading, cost, lemma]) => ({
      surface,
      kind,
      reading,
      cost: Number(cost),
      lemma: lemma || undefined,
    })),
    costs: new Map(read('costs').map(([key, cost]) => [key, Number(cost)])),
    spellings: new Map(read('spellings') as [string, string][]),
    readings: new Map(read('readings') as [string, string][]),
    plainWords: new Map(read('plainWords') as [string, string][]),
  };
}

export function writeTables({ words, ...maps }: Tables): void {
  const tables = {
    words: words.map(({ kind, surface, reading, cost, lemma = '' }) => [kind, surface, reading, cost, lemma]),
    ...maps,
  };
  for (const [name, rows] of Object.entries(tables))
    writeFileSync(
      pathOf(name),
      gzipSync(
        [...rows]
          .map((row) => `${row.join('\t')}\n`)
          .sort()
          .join(''),
        { level: 9 },
      ),
    );
}

export async function buildModern(): Promise<Uint8Array> {
  const source = await ipadicSource();
  return compileModern(source, rowsOf(source), readTables());
}
