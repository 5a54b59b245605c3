import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';
import { CLI, run, SAMPLE, scratch } from '../helpers.ts';
import { launchChromium } from './chromium.ts';
import { settled, startServer } from './workbench.ts';

export const file = scratch();
export const sample = file('sample.csv', readFileSync(SAMPLE));
const [browser, server] = await Promise.all([launchChromium(), startServer()]);
afterAll(async () => {
  server.stop();
  await browser.close();
});

/** A page of its own, which may throw nothing and ask for nothing but its own files. */
export async function newPage(url = server.url, options = {}) {
  const page = await (await browser.newContext({ locale: 'en', ...options })).newPage();
  page.setDefaultTimeout(20_000);
  const [problems, requests] = [[], []];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  onTestFinished(async () => {
    await page.context().close();
    expect([...problems, ...requests.filter((request) => !request.startsWith(`GET ${url.split('?')[0]}`))]).toEqual([]);
  });
  await page.goto(url);
  return Object.assign(page, { requests });
}

export async function withSample(...parameters) {
  const page = await newPage(...parameters);
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await settled(page, 'overview');
  return page;
}

export async function visit(page, address, name = address.split('?')[0]) {
  await page.evaluate((hash) => location.assign(hash), `#/${address}`);
  return settled(page, name);
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Chromium's logarithms differ from Node's in the last digit. */
const rounded = (csv) => csv.replace(/-?\d+\.\d+(?:e-\d+)?/g, (number) => (Number(number) + 1e-9).toFixed(4));
export const csvOf = async (page, result) =>
  rounded(await downloaded(page, result.getByRole('button', { name: 'CSV' })));
export const poll = (read) => expect.poll(read, { timeout: 15_000 });

/** Runs the commands that a view shows, in a shell. */
export async function commandOutput(result) {
  const lines = await result.locator('code').textContent();
  const script = `kotolab() { "${process.execPath}" "${CLI}" "$@"; }\n${lines} --format csv`;
  return rounded(run('sh', ['-ec', script], '', { cwd: dirname(sample) }).stdout);
}
