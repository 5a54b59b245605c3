import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { choice, refuseGiven } from '../../base/options.ts';
import { tableOf } from '../../base/result.ts';
import { formatNumber, printable } from '../../formats/terminal.ts';
import { loadParser } from '../../parse/parser.ts';
import { ANALYZE_OPTIONS, analyze, type Overview } from '../../report/analyze.ts';
import { addFlags, note } from '../flags.ts';
import { addInput, type InputFlags, openWhole } from '../input.ts';
import { say } from '../messages.ts';
import { writeTable } from '../output.ts';
import { write } from '../targets.ts';

const SUMMARY_WORDS = 8;
const SUMMARY_GROUPS = 12;

function summaryOf({ sizes, words, zipf, coverage, groups }: Overview, title: string): string {
  const listed = (items: string[]): string => items.slice(0, SUMMARY_WORDS).join(', ');
  const lines: [string, string][] = [
    [
      say('size'),
      say('sizes', {
        documents: formatNumber(sizes.documents),
        noun: sizes.documents === 1 ? 'document' : 'documents',
        sentences: formatNumber(sizes.sentences),
        tokens: formatNumber(sizes.tokens),
      }),
    ],
    [
      say('vocabulary'),
      say('vocabularySummary', {
        words: formatNumber(sizes.vocabulary),
        needed: formatNumber(coverage.summary.typesForTarget),
      }),
    ],
    [
      say('zipfLaw'),
      say('zipfSummary', {
        exponent: zipf.summary.exponent.toFixed(2),
        r2: zipf.summary.r2.toFixed(3),
        heapsExponent: zipf.summary.heapsExponent.toFixed(2),
      }),
    ],
    ...words.map(({ title: kind, result }): [string, string] => [
      kind,
      listed(result.rows.map(({ word, count }) => `${word} ${formatNumber(count)}`)),
    ]),
  ];
  const names = [...new Set(groups?.keywords.rows.map((row) => row.group))];
  for (const [index, name] of names.slice(0, SUMMARY_GROUPS).entries()) {
    lines.push([
      index === 0 ? say('keywords') : '',
      `${name}: ${listed(groups?.keywords.rows.filter((row) => row.group === name).map((row) => row.word) ?? [])}`,
    ]);
  }
  if (names.length > SUMMARY_GROUPS) lines.push(['', say('moreGroups', { count: names.length - SUMMARY_GROUPS })]);
  return `${printable(title)}\n\n${lines.map(([label, line]) => `${label.padEnd(15)}${printable(line)}\n`).join('')}\n`;
}

export function configure(command: Command): void {
  command.option('-o, --output <FILE>', say('reportOutputHelp'), 'kotolab-report.html');
  addFlags(command, {
    format: choice(say('summaryFormatHelp'), ['table', 'tsv', 'csv', 'json']),
    ...ANALYZE_OPTIONS,
  });
  addInput(command);
  command.action(async (paths: string[], flags: InputFlags & { output: string; format?: string }) => {
    if (flags.output === '-') refuseGiven(flags, ['format'], say('whenReportIsPiped'));
    const { corpus, values } = await openWhole(paths, flags, ANALYZE_OPTIONS);
    const overview = analyze(corpus, values, await loadParser());
    const names = paths.map((path) => (path === '-' ? say('standardInput') : basename(resolve(path))));
    const title =
      names.length > 3
        ? say('firstAndMore', { first: names[0], count: names.length - 1 })
        : names.join(', ') || say('standardInput');
    const { reportHtml } = await import('../../charts/index.ts');
    await write(flags.output, [reportHtml(overview, title)]);
    overview.notes.forEach(note);
    if (flags.output === '-') return;
    if ((flags.format ?? 'table') === 'table') await write(undefined, [summaryOf(overview, title)]);
    else {
      const rows = overview.words.flatMap(({ result }) =>
        result.rows.map(({ word, count }) => ({ pos: String(result.options.pos), word, count })),
      );
      await writeTable({ format: flags.format }, tableOf(['pos', 'word', 'count'], rows, overview.sizes), values);
    }
    note(say('reportSaved', { path: resolve(flags.output) }));
  });
}
