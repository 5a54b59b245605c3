import { UsageError } from '../base/errors.ts';
import { integer, type Option, type Options, resolveOptions, type ValuesOf } from '../base/options.ts';
import { firstRows, type Result, type Row, type Table, tableOf, withNotes } from '../base/result.ts';
import type { Delimited } from '../formats/rows.ts';
import type { Batch } from './batch.ts';
import { CONCORDANCE_OPTIONS, type Concordance, concordance } from './concordance.ts';
import type { Corpus } from './corpus.ts';
import { ListedWords } from './joining.ts';
import { say } from './messages.ts';
import { withNegation } from './negation.ts';
import type { Places } from './places.ts';
import { entriesOf } from './word-lists.ts';

const TOP = integer(say('topHelp'), 0, 0);
export const DEFAULT_OPTIONS = { top: TOP };

/** An analysis in progress that needs only one batch at a time. */
export interface Tally<TallyRow, Summary> {
  add(batch: Batch): void;
  finish(): Table<TallyRow, Summary>;
}

/** The same, for one whose rows can be written as they are found. */
export interface RowSource<SourceRow, Summary> {
  columns: string[];
  add(batch: Batch): Iterable<SourceRow>;
  /** In place of `add`, the same rows already written, if that is faster. Each piece is valid until the next. */
  lines?(batch: Batch, format: Delimited): Iterable<Uint8Array>;
  finish(): Iterable<SourceRow>;
  summary: Summary;
}

type Values<Declared extends Options> = ValuesOf<Declared & typeof DEFAULT_OPTIONS>;

/** An analysis, declared once. The library function, the command and the workbench's view all come from this. */
export interface Declaration<Declared extends Options = Options, AnalysisRow = Row, Summary = object> {
  name: string;
  options: Declared;
  /** The option that must be given; the command line takes it as its first argument. */
  argument?: keyof Declared & string;
  /** It wants negated uses marked among the types. One with the option `negation` need not say so. */
  readsNegation?: boolean;
  /** At least one of these three. An analysis that can tally or stream is never made to hold a whole corpus. */
  compute?(corpus: Corpus, options: Values<Declared>): Table<AnalysisRow, Summary>;
  tally?(options: Values<Declared>): Tally<AnalysisRow, Summary>;
  stream?(options: Values<Declared>): RowSource<AnalysisRow, Summary>;
  /** For one that can both tally and compute: whether these options call for the latter. */
  needsWhole?(options: Partial<Values<Declared>>): boolean;
  evidence?: {
    /** The columns that tell one row from another. */
    keys(options: Values<Declared>): string[];
    /** Exactly the places that the row with these keys counted. */
    places(corpus: Corpus, options: Values<Declared>, row: Row): Places;
  };
}

export interface Analysis<Declared extends Options = Options, AnalysisRow = Row, Summary = object> {
  (corpus: Corpus, options?: Partial<Values<Declared>>): Result<AnalysisRow, Summary>;
  declaration: Declaration<Declared, AnalysisRow, Summary>;
}

export type ResultOf<Declared> = Declared extends (...parameters: never[]) => infer Returned ? Returned : never;

/** Results are plain data, so where each came from is kept beside it. */
const origins = new WeakMap<object, (row: Row, shown: object) => Concordance>();

export function defineAnalysis<Declared extends Options, AnalysisRow, Summary>(
  declaration: Declaration<Declared, AnalysisRow, Summary>,
): Analysis<Declared, AnalysisRow, Summary> {
  const run = (corpus: Corpus, given: Partial<Values<Declared>> = {}): Result<AnalysisRow, Summary> => {
    const options = checkedOptions(declaration, given);
    const table = computeTable(declaration, corpus, options);
    const result = {
      rows: firstRows(table, options.top as number),
      summary: table.summary,
      options: recordedOptions(declaration.options, options),
      recipe: corpus.recipe,
    };
    origins.set(result, (row, shown) => evidenceTable(declaration, corpus, options, row, shown));
    return result;
  };
  return Object.assign(run, { declaration });
}

/** A concordance of exactly the places that a result's row counted. */
export function evidenceOf<ResultRow>(
  result: Result<ResultRow, unknown>,
  row: ResultRow,
  options: Partial<ValuesOf<typeof CONCORDANCE_OPTIONS>> = {},
): Result<ReturnType<Concordance['rowAt']>, Concordance['summary']> {
  const table = origins.get(result)?.(row as Row, options);
  if (!table) throw new UsageError(say('evidenceOfCopy'));
  return { rows: firstRows(table, 0), summary: table.summary, options, recipe: result.recipe };
}

