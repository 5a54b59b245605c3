import { UsageError } from '../base/errors.ts';
import type { ValuesOf } from '../base/options.ts';
import type { Result, Row } from '../base/result.ts';
import { type Analysis, type DEFAULT_OPTIONS, defineAnalysis } from '../corpus/analysis.ts';
import type { Batch } from '../corpus/batch.ts';
import type { Places } from '../corpus/places.ts';
import { WordLists } from '../corpus/word-lists.ts';
import { say } from './messages.ts';
import { MINING_OPTIONS, MININGS, type Mining } from './mining.ts';
import { PARSER, type Parser, requireParser } from './parser.ts';
import { rangeOf, sentenceTrees, type TreeNode } from './trees.ts';

export type MiningName = keyof typeof MININGS;
type MiningOptions<Name extends MiningName> = ValuesOf<typeof MINING_OPTIONS & typeof DEFAULT_OPTIONS> &
  ((typeof MININGS)[Name] extends Mining<infer Declared> ? ValuesOf<Declared> : never);

const treesIn = (batch: Batch, { parser }: { parser?: Parser }): Iterable<TreeNode[]> =>
  sentenceTrees(batch, requireParser(parser).treesOf(batch));

/** Rows come at once, unless they are to be counted. A row's evidence is its sentences. */
export function miningAnalysis(name: MiningName): Analysis {
  if (!Object.hasOwn(MININGS, name))
    throw new UsageError(say('unknownMining', { name, known: Object.keys(MININGS).join(', ') }));
  const mining = MININGS[name] as Mining;
  const keys = ({ count }: { count: boolean }): string[] => (count ? mining.counted : mining.columns);
  return defineAnalysis({
    name,
    options: { ...mining.options, ...MINING_OPTIONS, parser: PARSER },
    stream(options) {
      const [lists, counts, summary] = [
        new WordLists(options),
        new Map<string, number>(),
        { sentences: 0, matches: 0 },
      ];
      return {
        columns: options.count ? [...mining.counted, 'count'] : mining.columns,
        summary,
        *add(batch): Generator<Row> {
          for (const tree of treesIn(batch, options)) {
            summary.sentences++;
            for (const row of mining.rowsOf(tree, options, lists)) {
              summary.matches++;
              const key = options.count ? mining.counted.map((column) => row[column]).join('\t') : undefined;
              if (key === undefined) yield row;
              else counts.set(key, (counts.get(key) ?? 0) + 1);
            }
          }
        },
        *finish(): Generator<Row> {
          for (const [key, count] of [...counts].sort((a, b) => b[1] - a[1]))
            yield {
              ...Object.fromEntries(key.split('\t').map((cell, column) => [mining.counted[column], cell])),
              count,
            };
        },
      };
    },
    evidence: {
      keys,
      places(corpus, options, wanted) {
        const [lists, places] = [new WordLists(options), { starts: [], ends: [] } as Places];
        for (const tree of treesIn(corpus, options)) {
          for (const row of mining.rowsOf(tree, options, lists)) {
            if (keys(options).some((column) => row[column] !== wanted[column])) continue;
            const [start, end] = rangeOf(tree);
            places.starts.push(start);
            places.ends.push(end);
          }
        }
        return places;
      },
    },
  }) as object as Analysis;
}

/** Finds `pairs`, `frames`, `light-verbs`, `paths` or `between` in a corpus's trees, parsing it if it has none. */
export const mine = <Name extends MiningName>(
  name: Name,
  corpus: Batch,
  parser: Parser,
  options: Partial<MiningOptions<Name>> = {},
): Result => miningAnalysis(name)(corpus, { ...options, parser });
