import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { CLI, kotolab, kotolabJson, ROOT, run, SAMPLE, scratch, startKotolab } from '../../test/helpers.ts';
import { formatTable } from '../formats/terminal.ts';

const file = scratch();

test('analyze prints a summary and writes a report with every section', () => {
  const { stdout, status } = kotolab(['analyze', SAMPLE, '-o', file('report.html')]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/300 documents.*Nouns +部屋/s)]);
  expect(readFileSync(file('report.html'), 'utf8').match(/(?<=<h2>)[^<]+/g)).toEqual(
    expect.arrayContaining([
      'Top words',
      'Phrases',
      'Collocations',
      'Network',
      'Keywords by hotel',
      'Correspondence',
      'Vocabulary',
    ]),
  );
});

test('tokenize gives offsets into each document', () => {
  expect(kotolab(['tokenize'], '犬!!、猫\r\n  Mice').stdout.split('\n').slice(-3)).toEqual([
    'standard input\t猫\t猫\t名詞-一般\tネコ\t4\t5\t猫\tNOUN\tfalse',
    'standard input\tMice\tmouse\tword\t\t9\t13\tmouse\tNOUN\tfalse',
    '',
  ]);
});

describe('a saved corpus', () => {
  const saved = file('sample.corpus');
  kotolab(['index', SAMPLE, '-o', saved]);
  const lists = [
    '--words',
    file('words.txt', '貸切風呂\n'),
    '--stop',
    file('stop.txt', '部屋\n'),
    '--synonyms',
    file('same.txt', '温泉,hot spring\n'),
  ];
  test.each([
    [['freq', ...lists, '--where', 'rating=5', '--where', 'RATING=4', '--where', 'hotel=山の湯']],
    [['zipf']],
    [['coverage', '--sample', '0.5']],
    [['ngrams', '-n', '3']],
    [['phrases', '[名詞]{2,}']],
    [['collocates', '部屋']],
    [['keywords', '--by', '3']],
    [['network']],
    [['correspond', '--by', 'party']],
  ])('gives %j the rows of its source, and a chart', (args) => {
    const { rows } = kotolabJson([...args, saved, '--plot', file(`${args[0]}.svg`)]);
    expect(rows.length).toBeGreaterThan(5);
    expect(rows).toEqual(kotolabJson([...args, SAMPLE]).rows);
    expect(readFileSync(file(`${args[0]}.svg`), 'utf8')).toMatch(/^<svg xmlns(?!.*NaN)/);
  });
  test('is split again for new words and for synonyms of several tokens', () => {
    const counts = Object.fromEntries(
      kotolabJson(['freq', saved, ...lists]).rows.map(({ word, count }) => [word, count]),
    );
    const text = readFileSync(SAMPLE, 'utf8');
    expect([counts.貸切風呂, counts.部屋, counts.spring]).toEqual([
      text.split('貸切風呂').length - 1,
      undefined,
      undefined,
    ]);
  });
});

