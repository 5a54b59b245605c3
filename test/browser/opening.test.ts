import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { encodeLegacy, ROOT } from '../helpers.ts';
import { example, zipOf } from '../reading.ts';
import { commandOutput, csvOf, file, newPage, poll, sample, visit, withSample } from './pages.ts';
import { settled, startServer } from './workbench.ts';

const choose = (page, ...files) => page.setInputFiles('input[type=file][multiple]', files);
const press = (page, name) => page.getByRole('button', { name, exact: true });

async function wordsAfter(page, button) {
  await press(page, button).click();
  await settled(page, 'overview');
  const result = await visit(page, 'freq');
  expect(await csvOf(page, result)).toBe(await commandOutput(result));
  return (await result.locator('td.column-word').allTextContents()).sort().join(' ');
}

function workbook(sheets) {
  const names = Object.keys(sheets);
  const xml = (root, inner) =>
    strToU8(
      `<${root} xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">${inner}</${root}>`,
    );
  const rowsOf = (name) =>
    sheets[name].map(
      (cell, row) => `<row r="${row + 1}"><c r="A${row + 1}" t="inlineStr"><is><t>${cell}</t></is></c></row>`,
    );
  const link = (_, at) =>
    `<Relationship Id="s${at}" Target="worksheets/sheet${at}.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>`;
  return zipSync({
    'xl/workbook.xml': xml(
      'workbook',
      `<sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets>`,
    ),
    'xl/_rels/workbook.xml.rels': xml('Relationships', names.map(link).join('')),
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        xml('worksheet', `<sheetData>${rowsOf(name).join('')}</sheetData>`),
      ]),
    ),
  });
}

test('the second of two columns with one name gives its own words', async () => {
  const page = await newPage();
  await choose(page, file('twice.csv', 'id,理由,理由\n1,猫と猫と猫,犬\n2,猫の猫,鳥\n'));
  await page.getByLabel('Text column').selectOption({ index: 2 });
  expect(await wordsAfter(page, 'Open this table')).toBe('犬 鳥');
});

test('the offered column is the text of every table', async () => {
  const page = await newPage();
  await choose(
    page,
    file('a.csv', 'id,良い点,悪い点\n1,温泉と温泉,駅\n'),
    file('b.csv', 'id,良い点,悪い点\n1,海,騒音と騒音と騒音\n'),
  );
  expect(await wordsAfter(page, 'Open this table')).toBe('海 温泉');
});

test('a sheet and an encoding can be chosen', async () => {
  const page = await newPage();
  await choose(
    page,
    file('book.xlsx', workbook({ notes: ['text', 'long notes about coding'], answers: ['text', 'tea'] })),
  );
  await page.getByLabel('Sheet').selectOption('answers');
  await page.getByRole('cell', { name: 'tea' }).waitFor();
  expect(await wordsAfter(page, 'Open this table')).toBe('tea');
  await page.getByRole('link', { name: 'Open', exact: true }).click();
  await choose(page, file('short.txt', encodeLegacy('ﾎﾃﾙｶﾞｲﾄﾞ', 'shift_jis')));
  await page.getByLabel('Encoding').selectOption('shift_jis');
  await page.getByRole('cell', { name: 'ﾎﾃﾙｶﾞｲﾄﾞ' }).waitFor();
  expect(await wordsAfter(page, 'Open this text')).toBe('ガイド ホテル');
});

test('an opening that is cancelled stops, however it was started', async () => {
  const page = await withSample();
  const table = file('long.csv', `id,text\n${'1,吾輩は猫である。名前はまだ無い。\n'.repeat(300_000)}`);
  const text = file('long.txt', '吾輩は猫である。名前はまだ無い。\n'.repeat(900_000));
  const working = page.getByRole('status');
  for (const [start, cancel] of [
    [() => choose(page, table).then(() => press(page, 'Open this table').click()), page.locator('form')],
    [() => choose(page, table).then(() => press(page, 'Open this table').dblclick()), working],
    [
      () =>
        choose(page, text)
          .then(() => page.locator('progress[value]').waitFor())
          .then(() => choose(page, text)),
      working,
    ],
  ]) {
    await page.getByRole('link', { name: 'Open', exact: true }).click();
    await start();
    await press(cancel, 'Cancel').click();
    // The worker takes calls in order, so this answer would come after an opening that went on.
    expect(await (await visit(page, 'kwic?pattern=温泉')).locator('dd').first().textContent()).toBe('17');
    await page.reload();
  }
});

