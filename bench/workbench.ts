// npm run bench:workbench -- DATA_FOLDER: times the workbench in Chromium, each run in a fresh profile.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { launchChromium } from '../test/browser/chromium.ts';
import { settled, startServer } from '../test/browser/workbench.ts';
import { Inputs } from './inputs.ts';
import { median } from './measure.ts';

const RUNS = 3;
/** How long the overview is looked at before the first click. */
const READING_TIME = 2000;
const VIEWS = ['freq', 'zipf', 'coverage', 'ngrams', 'phrases', 'kwic', 'collocates', 'network', 'sketch'];
const figures = new Map<string, number[]>();
const record = (name: string, value: number): void => void figures.set(name, [...(figures.get(name) ?? []), value]);

async function timed(name: string, work: () => Promise<unknown>): Promise<void> {
  const started = performance.now();
  await work();
  record(name, performance.now() - started);
}

/** From the click to the frame that shows the answer, on the page's own clock. */
const click = (page: Page, view: string): Promise<number> =>
  page.evaluate(`(async () => {
    const started = performance.now();
    location.hash = '#/${view}';
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('[data-result="${view.split('?')[0]}"][aria-busy="false"]'));
    return performance.now() - started;
  })()`);

/** The longest frame while the table is scrolled by ten rows a frame. */
const scroll = (page: Page): Promise<number> =>
  page.evaluate(`(async () => {
    let [longest, last] = [0, await new Promise(requestAnimationFrame)];
    for (let frame = 0; frame < 200; frame++) {
      document.querySelector('.scroller').scrollBy(0, 320);
      const now = await new Promise(requestAnimationFrame);
      [longest, last] = [Math.max(longest, now - last), now];
    }
    return longest;
  })()`);

const scratch = mkdtempSync(join(tmpdir(), 'kotolab-bench-'));
const inputs = new Inputs({ data: resolve(process.env.INIT_CWD ?? '.', process.argv[2]), scratch });
const [browser, server] = await Promise.all([launchChromium(), startServer()]);
try {
  for (let run = 0; run < RUNS; run++) {
    for (const [name, path] of Object.entries({ novel: inputs.given('ja/neko.txt'), '52 MB': inputs.japanese() })) {
      const page: Page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await timed('Usable', () => page.goto(server.url).then(() => page.locator('.drop').waitFor()));
      await page.evaluate(
        'window.longest = 0; new PerformanceObserver((tasks) => { for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration); }).observe({ type: "longtask" })',
      );
      await timed(`${name}: to the overview`, () =>
        page.setInputFiles('input[type=file][multiple]', path).then(() => settled(page, 'overview')),
      );
      await page.waitForTimeout(READING_TIME);
      for (const view of [...VIEWS, 'kwic?pattern=猫', 'ngrams?n=3'])
        record(`${name}: ${view}, first time`, await click(page, view));
      record(
        `${name}: the slowest view, again`,
        Math.max(await click(page, 'ngrams'), await click(page, 'overview'), await click(page, 'network')),
      );
      await click(page, 'kwic?pattern=の');
      record(`${name}: longest frame while scrolling`, await scroll(page));
      record(`${name}: longest task over 50 ms`, await page.evaluate('longest'));
      await page.close();
    }
  }
  for (const [name, values] of figures) console.log(`| ${name} | ${Math.round(median(values))} ms |`);
} finally {
  server.stop();
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
