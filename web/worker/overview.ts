import { memo } from '../../src/base/memo.ts';
import { reportHtml, reportParts } from '../../src/charts/report.ts';
import type { Corpus } from '../../src/corpus/corpus.ts';
import { loadParser } from '../../src/parse/parser.ts';
import { analyze } from '../../src/report/analyze.ts';
import { commandLine } from './command.ts';
import { type Lists, sessionFor } from './session.ts';

export type OverviewParts = ReturnType<typeof reportParts> & { command: string; notes: string[] };
const overviews = memo<Corpus, OverviewParts>();

/** The report without its word sketches, which have a view of their own and would need the parser. */
export async function overview(typed: Lists): Promise<OverviewParts> {
  const { corpus, source, lists, paths, flags } = await sessionFor(typed);
  const { by } = source.reading;
  return overviews(corpus, JSON.stringify(typed), () => {
    const found = analyze(corpus, { by, ...lists });
    const command = commandLine('analyze', paths, [...flags, ...(by ? ['--by', by] : [])]);
    return { ...reportParts(found), command, notes: [...source.notes, ...found.notes] };
  });
}

export async function report(typed: Lists): Promise<string> {
  const { corpus, source, lists } = await sessionFor(typed);
  return reportHtml(
    analyze(corpus, { by: source.reading.by, ...lists }, await loadParser()),
    source.names.slice(0, 3).join(', '),
  );
}