test('full storage is said, and loses nothing', async () => {
  const page = await newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize: 1e6 });
  await press(page, 'Try the sample').click();
  await settled(page, 'overview');
  await page.getByRole('link', { name: 'Open', exact: true }).click();
  await choose(page, file('more.txt', '猫が好きだ。\n'.repeat(400_000)));
  expect(await page.getByRole('alert').textContent()).toContain('storage is full');
  await page.reload();
  expect(await (await visit(page, 'kwic?pattern=温泉')).locator('dd').first().textContent()).toBe('17');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await press(page, 'Word lists').click();
  await page.getByLabel('Stop words').fill('温泉');
  await page.getByText('storage is full').waitFor();
  await poll(() => page.locator('main').textContent()).toContain('Nothing was found');
});

test('a folder of every kind, picked or dropped, gives what the command does', async () => {
  const page = await newPage();
  for (const name of [
    'page.html',
    'subtitles.srt',
    'line-chat.txt',
    'notes.md',
    'merged.xlsx',
    'pandas.json',
    'forms.csv',
  ])
    file(`papers/${name}`, readFileSync(example(name)));
  file('papers/inner/words.zip', zipOf({ 'a.docx': zipOf({ 'word/document.xml': '<w:p><w:t>kettle</w:t></w:p>' }) }));
  file('papers/a.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  file('papers/.hidden.txt', 'secret');
  const printer = await page.context().newPage();
  await printer.setContent('<p lang="ja">長崎の市民</p>');
  file('papers/printed.pdf', await printer.pdf());
  await printer.close();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file('papers')], dragOperationsMask: 1 };
  const drop = async () => {
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  };
  for (const give of [() => page.getByLabel('Choose a folder').setInputFiles(file('papers')), drop]) {
    await give();
    expect(await (await settled(page, 'overview')).textContent()).toContain('Left out: papers/a.doc');
    const result = await visit(page, 'freq');
    const csv = await csvOf(page, result);
    expect(csv).toBe(await commandOutput(result));
    expect(['kettle', '長崎', 'ferry', 'secret'].map((word) => csv.includes(word))).toEqual([true, true, true, false]);
    await page.getByRole('link', { name: 'Open', exact: true }).click();
    await press(page, 'Close and forget').click();
    await press(page, 'Close and forget').waitFor({ state: 'detached' });
  }
});

test('the header and what was removed can be said otherwise', async () => {
  const page = await newPage();
  await choose(page, file('said.csv', 'id,text\n1,tea &amp; cake\n'));
  await page.getByLabel('Header rows').selectOption('0');
  await page.getByRole('cell', { name: 'text' }).waitFor();
  await press(page, 'Open this table').click();
  await page.getByLabel('Keep everything').click();
  await page.getByText('HTML entities').waitFor({ state: 'detached' });
  const result = await visit(page, 'freq');
  expect(await csvOf(page, result)).toBe(await commandOutput(result));
  expect((await result.locator('td.column-word').allTextContents()).sort()).toEqual(['amp', 'cake', 'tea', 'text']);
});

test('a dictionary that the server is given splits the text', async () => {
  const dictionary = file('own.bin', gunzipSync(readFileSync(join(ROOT, 'test/released/dictionary.bin.gz'))));
  const { url, stop } = await startServer([sample, '--dictionary', dictionary]);
  onTestFinished(stop);
  const page = await newPage(url);
  await settled(page, 'overview');
  const result = await visit(page, 'tokenize');
  expect(await result.locator('code').textContent()).toContain('--dictionary');
  expect(await csvOf(page, result)).toBe(await commandOutput(result));
});
