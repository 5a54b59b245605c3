import { Interner, withRoom } from '../base/arrays.ts';
import { graphemes } from '../tokenize/characters.ts';
import { type Batch, forEachDocument } from './batch.ts';
import type { Matches } from './matcher.ts';
import { TupleCounts } from './tuples.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Every distance up to `MAX_PAIR_WINDOW` divides this. */
export const WHOLE_WEIGHT = 720720;
export const MAX_PAIR_WINDOW = 16;
const pair = new Int32Array(2);

// Each counter takes batch after batch, so one piece of code counts a corpus, a stream, or a Spark mapper's share.

/** Counts each word's tokens and documents. */
export class WordCounter {
  readonly vocabulary: Vocabulary;
  documentCounts = new Uint32Array(1024);
  negatedCounts = new Uint32Array(1024);
  private lastDocuments = new Uint32Array(1024);
  private document = 0;

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  add(batch: Batch): void {
    const wordIds = this.vocabulary.project(batch);
    this.documentCounts = withRoom(this.documentCounts, this.vocabulary.size + 1);
    this.lastDocuments = withRoom(this.lastDocuments, this.vocabulary.size + 1);
    this.negatedCounts = withRoom(this.negatedCounts, this.vocabulary.size);
    // Negated types come last.
    for (let type = wordIds.length - 1; batch.types[type]?.negated; type--)
      if (wordIds[type] >= 0) this.negatedCounts[wordIds[type]] += batch.typeCounts[type];
    // Tokens that are left out count under a spare id, which saves a branch that cannot be predicted.
    const spare = this.vocabulary.size;
    const ids = wordIds.map((id) => (id < 0 ? spare : id));
    forEachDocument(batch, (index, from, to) => {
      if (index >= 0) this.document++;
      // If the whole batch is of one document, its types say which words that has.
      if (to - from === batch.tokens.length)
        this.addDocument(
          new Uint32Array(ids.length).map((_, type) => type),
          ids,
          0,
          ids.length,
        );
      else this.addDocument(batch.tokens, ids, from, to);
    });
    this.documentCounts[spare] = 0;
    this.lastDocuments[spare] = 0;
  }

  private addDocument(tokens: Uint32Array, ids: Int32Array, from: number, to: number): void {
    const { documentCounts, lastDocuments, document } = this;
    for (let token = from; token < to; token++) {
      const id = ids[tokens[token]];
      if (lastDocuments[id] === document) continue;
      lastDocuments[id] = document;
      documentCounts[id]++;
    }
  }
}

/** Counts runs of n words, or of n characters, within sentences. A token that is left out breaks the run. */
export class NgramCounter {
  readonly grams: TupleCounts;
  readonly vocabulary: Vocabulary;
  private readonly characters: Interner | undefined;
  private run = new Int32Array(1024);
  /** The token of each item of the run. */
  private owners = new Int32Array(1024);

  constructor(vocabulary: Vocabulary, n: number, ofCharacters: boolean) {
    this.vocabulary = vocabulary;
    this.grams = new TupleCounts(n);
    this.characters = ofCharacters ? new Interner() : undefined;
  }

  /** `shorter` count the runs of other lengths too. */
  add(batch: Batch, shorter: TupleCounts[] = []): void {
    this.forEachRun(batch, (length) => {
      this.grams.addWindows(this.run, length);
      for (const counts of shorter) counts.addWindows(this.run, length);
    });
  }

  /** Counts as `add` does, and visits each use with its n-gram's number and its first token. */
  addEach(batch: Batch, visit: (index: number, token: number) => void): void {
    this.forEachRun(batch, (length) => {
      for (let at = 0; at + this.grams.width <= length; at++) visit(this.grams.add(this.run, at, 1), this.owners[at]);
    });
  }

