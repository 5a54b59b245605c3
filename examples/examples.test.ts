import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, SAMPLE, scratch } from '../test/helpers.ts';
import * as strings from './knocks/1-strings.ts';

const file = scratch();

function example(name, args, written = []) {
  const { status, stdout, stderr } = run(
    join(ROOT, 'node_modules/.bin/tsx'),
    [join(ROOT, 'examples', name), ...args],
    '',
    { cwd: file('') },
  );
  expect(status, stderr).toBe(0);
  expect(written.filter((chart) => !existsSync(file(chart)))).toEqual([]);
  return stdout;
}

test('strings', () => {
  expect([strings.reverse('a👨‍👩‍👧b'), strings.everyOther('さくくるらま', 1), strings.interleave('ac', 'bde')]).toEqual(
    ['b👨‍👩‍👧a', 'くるま', 'abcde'],
  );
  expect(strings.wordLengths('May I have a large one?')).toEqual([3, 1, 4, 1, 5, 3]);
  expect(Object.fromEntries(strings.elements('Happy Henry Likes', [1]))).toEqual({ H: 1, He: 2, Li: 3 });
  expect(strings.compareBigrams('band', 'bank')).toEqual({
    union: ['ba', 'an', 'nd', 'nk'],
    both: ['ba', 'an'],
    firstOnly: ['nd'],
  });
  expect([strings.report(12, '気温', 22.4), strings.cipher('Abc z!')]).toEqual(['12時の気温は22.4', 'Ayx a!']);
  expect(strings.scramble('four abcdef', () => 0.99)).toBe('four aedcbf');
});

test('Wikipedia', () => {
  const text =
    "{{基礎情報 国\n|国旗画像 = Flag.svg\n|首都 = '''[[猫町]]'''\n}}\n== 歴史 ==\n[[ファイル:Map.png]]\n[[Category:島国]]";
  const output = example('knocks/3-wikipedia.ts', [
    file('dump.json', JSON.stringify({ title: '猫の国', text })),
    '猫の国',
  ]);
  for (const part of ['島国', '  歴史', 'Map.png', "'首都' => '猫町'", 'Flag: https://'])
    expect(output).toContain(part);
});

const story = file(
  'story.txt',
  `${'タマ吉が魚を食べた。猫が魚を食べた。ポチ丸が骨を埋める。犬が骨を埋める。\n'.repeat(5)}猫の主人が返事をする。`,
);

test('words', () =>
  expect(example('knocks/4-words.ts', [story], ['with-cat.svg', 'zipf.svg'])).toMatch(/'食べ'.*'食べる'.*猫の主人/s));

test('syntax', () =>
  expect(example('knocks/5-syntax.ts', [story], ['tree.svg'])).toMatch(/魚を → 食べた。.*返事をする/s));

test('a classifier', () => {
  const rows = Array.from({ length: 60 }, (_, row) =>
    row % 2 ? `sport\tteam wins match ${row}` : `money\tbank raises rates ${row}`,
  );
  expect(
    example('knocks/6-classifier.ts', [file('news.tsv', rows.join('\n'))], ['tuning.svg', 'confusion.svg']),
  ).toContain('and on test: 1');
});

test('a survey', () => expect(example('survey.ts', [SAMPLE], ['survey.html'])).toMatch(/'山の湯'.*'温泉'.*【/s));

test("a novel's characters", () =>
  expect(example('characters.ts', [story, 'タマ吉,ポチ丸', '猫,犬'], ['characters.svg'])).toMatch(
    /^タマ吉\t猫.*\nポチ丸\t犬/,
  ));

test('search', () => {
  expect(example('search.ts', [])).toBe(
    '関西: 関西国際空港からバスで来た。\n子ども: 子供と水族館へ行った。\n食べる: 朝はパンを食べた。\n',
  );
});
