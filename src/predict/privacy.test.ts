import { expect, test } from 'vitest';
import { kotolab, scratch } from '../../test/helpers.ts';
import { loadPredictor } from './load.ts';
import { redact } from './privacy.ts';

const file = scratch();

test.each([
  'Password is: tigerlily',
  'パスワードは、himawari です',
  'The wifi password for the office is sunflower',
  'my passphrase: correct horse battery staple',
  'tigerlily is the ＰＡＳＳＷＯＲＤ',
  'the secret for the vault is marmalade',
  'pw tigerlily',
  'p/w tigerlily',
  'wifi: sunflower',
  'What is the pasword?\ntigerlily',
  'Passwords:\ntigerlily\nsunflower',
  'ひまわりが合言葉です',
  'Wi-Fiのパスはひまわり',
  'Here is the password:\n\ntigerlily',
  'パスワードは下記です。\nひまわり',
])('%j is not learned at all', async (text) => {
  expect((await loadPredictor({ lang: /[ぁ-ン]/.test(text) ? 'ja' : 'en' })).learn(text)).toEqual([]);
});

test.each(['a token of thanks', 'we read The Secret Garden', 'pass the salt', 'put a pin in it', 'コンパスは便利だ'])(
  '%j is learned',
  async (text) => expect((await loadPredictor({ lang: 'ja' })).learn(text)).toHaveLength(1),
);

test('the command says what it left out, and follows a secret into another language', () => {
  const user = ['--user', file('history')];
  const { stderr } = kotolab(['predict', 'learn', ...user], 'パスワード：\nzorkflower\nwe like zorkberries\n');
  expect(stderr).toMatch(/Learned 1 .*Left out 2 /s);
  expect(kotolab(['predict', 'next', 'zork', ...user]).stdout).toBe('zorkberries\n');
});

test.each([
  ['It took 3 hours to drive home', 'It took 0 hours to drive home'],
  ['I have 2 dogs on the way home', 'I have 0 dogs on the way home'],
  ['we booked 2 tennis court slots', 'we booked 0 tennis court slots'],
  ['we walked 5 miles down the road', 'we walked 0 miles down the road'],
  ['i live at 12 maple drive now', 'i live at 0 now'],
  ['try 9 Elm Way or 14 baker street', 'try 0 or 0'],
  ['come at 5 to 12 Elm Street', 'come at 0 to 0'],
])('%j becomes %j', (typed, kept) => expect(redact(typed)).toBe(kept));
