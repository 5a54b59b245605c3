import { expect, test } from 'vitest';
import { characterNgrams, difference, intersection, jaccard, sequenceNgrams, union, wordNgrams } from './ngrams.ts';

test('n-grams of characters, words and any sequence', () => {
  expect(characterNgrams('a👨‍👩‍👧か\u3099', 2)).toEqual(['a👨‍👩‍👧', '👨‍👩‍👧か\u3099']);
  expect(wordNgrams('we  like tea', 2)).toEqual(['we like', 'like tea']);
  expect(sequenceNgrams([1, 2], 3)).toEqual([]);
  expect(() => sequenceNgrams([1], 0)).toThrow('whole number');
});

test('set operations', () => {
  const [a, b] = [characterNgrams('banana', 2), characterNgrams('band', 2)];
  expect([...union(a, b)]).toEqual(['ba', 'an', 'na', 'nd']);
  expect([...intersection(a, b)]).toEqual(['ba', 'an']);
  expect([...difference(a, b)]).toEqual(['na']);
  expect(jaccard(a, b)).toBe(0.5);
  expect(jaccard(sequenceNgrams([1, 2, 3], 2), sequenceNgrams([2, 3, 4], 2))).toBe(1 / 3);
});
