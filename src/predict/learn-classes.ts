import { orderByDescending, ranksOf, sum } from '../base/arrays.ts';
import type { SparseMatrix } from '../math/sparse.ts';
import { CLASS_COUNT, PAIRS, pairKey, type WordClasses } from './classes.ts';
import { clusterWords } from './clustering.ts';
import { COUNT, type CountedLevel, PARENT, RECORD, WORD } from './count.ts';
import { toFit } from './fits.ts';

const OWN_ROWS = 1000;
const MAX_PAIR_ROWS = 20_000;
/** A prime, so that it samples every place of counted n-grams. */
const SAMPLE_STEP = 11;
/** How many counts the shorter context's shares are worth, beside a word's and beside a pair's. */
const [WORD_PRIOR, PAIR_PRIOR] = [30, 150];

/** Each word's followers. Square roots keep a few set phrases from deciding a word's class. */
function followersOf({ records, size }: CountedLevel, wordCount: number): SparseMatrix {
  const [starts, columns, values] = [new Uint32Array(wordCount + 1), new Uint32Array(size), new Float32Array(size)];
  for (let node = 0; node < size; node++) {
    starts[records[node * RECORD + PARENT] + 1]++;
    columns[node] = records[node * RECORD + WORD];
    values[node] = Math.sqrt(records[node * RECORD + COUNT]);
  }
  for (let word = 0; word < wordCount; word++) starts[word + 1] += starts[word];
  return { starts, columns, values };
}

const rowOf = <Table extends Float32Array | Int8Array>(table: Table, row: number): Table =>
  table.subarray(row * CLASS_COUNT, (row + 1) * CLASS_COUNT) as Table;

/** Writes how much likelier each class is by `counts` than by the counts of a shorter context. */
function writeFits(fits: Int8Array, counts: Float32Array, shorter: Float32Array, prior: number): void {
  const [total, shorterTotal] = [sum(counts), sum(shorter) + CLASS_COUNT];
  for (let at = 0; at < CLASS_COUNT; at++) {
    const ratio = ((counts[at] * shorterTotal) / (shorter[at] + 1) + prior) / (total + prior);
    fits[at] = toFit(ratio);
  }
}

/** The ids as classes, with -1 for a gap, which is an id past the vocabulary. */
function toClasses(ids: Int32Array, classes: Uint8Array): Int16Array {
  const text = new Int16Array(ids.length);
  for (let place = 0; place < ids.length; place++) text[place] = ids[place] < classes.length ? classes[ids[place]] : -1;
  return text;
}

/** How often each `pairKey` comes, by a sample of the text. */
function samplePairs(text: Int16Array): Float64Array {
  const totals = new Float64Array(pairKey(PAIRS.length, 0, 0));
  for (const [pair, { distance }] of PAIRS.entries()) {
    for (let place = distance; place < text.length; place += SAMPLE_STEP)
      if ((text[place - distance] | text[place - 1]) >= 0)
        totals[pairKey(pair, text[place - distance], text[place - 1])] += SAMPLE_STEP;
  }
  return totals;
}

/** Adds each class to the row of the pair that it follows. */
function countAfterPair(text: Int16Array, pair: number, pairRows: Uint16Array, counts: Float32Array): void {
  const { distance } = PAIRS[pair];
  for (let place = distance; place < text.length; place++) {
    if ((text[place - distance] | text[place - 2] | text[place - 1] | text[place]) < 0) continue;
    counts[pairRows[pairKey(pair, text[place - distance], text[place - 1])] * CLASS_COUNT + text[place]]++;
  }
}

function countAfterClass(text: Int16Array): Float32Array {
  const counts = new Float32Array(CLASS_COUNT ** 2);
  for (let place = 1; place < text.length; place++)
    if ((text[place - 1] | text[place]) >= 0) counts[text[place - 1] * CLASS_COUNT + text[place]]++;
  return counts;
}

/** Learns word classes and their fits. The commonest pairs of classes get rows, in up to `pairBytes`. */
export function learnClasses([unigrams, bigrams]: CountedLevel[], ids: Int32Array, pairBytes: number): WordClasses {
  const ranks = ranksOf(
    orderByDescending(new Float64Array(unigrams.size).map((_, word) => unigrams.records[word * RECORD + COUNT])),
  );
  const followers = followersOf(bigrams, unigrams.size);
  const classes = clusterWords(followers, ranks);
  const rows = Uint16Array.from(ranks, (rank, word) => (rank < OWN_ROWS ? CLASS_COUNT + rank : classes[word]));
  const wordRowCount = CLASS_COUNT + Math.min(OWN_ROWS, unigrams.size);

  // Each bigram counts once, since rare ones are the best guide to unseen ones.
  const [afterWords, anywhere] = [new Float32Array(wordRowCount * CLASS_COUNT), new Float32Array(CLASS_COUNT)];
  for (let word = 0; word < unigrams.size; word++) {
    for (let at = followers.starts[word]; at < followers.starts[word + 1]; at++) {
      afterWords[rows[word] * CLASS_COUNT + classes[followers.columns[at]]]++;
      anywhere[classes[followers.columns[at]]]++;
    }
  }
  const text = toClasses(ids, classes);
  const totals = samplePairs(text);
  const kept = [...totals.keys()]
    .filter((key) => totals[key] >= PAIR_PRIOR / 2)
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, Math.min(MAX_PAIR_ROWS, pairBytes / CLASS_COUNT));
  const pairRows = new Uint16Array(totals.length);
  for (const [index, key] of kept.entries()) pairRows[key] = wordRowCount + index;
  const [afterPairs, afterClass] = [
    new Float32Array((wordRowCount + kept.length) * CLASS_COUNT),
    countAfterClass(text),
  ];
  for (const pair of PAIRS.keys()) countAfterPair(text, pair, pairRows, afterPairs);

  const fits = new Int8Array(afterPairs.length);
  for (let row = 0; row < wordRowCount; row++)
    writeFits(rowOf(fits, row), rowOf(afterWords, row), anywhere, WORD_PRIOR);
  for (const key of kept) {
    const row = pairRows[key];
    writeFits(rowOf(fits, row), rowOf(afterPairs, row), rowOf(afterClass, key % CLASS_COUNT), PAIR_PRIOR);
  }
  return { classes, rows, fits, ...(kept.length > 0 && { pairRows }) };
}
