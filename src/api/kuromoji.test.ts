import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText, ROOT, run } from '../../test/helpers.ts';
import { getTokenizer, tokenize } from './kuromoji.ts';

test("tokens have kuromoji's shape", async () => {
  const tokens = await tokenize('😀 黒い\nZorb');
  expect(tokens.map((token) => [token.surface_form, token.word_position, token.word_type])).toEqual([
    ['😀', 1, 'UNKNOWN'],
    [' ', 2, 'UNKNOWN'],
    ['黒い', 3, 'KNOWN'],
    ['\n', 5, 'UNKNOWN'],
    ['Zorb', 6, 'UNKNOWN'],
  ]);
  expect(tokens[2]).toMatchObject({
    pos: '形容詞',
    pos_detail_1: '自立',
    pos_detail_2: '*',
    conjugated_form: '基本形',
    basic_form: '黒い',
    reading: 'クロイ',
  });
  expect(tokens[1].pos_detail_1).toBe('空白');
  expect(tokens[4].basic_form).toBe('*');
  expect(tokens[4]).not.toHaveProperty('reading');
});

test('surfaces rebuild any text', async () => {
  const tokenizer = await getTokenizer();
  fc.assert(
    fc.property(
      awkwardText,
      (text) =>
        tokenizer
          .tokenize(text)
          .map((token) => token.surface_form)
          .join('') === text,
    ),
    { numRuns: 2000 },
  );
});

test("require works, and kuromoji's dictionary path is ignored", () => {
  const program = `require('kotolab/kuromoji').builder({ dicPath: 'node_modules/kuromoji/dict' }).build((error, t) => console.log(error, t.tokenize('犬が').length))`;
  expect(run(process.execPath, ['-e', program], '', { cwd: ROOT })).toMatchObject({ stdout: 'null 2\n', stderr: '' });
});
