import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { ankiPackage, revlogOf } from '../anki.ts';
import { kotolab, kotolabJson } from '../helpers.ts';
import { simulateLearner } from '../learners.ts';
import { commandOutput, csvOf, downloaded, file, newPage, poll, sample, visit, withSample } from './pages.ts';
import { settled, startServer } from './workbench.ts';

test('each view gives the CSV of the command that it shows', async () => {
  const page = await withSample();
  const addresses = `freq?pos=動詞 zipf coverage ngrams?n=3 phrases kwic?pattern=don't|部屋&sort=left collocates cooccur network keywords correspond?by=party
    sketch frames light-verbs pairs paths between sweep?of=部屋,温泉,海 similar map analogy?a=部屋&b=広い&c=朝食 cosines?words=部屋,朝食,海 assign?of=部屋,温泉&to=朝食,海 classify?label=hotel
    weights?label=hotel weights?label=hotel&sentence=温泉が良い settings?label=party&folds=2 tokenize stop-words forms deconjugate rules?show=endings predictor-scores`;
  for (const address of addresses.split(/\s+/)) {
    const result = await visit(page, address);
    expect(await csvOf(page, result), address).toBe(await commandOutput(result));
  }
});

test('a word leads to its concordance, a line to its document, and back; the corpus survives a reload', async () => {
  const page = await newPage();
  await page.getByRole('heading', { name: 'Drop files here' }).waitFor();
  expect(page.requests.join()).not.toContain('.bin');
  await page.setInputFiles('input[type=file][multiple]', sample);
  await page.getByLabel('Group by').selectOption('party');
  await page.getByRole('button', { name: 'Open this table' }).click();
  await page.getByRole('heading', { name: 'Keywords by party' }).waitFor();
  await page.locator('text[data-word="温泉"]').first().press('Enter');
  await (await settled(page, 'kwic')).getByRole('link', { name: '温泉' }).first().click();
  await page.reload();
  expect(await (await settled(page, 'document')).locator('.prose').textContent()).toMatch(
    /^源泉かけ流しの温泉に三回も/,
  );
  expect(await page.locator('mark').textContent()).toBe('温泉');
  await page.goBack();
  expect(await (await settled(page, 'kwic')).locator('dd').first().textContent()).toBe('17');
  const network = await visit(page, 'network');
  expect(await downloaded(page, network.getByRole('button', { name: 'SVG' }))).toMatch(/^<svg xmlns/);
  const dot = network.locator('circle[data-word="部屋"]');
  await dot.hover();
  expect(await network.locator('.faded').count()).toBeGreaterThan(50);
  const before = await dot.boundingBox();
  await page.mouse.down();
  await page.mouse.move(before.x + 90, before.y);
  expect((await dot.boundingBox()).x).toBeGreaterThan(before.x + 60);
});

test('word lists change every view as they do the command, and are kept', async () => {
  const page = await withSample();
  await page.getByRole('button', { name: 'Word lists' }).click();
  for (const [label, name, text] of [
    ['Keep as one word', 'words', '海が見える'],
    ['Stop words', 'stop', '部屋'],
    ['Synonyms', 'synonyms', '温泉, 露天風呂'],
  ]) {
    await page.getByLabel(label).fill(text);
    await page.getByRole('button', { name: `${name}.txt` }).waitFor();
    file(`${name}.txt`, text);
  }
  await page.reload();
  const result = await visit(page, 'freq');
  const csv = await csvOf(page, result);
  expect(csv).toBe(await commandOutput(result));
  expect([/,海が見える,/, /,部屋,/, /,露天風呂,/].map((word) => word.test(csv))).toEqual([true, false, false]);
});