export function evidenceTable<Declared extends Options>(
  declaration: Declaration<Declared, unknown, unknown>,
  whole: Corpus,
  given: Values<Declared>,
  row: Row,
  shown: object = {},
): Concordance {
  if (!declaration.evidence) throw new UsageError(say('noEvidence', { name: declaration.name }));
  const { corpus, options } = withListedJoined(declaration, whole, given);
  const places = declaration.evidence.places(corpus, options, row);
  return concordance(places.corpus ?? corpus, places, resolveOptions(CONCORDANCE_OPTIONS, shown));
}

export function checkedOptions<Declared extends Options>(
  { name, options, argument }: Pick<Declaration<Declared>, 'name' | 'options' | 'argument'>,
  given: Partial<Values<Declared>>,
): Values<Declared> {
  const values = resolveOptions({ ...options, ...DEFAULT_OPTIONS }, given);
  if (argument && values[argument] === undefined) throw new UsageError(say('needsOption', { name, argument }));
  return values;
}

/** Every word that some options name. */
export function listedIn(values: object): ListedWords {
  const { keep = [], of = [], to = [], unit = 'word' } = values as Record<string, string[] | undefined>;
  return new ListedWords([...entriesOf(values), ...keep], [...of, ...to], unit === 'word' ? entriesOf(values) : []);
}

/** Makes a batch what an analysis sees: with the listed words joined, and negation marked if it matters. */
function preparing(
  { readsNegation }: { readsNegation?: boolean },
  options: object,
): { prepare(batch: Batch): Batch; notes(): string[] } {
  const listed = listedIn(options);
  const marks = readsNegation || (options as { negation?: string }).negation === 'apart';
  return {
    prepare: (batch) => (marks ? withNegation(listed.join(batch)) : listed.join(batch)),
    notes: () => listed.notes(),
  };
}

/** For an analysis that can tally. */
export function startTally<Declared extends Options, AnalysisRow, Summary>(
  { tally, readsNegation }: Declaration<Declared, AnalysisRow, Summary>,
  options: Values<Declared>,
): Tally<AnalysisRow, Summary> {
  const [running, listed] = [(tally as NonNullable<typeof tally>)(options), preparing({ readsNegation }, options)];
  return {
    add: (batch) => running.add(listed.prepare(batch)),
    finish: () => withNotes(running.finish(), listed.notes()),
  };
}

/** For an analysis that can stream. */
export function startStream<Declared extends Options, AnalysisRow, Summary>(
  { stream, readsNegation }: Declaration<Declared, AnalysisRow, Summary>,
  options: Values<Declared>,
): RowSource<AnalysisRow, Summary> {
  const [source, listed] = [(stream as NonNullable<typeof stream>)(options), preparing({ readsNegation }, options)];
  const { lines } = source;
  return {
    columns: source.columns,
    lines: lines && ((batch, format) => lines(listed.prepare(batch), format)),
    add: (batch) => source.add(listed.prepare(batch)),
    finish: () => source.finish(),
    get summary() {
      return withNotes({ summary: source.summary }, listed.notes()).summary;
    },
  };
}

function withListedJoined<Declared extends Options>(
  declaration: Declaration<Declared, unknown, unknown>,
  whole: Corpus,
  given: Values<Declared>,
): { corpus: Corpus; options: Values<Declared>; notes: string[] } {
  const listed = preparing(declaration, given);
  const values = Object.entries(given).map(([name, value]) => [
    name,
    value && declaration.options[name]?.input === 'corpus' ? listed.prepare(value as Corpus) : value,
  ]);
  return { corpus: listed.prepare(whole), options: Object.fromEntries(values), notes: listed.notes() };
}

export function computeTable<Declared extends Options, AnalysisRow, Summary>(
  declaration: Declaration<Declared, AnalysisRow, Summary>,
  whole: Corpus,
  given: Values<Declared>,
): Table<AnalysisRow, Summary> {
  if (declaration.compute && (declaration.needsWhole?.(given) ?? true)) {
    const { corpus, options, notes } = withListedJoined(declaration, whole, given);
    return withNotes(declaration.compute(corpus, options), notes);
  }
  if (declaration.stream) {
    const source = startStream(declaration, given);
    return tableOf(source.columns as never[], [...source.add(whole), ...source.finish()], source.summary);
  }
  const running = startTally(declaration, given);
  running.add(whole);
  return running.finish();
}

/** The values as a result records them: a corpus or a parser that was given as an option is too large to repeat. */
export function recordedOptions(declared: Options, values: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !/corpus|parser/.test(declared[name]?.input)));
}

export function corpusOption(description: string): Option<Corpus | undefined> {
  return {
    description,
    default: undefined,
    input: 'corpus',
    placeholder: 'INPUT',
    expects: (value) => ((value as Corpus | null)?.tokens instanceof Uint32Array ? undefined : say('aCorpus')),
  };
}
