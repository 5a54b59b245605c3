import type { Question } from '../../src/base/question.ts';
import { tableOf, withNotes } from '../../src/base/result.ts';
import * as charts from '../../src/charts/index.ts';
import type { QuestionEntry } from '../../src/registry/entry.ts';
import { commandLine, flagsOf } from './command.ts';
import { HALF, typedOptions } from './exploring.ts';
import { FILES } from './kept-files.ts';
import { VECTORS } from './meaning.ts';
import type { Need, Query } from './query.ts';
import { LOG } from './studying.ts';

const NEEDS: Record<QuestionEntry['needs'], Need> = { file: FILES, files: FILES, log: LOG, vectors: VECTORS };

/** The view of a question in the registry. */
export async function questionQuery([name, entry]: [string, QuestionEntry], view: string): Promise<Query> {
  const { options: declared, arguments: firsts = [], answer, columns } = (await entry.load()) as Question<unknown>;
  const [need, options, { chart, extras = {}, whyEmpty }] = [NEEDS[entry.needs], typedOptions(declared), entry];
  return {
    options: { ...options, ...need.options },
    required: [...firsts, ...Object.keys(options).filter((option) => options[option].placeholder === 'COLUMN')],
    columns: options.target && (await need.columns?.(view)),
    suggest: need.suggest,
    async answer(values, typed) {
      const own = Object.entries(values).filter(([option]) => option in options);
      const named: string[] = firsts.flatMap((option) => values[option]);
      const { input, commands = [], paths = [], flags = [] } = await need.find(values, typed, named, view);
      const [notes, top] = [[] as string[], need.top ?? 0];
      const found = await answer(input, Object.fromEntries(own), { top, onNote: (note) => notes.push(note) });
      const drawn = Object.values(extras).filter(({ file }) => file.endsWith('.svg'));
      const changed = flagsOf(options, Object.fromEntries(own.filter(([option]) => !firsts.includes(option))));
      return {
        table: withNotes(tableOf(columns(found) as never[], found.rows, found.summary), notes),
        charts: chart && [
          chart.draw(charts, found as never, chart.isWide ? undefined : HALF.width),
          ...drawn.map(({ make }) => make(charts, found as never)),
        ],
        isWide: chart?.isWide,
        whyEmpty,
        commands: [
          ...commands,
          commandLine(
            name,
            [...named, ...paths],
            [...flags, ...changed, ...(found.options.top ? ['--top', String(top)] : [])],
          ),
        ],
      };
    },
  };
}
