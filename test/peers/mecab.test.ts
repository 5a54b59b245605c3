// Needs Debian's mecab, mecab-utils, mecab-ipadic-utf8 and mecab-jumandic-utf8. KOTOLAB_TEXT may name a larger text.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kotolab, run, SAMPLE, scratch } from '../helpers.ts';

const file = scratch();
const IPADIC = '/var/lib/mecab/dic/ipadic-utf8';
const extra = [
  '',
  '  前後 の\t空白  ',
  '𠮷野家で😂😂',
  'ｶﾞｲﾄﾞ ＡＩ ab12 Ωμέγα Привет',
  'ア'.repeat(60),
  '百二十三万〇五円',
  'CRで終わる\r',
];
const small = file('small.txt', [readFileSync(SAMPLE, 'utf8'), ...extra, ''].join('\n'));
const largeText = process.env.KOTOLAB_TEXT
  ? readFileSync(process.env.KOTOLAB_TEXT, 'utf8')
  : readFileSync(small, 'utf8');
const large = file(
  'large.txt',
  largeText
    .split('\n')
    .filter((line) => Buffer.byteLength(line) < 8000)
    .join('\n'),
);

function both(args, ours = args, input = small) {
  const real = run('mecab', ['-d', IPADIC, ...args, input]);
  expect(real).toMatchObject({ status: 0, stderr: '' });
  return [kotolab(['mecab', ...ours, input]).stdout, real.stdout];
}

test.each([
  [[]],
  [['-Owakati']],
  [['-Oyomi']],
  [['-O', 'chasen']],
  [['-Ochasen2']],
  [['--output-format-type=simple']],
  [['-b', '100000']],
  [['-F', '%m %M %H %f[0] %f[6,1] %F-[0,1,2,3] %pS|%ps %pe %pw %pc %pC %pn %pl %pL %c %s %t %%\\n']],
  [['-F%m\\s', '-U[%m]\\t', '-B%S %L %H %s\\n', '-E%pc %ps %pe %s\\n']],
  [['-U', '?%m\\n']],
  [['-Oyomi', '-F%m']],
])('mecab %j', (args) => {
  const [ours, real] = both(args);
  expect(ours).toBe(real);
});

test('n-best lists', () => {
  const [ours, real] = both(
    ['-N', '5', '-S', 'END\\n', '-F%m/%H\\n'],
    undefined,
    file('n.txt', '今日もしないとね。\n外国人参政権\n東京 都に行った\n'),
  );
  expect(ours).toBe(real);
});

test('a user dictionary acts as if MeCab had compiled it', () => {
  const csv = file(
    'user.csv',
    '露天風呂付き,1285,1285,100,名詞,一般,*,*,*,*,露天風呂付き,ア,ア\n送迎バス,1285,1285,3000,名詞,一般,*,*,*,*,送迎バス,イ,イ\n大浴場,1285,1285,15000,名詞,一般,*,*,*,*,大浴場,ウ,ウ\n',
  );
  run('/usr/lib/mecab/mecab-dict-index', ['-d', IPADIC, '-u', file('user.dic'), '-f', 'utf-8', '-t', 'utf-8', csv]);
  const [ours, real] = both(['-u', file('user.dic')], ['-u', csv]);
  expect(real).toContain('送迎バス\t');
  expect(ours).toBe(real);
});

/** The share of MeCab's output lines that ours lacks. */
function differingShare(ours, real) {
  kotolab(['mecab', ...ours, '-o', file('ours.out'), large]);
  run('mecab', [...real, '-o', file('real.out'), large]);
  const count = (command) => Number(run('sh', ['-c', command, file('real.out'), file('ours.out')]).stdout);
  const [differing, all] = [count('diff -a "$0" "$1" | grep -ac "^<"'), count('wc -l < "$0"')];
  console.log(`${real.at(-1)}: ${differing} of ${all} lines differ`);
  return differing / all;
}

test('IPADIC differs on at most 10 lines in a million, and every best path costs the same', () => {
  expect(differingShare([], ['-d', IPADIC])).toBeLessThanOrEqual(1e-5);
  const [ours, real] = both(['-F', '\\s', '-E', '%pc\\n'], undefined, large).map((costs) => costs.replaceAll(' ', ''));
  expect(ours === real).toBe(true);
});

test.each([
  ['juman', 'juman-utf8'],
  ['ipadic', 'ipadic-utf8'],
])('the source of %s compiles to the same analyses', (source, compiled) => {
  expect(kotolab(['dict', 'build', `/usr/share/mecab/dic/${source}`, '-o', file('built.bin')]).status).toBe(0);
  expect(differingShare(['-d', file('built.bin')], ['-d', `/var/lib/mecab/dic/${compiled}`])).toBeLessThanOrEqual(1e-5);
});
