import { linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLI, kotolab, ROOT, run, SAMPLE, scratch } from '../../test/helpers.ts';

const file = scratch();
const inFolder = (line, input = '') => kotolab(line.split(' '), input, { cwd: file('') });
const shell = (script) =>
  run('sh', ['-c', `kotolab() { "${process.execPath}" "${CLI}" "$@"; }; ${script}`], '', { cwd: file('') });

file('dir/data.csv', readFileSync(SAMPLE));
file('dir/a.txt', '猫が好きだ。犬も好きだ。\n');
file('list.txt', '部屋\n');
file('log.csv', readFileSync(`${ROOT}/assets/sample-reviews.csv`));
file('pairs.svg', '部屋\t朝食\t3\n');
inFolder('predict learn dir/a.txt --user history');
inFolder('vectors build dir --method random --dim 20 -o vectors');
inFolder('classify train dir/data.csv --label hotel --features words -o classifier');

test('no command changes a file that it reads, by whatever name', () => {
  // Each command ends with the flag for an output, and is followed by the files that it reads.
  const commands = [
    ['freq dir --stop list.txt -o', 'dir/data.csv dir/a.txt list.txt'],
    ['index dir --words list.txt -o', 'dir/a.txt list.txt'],
    ['keywords dir/a.txt --against dir -o', 'dir/data.csv'],
    ['analyze dir -o', 'dir/data.csv'],
    ['tokenize dir --top 1 -o', 'dir/data.csv'],
    ['mecab dir/a.txt --words list.txt -o', 'dir/a.txt list.txt'],
    ['cabocha dir -o', 'dir/a.txt'],
    ['mine frames dir --synonyms list.txt -o', 'list.txt'],
    ['wiki text dir -o', 'dir/a.txt'],
    ['predict eval dir/a.txt --user history -o', 'history'],
    ['predict train dir -o', 'dir/a.txt'],
    ['vectors build dir --keep list.txt -o', 'list.txt'],
    ['vectors merge vectors vectors -o', 'vectors'],
    ['vectors eval pairs.svg -m vectors -o', 'pairs.svg vectors'],
    ['classify export -m classifier -o', 'classifier'],
    ['classify train dir/data.csv --label hotel --words list.txt -o', 'list.txt'],
    ['fit dir/data.csv --target rating --inputs hotel --export', 'dir/data.csv'],
    ['recall fit log.csv -o', 'log.csv'],
  ].flatMap(([command, inputs]) => inputs.split(' ').map((input) => [command, input]));
  let links = 0;
  const linkedBy = (link) => (path) => {
    link(file(path), file(`link${++links}`));
    return `link${links}`;
  };
  const names = [(path) => path, (path) => `./dir/../${path}`, file, linkedBy(symlinkSync), linkedBy(linkSync)];
  const choices = fc.sample(fc.constantFrom(...names), commands.length);
  for (const [index, [command, input]] of commands.entries()) {
    const before = readFileSync(file(input));
    const { status, stderr } = inFolder(`${command} ${choices[index](input)}`);
    expect([command, status, stderr]).toEqual([command, 2, expect.stringContaining('also an input')]);
    expect(readFileSync(file(input)).equals(before)).toBe(true);
  }
});

test('nor through the shell, and no output replaces another', () => {
  expect(shell('kotolab freq -o dir/a.txt < dir/a.txt').stderr).toContain('also an input');
  expect(shell('kotolab mecab dir/a.txt >> dir/a.txt').stderr).toContain('also an input');
  expect(inFolder('vectors map 部屋 朝食 温泉 -m vectors --plot a.svg --dendrogram ./a.svg').stderr).toContain(
    'two outputs',
  );
});

test('a model that is added to may be saved in its place', () => {
  expect(inFolder('vectors build dir --add-to vectors -o vectors').status).toBe(0);
});

test('results in a folder are never counted', () => {
  file('own/a.txt', '猫が好きだ。犬も好きだ。\n');
  const before = inFolder('freq own').stdout;
  for (const line of [
    'freq own -o own/freq.csv',
    'freq own -o own/freq.csv',
    'kwic 猫 own -o own/cats.json',
    'index own -o own/saved',
    'ngrams own --format table -o own/pairs.txt',
  ])
    expect([line, inFolder(line).status]).toEqual([line, 0]);
  shell('kotolab tokenize own > own/tokens.tsv');
  expect(inFolder('mecab own -o own/words.txt').stderr).toContain('would be read next time');
  expect(readdirSync(file('own'))).toHaveLength(6);
  expect(inFolder('freq own')).toMatchObject({ stdout: before, stderr: expect.stringContaining("5 of kotolab's own") });
});

test.each(['parse', 'parse --format conll', 'mecab', 'cabocha', 'tokenize --format tsv'])(
  '%s sends a terminal no escape code',
  (command) => {
    const terminal = ['--import', 'data:text/javascript,process.stdout.isTTY=true', CLI];
    const { stdout } = run(process.execPath, [...terminal, ...command.split(' ')], '猫が\x1b]0;x\x07走る\x9b。\n');
    expect(stdout).toContain('走る');
    expect(stdout).not.toMatch(/[\x1b\x07\x9b]/);
  },
);

test('Spark is not left to skip a folder in silence', () => {
  file('parts/a.txt', 'tea\n');
  file('parts/_old/b.txt', 'jam\n');
  expect(inFolder('spark freq parts -o counts').stderr).toContain('Rename _old');
});
