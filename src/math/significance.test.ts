import { expect, test } from 'vitest';
import { adjustedForMany, chiSquareTail, compareShares, shareInterval } from './significance.ts';

test('the tail of χ² with two degrees of freedom is e to the minus half of it', () => {
  for (const chi2 of [0.1, 3, 4.5, 50, 900]) expect(chiSquareTail(chi2, 2) / Math.exp(-chi2 / 2)).toBeCloseTo(1, 10);
  expect(chiSquareTail(3.841458820694124, 1)).toBeCloseTo(0.05, 10);
});

test("30 of 50 against 10 of 50, with Yates's correction", () => {
  // Each group expects 20, with a variance of 12.
  const { chi2, residuals } = compareShares([30, 10], [50, 50]);
  expect(chi2).toBeCloseTo((2 * 9.5 ** 2) / 12);
  expect(residuals).toEqual([expect.closeTo(10 / Math.sqrt(6)), expect.closeTo(-10 / Math.sqrt(6))]);
});

test('what no group or every group has differs nowhere', () => {
  for (const counts of [
    [0, 0, 0],
    [5, 6, 7],
  ])
    expect(compareShares(counts, [5, 6, 7])).toMatchObject({ chi2: 0, p: 1, residuals: [0, 0, 0] });
});

test('none of 10 has an interval that ends at z² / (10 + z²)', () =>
  expect(shareInterval(0, 10)).toEqual([0, expect.closeTo(3.8415 / 13.8415, 4)]));

test('adjusted ps keep their order', () =>
  expect(adjustedForMany([0.04, 0.01, 0.03, 0.5])).toEqual(
    [0.16 / 3, 0.04, 0.16 / 3, 0.5].map((p) => expect.closeTo(p, 10)),
  ));
