import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText } from '../../test/helpers.ts';
import { loadTokenizer } from '../formats/load.ts';
import { withThreads } from '../node/threads.ts';
import { buildCorpus, documentText } from './corpus.ts';
import { NgramCounter, WordCounter } from './counters.ts';
import { findMatches } from './matcher.ts';
import { selectDocuments } from './select.ts';
import { openCorpus, packCorpus } from './store.ts';
import { Vocabulary } from './vocabulary.ts';

const tokenizer = await loadTokenizer();

test('a corpus keeps any text, through saving and selecting', () =>
  fc.assert(
    fc.asyncProperty(fc.array(awkwardText, { minLength: 1 }), async (texts) => {
      const built = await buildCorpus(
        texts.map((text, index) => ({ text, metadata: { side: index % 2 } })),
        tokenizer,
      );
      const corpus = openCorpus(packCorpus(built));
      expect(corpus).toEqual({ ...built, spellings: undefined });
      expect(texts.map((_, index) => documentText(corpus, index))).toEqual(texts.map((text) => text.trimEnd()));
      const even = selectDocuments(corpus, { Side: '0' });
      expect(even.documents.map((_, index) => documentText(even, index))).toEqual(
        texts.filter((_, index) => index % 2 === 0).map((text) => text.trimEnd()),
      );
    }),
  ));

test('the result does not depend on threads or on where batches are cut', async () => {
  const text = Array.from({ length: 60000 }, (_, line) => `\u3000${line}番の犬が走った。The dog ran.\r\n`).join('');
  const [alone, shared] = [
    await buildCorpus([text, '猫'], tokenizer),
    await buildCorpus([text, '猫'], tokenizer, withThreads(3)),
  ];
  expect(Buffer.compare(packCorpus(alone), packCorpus(shared))).toBe(0);
  expect(documentText(shared, 0) === text.trimEnd()).toBe(true);
  expect(shared.sentenceStarts.length - 1).toBe(120001);
  expect([...shared.typeCounts.subarray(0, 1), shared.typeCounts.at(-1)]).toEqual([60000, 1]);
});

test('counters take batch after batch', async () => {
  const [first, second] = await Promise.all(
    [['red cat ran', 'red cat'], ['blue cat ran']].map((texts) => buildCorpus(texts, tokenizer)),
  );
  const counted = (make) => {
    const counter = make();
    counter.add(second);
    counter.add(first);
    return counter;
  };
  const words = counted(() => new WordCounter(new Vocabulary({}, 'words')));
  expect(words.vocabulary.ranking().map((id) => `${words.vocabulary.wordAt(id)} ${words.documentCounts[id]}`)).toEqual([
    'cat 3',
    'red 2',
    'run 2',
    'blue 1',
  ]);
  const pairs = counted(() => new NgramCounter(new Vocabulary({}, 'words'), 2, false));
  expect(Array.from(pairs.grams.ranking(1), (index) => `${pairs.textAt(index)} ${pairs.grams.countAt(index)}`)).toEqual(
    ['cat run 2', 'red cat 2', 'blue cat 1'],
  );
});

test('patterns match as the longest match of a regular expression does', () => {
  const step = fc.tuple(
    fc.constantFrom('x', 'y', 'x|z', '*'),
    fc.constantFrom('', '', '?', '+', '{2}', '{1,3}', '{2,}'),
  );
  return fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 1, maxLength: 4 }),
      fc.string({ unit: fc.constantFrom('x', 'y', 'z'), minLength: 1, maxLength: 14, size: 'max' }),
      async (steps, letters) => {
        const whole = new RegExp(
          `^${steps.map(([test, repeat]) => `(?:${test.replace('*', '.')})${repeat}`).join('')}$`,
        );
        const expected = { starts: [], ends: [] };
        for (let start = 0; start < letters.length; start++) {
          let end = letters.length;
          while (end > start && !whole.test(letters.slice(start, end))) end--;
          if (end === start) continue;
          expected.starts.push(start);
          expected.ends.push(end);
          start = end - 1;
        }
        const corpus = await buildCorpus([[...letters].join(' ')], tokenizer);
        expect(findMatches(corpus, steps.map((parts) => parts.join('')).join(' '))).toEqual(expected);
      },
    ),
    { numRuns: 1000 },
  );
});