test('markup stays text; a bad file and a cancelled one leave the corpus alone', async () => {
  const page = await newPage();
  const markup = '<img src=x onerror=boom()>';
  await page.setInputFiles(
    'input[type=file][multiple]',
    file(`${markup}.csv`, `${markup},text\n${`${markup},${markup} 猫が好き\nb,犬が好き\n`.repeat(3)}`),
  );
  await page.getByRole('button', { name: 'Open this table' }).click();
  await settled(page, 'overview');
  for (const address of ['overview', 'keywords?all=true', 'kwic?pattern=猫', 'document']) {
    await visit(page, address);
    expect([await page.locator('main img').count(), await page.locator('main').textContent()]).toEqual([
      0,
      expect.stringContaining('<img src=x'),
    ]);
  }
  await page.getByRole('link', { name: 'Open', exact: true }).click();
  await page.setInputFiles('input[type=file][multiple]', file('paper.pdf', '%PDF-1.7 and so on'));
  expect(await page.getByRole('alert').textContent()).toMatch(/paper.pdf is a damaged/);
  await page.setInputFiles(
    'input[type=file][multiple]',
    file('long.txt', '吾輩は猫である。名前はまだ無い。\n'.repeat(900_000)),
  );
  await page.locator('progress[value]').waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await (await visit(page, 'kwic?pattern=猫')).locator('dd').first().textContent()).toBe('3');
});

test('a long table holds few rows, and scrolls to its last', async () => {
  const page = await newPage();
  await page.getByLabel('Or paste text').fill(Array.from({ length: 500 }, (_, line) => `cat ${line}`).join('\n'));
  await page.getByRole('button', { name: 'Open this text' }).click();
  await settled(page, 'overview');
  const result = await visit(page, 'kwic?pattern=cat&window=1');
  await result.locator('.scroller').evaluate((scroller) => scroller.scrollTo(0, 1e9));
  await poll(() => result.locator('td').last().textContent()).toBe('499');
  expect(await result.locator('tr').count()).toBeLessThan(30);
});

test('a sentence is parsed as it is typed', async () => {
  const page = await newPage();
  await visit(page, 'sentence', 'tokens');
  await page.locator('textarea').fill('猫が走った');
  await poll(() => page.locator('rt').allTextContents()).toEqual(['ねこ', '', 'はし', '', '']);
  await poll(() => page.locator('svg text').allTextContents()).toEqual(['猫が', '走った']);
});

test('writing: it suggests, learns, remembers, exports, forgets, and leaves a composition alone', async () => {
  const page = await withSample();
  await visit(page, 'write', 'lessons');
  const [box, suggestions] = [page.getByLabel('Write here'), page.locator('.suggestions span')];
  await box.pressSequentially('we sail to Zanzibarland\n');
  await page.getByRole('cell', { name: /Zanzibarland/ }).waitFor();
  await page.reload();
  expect(await box.inputValue()).toBe('we sail to Zanzibarland\n');
  await box.fill('');
  await box.pressSequentially('to Zanzibarl');
  await page.locator('.suggestions[aria-busy="false"]').getByText('Zanzibarland').waitFor();
  await box.press('Alt+1');
  await poll(() => box.inputValue()).toBe('to Zanzibarland ');
  const history = file('typing.history', await downloaded(page, page.getByRole('button', { name: 'Export' })));
  expect(kotolab(['predict', 'next', 'Zanzibarl', '--user', history]).stdout).toContain('Zanzibarland');

  await page.getByLabel('Model').selectOption('corpus');
  await page.getByText('kotolab predict train').waitFor();
  await box.fill('');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'ろてん', selectionStart: 3, selectionEnd: 3 });
  await poll(() => page.locator('.suggestions button:disabled').count()).toBe(3);
  await keyboard.send('Input.insertText', { text: 'ろてん' });
  await poll(() => suggestions.allTextContents()).toContain('露天風呂');
  expect(await box.inputValue()).toBe('ろてん');

  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Erase all' }).click();
  await page.getByText('Nothing has been learned yet.').waitFor();
});

