import { expect, test } from 'vitest';
import { kotolab, kotolabJson, SAMPLE } from '../../test/helpers.ts';
import { documentText, formatResult, readCorpus, tokens } from '../node/index.ts';

test('each token is where its row says, in the library and in the streams of the command', async () => {
  const corpus = await readCorpus(SAMPLE);
  const result = tokens(corpus);
  const texts = new Map(corpus.documents.map(({ name }, index) => [name, documentText(corpus, index)]));
  expect(
    result.rows.filter(({ document, start, end, surface }) => texts.get(document).slice(start, end) !== surface),
  ).toEqual([]);
  expect(kotolabJson(['tokenize', SAMPLE]).rows).toEqual(result.rows);
  expect(kotolab(['tokenize', SAMPLE]).stdout).toBe(formatResult(result, 'tsv'));
});
