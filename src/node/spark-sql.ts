import { WHOLE_WEIGHT } from '../corpus/counters.ts';
import { COUNTS_VERSION, type CountsAbout } from '../formats/counts.ts';
import { quoteShell } from '../formats/escape.ts';
import { type CountingOptions, widthOf } from '../stats/counts.ts';
import type { Recipe } from '../tokenize/recipe.ts';

/** All that the mappers need to know. It travels as a file, and so reaches neither SQL nor a shell. */
export interface SparkJob {
  kind: CountsAbout['kind'];
  options: CountingOptions;
  recipe: Recipe;
  encoding?: string;
}

export const SHIPPED = {
  mapper: 'kotolab-mapper.mjs',
  dictionary: 'kotolab-dictionary.bin',
  lemmas: 'kotolab-lemmas.bin',
  job: 'kotolab-job.json',
};

/** A string in SQL. With only these characters left as they are, no reader of the script can find anything in it. */
const literal = (text: string): string =>
  `'${text.replace(/[^\w/. ]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}'`;

/** Making a table fails if its place is taken, where overwriting a folder would delete what is there. */
const saved = (name: string, place: string, query: string): string =>
  `CREATE TABLE kotolab_${name} USING text LOCATION ${literal(place)} AS ${query}`;

export function sparkScript({ kind, options }: SparkJob, input: string, output: string, node: string): string {
  const keys = Array.from({ length: widthOf(kind, options) }, (_, place) => `w${place}`);
  const columns = keys.length < 2 ? ['w0', 'w1'] : keys;
  const words = keys.map((key) => `substring(coalesce(s${key}.spelling, c.${key}), 2)`);
  const cells =
    kind === 'cooccur'
      ? [...words, 'c.n', `double(c.weight) / ${WHOLE_WEIGHT}`]
      : [`concat_ws(' ', ${words.join(', ')})`, 'c.n'];
  const lineOf = (parts: string[]): string =>
    `concat_ws('\\t', ${parts.map((part) => `string(${part})`).join(', ')}) AS value`;
  const { n, window, unit, minCount = 1 } = options;
  const about: CountsAbout = { version: COUNTS_VERSION, kind, options: { n, window, unit } };
  return [
    `CREATE TEMPORARY VIEW lines USING text OPTIONS (path ${literal(input)}, recursiveFileLookup 'true')`,
    // Without the ROW FORMAT clause, the job succeeds with wrong output.
    `CACHE LAZY TABLE counted AS SELECT kind, ${columns}, sum(n) AS n, sum(weight) AS weight FROM (
      SELECT TRANSFORM (hex(value)) USING ${literal(`${quoteShell(node)} ${SHIPPED.mapper}`)}
      AS (kind STRING, ${columns.map((column) => `${column} STRING`)}, n BIGINT, weight BIGINT) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' FROM lines
    ) GROUP BY kind, ${columns}`,
    `CREATE TEMPORARY VIEW words AS SELECT w0 AS key, max(struct(n, w1)).w1 AS spelling, sum(n) AS total FROM counted WHERE kind = 'spelling' GROUP BY w0`,
    'CREATE TEMPORARY VIEW respelled AS SELECT key, spelling FROM words WHERE key != spelling',
    saved(
      'counts',
      output,
      `SELECT ${lineOf(cells)} FROM counted c ${keys.map((key) => `LEFT JOIN respelled s${key} ON s${key}.key = c.${key}`).join(' ')} WHERE c.kind = 'count' AND c.n >= ${Math.floor(minCount)}`,
    ),
    saved('words', `${output}/_words`, `SELECT ${lineOf(['substring(spelling, 2)', 'total'])} FROM words`),
    saved('about', `${output}/_about`, `SELECT ${literal(JSON.stringify(about))} AS value`),
  ]
    .map((statement) => `${statement};\n`)
    .join('');
}
