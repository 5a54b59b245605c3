import { withRoom } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { choice, integer, onlyWith, type ValuesOf, wordList } from '../base/options.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { foldWord, LIST_OPTIONS, WordLists } from '../corpus/word-lists.ts';
import type { SparseMatrix } from '../math/sparse.ts';
import { say } from './messages.ts';

const IN_WINDOW = { context: ['window'] };

export const COUNT_OPTIONS = {
  context: choice(say('contextHelp'), ['window', 'sentence', 'paragraph']),
  window: onlyWith(IN_WINDOW, integer(say('windowHelp'), 5, 1, 1000)),
  weights: onlyWith(IN_WINDOW, choice(say('weightsHelp'), ['tapered', 'flat'])),
  minCount: integer(say('minCountHelp'), 5, 1),
  dropTop: {
    ...integer(say('dropTopHelp'), 0, 0),
    default: undefined as number | undefined,
  },
  keep: wordList(say('keepHelp')),
  ...LIST_OPTIONS,
};
export type CountOptions = ValuesOf<typeof COUNT_OPTIONS>;

const MAX_ENTRIES = 300_000_000;

/** One row of counts. Its arrays are reused for the next. */
export interface Row {
  columns: Uint32Array;
  values: Float32Array;
  length: number;
}

export type CountedRows = Pick<Cooccurrence, 'words' | 'forEachRow' | 'matrix'>;

/** The ids of the words that get rows, from the commonest down. */
export function chooseWords(vocabulary: Vocabulary, options: CountOptions, kept: Set<number | undefined>): number[] {
  const counts = vocabulary.tokenCounts();
  const dropTop = options.dropTop ?? Math.min(100, Math.floor(vocabulary.size / 100));
  return vocabulary.ranking().filter((id, rank) => kept.has(id) || (rank >= dropTop && counts[id] >= options.minCount));
}

/** The exact word-by-word counts of a corpus, a row at a time, so that the matrix never has to be held. */
export class Cooccurrence {
  /** Lemmas from the commonest down, and their counts. */
  readonly words: string[];
  readonly counts: Uint32Array;
  private readonly corpus: Corpus;
  private readonly options: CountOptions;
  /** Each type's index in `words`; for one that is left out, the index after the last. */
  private readonly indexOfType: Uint32Array;
  private readonly indexOfWord = new Map<string, number>();
  private readonly lists: WordLists;

  constructor(corpus: Corpus, options: CountOptions) {
    const vocabulary = new Vocabulary({ ...options, unit: 'lemma' }, 'words');
    const wordIds = vocabulary.project(corpus);
    const counts = vocabulary.tokenCounts();
    this.lists = new WordLists(options);
    // A word may be named in any of its forms.
    const named = new Set(options.keep.map(foldWord));
    const idOfForm = new Map<string, number>();
    for (let type = named.size > 0 ? corpus.types.length - 1 : -1; type >= 0; type--) {
      const form = foldWord(corpus.types[type].surface);
      if (wordIds[type] >= 0 && named.has(form)) idOfForm.set(form, wordIds[type]);
    }
    const idOfName = new Map(
      [...named].map((name) => [
        name,
        vocabulary.find(this.lists.synonymOf({ lemma: name, surface: name }) ?? name) ?? idOfForm.get(name),
      ]),
    );
    const kept = new Set(idOfName.values());
    const ids = chooseWords(vocabulary, options, kept);
    const indexOfId = new Uint32Array(vocabulary.size).fill(ids.length);
    for (const [index, id] of ids.entries()) indexOfId[id] = index;
    for (const [name, id] of idOfName) if (id !== undefined) this.indexOfWord.set(name, indexOfId[id]);
    this.words = ids.map((id) => vocabulary.wordAt(id));
    this.counts = Uint32Array.from(ids, (id) => counts[id]);
    this.indexOfType = Uint32Array.from(wordIds, (id) => (id < 0 ? ids.length : indexOfId[id]));
    this.corpus = corpus;
    this.options = options;
  }

  /** The index of one of the words to keep, if the text has it. */
  indexOf(word: string): number | undefined {
    return this.indexOfWord.get(foldWord(word));
  }

