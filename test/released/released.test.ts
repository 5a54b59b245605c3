import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kotolab, ROOT, scratch } from '../helpers.ts';

const file = scratch();
const folder = `${ROOT}/test/released`;
const PLACES = { SAMPLE: `${ROOT}/assets/sample-reviews.csv`, SCRATCH: file('model') };

test.each(JSON.parse(readFileSync(`${folder}/answers.json`, 'utf8')))('$command', ({ command, input = '', output }) => {
  const args = command.split(' ').map((word) => PLACES[word] ?? word);
  const { stdout, stderr, status } = kotolab(args, input, { cwd: folder });
  expect(status, stderr).toBe(0);
  const expected = output.map((line) => line.split('\t'));
  // A later version may add columns at the end.
  const cells = stdout
    .split('\n')
    .slice(0, -1)
    .map((line, row) => line.split('\t').slice(0, expected[row]?.length));
  const isFraction = (cell) => /^-?\d+\.\d+/.test(cell);
  expect(cells.map((row) => row.map((cell) => (isFraction(cell) ? Number(cell) : cell)))).toEqual(
    expected.map((row) => row.map((cell) => (isFraction(cell) ? expect.closeTo(Number(cell), 2) : cell))),
  );
});
