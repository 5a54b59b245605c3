import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** One whole process. With `reports`, its time is the number of seconds that it prints, not how long it ran. */
export interface Contender {
  name: string;
  command: string[];
  reports?: boolean;
  /** A file for its standard input. */
  input?: string;
}

/** Contenders that are run in turns. Ratios are of the first one's time to each other's. */
export interface Race {
  name: string;
  contenders(): Contender[];
  runs?: number;
}

export interface Setting {
  /** The folder with the corpora, and one for whatever is made from them. */
  data: string;
  scratch: string;
}

export const kotolab = (name: string, ...parameters: string[]): Contender => ({
  name,
  command: [process.execPath, 'dist/js/cli.js', ...parameters],
});
export const script = (name: string, file: string, ...parameters: string[]): Contender => ({
  name,
  command: [
    file.endsWith('.py') ? (process.env.PYTHON ?? 'python3') : process.execPath,
    join('bench/programs', file),
    ...parameters,
  ],
});

export function runOnce(
  { command, reports, input }: Contender,
  scratch: string,
): { seconds: number; megabytes: number } | undefined {
  const memory = join(scratch, 'memory');
  const started = performance.now();
  const { status, stdout } = spawnSync('/usr/bin/time', ['-f', '%M', '-o', memory, ...command], {
    input: input && readFileSync(input),
    stdio: [input ? 'pipe' : 'ignore', reports ? 'pipe' : 'ignore', 'ignore'],
  });
  const seconds = reports ? Number(stdout) : (performance.now() - started) / 1000;
  return status === 0 ? { seconds, megabytes: (1024 * Number(readFileSync(memory, 'utf8'))) / 1e6 } : undefined;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints a row of a Markdown table for each contender. */
export function runRace({ name, contenders, runs = 3 }: Race, scratch: string): void {
  const all = contenders();
  const rounds = Array.from({ length: runs }, () => all.map((contender) => runOnce(contender, scratch)));
  let first = NaN;
  all.forEach((contender, index) => {
    const results = rounds.flatMap((round) => round[index] ?? []);
    const seconds = results.length === runs ? median(results.map((result) => result.seconds)) : NaN;
    if (index === 0) first = seconds;
    const figures = Number.isNaN(seconds)
      ? ['failed or not installed', '', '']
      : [
          seconds.toPrecision(3),
          `${(first / seconds).toFixed(2)}×`,
          median(results.map((result) => result.megabytes)).toFixed(0),
        ];
    console.log(`| ${index === 0 ? name : ''} | ${contender.name} | ${figures.join(' | ')} |`);
  });
}
