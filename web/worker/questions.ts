import { splitNames } from '../../src/base/lists.ts';
import { type Options, text } from '../../src/base/options.ts';
import type { Question } from '../../src/base/question.ts';
import { tableOf, withNotes } from '../../src/base/result.ts';
import * as charts from '../../src/charts/index.ts';
import { joinBatches } from '../../src/corpus/corpus.ts';
import { splitAgain } from '../../src/corpus/read.ts';
import { loadParser } from '../../src/parse/parser.ts';
import { loadPredictor } from '../../src/predict/load.ts';
import type { NeedName, QuestionEntry } from '../../src/registry/entry.ts';
import type { Language } from '../../src/tokenize/layout.ts';
import { IPADIC } from '../../src/tokenize/recipe.ts';
import { CLASSIFY_NEEDS } from './classifying.ts';
import { commandLine, flagsOf } from './command.ts';
import { HALF, typedOptions } from './exploring.ts';
import { FILE, findFiles } from './kept-files.ts';
import { VECTORS } from './meaning.ts';
import { say } from './messages.ts';
import type { Found, Need, Query } from './query.ts';
import { listFlags, readLists, sessionFor } from './session.ts';
import { LOG } from './studying.ts';

const NEEDS: Record<NeedName, Need> = {
  ...CLASSIFY_NEEDS,
  file: FILE,
  files: { find: (_values, _lists, { view }) => findFiles(view) },
  log: LOG,
  vectors: VECTORS,
  verbs: {
    options: { verb: text(say('verbHelp'), 'VERB') },
    required: ['verb'],
    find: async ({ verb }) => ({ input: [splitNames(verb)], paths: splitNames(verb) }),
  },
  corpus: {
    async find(_values, typed, { view }) {
      const { unjoined, paths, readingFlags } = await sessionFor(typed);
      // The shipped predictors know plain IPADIC's words.
      const input =
        view === 'predictor-scores'
          ? await joinBatches(splitAgain(unjoined, { dictionary: typed.dictionary?.url ?? IPADIC }))
          : unjoined;
      return { input, paths, flags: [...readingFlags, ...listFlags(typed, ['words'])] };
    },
  },
  parser: {
    find: async (_values, typed) => ({
      input: await loadParser({ lang: 'ja', ...readLists(typed).userWords }),
      flags: listFlags(typed, ['words']),
    }),
  },
  predictor: { find: async () => ({ input: (lang: Language) => loadPredictor({ lang }) }) },
};

/** The view of a question in the registry. */
export async function questionQuery([name, entry]: [string, QuestionEntry], view: string): Promise<Query> {
  const {
    options: declared,
    arguments: required = [],
    optionalArgument,
    answer,
  } = (await entry.load()) as Question<unknown>;
  const [needs, options] = [entry.needs.map((need) => NEEDS[need]), typedOptions(declared)];
  const [{ chart, extras = {}, whyEmpty }, firsts] = [entry, required.concat(optionalArgument ?? [])];
  const fieldsOf = (areRequired: boolean): Options[] =>
    needs.filter((need) => Boolean(need.required) === areRequired).map((need) => need.options ?? {});
  return {
    options: Object.assign({}, ...fieldsOf(true), options, ...fieldsOf(false)),
    required: [
      ...required,
      ...needs.flatMap((need) => need.required ?? []),
      ...Object.keys(options).filter((option) => options[option].placeholder === 'COLUMN'),
    ],
    columns: options.target && (await needs[0].columns?.(view)),
    suggest: async (lists) => ({ ...(await needs[0]?.suggest?.(lists)), ...entry.view[3] }),
    async answer(values, typed) {
      const own = Object.entries(values).filter(([option]) => option in options);
      const named: string[] = firsts.flatMap((option) => values[option] ?? []);
      const met: Found[] = [];
      for (const need of needs) met.push(await need.find(values, typed, { named, view }));
      const all = (part: keyof Omit<Found, 'input'>): string[] => met.flatMap((one) => one[part] ?? []);
      const [notes, top] = [[] as string[], needs[0]?.top ?? 0];
      const found = await answer(
        met.map(({ input }) => input),
        Object.fromEntries(own),
        { top, onNote: (note) => notes.push(note) },
      );
      for await (const block of found.blocks ?? []) found.rows.push(...block);
      const drawn = Object.values(extras).filter(({ file }) => file.endsWith('.svg'));
      const changed = flagsOf(options, Object.fromEntries(own.filter(([option]) => !firsts.includes(option))));
      const flags = [...all('flags'), ...changed, ...(found.options.top ? ['--top', String(top)] : [])];
      return {
        table: withNotes(tableOf(found.columns as never[], found.rows, found.summary), [...all('notes'), ...notes]),
        charts: chart && [
          chart.draw(charts, found as never, chart.isWide ? undefined : HALF.width),
          ...drawn.map(({ make }) => make(charts, found as never)),
        ],
        isWide: chart?.isWide,
        whyEmpty,
        commands: [...all('commands'), commandLine(name, [...named, ...all('paths')], flags)],
      };
    },
  };
}