test('classifying: a cell opens its texts, and a typed text is coloured', async () => {
  const page = await withSample();
  await visit(page, 'classify');
  await page.getByLabel('Label column').selectOption('hotel');
  const cell = page.locator('rect[data-label="山の湯"][data-predicted="山の湯"]');
  await cell.click();
  expect(await (await settled(page, 'cell')).locator('tbody tr').count()).toBe(
    Number(await cell.evaluate((rect) => rect.nextSibling.textContent)),
  );
  await page.locator('textarea').fill('温泉が最高');
  const explained = await settled(page, 'explain');
  expect(await explained.locator('dd').first().textContent()).toBe('山の湯');
  expect(Number(await explained.getByText('温泉', { exact: true }).getAttribute('title'))).toBeGreaterThan(0);
});

test('studying: a verb, the rules on the text, and an Anki package', async () => {
  const page = await withSample();
  await visit(page, 'verb');
  await page.locator('textarea').fill('majiru');
  await page
    .getByRole('cell', { name: /exception/ })
    .first()
    .waitFor();
  await page.getByRole('cell', { name: 'まじらない', exact: true }).waitFor();
  expect(await (await visit(page, 'rules')).locator('svg').textContent()).toContain('All the rest');
  await page.getByRole('link', { name: 'Forgetting curves' }).click();
  const deck = file('deck.apkg', await ankiPackage(revlogOf(simulateLearner({ cards: 80 }))));
  await page.setInputFiles('input[type=file][multiple]', deck);
  for (const name of ['curve', 'calibration']) {
    const result = await visit(page, name);
    expect(await csvOf(page, result)).toBe(await commandOutput(result));
  }
  const due = await visit(page, 'due?at=2024-09-01');
  expect(await due.locator('dd').nth(1).textContent()).toBe(
    String(kotolabJson(['recall', 'due', deck, '--at', '2024-09-01']).summary.due),
  );
});

test('given inputs open by themselves, in Japanese on a narrow screen', async () => {
  const own = await startServer([sample, '--by', 'rating']);
  onTestFinished(own.stop);
  const page = await newPage(own.url, { locale: 'ja', viewport: { width: 360, height: 700 } });
  await page.getByRole('heading', { name: 'rating 別の特徴語' }).waitFor();
  for (const address of ['overview', 'kwic', 'network', 'verb']) {
    await visit(page, address);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
  }
  const stranger = await newPage(own.url.split('?')[0]);
  await stranger.getByText('use the whole address').waitFor();
  expect(await stranger.content()).not.toContain('sample.csv');
});

test('an address that changes while the page starts is followed', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    // Animation frames are held back, as on a busy machine, so that the page's effects come late.
    window.requestAnimationFrame = (callback) => setTimeout(callback, 50);
    addEventListener('DOMContentLoaded', () => location.assign('#/verb'));
  });
  await page.reload();
  await poll(() => page.title()).toMatch(/^Verb/);
});

test('a file dropped anywhere on the page opens', async () => {
  const page = await newPage();
  await page.getByRole('heading', { name: 'Drop files here' }).waitFor();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file('dropped.txt', '猫が好きだ。犬も好きだ。')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 20, y: 600, data });
  expect(await (await settled(page, 'overview')).locator('dd').nth(1).textContent()).toBe('2');
});

test('the exported folder works under any path of a plain web host', async () => {
  expect(kotolab(['serve', '--export', file('site/tools')]).status).toBe(0);
  const host = createServer(({ url }, response) =>
    response
      .setHeader('Content-Type', { js: 'text/javascript', css: 'text/css' }[url.split('.').at(-1)] ?? 'text/html')
      .end(readFileSync(file(`site${url.replace(/\/$/, '/index.html')}`))),
  ).listen(0, '127.0.0.1');
  await once(host, 'listening');
  onTestFinished(() => void host.close());
  const page = await withSample(`http://127.0.0.1:${host.address().port}/tools/`);
  expect(await page.locator('dd').first().textContent()).toBe('300');
});

