import { expect, test } from 'vitest';
import { letters, result } from './vowels.ts';

test('every letter comes within 0.05 of its target, quickly', () => {
  for (const row of letters) expect(Math.abs(result.predict(row)[1] - row.vowel)).toBeLessThan(0.05);
  expect(result.summary.epochs).toBeLessThan(1000);
});

test('the vowels alone have weights of their sign, and the report calls it a lookup table', () => {
  const weights = result.rows.slice(1);
  const vowels = weights.filter(({ weight }) => weight * weights[0].weight > 0);
  expect(vowels.map(({ term }) => term.at(-1)).join('')).toBe('aeiou');
  expect(result.summary.notes.join()).toContain('lookup table');
});
