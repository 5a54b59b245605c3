import { expect, test } from 'vitest';
import { ROOT, run } from './helpers.ts';

test.each('container header arpa word2vec binary lattice pattern wiki aozora format date'.split(' '))(
  'a spoiled %s gives a result or our own error',
  (target) => {
    const flags = ['--max-old-space-size=200', '--conditions=kotolab-source', '--import=tsx'];
    const { stdout, stderr, status } = run(process.execPath, [...flags, 'test/fuzz.ts', target], '', {
      cwd: ROOT,
      timeout: 50_000,
    });
    expect(status, stderr).toBe(0);
    const { results, refusals, crashes } = JSON.parse(stdout);
    expect([crashes, results + refusals]).toEqual([[], 1500]);
  },
);
