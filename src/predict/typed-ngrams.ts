import { Interner } from '../base/arrays.ts';
import type { Batch } from '../corpus/batch.ts';
import { TupleCounts } from '../corpus/tuples.ts';
import { END_ID } from './model.ts';
import { toSequence } from './sequence.ts';
import { makeWord, type Word } from './words.ts';

/** In a count file, a word's reading follows it after a bar. */
const writtenForm = ({ text, id, keys }: Word): string => (keys === makeWord(id).keys ? text : `${text}|${keys}`);
export const wordOfWritten = (written: string): Word =>
  makeWord(...((/^(.+)\|([^|]+)$/.exec(written)?.slice(1) ?? [written]) as [string, string?]));

/** Counts the predictor's own n-grams: one from every place in a paragraph, filled up with its end. */
export class TypedNgramCounter {
  readonly grams: TupleCounts;
  readonly ids = new Interner();
  /** By a word's id and a spelling, with a tab between. */
  readonly votes = new Map<string, number>();

  constructor(n: number) {
    this.grams = new TupleCounts(n);
  }

  add(batch: Batch): void {
    const { vocabulary, ids } = toSequence(batch, 1, Infinity, (word, votes) => {
      const key = `${word.id}\t${writtenForm(word)}`;
      this.votes.set(key, (this.votes.get(key) ?? 0) + Math.floor(votes));
    });
    const own = vocabulary.map(({ id }) => this.ids.idOf(id));
    const gram = new Int32Array(this.grams.width);
    for (let start = 0; start < ids.length; start++) {
      if (ids[start] === END_ID) continue;
      for (let place = 0, at = start; place < gram.length; place++) {
        gram[place] = own[ids[at]];
        if (ids[at] !== END_ID) at++;
      }
      this.grams.add(gram, 0, 1);
    }
  }
}
