import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, scratch } from '../helpers.ts';
import { launchChromium } from './chromium.ts';

const file = scratch();

test("the example's text box suggests, learns and remembers", async () => {
  const site = {
    root: join(ROOT, 'examples/text-box'),
    logLevel: 'error',
    build: { outDir: file('site') },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(site);
  const [server, browser] = await Promise.all([preview(site), launchChromium()]);
  onTestFinished(() => browser.close().finally(() => server.close()));
  const page = await browser.newPage();
  for (const typed of ['my axolotl\n', 'my axol']) {
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByRole('button').first().waitFor();
    await page.locator('textarea').pressSequentially(typed);
  }
  await page.getByRole('button', { name: 'axolotl' }).click();
  expect(await page.locator('textarea').inputValue()).toBe('my axolotl ');
});
