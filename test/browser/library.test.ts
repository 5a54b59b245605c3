import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { encodeLegacy, kotolab, ROOT, run, scratch } from '../helpers.ts';
import { launchChromium } from './chromium.ts';

const site = scratch()('site');
const vite = [join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', join(ROOT, 'test/browser/page'), '--outDir', site];
const built = run(process.execPath, vite, '', { env: { ...process.env, NODE_ENV: 'production' } });
const packed = gzipSync(readFileSync(join(ROOT, 'assets/built/ipadic.bin')));

const server = createServer(({ url }, response) => {
  const path = join(site, url === '/' ? 'index.html' : url);
  if (url === '/packed.bin.gz') response.end(packed);
  else if (url === '/encoded.bin.gz') response.setHeader('Content-Encoding', 'gzip').end(packed);
  else if (!existsSync(path)) response.writeHead(404).end();
  else
    response
      .setHeader('Content-Type', extname(path) === '.js' ? 'text/javascript' : 'text/html')
      .end(readFileSync(path));
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${server.address().port}/`);
afterAll(async () => {
  await browser.close();
  server.close();
});

test('the library bundles under Vite with nothing from Node', () => {
  expect(built.status).toBe(0);
  expect(built.stdout + built.stderr).not.toMatch(/externalized|node:/);
});

test.each([undefined, '/packed.bin.gz', '/encoded.bin.gz'])('the dictionary loads from %s', async (dictionary) => {
  const lemmas = await page.evaluate(
    async (url) => (await api.loadTokenizer({ dictionary: url })).tokenize('犬が走った').map((token) => token.lemma),
    dictionary,
  );
  expect(lemmas).toEqual(['犬', 'が', '走る', 'た']);
});

test('a wrong address gets a clear message', async () => {
  await expect(page.evaluate(() => api.loadTokenizer({ dictionary: '/nothing' }))).rejects.toThrow('answered 404');
  await expect(page.evaluate(() => api.loadTokenizer({ dictionary: '/' }))).rejects.toThrow('not a kotolab dictionary');
});

test('it works in a Web Worker, and as kuromoji', async () => {
  expect(await page.evaluate(() => inWorker('Mice ran.\n猫だ'))).toEqual(['mouse', 'run', '.', '猫', 'だ']);
  expect(await page.evaluate(async () => (await api.kuromoji.tokenize('猫'))[0].reading)).toBe('ネコ');
});

test('the parser runs', async () => {
  expect(
    await page.evaluate(async () =>
      (await api.loadParser()).parse('犬が骨を見た')[0].chunks.map((chunk) => chunk.head),
    ),
  ).toEqual([2, 2, -1]);
});

test('the predictor learns, and its history can be stored as JSON', async () => {
  const words = await page.evaluate(async () => {
    const first = await api.loadPredictor();
    first.learn('Feed the axolotl');
    return (await api.loadPredictor({ history: JSON.parse(JSON.stringify(first.history)) })).next('the axo');
  });
  expect(words[0]).toBe('axolotl');
});

test('an exported classifier loads', async () => {
  kotolab(
    ['classify', 'train', '-', '-o', join(site, 'full')],
    'pet\t犬が好き\npet\t猫が好き\nsky\t雨が降る\nsky\t雪が降る\n',
  );
  kotolab(['classify', 'export', '-m', join(site, 'full'), '-o', join(site, 'compact')]);
  expect(await page.evaluate(async () => (await api.classify.loadClassifier('/compact')).predict('雨だ').label)).toBe(
    'sky',
  );
});

test('a gzipped Shift_JIS table becomes a chart that is valid SVG', async () => {
  const bytes = [...gzipSync(encodeLegacy('id,text\n1,犬と猫が走る\n2,犬が寝る\n', 'shift_jis'))];
  const labels = await page.evaluate(async (numbers) => {
    const file = {
      name: 'a.csv.gz',
      async *chunks() {
        yield Uint8Array.from(numbers);
      },
    };
    const corpus = await api.joinBatches(api.readBatches([file]));
    const svg = new DOMParser().parseFromString(api.charts.countChart(api.freq(corpus, { top: 1 })), 'image/svg+xml');
    return [...svg.querySelectorAll('text, parsererror')].map((node) => node.textContent);
  }, bytes);
  expect(labels).toEqual(['犬', '2', 'Count']);
});
