import { choice, type Options } from '../base/options.ts';
import type { Batch } from '../corpus/batch.ts';
import { PairCounter } from '../corpus/counters.ts';
import { withNegation } from '../corpus/negation.ts';
import type { TupleCounts } from '../corpus/tuples.ts';
import { Vocabulary, type WordChoice } from '../corpus/vocabulary.ts';
import type { CountsAbout } from '../formats/counts.ts';
import { TypedNgramCounter } from '../predict/typed-ngrams.ts';
import { cooccur } from './cooccur.ts';
import { freq } from './freq.ts';
import { say } from './messages.ts';
import { NGRAM_OPTIONS, ngramCounter } from './ngrams.ts';

// The counters in a form that any number of machines can add up. A word goes by its key, which is the same on all of
// them; which spelling it is shown in can be settled only when all the counts are in.

export const COUNTING_OPTIONS: Record<CountsAbout['kind'], Options> = {
  freq: freq.declaration.options,
  ngrams: {
    ...NGRAM_OPTIONS,
    unit: choice(say('countedUnitHelp'), ['word', 'lemma', 'surface', 'char', 'typed']),
  },
  cooccur: cooccur.declaration.options,
};

export type CountingOptions = Omit<WordChoice, 'unit'> & { unit: string; n: number; window: number; minCount?: number };

export interface Counting {
  add(batch: Batch): void;
  size(): number;
  keysAt(index: number): string[];
  /** The count, and for pairs their weight. */
  numbersAt(index: number): [number, number];
  spellings(): Iterable<[key: string, spelling: string, count: number]>;
}

/** How many keys a row has. */
export const widthOf = (kind: CountsAbout['kind'], { unit, n }: CountingOptions): number =>
  kind === 'cooccur' ? 2 : kind === 'freq' || unit === 'char' ? 1 : n;

function* spellingsOf(vocabulary: Vocabulary): ReturnType<Counting['spellings']> {
  for (let id = 0; id < vocabulary.size; id++)
    for (const [spelling, count] of vocabulary.spellingsOf(id)) yield [vocabulary.keyAt(id), spelling, count];
}

const tupleCounting = (
  counter: { add(batch: Batch): void },
  tuples: TupleCounts,
  keyOf: (id: number) => string,
  spellings: Counting['spellings'],
): Counting => ({
  add: (batch) => counter.add(batch),
  size: () => tuples.size,
  keysAt: (index) => Array.from(tuples.tupleAt(index), keyOf),
  numbersAt: (index) => [tuples.countAt(index), 0],
  spellings,
});

export function startCounting(kind: CountsAbout['kind'], options: CountingOptions): Counting {
  if (kind === 'freq') {
    const vocabulary = new Vocabulary(options as WordChoice, 'content words');
    return {
      add: (batch) => vocabulary.project(batch),
      size: () => vocabulary.size,
      keysAt: (id) => [vocabulary.keyAt(id)],
      numbersAt: (id) => [vocabulary.tokenCounts()[id], 0],
      spellings: () => spellingsOf(vocabulary),
    };
  }
  if (kind === 'cooccur') {
    const vocabulary = new Vocabulary(options as WordChoice, 'words');
    const counter = new PairCounter(vocabulary, options.window);
    return {
      add: (batch) => counter.add(options.negation === 'apart' ? withNegation(batch) : batch),
      size: () => counter.pairs.size,
      keysAt: (index) => counter.pairAt(index).map((id) => vocabulary.keyAt(id)),
      numbersAt: (index) => [counter.pairs.countAt(index), counter.weights[index]],
      spellings: () => spellingsOf(vocabulary),
    };
  }
  if (options.unit === 'typed') {
    const counter = new TypedNgramCounter(options.n);
    const votes: Counting['spellings'] = () =>
      Array.from(counter.votes, ([both, count]) => [...(both.split('\t') as [string, string]), count]);
    return tupleCounting(counter, counter.grams, (id) => counter.ids.values[id], votes);
  }
  const counter = ngramCounter(options);
  const counting = tupleCounting(
    counter,
    counter.grams,
    (id) => counter.vocabulary.keyAt(id),
    () => spellingsOf(counter.vocabulary),
  );
  return options.unit === 'char' ? { ...counting, keysAt: (index) => [counter.textAt(index)] } : counting;
}
