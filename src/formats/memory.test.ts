import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kotolab, scratch } from '../../test/helpers.ts';

const file = scratch();
const lines = (count, lineOf) => Array.from({ length: count }, (_, index) => lineOf(index)).join('\n');
const withSmallHeap = (...args) => kotolab(args, '', { env: { NODE_OPTIONS: '--max-old-space-size=200' } });
const REFUSED = { status: 1, stderr: expect.stringMatching(/^kotolab: .*max-old-space-size=\d+\.\n$/) };

test('a vocabulary that outgrows the heap is refused, on any number of threads', () => {
  const words = file(
    'words.txt',
    lines(2_000_000, (index) => `w${index.toString(36)}x`),
  );
  for (const threads of ['1', '2']) expect(withSmallHeap('freq', words, '--threads', threads)).toMatchObject(REFUSED);
});

test('so is a table with too many rows', () =>
  expect(
    withSmallHeap(
      'freq',
      file(
        'rows.csv',
        lines(1_000_000, () => 'a,cat'),
      ),
    ),
  ).toMatchObject(REFUSED));

test('a text too large to hold is refused unread, with the commands that stream', () => {
  truncateSync(file('huge.txt', ''), 3e9);
  expect(kotolab(['network', file('huge.txt')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('which stream'),
  });
});
