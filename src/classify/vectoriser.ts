import { Interner, withRoom } from '../base/arrays.ts';
import { joinScanned, type Scanned, WordFinder } from '../corpus/joining.ts';
import { entriesOf, type Lists, WordLists } from '../corpus/word-lists.ts';
import { looseForm } from '../formats/document.ts';
import type { SparseMatrix } from '../math/sparse.ts';
import { normalise } from '../tokenize/characters.ts';
import type { WordSource } from '../tokenize/english/source.ts';
import type { WordType } from '../tokenize/types.ts';
import { informationOf } from './information.ts';

/** A text to label, with the values of any other columns that the model uses. */
export interface Text {
  text: string;
  values?: Record<string, string>;
}

export interface FeatureChoice extends Lists {
  features: 'rich' | 'words' | 'chars';
  columns: string[];
}

/** A feature's name starts with its kind: a word, a pair of words, characters within a word, or a column's value. */
export const [WORD, PAIR, CHARACTERS, COLUMN] = ['w', 'p', 'c', 'm'];
/** Feature 0 is always 1, and its weights are the intercepts. */
const INTERCEPT = 'i';
const MAX_GRAM_WORD = 30;
const MAX_FEATURES = 8_000_000;
/** How much more a feature weighs if it gives the class away. */
const TELLING_LIFT = 4;

const featureWordOf = ({ surface, lemma, conjugation }: WordType): string =>
  conjugation === '' ? normalise(surface).toLowerCase() : lemma;

/** A word as features see it. `own` is the feature of the word itself, or -1. */
type Described = { word: string; own: number; features: number[] };
const STOPPED: Described = { word: '', own: -1, features: [] };

/** TF-IDF over words, pairs and character n-grams. Words and characters are each scaled to length 1. */
export class Vectoriser {
  readonly names = new Interner();
  readonly choice: FeatureChoice;
  /** Until this is set, new features are taken in. */
  idf: Float32Array | undefined;
  /** The last text's features. */
  columns = new Uint32Array(1024);
  values = new Float32Array(1024);
  length = 0;
  private readonly source: WordSource;
  private readonly lists: WordLists;
  private readonly finder: WordFinder;
  private readonly known = new WeakMap<WordType, Described>();
  /** By a word's feature, then the next word's: the feature of the pair. This spares building its name. */
  private readonly pairs = new Map<number, Map<number, number>>();
  private counts = new Float32Array(1024);
  private isCharacters = new Uint8Array(1024);

  constructor(source: WordSource, choice: FeatureChoice, fitted?: { names: string[]; idf: Float32Array }) {
    this.source = source;
    this.choice = choice;
    this.lists = new WordLists(choice);
    this.finder = new WordFinder(entriesOf(choice));
    for (const name of fitted?.names ?? [INTERCEPT]) this.featureOf(name);
    this.idf = fitted?.idf;
    fitted?.names.forEach((name, feature) => {
      if (name[0] !== PAIR) return;
      const gap = name.indexOf('\t');
      this.followersOf(this.featureOf(WORD + name.slice(1, gap))).set(
        this.featureOf(WORD + name.slice(gap + 1)),
        feature,
      );
    });
  }

  /** Learns the features and their weights from training texts alone, and returns those texts' vectors. */
  fit(texts: Text[], labels: number[]): SparseMatrix {
    const rows = this.rowsOf(texts);
    const documents = new Float32Array(this.names.values.length);
    for (let at = 0; at < rows.columns.length; at++) documents[rows.columns[at]]++;
    const information = informationOf(rows, labels, documents);
    this.idf = documents.map(
      (count, feature) =>
        (Math.log((1 + texts.length) / (1 + count)) + 1) * (1 + TELLING_LIFT * Math.sqrt(information[feature])),
    );
    for (let row = 0; row < texts.length; row++)
      this.weigh(rows.columns, rows.values, rows.starts[row], rows.starts[row + 1]);
    return rows;
  }

  rowsOf(texts: Text[]): SparseMatrix {
    const starts = new Uint32Array(texts.length + 1);
    let [columns, values] = [new Uint32Array(1024), new Float32Array(1024)];
    texts.forEach((text, row) => {
      this.read(text);
      starts[row + 1] = starts[row] + this.length;
      if (starts[row + 1] > columns.length) {
        // Sized by the texts so far, since doubling would waste a gigabyte on a large set.
        const room = Math.ceil(Math.min(1.1 * (texts.length / (row + 1)), 8) * starts[row + 1]);
        [columns, values] = [withRoom(columns, room), withRoom(values, room)];
      }
      columns.set(this.columns.subarray(0, this.length), starts[row]);
      values.set(this.values.subarray(0, this.length), starts[row]);
    });
    return { starts, columns: columns.subarray(0, starts.at(-1)), values: values.subarray(0, starts.at(-1)) };
  }

