import { InputError } from '../../src/base/errors.ts';
import { joinItems } from '../../src/base/lists.ts';
import type { Options } from '../../src/base/options.ts';
import { firstRows, type Row } from '../../src/base/result.ts';
import * as charts from '../../src/charts/index.ts';
import { checkedOptions, computeTable, type Declaration, evidenceTable } from '../../src/corpus/analysis.ts';
import { columnOf } from '../../src/corpus/columns.ts';
import { CONCORDANCE_OPTIONS } from '../../src/corpus/concordance.ts';
import { literalPattern } from '../../src/corpus/pattern.ts';
import { contentWordsOf } from '../../src/corpus/vocabulary.ts';
import { quoteShell } from '../../src/formats/escape.ts';
import { loadEntityFinder } from '../../src/formats/load.ts';
import { declarationOf } from '../../src/registry/entry.ts';
import { REGISTRY } from '../../src/registry/index.ts';
import { changedValues, commandLine, flagsOf } from './command.ts';
import { say } from './messages.ts';
import type { Query } from './query.ts';
import { toolsFor } from './sentences.ts';
import { type Lists, listFlags, type Session, sessionFor } from './session.ts';

/** A chart that stands beside its table is drawn this wide, with as many bars as the table shows rows. */
export const HALF = { width: 470 };
const BAR_ROWS = 27;
const RULES_FILE = 'rules.txt';
const MOST_RATINGS = 12;

/** The options that a form shows: the word lists have a place of their own. */
export const typedOptions = (declared: Options): Options =>
  Object.fromEntries(
    Object.entries(declared).filter(([name, { input }]) => !/list|corpus|parser|path/.test(input) && name !== 'seed'),
  );

export function commonestWords({ corpus, lists }: Session, count: number, minCount = 1): string[] {
  const { vocabulary } = contentWordsOf(corpus, { all: false, unit: 'word', defaultStop: true, ...lists });
  return vocabulary
    .ranking(count)
    .filter((id) => vocabulary.tokenCounts()[id] >= minCount)
    .map((id) => vocabulary.wordAt(id));
}

export async function startingValues(lists: Lists): Promise<Record<string, string | undefined>> {
  const session = await sessionFor(lists);
  const [word] = commonestWords(session, 1);
  return { word, pattern: word && literalPattern(word), by: session.source.reading.by };
}

/** Some rules to start from, and the first column of a few numbers, such as a rating. */
async function startingInputs(required: string[], lists: Lists): Promise<Record<string, string | undefined>> {
  const session = await sessionFor(lists);
  if (required.includes('rules'))
    return {
      rules: commonestWords(session, 3)
        .map((word) => `*${word}\n${literalPattern(word)}\n`)
        .join('\n'),
    };
  const isRating = (name: string): boolean => {
    const { type, values } = columnOf(session.corpus, name);
    return type === 'number' && new Set(values).size <= MOST_RATINGS;
  };
  return required.includes('target') ? { target: session.source.columns.find(isRating) } : {};
}

/** What an analysis runs on, and the command that does the same with any more flags. */
async function prepare(
  name: string,
  declaration: Declaration,
  values: Record<string, never>,
  typed: Lists,
): Promise<{
  corpus: Session['corpus'];
  options: ReturnType<typeof checkedOptions>;
  command(...more: string[]): string;
}> {
  const session = await sessionFor(typed);
  const unlisted = {
    corpus: session.unjoined,
    lists: {},
    flags: [...session.readingFlags, ...listFlags(typed, ['words'])],
  };
  const { corpus, lists, paths, flags } = declaration.options.stop ? session : { ...session, ...unlisted };
  const parser = declaration.options.parser && { parser: (await toolsFor(typed)).parser };
  if (name === 'entities' || /\[\s*(?:person|place|organi[sz]ation)/i.test(Object.values(values).join()))
    await loadEntityFinder();
  const { [declaration.argument ?? '']: first, rules, ...others } = values;
  return {
    corpus,
    options: checkedOptions(declaration, { ...values, ...lists, ...parser }),
    command: (...more) =>
      (rules ? `printf '%s\\n' ${String(rules).split('\n').map(quoteShell).join(' ')} > ${RULES_FILE}\n` : '') +
      commandLine(name, first === undefined ? paths : [first, ...paths], [
        ...flagsOf(declaration.options, { ...others, ...(rules ? { rules: RULES_FILE } : {}) }),
        ...flags,
        ...more,
      ]),
  };
}

/** The view of an entry in the registry. */
export async function analysisQuery(name: string): Promise<Query> {
  const { chart, view, whyEmpty, required = [] } = REGISTRY[name];
  const declaration = await declarationOf(REGISTRY[name]);
  const options = typedOptions(declaration.options);
  return {
    options,
    required: [...required, declaration.argument ?? ''],
    async suggest(lists) {
      const { by, ...words } =
        declaration.argument || required.length > 0 ? await startingValues(lists) : { by: undefined };
      const found = {
        ...words,
        ...(required.some((option) => /by|rules/.test(option)) && { by }),
        ...(await startingInputs(required, lists)),
      };
      // The patterns to start from are Japanese.
      const isEnglish = (await sessionFor(lists)).corpus.types[0].language === 'en';
      return { ...found, ...view[3], ...(isEnglish && view[3]?.pattern && { pattern: '[ADJ] [NOUN]' }) };
    },
    async answer(values, typed) {
      const { corpus, options: checked, command } = await prepare(name, declaration, values, typed);
      const table = computeTable(declaration, corpus, checked);
      const drawn = (): never =>
        ({
          rows: firstRows(table, chart?.isOfTop && values.by === undefined ? BAR_ROWS : 0),
          summary: table.summary,
          options: checked,
        }) as never;
      const keys = declaration.evidence?.keys(checked);
      return {
        table,
        charts:
          chart && table.rowCount > 0 && values.show !== 'documents'
            ? [chart.draw(charts, drawn(), chart.isWide ? undefined : HALF.width)]
            : [],
        commands: [command()],
        isWide: chart?.isWide,
        whyEmpty,
        evidence: keys && {
          of: name,
          values: JSON.stringify(Object.fromEntries(changedValues(options, values))),
          keys,
        },
      };
    },
  };
}

/** The concordance of one row of an analysis. Its values and the row come as JSON, from the address. */
export async function evidenceQuery({ of: name, values = '{}', row = '{}' }: Record<string, string>): Promise<Query> {
  if (!Object.hasOwn(REGISTRY, name)) throw new InputError(say('noSuchAnalysis'));
  const declaration = await declarationOf(REGISTRY[name]);
  return {
    options: CONCORDANCE_OPTIONS,
    async answer(shown, typed) {
      const { corpus, options, command } = await prepare(name, declaration, JSON.parse(values), typed);
      const cells: Row = JSON.parse(row);
      const keys = Object.values(cells).map(String);
      return {
        table: evidenceTable(declaration, corpus, options, cells, shown),
        heading: keys.join(' · '),
        commands: [command(`--kwic=${keys.length === 1 ? keys[0] : joinItems(keys)}`)],
      };
    },
  };
}
