import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLE } from '../../test/helpers.ts';
import { readCorpus } from '../node/corpus.ts';
import { textOf } from './batch.ts';
import { joinBatches } from './corpus.ts';
import { ListedWords } from './joining.ts';
import { layerOf } from './layers.ts';
import { findMatches } from './matcher.ts';
import { selectDocuments } from './select.ts';
import { openCorpus, packCorpus } from './store.ts';

const plain = await readCorpus(SAMPLE);
const initials = {
  layerName: 'initials',
  annotate: ({ tokens, types }) => ({
    columns: { unit: Uint16Array.from(tokens, (type) => types[type].surface.charCodeAt(0)) },
  }),
};
const compounds = {
  layerName: 'compounds',
  annotate(batch) {
    const { starts, ends } = findMatches(batch, '[名詞]{2,}');
    const lengths = Int32Array.from(starts, (start, span) => textOf(batch, start, ends[span]).length);
    return { spans: { starts: Uint32Array.from(starts), ends: Uint32Array.from(ends) }, columns: { lengths } };
  },
};
const layersOf = (batch) => ({ initials: initials.annotate(batch), compounds: compounds.annotate(batch) });
const layered = { ...plain, layers: layersOf(plain) };

test('layers follow their tokens through selecting, joining and saving', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.subarray([...'12345'], { minLength: 1 }), { minLength: 1, maxLength: 3 }),
      async (parts) => {
        async function* batches() {
          for (const rating of parts) yield selectDocuments(layered, { rating });
        }
        const corpus = openCorpus(packCorpus(await joinBatches(batches())));
        expect(corpus.layers).toEqual(layersOf(corpus));
      },
    ),
    { numRuns: 10 },
  ));

test('and through the joining of listed words, which crosses no span', () => {
  const joined = new ListedWords(['貸切風呂', 'でした', '風呂が']).join(layered);
  const spansOf = (batch) =>
    Array.from(batch.layers.compounds.spans.starts, (start, span) =>
      textOf(batch, start, batch.layers.compounds.spans.ends[span]),
    );
  expect(joined.tokens.length).toBeLessThan(plain.tokens.length);
  expect([joined.layers.initials, spansOf(joined)]).toEqual([initials.annotate(joined), spansOf(layered)]);
});

test('an annotator runs once, and not for a batch that has its layer', () => {
  let runs = 0;
  const counted = { ...initials, annotate: (batch) => ++runs && initials.annotate(batch) };
  for (const batch of [layered, plain, plain]) expect(layerOf(batch, counted)).toEqual(layered.layers.initials);
  expect(runs).toBe(1);
});
