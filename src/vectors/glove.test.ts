import { expect, test } from 'vitest';
import { cosines, readVectors } from '../api/vectors.ts';

test("GloVe's files are read, though they have no first line and some words have spaces", async () => {
  const model = await readVectors(new TextEncoder().encode('tea 3 4 0\n. . . 0 0 1\ncoffee 4 3 0\n'));
  expect(model.words).toEqual(['tea', '. . .', 'coffee']);
  expect(cosines(model, ['tea', 'coffee']).rows[0].score).toBeCloseTo(24 / 25);
});
