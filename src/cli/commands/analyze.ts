import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { choice, refuseGiven } from '../../base/options.ts';
import { tableOf } from '../../base/result.ts';
import { formatNumber, printable } from '../../formats/terminal.ts';
import { loadParser } from '../../parse/parser.ts';
import { ANALYZE_OPTIONS, analyze, type Overview } from '../../stats/analyze.ts';
import { addFlags, note } from '../flags.ts';
import { addInput, type InputFlags, openWhole } from '../input.ts';
import { writeTable } from '../output.ts';
import { write } from '../targets.ts';

const SUMMARY_WORDS = 8;
const SUMMARY_GROUPS = 12;

function summaryOf({ sizes, words, zipf, coverage, groups }: Overview, title: string): string {
  const listed = (items: string[]): string => items.slice(0, SUMMARY_WORDS).join(', ');
  const lines: [string, string][] = [
    [
      'Size',
      `${formatNumber(sizes.documents)} ${sizes.documents === 1 ? 'document' : 'documents'}, ${formatNumber(sizes.sentences)} sentences, ${formatNumber(sizes.tokens)} tokens`,
    ],
    [
      'Vocabulary',
      `${formatNumber(sizes.vocabulary)} words, of which ${formatNumber(coverage.summary.typesForTarget)} cover 90% of the text`,
    ],
    [
      "Zipf's law",
      `exponent ${zipf.summary.exponent.toFixed(2)}, R² ${zipf.summary.r2.toFixed(3)}; Heaps' exponent ${zipf.summary.heapsExponent.toFixed(2)}`,
    ],
    ...words.map(({ title: kind, result }): [string, string] => [
      kind,
      listed(result.rows.map(({ word, count }) => `${word} ${formatNumber(count)}`)),
    ]),
  ];
  const names = [...new Set(groups?.keywords.rows.map((row) => row.group))];
  for (const [index, name] of names.slice(0, SUMMARY_GROUPS).entries()) {
    lines.push([
      index === 0 ? 'Keywords' : '',
      `${name}: ${listed(groups?.keywords.rows.filter((row) => row.group === name).map((row) => row.word) ?? [])}`,
    ]);
  }
  if (names.length > SUMMARY_GROUPS) lines.push(['', `and ${names.length - SUMMARY_GROUPS} more groups`]);
  return `${printable(title)}\n\n${lines.map(([label, line]) => `${label.padEnd(15)}${printable(line)}\n`).join('')}\n`;
}

export function configure(command: Command): void {
  command.option('-o, --output <FILE>', 'where to write the report', 'kotolab-report.html');
  addFlags(command, {
    format: choice('print a summary to read, or the top words and sizes as data', ['table', 'tsv', 'csv', 'json']),
    ...ANALYZE_OPTIONS,
  });
  addInput(command);
  command.action(async (paths: string[], flags: InputFlags & { output: string; format?: string }) => {
    if (flags.output === '-') refuseGiven(flags, ['format'], 'when the report goes to standard output');
    const { corpus, values } = await openWhole(paths, flags, ANALYZE_OPTIONS);
    const overview = analyze(corpus, values, await loadParser());
    const names = paths.map((path) => (path === '-' ? 'Standard input' : basename(resolve(path))));
    const title = names.length > 3 ? `${names[0]} and ${names.length - 1} more` : names.join(', ') || 'Standard input';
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
    note(`The report is in ${resolve(flags.output)}`);
  });
}
