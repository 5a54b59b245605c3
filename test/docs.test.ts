import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runPage } from './docs.ts';
import { ROOT, scratch } from './helpers.ts';

const file = scratch();
const pages = [
  'README.md',
  'README.ja.md',
  'examples/README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

// The page on scale needs Spark, and runs with its tests.
test.each(pages.filter((page) => page !== 'docs/scale.md'))(
  '%s runs as written, and prints what it did',
  async (page) => {
    const { failures, output } = runPage(page, file(page));
    expect(failures).toEqual([]);
    if (output.trim())
      await expect(output).toMatchFileSnapshot(
        `manual/${basename(page, '.md')}${page.startsWith('examples') ? '.examples' : ''}.txt`,
      );
  },
);

test('every link leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!http|#)([^)#]+)/g)]
      .map(([, link]) => join(dirname(page), link))
      .filter((path) => !existsSync(join(ROOT, path))),
  );
  expect(broken).toEqual([]);
});
