import { withRoom } from '../base/arrays.ts';
import { END_ID, START_ID } from './model.ts';

// An n-gram's record.
export const RECORD = 5;
export const WORD = 0;
export const PARENT = 1;
export const COUNT = 2;
/** Kneser and Ney's count: how many different words come before it, or for the longest and the sentence-initial its own count. */
export const ADJUSTED = 3;
/** The sum of that over all its continuations, kept or not. */
export const TOTAL = 4;

export interface CountedLevel {
  records: Int32Array;
  size: number;
  /** At 1 to 4, how many n-grams have that adjusted count, kept or not. */
  spectrum: Float64Array;
}

/**
 * Counts n-grams in the order of a trie by grouping their places word by word. A group of one place, as most long
 * n-grams are, is dropped at once unless `keepsSingles`. Single bigrams are always kept.
 *
 * With `weights`, the ids are n-grams that were already counted, each `order` long, with the gap `wordCount` around each.
 */
export function countNgrams(
  ids: Int32Array,
  wordCount: number,
  order: number,
  keepsSingles: boolean,
  weights?: Float64Array,
): CountedLevel[] {
  const gap = wordCount;
  const levels = Array.from({ length: order }, () => ({
    records: new Int32Array(1024 * RECORD),
    size: 0,
    spectrum: new Float64Array(6),
  }));
  const sizes = new Int32Array(wordCount + 1);
  for (let place = 0; place < ids.length; place++) sizes[ids[place]]++;
  const largest = sizes.reduce((a, b) => Math.max(a, b));
  const [spare, nextWords] = [new Int32Array(largest), new Int32Array(largest)];
  const wordsAtDepth = levels.map(() => new Int32Array(wordCount + 1));
  const endsAtDepth = levels.map(() => new Int32Array(wordCount + 1));
  const stamps = new Int32Array(wordCount + 1);
  let stamp = 0;

  const places = new Int32Array(ids.length);
  const firstEnds = endsAtDepth[0];
  for (let word = 1; word <= gap; word++) firstEnds[word] = firstEnds[word - 1] + sizes[word - 1];
  for (let place = 0; place < ids.length; place++) places[firstEnds[ids[place]]++] = place;
  sizes.fill(0);

  const countBefore = (from: number, to: number): number => {
    const own = ++stamp;
    let count = 0;
    stamps[gap] = own;
    for (let at = from; at < to; at++) {
      const before = ids[places[at] - 1];
      count += stamps[before] === own ? 0 : 1;
      stamps[before] = own;
    }
    return Math.max(1, count);
  };

  const weigh = (from: number, to: number, byNgram: Float64Array): number => {
    let total = 0;
    for (let at = from; at < to; at++) total += byNgram[Math.floor(places[at] / (order + 1))];
    return Math.min(total, 2 ** 31 - 1);
  };

  /** Sorts the places by the word `depth` after each. Returns how many words there are, which it lists with their ends. */
  const partition = (from: number, to: number, depth: number): number => {
    const words = wordsAtDepth[depth];
    let count = 0;
    for (let at = from; at < to; at++) nextWords[at - from] = ids[places[at] + depth];
    for (let at = 0; at < to - from; at++) if (sizes[nextWords[at]]++ === 0) words[count++] = nextWords[at];
    sortStart(words, count);
    for (let index = 0, end = 0; index < count; index++) {
      const size = sizes[words[index]];
      sizes[words[index]] = end;
      end += size;
      endsAtDepth[depth][index] = from + end;
    }
    if (depth + 1 < order || weights) {
      for (let at = from; at < to; at++) spare[sizes[nextWords[at - from]]++] = places[at];
      for (let at = from; at < to; at++) places[at] = spare[at - from];
    }
    for (let index = 0; index < count; index++) sizes[words[index]] = 0;
    return count;
  };

  /** Takes in the n-gram at these places, whose last word is at `depth`, and returns its adjusted count. */
  const visit = (from: number, to: number, depth: number, word: number, parent: number, isInitial: boolean): number => {
    const level = levels[depth];
    if (word === gap) return 0;
    const count = weights ? weigh(from, to, weights) : to - from;
    const adjusted = count <= 1 || isInitial || depth + 1 === order ? count : countBefore(from, to);
    if (word !== START_ID) level.spectrum[Math.min(adjusted, 5)]++;
    const goesOn = depth + 1 < order && word !== END_ID && count > 0;
    const isDropped = count === 1 && depth > 0 && !keepsSingles;
    if (isDropped && goesOn) {
      for (let longer = depth + 1; longer < order && ids[places[from] + longer - 1] !== END_ID; longer++)
        levels[longer].spectrum[1]++;
    }
    if (isDropped && depth > 1) return 1;
    const node = level.size++;
    if (level.size * RECORD > level.records.length) level.records = withRoom(level.records, level.size * RECORD);
    const { records } = level;
    records[node * RECORD + WORD] = word;
    records[node * RECORD + PARENT] = parent;
    records[node * RECORD + COUNT] = count;
    records[node * RECORD + ADJUSTED] = adjusted;
    if (!goesOn || isDropped) return adjusted;
    const childCount = partition(from, to, depth + 1);
    const words = wordsAtDepth[depth + 1];
    const ends = endsAtDepth[depth + 1];
    let total = 0;
    for (let child = 0; child < childCount; child++)
      total += visit(child === 0 ? from : ends[child - 1], ends[child], depth + 1, words[child], node, isInitial);
    records[node * RECORD + TOTAL] = total;
    return adjusted;
  };

  for (let word = 0; word < wordCount; word++)
    visit(word === 0 ? 0 : firstEnds[word - 1], firstEnds[word], 0, word, 0, word === START_ID);
  return levels;
}

/** Sorts the first `count` numbers. Most lists are so short that a call to the built-in sort would cost more than the sorting. */
function sortStart(numbers: Int32Array, count: number): void {
  if (count > 24) numbers.subarray(0, count).sort();
  else {
    for (let next = 1; next < count; next++) {
      const number = numbers[next];
      let at = next;
      for (; at > 0 && numbers[at - 1] > number; at--) numbers[at] = numbers[at - 1];
      numbers[at] = number;
    }
  }
}
