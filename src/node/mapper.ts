// What Spark runs on each part of the input, in a folder that holds the files it shipped. Lines come in as hexadecimal,
// so that Spark changes no byte of them. Out go rows of a kind, words, a count and a weight.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { InputError, UsageError } from '../base/errors.ts';
import { nameOptionsBy } from '../base/locale.ts';
import { flagOf } from '../base/options.ts';
import { listedIn } from '../corpus/analysis.ts';
import { tokenizePassages } from '../corpus/tokenize.ts';
import type { Passage } from '../formats/document.ts';
import { loadTokenizer } from '../formats/load.ts';
import { decode, lineBlocks } from '../formats/text.ts';
import { type Counting, startCounting, widthOf } from '../stats/counts.ts';
import { say } from './messages.ts';
import { SHIPPED, type SparkJob } from './spark-sql.ts';

/** Spark adds up whatever it is given, so a full table is simply written out and begun again. */
const MAX_ROWS = 4_000_000;
const ROWS_AT_ONCE = 4096;

const { kind, options, recipe, encoding = 'utf-8' }: SparkJob = JSON.parse(readFileSync(SHIPPED.job, 'utf8'));
const width = Math.max(2, widthOf(kind, options));

async function* bytes(): AsyncGenerator<Uint8Array> {
  for await (const block of lineBlocks(process.stdin.setEncoding('latin1'), say('theInput')))
    yield Buffer.from(block.replaceAll('\n', '0A'), 'hex');
}

async function* passages(): AsyncGenerator<Passage[]> {
  for await (const text of lineBlocks(decode(bytes(), say('theInput'), { encoding }), say('theInput')))
    yield [{ text, wrapped: false }];
}

async function writeOut(counting: Counting): Promise<void> {
  const lines: string[] = [];
  // The mark before each word keeps Spark from taking \N for a null.
  const add = (rowKind: string, words: string[], count: number, weight: number): boolean =>
    lines.push(`${rowKind}\t=${words.join('\t=')}${'\t='.repeat(width - words.length)}\t${count}\t${weight}\n`) >=
    ROWS_AT_ONCE;
  const flush = async (): Promise<unknown> =>
    process.stdout.write(lines.splice(0).join('')) || once(process.stdout, 'drain');
  for (let index = 0; index < counting.size(); index++)
    if (add('count', counting.keysAt(index), ...counting.numbersAt(index))) await flush();
  for (const [key, spelling, count] of counting.spellings())
    if (add('spelling', [key, spelling], count, 0)) await flush();
  await flush();
}

nameOptionsBy(flagOf);
try {
  const listed = listedIn(options);
  let counting = startCounting(kind, options);
  for await (const batch of tokenizePassages(
    passages(),
    await loadTokenizer({ recipe, dictionary: SHIPPED.dictionary, lemmas: SHIPPED.lemmas }),
  )) {
    counting.add(listed.join(batch));
    if (counting.size() < MAX_ROWS) continue;
    await writeOut(counting);
    counting = startCounting(kind, options);
  }
  await writeOut(counting);
} catch (error) {
  if (!(error instanceof InputError || error instanceof UsageError)) throw error;
  console.error(`kotolab: ${error.message}`);
  process.exit(1);
}