test('CSV opens in Excel, and runs no formula', () => {
  kotolab(
    ['collocates', 'x', '--all', '--measure', 't', '--window', '1', '-o', file('out.csv')],
    'x = y\n= = = =\nx\nx\nx',
  );
  expect(readFileSync(file('out.csv'), 'utf8')).toMatch(/^\ufeffword,count,score\r\n'=,1,-1\r\n$/);
});

test('terminal tables align wide characters and fit the screen', () => {
  const rows = [
    { left: '吾輩は', n: 1200 },
    { left: 'a very long left\x1b', n: 5 },
  ];
  expect(formatTable(['left', 'n'], rows, 17)).toBe(
    '      left      n\n──────────  ─────\n    吾輩は  1,200\n…ong left\ufffd      5\n',
  );
});

test('wiki picks an article, and other commands read its plain text', () => {
  const pages = file(
    'pages.json',
    ['甲', '乙']
      .map((title) => JSON.stringify({ title, text: `'''${title}'''は[[島]]。[[Category:${title}類]]` }))
      .join('\n'),
  );
  expect(kotolab(['wiki', 'categories', pages, '--title', '乙']).stdout).toBe('title\tcategory\n乙\t乙類\n');
  expect(kotolabJson(['kwic', '島', pages]).rows[0]).toEqual({
    document: '甲',
    left: '甲は',
    match: '島',
    right: '。',
  });
});

describe('mecab', () => {
  test('prints formats, n-best lists and user words', () => {
    expect(kotolab(['mecab'], '犬だ\n').stdout).toBe(
      '犬\t名詞,一般,*,*,*,*,犬,イヌ,イヌ\nだ\t助動詞,*,*,*,特殊・ダ,基本形,だ,ダ,ダ\nEOS\n',
    );
    expect(kotolab(['mecab', '-Owakati', '--words', file('w.txt', '形態素解析')], '形態素解析\0だ').stdout).toBe(
      '形態素解析 \0 だ \n',
    );
    expect(kotolab(['mecab', '-F%ps-%pe%pS%f[7]|', '-B<', '-E>'], '犬 だ').stdout).toBe('<0-3イヌ|4-7 ダ|>');
    expect(kotolab(['mecab', '-Oyomi', file('1.txt', '犬'), file('2.txt', '猫\n')]).stdout).toBe('イヌ\nネコ\n');
    expect(kotolab(['mecab', '-N3'], '今日').stdout.match(/EOS/g)).toHaveLength(3);
  });

  test('answers each line while the pipe stays open', async () => {
    const child = startKotolab(['mecab', '-Oyomi']);
    for (const [line, answer] of [
      ['犬', 'イヌ'],
      ['猫', 'ネコ'],
    ]) {
      child.stdin.write(`${line}\n`);
      expect(String(await once(child.stdout, 'data'))).toBe(`${answer}\n`);
    }
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  const large = file('large.txt', Array.from({ length: 150000 }, (_, line) => `${line}匹の犬が走った。\n`).join(''));
  test('keeps the order on threads, and ends quietly when the pipe closes', () => {
    const [one, three] = ['1', '3'].map(
      (threads) => kotolab(['mecab', '-Owakati', '--threads', threads, large]).stdout,
    );
    expect(one.endsWith('149999 匹 の 犬 が 走っ た 。 \n') && one === three).toBe(true);
    expect(run('sh', ['-c', '"$0" "$1" mecab "$2" | head -n 1', process.execPath, CLI, large])).toMatchObject({
      stdout: '0\t名詞,数,*,*,*,*,*\n',
      stderr: '',
    });
  });

  test('leaves no file when interrupted', async () => {
    file('stopped/keep', '');
    const child = startKotolab(['mecab', '-o', file('stopped/out.txt')]);
    child.stdin.write('犬\n');
    while (readdirSync(file('stopped')).length < 2) await setTimeout(10);
    await setTimeout(100);
    child.kill('SIGINT');
    await once(child, 'exit');
    expect(readdirSync(file('stopped'))).toEqual(['keep']);
  });
});

const cut = file('cut.bin', readFileSync(`${ROOT}/assets/built/ipadic.bin`).subarray(0, 1e6));
test.each([
  [['analyze', file('missing.txt')], 1, 'no such file'],
  [['analyze', file('empty.txt', '')], 1, 'is empty'],
  [['analyze', cut], 1, 'is a kotolab dictionary'],
  [['analyze', SAMPLE, '--text', 'nope'], 1, 'Its columns are: id, date'],
  [['freq', SAMPLE, '--text', 'comment', '--where', 'rating=9'], 1, 'has values such as'],
  [['freq', SAMPLE, '-o', file('no/folder.csv')], 1, 'Cannot write'],
  [['mecab', '-d', cut], 1, 'truncated'],
  [['mecab', '-u', file('bad.csv', '犬,1,1,1,名詞\n猫')], 1, 'bad.csv, line 2'],
  [['freq', SAMPLE, '-o', SAMPLE], 2, 'also an input'],
  [['freq', '--nope'], 2, "unknown option '--nope'"],
  [['freq', '--top', 'many'], 2, 'a whole number'],
  [['mecab', '-p'], 2, '-p (--partial) is not supported'],
  [['mecab', '-F', '%pA'], 2, "'%pA'"],
  [['frq'], 2, 'freq'],
])('%j fails with one message', (args, status, message) => {
  const result = kotolab(args, '', { cwd: file('') });
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^kotolab: .*\n$/) });
  expect(result.stderr).toContain(message);
  expect(existsSync(file('kotolab-report.html'))).toBe(false);
});
