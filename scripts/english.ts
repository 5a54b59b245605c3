// english.bin, from the table of lemmas and what scripts/labelling/train-english.ts made.
import { readFileSync } from 'node:fs';
import { type Format, openContainer, packContainer } from '../src/store/container.ts';
import { ENGLISH_FORMAT, type EnglishData } from '../src/tokenize/english/data.ts';
import { regularLemma } from '../src/tokenize/english/lemmas.ts';
import { tableLines } from '../src/tokenize/sorted-table.ts';
import type { WordClass } from '../src/tokenize/tags.ts';
import { lemmasByClass, plainLemmas } from './lemmas.ts';

export const TAGGER_FORMAT: Format = { kind: 'tagger', version: 1 };
export const TAGGER_PATH = 'tables/tagger.bin';

export const asTable = (values: Map<string, string>): Uint8Array => new TextEncoder().encode(tableLines(values));

/** The trained exceptions come before WordNet's. Only those that the rules need are kept. */
export function withLemmas(trained: Omit<EnglishData, 'lines'>): EnglishData {
  const data = { ...trained, lines: asTable(plainLemmas()) };
  const learned = new TextDecoder().decode(trained.exceptions).split('\n').filter(Boolean);
  const all = new Map([...lemmasByClass(), ...learned.map((line) => line.split('\t') as [string, string])]);
  const needed = [...all].filter(
    ([key, lemma]) => regularLemma(data, ...(key.split(' ') as [string, WordClass])) !== lemma,
  );
  return { ...data, exceptions: asTable(new Map(needed)) };
}

export function buildEnglish(): Uint8Array {
  const { sections } = openContainer<unknown, EnglishData>(TAGGER_FORMAT, readFileSync(TAGGER_PATH), TAGGER_PATH);
  return packContainer(ENGLISH_FORMAT, { meta: {}, sections: withLemmas(sections) });
}
