import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative, resolve, sep } from 'node:path';
import { createInterface } from 'node:readline';
import { InputError } from '../base/errors.ts';
import { currentLocale } from '../base/locale.ts';
import { needsMending } from '../formats/passages.ts';
import { openContent } from '../formats/source.ts';
import { isWrapped } from '../tokenize/layout.ts';
import { isShipped } from '../tokenize/recipe.ts';
import { expandPaths } from './files.ts';
import { say } from './messages.ts';
import { locateAsset } from './platform.ts';
import { SHIPPED, type SparkJob, sparkScript } from './spark-sql.ts';
import { cleanUpAtExit } from './write.ts';

export interface SparkSettings {
  master?: string;
  /** Spark's own settings, each as KEY=VALUE. */
  conf?: string[];
  /** How executors start Node. */
  node?: string;
}

const MAPPER = `../spark/${SHIPPED.mapper}`;
const CHECKED_FILES = 50;
const ALWAYS = ['spark.sql.catalogImplementation=in-memory', 'spark.sql.variable.substitute=false'];
const ON_THIS_MACHINE = [
  'spark.ui.enabled=false',
  'spark.driver.bindAddress=127.0.0.1',
  'spark.driver.host=127.0.0.1',
  'spark.sql.shuffle.partitions=8',
];

const isRemote = (path: string): boolean => /^[a-z][a-z\d+.-]+:\//i.test(path);

/** Spark reads lines and nothing else. Whatever one machine would read differently is refused, as far as the first files show it. */
async function checkPlainText(path: string, { kind, encoding }: SparkJob): Promise<void> {
  const refuse = (problem: string): never => {
    throw new InputError(say('sparkTakesPlainText', { problem }));
  };
  const files = expandPaths([path], refuse);
  for (const { name } of files) {
    const skipped = [...relative(path, name).split(sep), basename(name)].find((part) => /^[_.]/.test(part));
    if (skipped) throw new InputError(say('sparkSkips', { name, skipped }));
  }
  for (const file of files.slice(0, CHECKED_FILES)) {
    const content = await openContent(file, { encoding: encoding ?? 'utf-8' });
    if (content.kind !== 'text' || needsMending(content.head)) return refuse(say('tableOrMarkup', { name: file.name }));
    if (kind !== 'freq' && isWrapped(content.head)) refuse(say('wrappedText', { name: file.name }));
  }
}

/** The line of Spark's log that says what went wrong; ours, if a mapper refused the input. */
function causeOf(log: string[]): string {
  const find = (pattern: RegExp): string | undefined => log.map((line) => pattern.exec(line)?.[1]).find(Boolean);
  return (
    find(/kotolab: (.*)/) ??
    find(/(\S+: (?:command not found|No such file or directory))/) ??
    find(/(\[[A-Z_.]+\] .*|(?:Exception|Error):? .*)/) ??
    log.at(-1) ??
    say('noReason')
  );
}

/** Counts with the user's own Spark. A local output folder appears whole or not at all. */
export async function runSpark(
  job: SparkJob,
  input: string,
  output: string,
  { master, conf = [], node = 'node' }: SparkSettings,
): Promise<void> {
  if (!isRemote(input)) await checkPlainText(input, job);
  if (!isRemote(output) && existsSync(output) && !(statSync(output).isDirectory() && readdirSync(output).length === 0))
    throw new InputError(say('alreadyExists', { output }));
  const place = isRemote(output) ? output : `${resolve(output)}.${process.pid}.tmp`;
  // Spark takes a path for a pattern.
  const source = isRemote(input) ? input : `file:${resolve(input).replace(/[\\*?[\]{}]/g, '\\$&')}`;
  const folder = mkdtempSync(join(tmpdir(), 'kotolab-spark-'));
  copyFileSync(new URL(MAPPER, import.meta.url), join(folder, SHIPPED.mapper));
  const { dictionary } = job.recipe;
  copyFileSync(
    isShipped(dictionary) ? locateAsset(dictionary as 'modern' | 'ipadic') : dictionary,
    join(folder, SHIPPED.dictionary),
  );
  copyFileSync(locateAsset('lemmas'), join(folder, SHIPPED.lemmas));
  writeFileSync(join(folder, SHIPPED.job), JSON.stringify(job));
  writeFileSync(join(folder, 'job.sql'), sparkScript(job, source, isRemote(output) ? place : `file:${place}`, node));

  const isLocal = master?.startsWith('local') ?? false;
  const settings = [...ALWAYS, ...(isLocal ? ON_THIS_MACHINE : []), ...conf].flatMap((setting) => ['--conf', setting]);
  const program = process.env.SPARK_HOME ? resolve(process.env.SPARK_HOME, 'bin/spark-sql') : 'spark-sql';
  const spark = spawn(
    program,
    [...(master ? ['--master', master] : []), ...settings, '--files', Object.values(SHIPPED).join(), '-f', 'job.sql'],
    {
      cwd: folder,
      env: {
        LC_ALL: 'C.UTF-8',
        ...(isLocal && { SPARK_LOCAL_IP: '127.0.0.1' }),
        ...process.env,
        KOTOLAB_LOCALE: currentLocale(),
      },
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: true,
    },
  );
  const cleanUp = (): void => {
    // The whole group, since local executors are processes of their own.
    if (spark.pid && spark.exitCode === null && spark.signalCode === null) process.kill(-spark.pid, 'SIGKILL');
    for (const path of isRemote(output) ? [folder] : [folder, place])
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  };
  const cancelCleanUp = cleanUpAtExit(cleanUp);
  const log: string[] = [];
  createInterface(spark.stderr).on(
    'line',
    (line) =>
      /^\s+at | (?:INFO|WARN) (?!TaskSetManager)/.test(line) || log.length > 5000 || log.push(line.slice(0, 500)),
  );
  try {
    const [status] = await once(spark, 'close').catch(() => {
      throw new InputError(say('sparkNotFound', { program }));
    });
    if (status !== 0) throw new InputError(say('sparkFailed', { cause: causeOf(log) }));
    if (!isRemote(output)) renameSync(place, output);
  } finally {
    cancelCleanUp();
    cleanUp();
  }
}
