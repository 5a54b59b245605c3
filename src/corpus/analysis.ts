import { UsageError } from '../base/errors.ts';
import { integer, type Option, type Options, resolveOptions, type ValuesOf } from '../base/options.ts';
import { firstRows, type Result, type Row, type Table, withNotes } from '../base/result.ts';
import type { Batch } from './batch.ts';
import type { Corpus } from './corpus.ts';
import { ListedWords } from './joining.ts';
import { entriesOf } from './word-lists.ts';

const TOP = integer('how many rows to give; 0 is all', 0, 0);
export const DEFAULT_OPTIONS = { top: TOP };

/** An analysis in progress that needs only one batch at a time. */
export interface Tally<TallyRow, Summary> {
  add(batch: Batch): void;
  finish(): Table<TallyRow, Summary>;
}

type Values<Declared extends Options> = ValuesOf<Declared & typeof DEFAULT_OPTIONS>;

/** An analysis, declared once. The library function, the command and its help all come from this. */
export interface Declaration<Declared extends Options = Options, AnalysisRow = Row, Summary = object> {
  name: string;
  options: Declared;
  /** The option that must be given; the command line takes it as its first argument. */
  argument?: keyof Declared & string;
  /** One of these two. An analysis that can tally is never made to hold a whole corpus. */
  tally?(options: Values<Declared>): Tally<AnalysisRow, Summary>;
  compute?(corpus: Corpus, options: Values<Declared>): Table<AnalysisRow, Summary>;
}

export interface Analysis<Declared extends Options = Options, AnalysisRow = Row, Summary = object> {
  (corpus: Corpus, options?: Partial<Values<Declared>>): Result<AnalysisRow, Summary>;
  declaration: Declaration<Declared, AnalysisRow, Summary>;
}

export type ResultOf<Declared> = Declared extends (...parameters: never[]) => infer Returned ? Returned : never;

export function defineAnalysis<Declared extends Options, AnalysisRow, Summary>(
  declaration: Declaration<Declared, AnalysisRow, Summary>,
): Analysis<Declared, AnalysisRow, Summary> {
  const run = (corpus: Corpus, given: Partial<Values<Declared>> = {}): Result<AnalysisRow, Summary> => {
    const options = checkedOptions(declaration, given);
    const table = computeTable(declaration, corpus, options);
    return {
      rows: firstRows(table, options.top as number),
      summary: table.summary,
      options: recordedOptions(declaration.options, options),
      recipe: corpus.recipe,
    };
  };
  return Object.assign(run, { declaration });
}

export function checkedOptions<Declared extends Options>(
  { name, options, argument }: Pick<Declaration<Declared>, 'name' | 'options' | 'argument'>,
  given: Partial<Values<Declared>>,
): Values<Declared> {
  const values = resolveOptions({ ...options, ...DEFAULT_OPTIONS }, given);
  if (argument && values[argument] === undefined) throw new UsageError(`${name} needs the option "${argument}".`);
  return values;
}

/** Every word that some options name. */
export function listedIn(values: object): ListedWords {
  const { keep = [], of = [], to = [] } = values as Record<string, string[] | undefined>;
  return new ListedWords([...entriesOf(values), ...keep], [...of, ...to]);
}

/** For an analysis that can tally. */
export function startTally<Declared extends Options, AnalysisRow, Summary>(
  { tally }: Declaration<Declared, AnalysisRow, Summary>,
  options: Values<Declared>,
): Tally<AnalysisRow, Summary> {
  const [running, listed] = [(tally as NonNullable<typeof tally>)(options), listedIn(options)];
  return { add: (batch) => running.add(listed.join(batch)), finish: () => withNotes(running.finish(), listed.notes()) };
}

export function computeTable<Declared extends Options, AnalysisRow, Summary>(
  declaration: Declaration<Declared, AnalysisRow, Summary>,
  corpus: Corpus,
  options: Values<Declared>,
): Table<AnalysisRow, Summary> {
  if (!declaration.compute) {
    const running = startTally(declaration, options);
    running.add(corpus);
    return running.finish();
  }
  const listed = listedIn(options);
  const values = Object.entries(options).map(([name, value]) => [
    name,
    value && declaration.options[name]?.input === 'corpus' ? listed.join(value as Corpus) : value,
  ]);
  return withNotes(declaration.compute(listed.join(corpus), Object.fromEntries(values)), listed.notes());
}

/** The values as a result records them: a corpus that was given as an option is too large to repeat. */
export function recordedOptions(declared: Options, values: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => declared[name]?.input !== 'corpus'));
}

export function corpusOption(description: string): Option<Corpus | undefined> {
  return {
    description,
    default: undefined,
    input: 'corpus',
    placeholder: 'INPUT',
    expects: (value) => ((value as Corpus | null)?.tokens instanceof Uint32Array ? undefined : 'a corpus'),
  };
}
