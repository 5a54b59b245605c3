// Each kind of file beside the same text as a plain file, and beside its library alone.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import type { Inputs } from './inputs.ts';
import { kotolab, type Race, script } from './measure.ts';

const ANSWERS = 20_000;

export function fileRaces(inputs: Inputs): Race[] {
  const answers = (): string[] =>
    inputs
      .unpacked('ja/watchers.csv.gz')
      .split('\n')
      .slice(1, ANSWERS + 1)
      .map((line) => line.replace(/.*,|["<&\r]/g, ''));
  const written =
    (name: string, lineOf: (answer: string, index: number) => string, head = '') =>
    (): string =>
      inputs.made(name, () => head + answers().map(lineOf).join(''));
  const plain = written('answers.txt', (answer) => `${answer}\n`, '\ufeff');
  const table = written('answers.csv', (answer, index) => `${index},${answer}\n`, '\ufeffid,text\n');
  const converted =
    (source: () => string, format: string, ...flags: string[]) =>
    (): string => {
      const path = inputs.output(`answers.${format}`);
      if (!existsSync(path))
        execFileSync(
          'soffice',
          ['--headless', ...flags, '--convert-to', format, '--outdir', inputs.output(''), source()],
          { stdio: 'ignore' },
        );
      return path;
    };
  const clock = (seconds: number): string => new Date(1000 * seconds).toISOString().slice(11, 19);
  const kinds: Record<string, () => string> = {
    docx: converted(plain, 'docx'),
    pdf: converted(plain, 'pdf'),
    epub: converted(plain, 'epub'),
    html: converted(plain, 'html'),
    xlsx: converted(table, 'xlsx', '--infilter=CSV:44,34,76'),
    csv: table,
    jsonl: written('answers.jsonl', (text, id) => `${JSON.stringify({ id, text })}\n`),
    md: written('answers.md', (answer, index) => `${index % 50 === 0 ? '## 見出し\n\n' : ''}${answer}\n\n`),
    srt: written(
      'answers.srt',
      (answer, index) => `${index + 1}\n${clock(index)},000 --> ${clock(index + 1)},000\n${answer}\n\n`,
    ),
    ass: written(
      'answers.ass',
      (answer, index) => `Dialogue: ${clock(index)}.00,${clock(index + 1)}.00,,${answer}\n`,
      '[Script Info]\n[Events]\nFormat: Start, End, Name, Text\n',
    ),
    line: written(
      'line.txt',
      (answer, index) => `${clock(60 * index).slice(0, 5)}\tA\t${answer}\n`,
      '[LINE] Aとのトーク履歴\n\n2026/04/04(土)\n',
    ),
    khcoder: written('khcoder.txt', (answer, index) => `<h1>${index}</h1>\n${answer}\n`),
    fasttext: written('fasttext.txt', (answer, index) => `__label__${index % 5} ${answer}\n`),
    zip() {
      writeFileSync(inputs.output('answers.zip'), zipSync({ 'answers.txt': readFileSync(plain()) }));
      return inputs.output('answers.zip');
    },
  };
  return Object.entries(kinds).map(([kind, make]) => ({
    name: `files: ${kind}`,
    runs: 5,
    contenders: () => [
      kotolab('freq, plain text', 'freq', '--threads', '1', plain()),
      kotolab(`freq, ${kind}`, 'freq', '--threads', '1', make()),
      { ...script('its library alone', 'reader.js', kind, make()), reports: true },
    ],
  }));
}