  /** Fills `columns` and `values`. `visit` hears of each use of a feature, with the words that it belongs to. */
  read({ text, values = {} }: Text, visit?: (feature: number, owners: string[]) => void): void {
    const {
      types,
      tokens: { typeIds, count },
    } = this.scan(text);
    this.length = 0;
    this.add(0);
    let previous: Described | undefined;
    for (let token = 0; token < count; token++) {
      const current = this.describe(types[typeIds[token]]);
      const { word, features } = current;
      for (let at = 0; at < features.length; at++) this.add(features[at]);
      const pair = previous ? this.pairOf(previous, current) : -1;
      if (pair >= 0) this.add(pair);
      if (visit) for (const feature of features) visit(feature, [word]);
      if (previous && pair >= 0) visit?.(pair, [previous.word, word]);
      previous = current;
    }
    for (const column of this.choice.columns) {
      const name = `${column}=${looseForm(values[column] ?? '')}`;
      const feature = this.featureOf(COLUMN + name);
      if (feature < 0) continue;
      this.add(feature);
      visit?.(feature, [name]);
    }
    for (let at = 0; at < this.length; at++) {
      const uses = this.counts[this.columns[at]];
      this.values[at] = uses === 1 ? 1 : 1 + Math.log(uses);
      this.counts[this.columns[at]] = 0;
    }
    if (this.idf) this.weigh(this.columns, this.values, 0, this.length);
  }

  /** Where each word of a text is, and its name among the features. A stop word's is empty. */
  wordsOf(text: string): { start: number; end: number; word: string }[] {
    const { types, tokens } = this.scan(text);
    return Array.from(tokens.typeIds.subarray(0, tokens.count), (id, token) => {
      const start = tokens.starts[token];
      return { start, end: start + types[id].surface.length, word: this.describe(types[id]).word };
    });
  }

  private scan(text: string): Scanned {
    const scanner = this.source.freshScanner();
    scanner.scan(text, false, false);
    return this.finder.words.size === 0 ? scanner : joinScanned(scanner, text, this.finder);
  }

  private add(feature: number): void {
    if (this.counts[feature]++ > 0) return;
    if (this.length === this.columns.length)
      [this.columns, this.values] = [withRoom(this.columns, this.length + 1), withRoom(this.values, this.length + 1)];
    this.columns[this.length++] = feature;
  }

  private weigh(columns: Uint32Array, values: Float32Array, from: number, to: number): void {
    const { isCharacters } = this;
    const idf = this.idf as Float32Array;
    const lengths = [0, 0];
    for (let at = from + 1; at < to; at++) {
      values[at] *= idf[columns[at]];
      lengths[isCharacters[columns[at]]] += values[at] * values[at];
    }
    const scales = [1 / Math.sqrt(lengths[0]), 1 / Math.sqrt(lengths[1])];
    for (let at = from + 1; at < to; at++) values[at] *= scales[isCharacters[columns[at]]];
  }

  /** A feature's number, or -1 if it is unknown and can no longer be added. */
  private featureOf(name: string): number {
    if (this.idf || this.names.values.length >= MAX_FEATURES) return this.names.find(name) ?? -1;
    const feature = this.names.idOf(name);
    if (feature === this.counts.length)
      [this.counts, this.isCharacters] = [withRoom(this.counts, feature + 1), withRoom(this.isCharacters, feature + 1)];
    this.isCharacters[feature] = name[0] === CHARACTERS ? 1 : 0;
    return feature;
  }

  private followersOf(word: number): Map<number, number> {
    if (!this.pairs.has(word)) this.pairs.set(word, new Map());
    return this.pairs.get(word) as Map<number, number>;
  }

  private pairOf(first: Described, second: Described): number {
    const known = this.pairs.get(first.own)?.get(second.own);
    if (known !== undefined || this.idf || first.own < 0 || second.own < 0) return known ?? -1;
    const feature = this.featureOf(`${PAIR}${first.word}\t${second.word}`);
    if (feature >= 0) this.followersOf(first.own).set(second.own, feature);
    return feature;
  }

  private describe(found: WordType): Described {
    let described = this.known.get(found);
    if (!described) {
      if (this.lists.stops(found)) return STOPPED;
      const name = this.lists.synonymOf(found);
      const type = name === undefined ? found : { ...found, surface: name, conjugation: '' };
      const spelling = normalise(type.surface).toLowerCase();
      const word = featureWordOf(type);
      const names = this.choice.features === 'chars' ? [] : [WORD + word];
      const characters = [...` ${spelling.slice(0, MAX_GRAM_WORD).toWellFormed()} `];
      // A kana or kanji says as much as two or three letters.
      const [shortest, longest] = spelling >= 'ぁ' ? [1, 3] : [2, 5];
      for (let start = 0; start < characters.length && this.choice.features !== 'words'; start++) {
        for (let end = start + 1, gram = CHARACTERS; end <= Math.min(characters.length, start + longest); end++) {
          gram += characters[end - 1];
          if (end - start >= shortest && gram !== `${CHARACTERS} `) names.push(gram);
        }
      }
      const features = names.map((name) => this.featureOf(name));
      described = {
        word,
        own: this.choice.features === 'chars' ? -1 : features[0],
        features: features.filter((feature) => feature >= 0),
      };
      this.known.set(found, described);
    }
    return described;
  }
}
