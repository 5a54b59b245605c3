import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kotolab, kotolabJson, SAMPLE, scratch } from '../../test/helpers.ts';
import { loadTokenizer, readCorpus, selectDocuments } from '../node/index.ts';

const file = scratch();
file('sample.csv', readFileSync(SAMPLE));
file('words.txt', '猫\n');
file('a.mecab', kotolab(['mecab'], '猫が走った\n').stdout);
const inFolder = (line) => kotolab(line.split(' '), '', { cwd: file('') });
inFolder('index sample.csv -o saved');

test.each([
  ['freq saved --text comment', '--text has no effect'],
  ['freq saved --encoding shift_jis', '--encoding has no effect'],
  ['freq sample.csv --sheet 2', '--sheet has no effect'],
  ['keywords saved --against saved --text comment', '--text has no effect'],
  ['freq a.mecab --words words.txt', '--words has no effect'],
  ['freq saved --pos 名詞 --pos 動詞', '--pos takes one value'],
  ['fit sample.csv --target rating --target id', '--target takes one value'],
  ['collocates 部屋 saved --context sentence --window 5', '--window has no effect'],
  ['vectors build saved --method ppmi --dim 20 -o v', '--dim has no effect'],
  ['fit sample.csv --target rating --inputs hotel --hidden 3', '--hidden has no effect'],
  ['fit sample.csv --target rating --inputs hotel --balance', '--balance has no effect'],
  ['predict next a -m saved --lang ja', '--lang has no effect'],
  ['cabocha -I1 a.mecab --words words.txt', '--words has no effect'],
  ['serve sample.csv --export site', 'Leave the inputs out'],
])('%s is refused', (line, message) =>
  expect(inFolder(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) }),
);

test('an option need only apply to one of the inputs', () => {
  for (const line of [
    'freq saved sample.csv',
    'keywords saved --against sample.csv',
    'keywords sample.csv --against saved',
  ])
    expect([line, inFolder(`${line} --text comment`).status]).toEqual([line, 0]);
});

test('the library refuses what it would ignore', async () => {
  const corpus = await readCorpus(SAMPLE);
  for (const where of [() => true, { hotel: /山/ }, 'hotel'])
    expect(() => selectDocuments(corpus, where)).toThrow('values of their columns');
  await expect(readCorpus(SAMPLE, { where: () => true })).rejects.toThrow('values of their columns');
  await expect(readCorpus(SAMPLE, { stop: ['部屋'] })).rejects.toThrow('no option "stop"');
  await expect(loadTokenizer({ word: ['猫'] })).rejects.toThrow('no option "word"');
});

test('--by crosses columns, and says how many rows have no group', () => {
  const table = file(
    'groups.csv',
    'a,b,text\nx,1,red tea\nx,2,blue jam\nY,1,green pea\ny,1,green fig\ny,1,green\n,1,lost\ny,,lost\n',
  );
  const { stdout, stderr } = kotolab(['keywords', table, '--text', 'text', '--by', 'a', '--by', 'b']);
  expect(stdout.match(/^.* \/ \d\t\w+/gm)).toEqual([
    'x / 1\tred',
    'x / 1\ttea',
    'x / 2\tblue',
    'x / 2\tjam',
    'y / 1\tgreen',
  ]);
  expect(stderr).toBe('2 of 7 documents have no value for "a / b", and are left out.\n');
  expect(kotolabJson(['correspond', table, '--by', 'a']).summary.notes[0]).toMatch(/^1 of 7/);
});

test('a value that no document has is named', () =>
  expect(inFolder('freq saved --where rating=1 --where rating=9').stderr).toBe(
    'No document has 9 in the column "rating".\n',
  ));