  /** Visits the rows of the given words, or of all. `row` may bring arrays of its own, as long as the vocabulary. */
  forEachRow(
    visit: (word: number, row: Row) => void,
    wanted = this.words.map((_, word) => word),
    row = this.newRow(),
  ): void {
    const { context, window, weights } = this.options;
    const size = this.words.length;
    const bounds = context === 'sentence' ? this.corpus.sentenceStarts : this.corpus.paragraphStarts;
    const sequence = this.corpus.tokens.map((type) => this.indexOfType[type]);
    const { places, contexts, ends } = this.placesOf(wanted, sequence, bounds);
    const reach = context === 'window' ? window : sequence.length;
    const weightAt = new Float64Array(window + 1).map((_, distance) => (weights === 'flat' ? 1 : 1 / distance));
    const sums = new Float64Array(size + 1);
    const { columns, values } = row;
    let length = 0;
    const add = (column: number, weight: number): void => {
      if (sums[column] === 0) columns[length++] = column;
      sums[column] += weight;
    };
    const addAround = (place: number, from: number, to: number): void => {
      for (let other = Math.max(from, place - reach); other < place; other++)
        add(sequence[other], weightAt[place - other]);
      for (let other = Math.min(to - 1, place + reach); other > place; other--)
        add(sequence[other], weightAt[other - place]);
    };
    const addWhole = (times: number, from: number, to: number): void => {
      for (let other = from; other < to; other++) add(sequence[other], times);
    };
    for (const word of wanted) {
      length = 0;
      for (let at = ends[word] - this.counts[word], first = at; at < ends[word]; at++) {
        const own = contexts[at];
        if (context === 'window') addAround(places[at], bounds[own], bounds[own + 1]);
        else if (at + 1 === ends[word] || contexts[at + 1] !== own) {
          addWhole(at + 1 - first, bounds[own], bounds[own + 1]);
          first = at + 1;
        }
      }
      // No token keeps itself company.
      if (context !== 'window') sums[word] -= this.counts[word];
      row.length = 0;
      for (let index = 0; index < length; index++) {
        const column = columns[index];
        if (column < size && sums[column] > 0) {
          columns[row.length] = column;
          values[row.length++] = sums[column];
        }
        sums[column] = 0;
      }
      visit(word, row);
    }
  }

  /** The rows of the given words, or of all. */
  matrix(wanted?: number[]): SparseMatrix {
    const starts = [0];
    let [columns, values] = [new Uint32Array(1024), new Float32Array(1024)];
    this.forEachRow((_, row) => {
      const start = starts[starts.length - 1];
      if (start > MAX_ENTRIES) throw new InputError(say('matrixTooLarge', { limit: MAX_ENTRIES }));
      [columns, values] = [withRoom(columns, start + row.length), withRoom(values, start + row.length)];
      columns.set(row.columns.subarray(0, row.length), start);
      values.set(row.values.subarray(0, row.length), start);
      starts.push(start + row.length);
    }, wanted);
    return {
      starts: Uint32Array.from(starts),
      columns: columns.subarray(0, starts.at(-1)),
      values: values.subarray(0, starts.at(-1)),
    };
  }

  private newRow(): Row {
    return {
      columns: new Uint32Array(this.words.length + 1),
      values: new Float32Array(this.words.length + 1),
      length: 0,
    };
  }

  /** The tokens of the wanted words, word by word, each with the number of its context. */
  private placesOf(
    wanted: number[],
    sequence: Uint32Array,
    bounds: Uint32Array,
  ): { places: Uint32Array; contexts: Uint32Array; ends: Int32Array } {
    const ends = new Int32Array(this.words.length + 1).fill(-1);
    let total = 0;
    for (const word of new Set(wanted)) {
      ends[word] = total;
      total += this.counts[word];
    }
    const [places, contexts] = [new Uint32Array(total), new Uint32Array(total)];
    for (let place = 0, context = 0; place < sequence.length; place++) {
      while (bounds[context + 1] <= place) context++;
      if (ends[sequence[place]] < 0) continue;
      contexts[ends[sequence[place]]] = context;
      places[ends[sequence[place]]++] = place;
    }
    return { places, contexts, ends };
  }
}
