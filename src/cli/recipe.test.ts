import { copyFileSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kotolab, kotolabJson, ROOT, SAMPLE, scratch } from '../../test/helpers.ts';
import { freq, readCorpus } from '../node/index.ts';

const file = scratch();
const counts = ({ rows }) => Object.fromEntries(rows.map(({ word, count }) => [word, count]));
const words = ['--words', file('words.txt', '貸切風呂\n')];
const lists = ['--stop', file('stop.txt', 'スマホ\n'), '--synonyms', file('same.txt', '温泉,hot spring\n')];
kotolab(['index', SAMPLE, ...words, '-o', file('saved')]);

test('a saved corpus keeps its words, and gives the numbers of its text in the library too', async () => {
  const { rows, recipe } = kotolabJson(['freq', SAMPLE, ...words, ...lists]);
  expect(recipe).toEqual({ dictionary: 'modern', words: [{ surface: '貸切風呂' }], userDict: '', tagsEnglish: true });
  expect(kotolabJson(['freq', file('saved'), ...lists])).toMatchObject({ rows, recipe });
  for (const corpus of [await readCorpus(file('saved')), await readCorpus(SAMPLE, { recipe })])
    expect(freq(corpus, { stop: ['スマホ'], synonyms: [['温泉', 'hot spring']] })).toMatchObject({ rows, recipe });
});

test('an option replaces only its own part of the recipe', () => {
  expect(counts(kotolabJson(['freq', file('saved'), '--lang', 'ja'])).貸切風呂).toBeGreaterThan(0);
  expect(
    counts(kotolabJson(['freq', file('saved'), '--words', file('other.txt', '海が見える')])).貸切風呂,
  ).toBeUndefined();
  expect(kotolab(['freq', file('saved'), SAMPLE]).stderr).toContain('split with different words');
});

test('a model reads new text by its own recipe', () => {
  const text = file('text.txt', '貸切風呂へ行く。\n風呂は熱い。\n風呂は広い。\n');
  kotolab(['predict', 'train', text, ...words, '-o', file('model')]);
  expect(kotolab(['predict', 'next', '貸切風呂', '--top', '1', '-m', file('model')]).stdout).toBe('へ\n');
});

test('a dictionary is recorded, may move, and cannot be swapped under a model', () => {
  const [own, moved] = [file('own.bin.gz'), file('moved.bin.gz')];
  copyFileSync(`${ROOT}/test/released/dictionary.bin.gz`, own);
  const table = file('labels.tsv', 'a\t猫が走った\nb\t小犬が\n');
  expect(counts(kotolabJson(['freq', '--dictionary', own], '子猫が走った'))).toEqual({ 猫: 1, 走る: 1 });
  kotolab(['classify', 'train', table, '--dictionary', own, '-o', file('classifier')]);
  const explain = (...flags) => kotolab(['classify', 'explain', '子猫', '-m', file('classifier'), ...flags]);
  const { stdout } = explain();
  expect(stdout).toContain('\t猫\t');
  renameSync(own, moved);
  expect([explain().stderr, explain('--dictionary', moved).stdout]).toEqual([expect.stringContaining(own), stdout]);
  expect(explain('--dictionary', `${ROOT}/assets/built/ipadic.bin`).stderr).toContain('not the dictionary');
});
