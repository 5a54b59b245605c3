import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, SAMPLE, scratch } from '../helpers.ts';

const file = scratch();
const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const subpaths = Object.keys(exports)
  .filter((path) => /^\.[/\w]*$/.test(path))
  .map((path) => `kotolab${path.slice(1)}`);

test('the tarball installs in an empty folder, runs, and has types for every subpath', () => {
  const tarball = file(
    run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', file('')], '', { cwd: ROOT })
      .stdout.trim()
      .split('\n')
      .at(-1),
  );
  expect(statSync(tarball).size).toBeLessThan(24e6);
  file('user/package.json', '{ "type": "module" }');
  const inProject = (program, ...args) => run(program, args, '', { cwd: file('user') });
  expect(inProject('npm', 'install', tarball).status).toBe(0);
  expect(inProject('npx', 'kotolab', 'analyze', SAMPLE).stdout).toContain('300 documents');

  const imports = subpaths
    .map((path, index) => `import * as m${index} from '${path}'; console.log(Object.keys(m${index}).length > 0);`)
    .join('\n');
  expect(inProject(process.execPath, file('user/use.js', imports)).stdout).toBe('true\n'.repeat(subpaths.length));
  file(
    'user/use.ts',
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
