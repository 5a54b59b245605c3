import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { newPage, poll, visit } from './pages.ts';

test("a released version's storage opens whole", async () => {
  const { figures, ...storage } = JSON.parse(gunzipSync(readFileSync('test/released/browser.json.gz')).toString());
  const page = await newPage();
  await page.getByRole('heading', { name: 'Drop files here' }).waitFor();
  await page.evaluate(async (json) => {
    const { database, local, session } = JSON.parse(json, (_, value) =>
      value?.blob ? new Blob([new Uint8Array(value.blob)]) : value?.uint8 ? new Uint8Array(value.uint8) : value,
    );
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    const opening = indexedDB.open('keyval-store');
    // The page may not have made its store yet.
    opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('keyval', 'readwrite');
    for (const [key, value] of Object.entries(database)) transaction.objectStore('keyval').put(value, key);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, JSON.stringify(storage));
  await page.reload();
  for (const [address, figure] of Object.entries(figures))
    expect(await (await visit(page, address)).locator('dd').first().textContent(), address).toBe(figure);
  expect(await (await visit(page, 'freq')).locator('td.column-word').allTextContents()).not.toContain('部屋');
  expect(await (await visit(page, 'write', 'lessons')).locator('td').allTextContents()).toEqual([
    'we sail to Zanzibarland',
  ]);
  expect(await page.getByLabel('Model').inputValue()).toBe('corpus');
  await page.getByLabel('Write here').fill('ろてん');
  await poll(() => page.locator('.suggestions span').allTextContents()).toContain('露天風呂');
});
