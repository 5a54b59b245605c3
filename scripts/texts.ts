// The public texts that shipped models learn from, in the data folder that is the script's argument.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { WikiArticle } from '../src/formats/wiki/article.ts';
import { hashText } from '../src/math/random.ts';
import { readAnnotated, textOfAnnotated } from '../src/parse/annotated.ts';

const LAST_YEAR_OF_DEATH = 1945;
export const read = (path: string): string => gunzipSync(readFileSync(join(process.argv[2], path))).toString();
export const times = (count: number, text: string): string[] => new Array(count).fill(text);
const sentences = (name: string): string =>
  readAnnotated({ name, text: read(`dependency/${name}.train.jsonl.gz`) })
    .map(textOfAnnotated)
    .join('\n');

/** A sentence of an annotated corpus. Offsets are JavaScript's. */
export interface Annotated {
  text: string;
  words: [start: number, end: number, wordClass: string, lemma: string, reading?: string][];
  entities: [start: number, end: number, type: string][];
}

export const parseLines = (lines: string): Annotated[] =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const annotated = (name: string, split = 'train'): Annotated[] =>
  parseLines(read(`annotated/${name}.${split}.jsonl.gz`));

/** What a teacher's program prints for some lines. It is kept in the temporary folder, since it takes minutes. */
export function taughtBy(teacher: string, [program, ...flags]: string[], lines: string[]): Buffer {
  const text = `${lines.join('\n')}\n`;
  const path = join(tmpdir(), `kotolab-${teacher}-${hashText(text, 0) >>> 0}.txt`);
  if (!existsSync(path)) writeFileSync(path, execFileSync(program, flags, { input: text, maxBuffer: 2 ** 31 - 1 }));
  return readFileSync(path);
}

export function oldBooks(): string[] {
  const lines = read('ja/aozora.txt.gz').split('\n');
  const works = readFileSync(join(process.argv[2], 'ja/aozora-index.tsv'), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t').map(Number));
  return works
    .filter(([, , , died]) => died <= LAST_YEAR_OF_DEATH)
    .map(([first, count]) => lines.slice(first - 1, first - 1 + count).join('\n'));
}

export function wikipedia(): string {
  const articles = read('ja/jawiki-country.json.gz')
    .trim()
    .split('\n')
    .map((line) => new WikiArticle(JSON.parse(line).text).text());
  return articles
    .join('\n')
    .split('\n')
    .filter((line) => line.endsWith('。'))
    .join('\n');
}

/** Old books give breadth, and the modern texts, which are far smaller, are counted several times. */
export const japaneseTexts = (): string[] => [
  ...oldBooks().filter((_, work) => work % 2 === 0),
  wikipedia(),
  ...times(8, sentences('knbc')),
  ...times(3, sentences('gsd')),
  ...times(2, sentences('wac')),
];
