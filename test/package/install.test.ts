import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../browser/chromium.ts';
import { settled } from '../browser/workbench.ts';
import { ROOT, run, SAMPLE, scratch } from '../helpers.ts';

const file = scratch();
const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const subpaths = Object.keys(exports)
  .filter((path) => /^\.[/\w]*$/.test(path))
  .map((path) => `kotolab${path.slice(1)}`);

function packed() {
  const name = run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', file('')], '', { cwd: ROOT })
    .stdout.trim()
    .split('\n')
    .at(-1);
  expect(statSync(file(name)).size).toBeLessThan(30e6);
  return file(name);
}

test.each([
  ['tarball', packed],
  ['repository', () => `git+${pathToFileURL(ROOT)}`],
])('the %s installs in an empty folder, runs, serves, and has types for every subpath', async (user, sourceOf) => {
  file(`${user}/package.json`, '{ "type": "module" }');
  const inProject = (program, ...args) => run(program, args, '', { cwd: file(user) });
  expect(inProject('npm', 'install', sourceOf()).status).toBe(0);
  expect(inProject('npx', 'kotolab', 'analyze', SAMPLE).stdout).toContain('300 documents');
  const server = spawn(file(`${user}/node_modules/.bin/kotolab`), ['serve', '--port', '0', SAMPLE], {
    cwd: file(user),
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close().finally(() => server.kill()));
  const page = await browser.newPage();
  await page.goto(String((await once(server.stdout, 'data'))[0]));
  expect(await (await settled(page, 'overview')).locator('dd').first().textContent()).toBe('300');

  const imports = subpaths
    .map((path, index) => `import * as m${index} from '${path}'; console.log(Object.keys(m${index}).length > 0);`)
    .join('\n');
  expect(inProject(process.execPath, file(`${user}/use.js`, imports)).stdout).toBe('true\n'.repeat(subpaths.length));
  file(
    `${user}/use.ts`,
    `${imports}\nconst count: number = m0.freq(await m0.readCorpus('a')).rows[0].count;\n// @ts-expect-error\nm0.freq(await m0.readCorpus('a'), { unit: 'stem' });`,
  );
  expect(
    inProject(
      process.execPath,
      join(ROOT, 'node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      'use.ts',
    ).stdout,
  ).toBe('');
});