test('a classifier follows the word lists as its commands do, and reads all of a long text', async () => {
  const page = await withSample();
  await page.getByRole('button', { name: 'Word lists' }).click();
  for (const [label, name, text] of [
    ['Stop words', 'stop', '温泉'],
    ['Synonyms', 'synonyms', '携帯, スマホ\n海, 波'],
  ]) {
    await page.getByLabel(label).fill(text);
    await page.getByRole('button', { name: `${name}.txt` }).waitFor();
    file(`${name}.txt`, text);
  }
  const result = await visit(page, 'classify?label=hotel');
  expect(await csvOf(page, result)).toBe(await commandOutput(result));
  const long = `${'普通。'.repeat(860)}温泉が最高`;
  await page.getByLabel('Type a text to classify').click();
  await page.keyboard.insertText(long);
  const explained = await settled(page, 'explain');
  expect(await explained.locator('.prose').textContent()).toBe(long);
  expect(await explained.getByText('温泉', { exact: true }).getAttribute('title')).toBe('0.00');
});

test('a word that is cut in pieces has similar words and a category', async () => {
  const page = await withSample();
  for (const address of ['similar?word=スマホ', 'assign?of=スマホ,貸切風呂&to=部屋,温泉']) {
    const result = await visit(page, address);
    expect(await csvOf(page, result), address).toBe(await commandOutput(result));
  }
});

test('Tab moves on through a chart', async () => {
  const page = await withSample();
  const links = (await visit(page, 'freq')).locator('svg [role="link"]');
  await links.first().press('Tab');
  expect(await links.nth(1).evaluate((link) => link === document.activeElement)).toBe(true);
});

test('a row or a bar opens exactly the places that it counted, as its command does', async () => {
  const page = await withSample();
  for (const [address, link] of [
    ['frames', 'td.column-particles a'],
    ['keywords', 'td.column-word a'],
    ['keywords', 'svg [role="link"]'],
    ['cooccur', 'svg [role="link"]'],
    ['ngrams?unit=char', 'svg [role="link"]'],
    ['freq?unit=surface&pos=動詞', 'td.column-word a'],
  ]) {
    const result = await visit(page, address);
    const count = await result.locator('td.column-count').first().textContent();
    await result.locator(link).first().click();
    const places = await settled(page, 'kwic');
    expect(await places.locator('dd').first().textContent(), address).toBe(count);
    expect(await csvOf(page, places), address).toBe(await commandOutput(places));
  }
});

test('fit and wiki read files of their own, and give the CSV of their commands', async () => {
  const page = await newPage();
  const cases = [
    ['fit?target=y', file('line.csv', 'x,y\n1,3\n2,5.1\n3,7\n4,9.2\n'), 'x'],
    ['wiki?part=categories', file('猫.txt', "'''猫'''は[[動物]]。\n[[Category:哺乳類]]\n"), '哺乳類'],
  ];
  for (const [address, path, cell] of cases) {
    await page.evaluate((hash) => location.assign(hash), `#/${address}`);
    await page.getByText('They are kept apart').waitFor();
    await page.setInputFiles('input[type=file][multiple]', path);
    const result = await visit(page, address);
    expect(await result.locator('td').allTextContents()).toContain(cell);
    expect(await csvOf(page, result), address).toBe(await commandOutput(result));
    await page.getByRole('button', { name: 'Close and forget' }).click();
    await page.getByText('They are kept apart').waitFor();
  }
});

test('notes, errors and charts follow the language of the page, and name no flag', async () => {
  const page = await withSample();
  const overview = await visit(page, 'overview');
  expect(await overview.textContent()).toContain('“Text column” say otherwise');
  await visit(page, 'freq');
  await page.getByRole('button', { name: '日本語' }).click();
  await poll(() => page.locator('figure svg text').allTextContents()).toContain('頻度');
  const failed = await visit(page, 'similar?word=部屋&minCount=9999');
  expect(await failed.textContent()).toContain('「最小頻度」を下げてください');
});
