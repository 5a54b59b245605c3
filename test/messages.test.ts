import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { countChart } from '../src/charts/index.ts';
import { COMMANDS } from '../src/cli/commands.ts';
import { buildCorpus, freq, keywords, loadParser, loadVerbs, setLocale, sketch } from '../src/node/index.ts';
import { REGISTRY } from '../src/registry/index.ts';
import { QUESTIONS } from '../src/registry/questions.ts';
import { JAPANESE } from '../web/strings-ja.ts';
import { CLI, ROOT, run, SAMPLE } from './helpers.ts';

const SOURCES = ['src', 'web']
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)))
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path));
const CATALOGUES = SOURCES.filter((path) => path.endsWith('messages.ts'));
const HAS_JAPANESE = /[ぁ-ヺ一-龠、。（]|^PDF$/;
const namesIn = (text) => text.match(/\{[\w-]+\}/g) ?? [];
const kotolab = (words, env = {}) =>
  run(process.execPath, [CLI, ...words], '', { env: { ...process.env, KOTOLAB_LOCALE: '', LC_ALL: '', ...env } });

afterEach(() => setLocale('en'));

test.each(CATALOGUES.map((path) => path.slice(ROOT.length)))('%s is whole in both languages', async (name) => {
  const path = join(ROOT, name);
  const users = SOURCES.filter((other) => other.startsWith(dirname(path)) && other !== path);
  const source = users.map((user) => readFileSync(user, 'utf8')).join();
  for (const [code, [english, japanese]] of Object.entries((await import(path)).say.messages)) {
    expect(japanese, code).toMatch(HAS_JAPANESE);
    expect(namesIn(english), code).toEqual(expect.arrayContaining(namesIn(japanese)));
    expect(source, `${code} is used`).toMatch(new RegExp(`\\b${code}\\b`));
    if (!path.includes('/cli/'))
      expect(english + japanese, code).not.toMatch(/(?<![{}=\w-])--?[a-zA-Z]+\b(?<!iru|eru|aru|uru|oru)/);
  }
});

test('no error, note or option has its prose in the code', () => {
  const prose =
    /(?:(?:InputError|UsageError|[nN]ote(?:\?\.)?|notes\.push|description|flag|integer|choice|text|names|share)\(\s*)['"`][A-Za-z]+ [a-z]/;
  expect(SOURCES.filter((path) => prose.test(readFileSync(path, 'utf8')))).toEqual([]);
});

test('each view of the registry has its Japanese', () =>
  expect(
    Object.values({ ...REGISTRY, ...QUESTIONS }).flatMap(({ view }) =>
      view.slice(0, 3).filter((text) => !JAPANESE[text]),
    ),
  ).toEqual([]));

test('the library speaks the chosen language, and calls an option by its key', async () => {
  const [parser, verbs] = await Promise.all([loadParser(), loadVerbs()]);
  const corpus = await buildCorpus(['猫が魚を食べた。'], parser.tokenizer);
  expect(() => keywords(corpus)).toThrow('keywords needs either "by"');
  setLocale('ja');
  expect(() => keywords(corpus)).toThrow('"by" で列を指定');
  expect(sketch(corpus, parser, { word: '食べる' }).rows.map((row) => row.relation)).toEqual(['目的語', '主語']);
  expect(verbs.classify('書く')[0].reason).toBe('「る」で終わらない動詞は五段です。');
  expect(countChart(freq(corpus))).toContain('>頻度<');
});

test('the command line takes its language from --locale, or else from the system', () => {
  expect(kotolab(['freq', 'absent.txt', '--locale', 'ja'], { LANG: 'C' }).stderr).toContain('absent.txt を読めません');
  expect(kotolab(['keywords', SAMPLE], { LANG: 'ja_JP.UTF-8' }).stderr).toContain('--by で列を指定');
  expect(kotolab(['--locale=en', 'keywords', SAMPLE], { LANG: 'ja_JP.UTF-8' }).stderr).toContain('needs either --by');
  expect(kotolab(['freq', '--tpo', '3', '--locale', 'ja']).stderr).toContain(
    "'--tpo' はありません（--top のことですか）",
  );
  expect(kotolab(['freq', '--locale', 'fr']).stderr).toContain('one of en, ja');
});

test.each(Object.keys(COMMANDS))('the Japanese help of %s has no English sentence', (name) => {
  const { stdout } = kotolab([...name.split(' '), '--help', '--locale', 'ja']);
  expect(stdout).toContain('使い方:');
  expect(stdout).not.toMatch(/\b(?:the|with|for|default:|choices:|Options:) /);
});