  /** The tokens that hold each use of an n-gram. */
  placesOf(batch: Batch, text: string): Matches {
    const { width } = this.grams;
    const places: Matches = { starts: [], ends: [] };
    const mayStart: boolean[] = [];
    this.forEachRun(batch, (length) => {
      for (let at = 0; at + width <= length; at++) {
        mayStart[this.run[at]] ??= text.startsWith(this.textOf(this.run.subarray(at, at + 1)));
        if (!mayStart[this.run[at]] || this.textOf(this.run.subarray(at, at + width)) !== text) continue;
        places.starts.push(this.owners[at]);
        places.ends.push(this.owners[at + width - 1] + 1);
      }
    });
    return places;
  }

  private forEachRun(batch: Batch, visit: (length: number) => void): void {
    const { characters, vocabulary } = this;
    const { tokens, spaces, sentenceStarts } = batch;
    const wordIds = vocabulary.project(batch);
    const spellings =
      characters &&
      Array.from(wordIds, (id) =>
        id < 0 ? [] : graphemes(vocabulary.wordAt(id)).map((character) => characters.idOf(character)),
      );
    const space = characters?.idOf(' ') ?? 0;
    for (let sentence = 0; sentence + 1 < sentenceStarts.length; sentence++) {
      let length = 0;
      for (let token = sentenceStarts[sentence]; token < sentenceStarts[sentence + 1]; token++) {
        const type = tokens[token];
        const room = length + 1 + (spellings ? spellings[type].length : 0);
        if (room > this.run.length) [this.run, this.owners] = [withRoom(this.run, room), withRoom(this.owners, room)];
        this.owners[length] = token;
        if (wordIds[type] < 0) {
          visit(length);
          length = 0;
        } else if (spellings) {
          if (length > 0 && spaces[token] !== 0) this.run[length++] = space;
          for (const character of spellings[type]) {
            this.owners[length] = token;
            this.run[length++] = character;
          }
        } else this.run[length++] = wordIds[type];
      }
      visit(length);
    }
  }

  textAt(index: number): string {
    return this.textOf(this.grams.tupleAt(index));
  }

  private textOf(ids: Int32Array): string {
    const { characters, vocabulary } = this;
    let text = '';
    for (let place = 0; place < ids.length; place++)
      text += characters ? characters.values[ids[place]] : (place > 0 ? ' ' : '') + vocabulary.wordAt(ids[place]);
    return text;
  }
}

/** Counts the pairs of words within a window in a paragraph. A token that is left out keeps its place. */
export class PairCounter {
  readonly vocabulary: Vocabulary;
  readonly pairs = new TupleCounts(2);
  /** Sums of 1 / distance, in units of 1 / `WHOLE_WEIGHT`, which keeps them exact in whatever order they are added. */
  weights = new Float64Array(1024);
  private readonly window: number;

  constructor(vocabulary: Vocabulary, window: number) {
    this.vocabulary = vocabulary;
    this.window = window;
  }

  add(batch: Batch): void {
    const wordIds = this.vocabulary.project(batch);
    const ids = new Int32Array(batch.tokens).map((type) => wordIds[type]);
    const starts = batch.paragraphStarts;
    for (let paragraph = 0; paragraph + 1 < starts.length; paragraph++)
      this.addParagraph(ids, starts[paragraph], starts[paragraph + 1]);
  }

  private addParagraph(ids: Int32Array, from: number, to: number): void {
    for (let token = from; token < to; token++) {
      for (let other = ids[token] < 0 ? from : Math.min(to - 1, token + this.window); other > token; other--) {
        if (ids[other] < 0) continue;
        pair[0] = Math.min(ids[token], ids[other]);
        pair[1] = Math.max(ids[token], ids[other]);
        const index = this.pairs.add(pair, 0, 1);
        if (index === this.weights.length) this.weights = withRoom(this.weights, index + 1);
        this.weights[index] += WHOLE_WEIGHT / (other - token);
      }
    }
  }

  /** A pair's word ids, in the order of their keys. */
  pairAt(index: number): number[] {
    const [a, b] = [this.pairs.itemAt(index, 0), this.pairs.itemAt(index, 1)];
    return this.vocabulary.keyAt(a) <= this.vocabulary.keyAt(b) ? [a, b] : [b, a];
  }
}
