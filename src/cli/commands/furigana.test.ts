import { expect, test } from 'vitest';
import { kotolab } from '../../../test/helpers.ts';

const TEXT = '<b>猫が走る\n犬[いぬ]\n';

test('markup in the text stays text, in a page and in Anki', () => {
  expect(kotolab(['furigana'], TEXT).stdout).toBe(
    '<p>&lt;b&gt;<ruby>猫<rt>ねこ</rt></ruby>が<ruby>走<rt>はし</rt></ruby>る</p>\n<p><ruby>犬<rt>いぬ</rt></ruby>[いぬ]</p>\n',
  );
  expect(kotolab(['furigana', '--format', 'anki'], TEXT).stdout).toBe(
    '&lt;b&gt; 猫[ねこ]が 走[はし]る\n犬[いぬ]&#91;いぬ]\n',
  );
});

test('JSON pieces rebuild the lines', () => {
  const pieces = JSON.parse(kotolab(['furigana', '--format', 'json', '--romaji'], TEXT).stdout);
  expect(pieces.map(({ text }) => text).join('')).toBe(TEXT);
  expect(pieces).toContainEqual({ text: '走る', reading: 'hashiru' });
});
