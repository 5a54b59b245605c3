import { createRequire } from 'node:module';
import { expect, test } from 'vitest';

const require = createRequire(import.meta.url);
const load = (name) => require(name).default ?? require(name);

test.each([
  ['kuroshiro-analyzer-kuromoji', 'kuromoji'],
  ['textlint-rule-no-doubled-joshi', 'kuromojin'],
])('%s gets kotolab for %s', (dependent, name) => {
  expect(createRequire(require.resolve(dependent)).resolve(name)).toContain('drop-in');
});

test('kuroshiro adds furigana', async () => {
  const kuroshiro = new (load('kuroshiro'))();
  await kuroshiro.init(new (load('kuroshiro-analyzer-kuromoji'))());
  expect(await kuroshiro.convert('白い犬が走る', { mode: 'okurigana', to: 'hiragana' })).toBe(
    '白(しろ)い犬(いぬ)が走(はし)る',
  );
});

test('a textlint rule finds a doubled particle at its place', async () => {
  const { TextlintKernel } = require('@textlint/kernel');
  const { messages } = await new TextlintKernel().lintText('犬が走る。\n私は彼は好きだ。', {
    ext: '.txt',
    plugins: [{ pluginId: 'text', plugin: load('@textlint/textlint-plugin-text') }],
    rules: [{ ruleId: 'joshi', rule: load('textlint-rule-no-doubled-joshi') }],
  });
  expect(messages).toMatchObject([{ line: 2, column: 4, message: expect.stringContaining('"は"') }]);
});
