import { UsageError } from '../base/errors.ts';
import { resolveOptions, type ValuesOf } from '../base/options.ts';
import type { Result, Row } from '../base/result.ts';
import { DEFAULT_OPTIONS, listedIn } from '../corpus/analysis.ts';
import type { Batch } from '../corpus/batch.ts';
import type { ListedWords } from '../corpus/joining.ts';
import { WordLists } from '../corpus/word-lists.ts';
import { MINING_OPTIONS, MININGS, type Mining } from './mining.ts';
import type { Parser } from './parser.ts';
import { sentenceTrees } from './trees.ts';

export type MiningName = keyof typeof MININGS;
type MiningOptions<Name extends MiningName> = ValuesOf<typeof MINING_OPTIONS & typeof DEFAULT_OPTIONS> &
  ((typeof MININGS)[Name] extends Mining<infer Declared> ? ValuesOf<Declared> : never);

/** Mines batch after batch. Rows come at once, unless they are to be counted. */
export class Miner {
  readonly columns: string[];
  readonly options: MiningOptions<'paths'>;
  readonly summary: { sentences: number; matches: number; notes?: string[] } = { sentences: 0, matches: 0 };
  private readonly listed: ListedWords;
  private readonly mining: Mining;
  private readonly parser: Parser;
  private readonly counts = new Map<string, number>();

  constructor(name: MiningName, parser: Parser, options: object) {
    if (!Object.hasOwn(MININGS, name))
      throw new UsageError(`There is no mining "${name}". Choose ${Object.keys(MININGS).join(', ')}.`);
    this.mining = MININGS[name] as Mining;
    this.options = resolveOptions({ ...this.mining.options, ...MINING_OPTIONS, ...DEFAULT_OPTIONS }, options);
    this.columns = this.options.count ? [...this.mining.counted, 'count'] : this.mining.columns;
    this.parser = parser;
    this.listed = listedIn(this.options);
  }

  *add(given: Batch): Generator<Row> {
    const batch = this.listed.join(given);
    const { mining, options, counts, summary } = this;
    const lists = new WordLists(options);
    for (const tree of sentenceTrees(batch, this.parser.treesOf(batch))) {
      summary.sentences++;
      for (const row of mining.rowsOf(tree, options, lists)) {
        summary.matches++;
        const key = options.count ? mining.counted.map((column) => row[column]).join('\t') : undefined;
        if (key === undefined) yield row;
        else counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
  }

  *finish(): Generator<Row> {
    if (this.listed.notes().length > 0) this.summary.notes = this.listed.notes();
    for (const [key, count] of [...this.counts].sort((a, b) => b[1] - a[1])) {
      yield { ...Object.fromEntries(key.split('\t').map((cell, column) => [this.columns[column], cell])), count };
    }
  }
}

/** Finds `pairs`, `frames`, `light-verbs`, `paths` or `between` in a corpus's trees, parsing it if it has none. */
export function mine<Name extends MiningName>(
  name: Name,
  corpus: Batch,
  parser: Parser,
  options: Partial<MiningOptions<Name>> = {},
): Result {
  const miner = new Miner(name, parser, options);
  const rows = [...miner.add(corpus), ...miner.finish()];
  return { rows: rows.slice(0, miner.options.top || undefined), summary: miner.summary, options: miner.options };
}
