import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runPage } from '../docs.ts';
import { CLI, encodeLegacy, kotolab, kotolabJson, run, SAMPLE, scratch } from '../helpers.ts';

const file = scratch();
const comments = readFileSync(SAMPLE, 'utf8')
  .split('\n')
  .slice(1)
  .map((row) => row.split(',').slice(5).join());
const AWKWARD = [
  'tab\there\t"quoted" it\'s back\\slash \\N \\t C:\\dir',
  '猫\t"犬"\\鳥😂 ChatGPTと\r',
  'ChatGPTとchatgptとChatGPTを使う',
  '',
  '$HOME `id`; --',
];
// The folder's name is a pattern, a variable and an injection, unless it is quoted.
const FOLDER = `in [1] '; \${x} 猫%20`;
const input = dirname(file(`${FOLDER}/a.txt`, [...comments.slice(0, 150), ...AWKWARD].join('\n')));
file(`${FOLDER}/more/b.txt`, [...comments.slice(150), 'chatgptとchatgptが好き'].join('\n'));

function spark(kind, flags, master = 'local[2]') {
  const output = file(`out '${kind} ${flags.length}; x`);
  const { status, stderr } = kotolab(['spark', kind, input, '-o', output, '--master', master, ...flags]);
  expect(status, stderr).toBe(0);
  const parts = readdirSync(output).filter((name) => name.startsWith('part-'));
  const rows = parts.flatMap((name) => readFileSync(join(output, name), 'utf8').split('\n').filter(Boolean));
  return { output, rows: rows.map((row) => row.replace(/\t[\d.E]+$/, (last) => `\t${Number(last)}`)).sort() };
}

const alone = (kind, flags, columns) =>
  kotolabJson([kind, input, ...flags])
    .rows.map((row) => columns.map((column) => row[column]).join('\t'))
    .sort();
const CLUSTER = 'local-cluster[2,1,1024]';

test('freq on a cluster is that of one machine, with word lists', () => {
  const flags = ['--all', '--words', file('words.txt', '海が見える'), '--stop', file('stop.txt', '部屋')];
  expect(spark('freq', flags, CLUSTER).rows).toEqual(alone('freq', flags, ['word', 'count']));
});

test('so are its n-grams', () => {
  const flags = ['-n', '3', '--all'];
  const { rows, output } = spark('ngrams', flags, CLUSTER);
  expect(rows).toEqual(alone('ngrams', flags, ['ngram', 'count']));
  expect(kotolab(['predict', 'train', output, '-o', file('lemmas.lm')]).status).toBe(0);
});

test('so are its pairs, which give the vectors that the text gives', () => {
  const { rows, output } = spark('cooccur', ['--unit', 'lemma'], CLUSTER);
  expect(rows).toEqual(alone('cooccur', ['--unit', 'lemma'], ['word', 'other', 'count', 'weight']));
  for (const method of ['ppmi', 'random']) {
    const [counted, direct] = [output, input].map((from) => {
      kotolab(['vectors', 'build', from, '--method', method, '-o', file('model.vectors')]);
      return kotolabJson(['vectors', 'similar', '部屋', '-m', file('model.vectors'), '--top', '20']).rows;
    });
    expect(counted).toEqual(direct.map(({ word, score }) => ({ word, score: expect.closeTo(score, 4) })));
  }
});

test('typed n-grams give the language model that the text gives', () => {
  const { output } = spark('ngrams', ['-n', '3', '--unit', 'typed']);
  const [counted, direct] = [[output], [input, '--order', '3']].map((from) => {
    expect(kotolab(['predict', 'train', ...from, '-o', file('model.arpa')]).status).toBe(0);
    return readFileSync(file('model.arpa'), 'utf8').toLowerCase().split('\n').sort();
  });
  expect(counted).toEqual(direct);
});

test('a failure says why, and leaves nothing', () => {
  const mixed = file(
    'mixed/late.txt',
    Buffer.concat([Buffer.from('猫が好き。\n'.repeat(30_000)), encodeLegacy('犬が好き。\n', 'shift_jis')]),
  );
  const count = (path, options?) =>
    kotolab(['spark', 'freq', path, '-o', file('mixed/out'), '--master', 'local[1]'], '', options);
  expect(count(mixed)).toMatchObject({ status: 1, stderr: expect.stringMatching(/Spark failed.*--encoding/) });
  expect(readdirSync(file('mixed'))).toEqual(['late.txt']);
  expect(count(mixed, { env: { PATH: '' } }).stderr).toMatch(/Spark was not found/);
  expect(count(SAMPLE).stderr).toMatch(/is a table/);
  expect(kotolab(['spark', 'freq', mixed, '-o', input]).stderr).toMatch(/already exists/);
  expect(existsSync(join(input, 'a.txt'))).toBe(true);
});

test('Ctrl-C leaves no file and no process', async () => {
  const temporary = dirname(file('interrupted/tmp/keep', ''));
  const child = spawn(
    process.execPath,
    [CLI, 'spark', 'freq', input, '-o', file('interrupted/out'), '--master', CLUSTER],
    { env: { ...process.env, TMPDIR: temporary } },
  );
  const words = (program, args) => run(program, args).stdout.split(/\s+/).filter(Boolean);
  const descendants = (pid) => words('pgrep', ['-P', `${pid}`]).flatMap((found) => [found, ...descendants(found)]);
  // The driver and its two executors.
  await expect.poll(() => descendants(child.pid).length, { timeout: 60_000 }).toBeGreaterThanOrEqual(3);
  const started = descendants(child.pid);
  const running = () => words('ps', ['-o', 'stat=', '-p', started.join()]).filter((state) => !state.startsWith('Z'));
  expect(running()).not.toEqual([]);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[1]).toBe('SIGINT');
  await expect.poll(running, { timeout: 5000 }).toEqual([]);
  expect(readdirSync(file('interrupted'), { recursive: true }).sort()).toEqual(['tmp', 'tmp/keep']);
});

test('the manual on scale runs as written', () =>
  expect(runPage('docs/scale.md', file('manual')).failures).toEqual([]));
