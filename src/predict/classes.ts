import { orderByDescending } from '../base/arrays.ts';
import { COUNT, type CountedLevel, PARENT, RECORD, WORD } from './count.ts';
import { CLASS_COUNT, type WordClasses } from './model.ts';
import type { Word } from './words.ts';

const ENDINGS = [/^\p{Lu}/u, /ing$/, /ed$/, /ly$/, /[^s]s$/, /$/];
const CUES = Math.floor(CLASS_COUNT / ENDINGS.length);
const OWN_ROWS = 1000;
const PRIOR = 30;

/**
 * Rough word classes, from a word's ending and the common word that most favours it. They tell which words could
 * follow where the pair has never been seen: "to" wants a verb. Rare pairs are the best guide to unseen ones.
 */
export function learnClasses([unigrams, bigrams]: CountedLevel[], vocabulary: Word[]): WordClasses {
  const counts = new Float64Array(vocabulary.length).map((_, word) => unigrams.records[word * RECORD + COUNT]);
  const ranks = new Uint32Array(vocabulary.length);
  for (const [rank, word] of orderByDescending(counts).entries()) ranks[word] = rank;
  const { records, size } = bigrams;
  const [cues, favour] = [new Uint8Array(vocabulary.length), new Float64Array(vocabulary.length)];
  for (let at = 0; at < size * RECORD; at += RECORD) {
    const before = records[at + PARENT];
    const strength = ranks[before] < CUES - 1 ? records[at + COUNT] / Math.sqrt(counts[before]) : 0;
    if (strength <= favour[records[at + WORD]]) continue;
    favour[records[at + WORD]] = strength;
    cues[records[at + WORD]] = ranks[before] + 1;
  }
  const classes = cues.map(
    (cue, word) => CUES * ENDINGS.findIndex((ending) => ending.test(vocabulary[word].text)) + cue,
  );
  const rows = Uint16Array.from(ranks, (rank, word) => (rank < OWN_ROWS ? CLASS_COUNT + rank : classes[word]));

  const rowCount = CLASS_COUNT + Math.min(OWN_ROWS, vocabulary.length);
  const [joint, rowTotals, classTotals] = [
    new Float64Array(rowCount * CLASS_COUNT),
    new Float64Array(rowCount),
    new Float64Array(CLASS_COUNT),
  ];
  let total = 0;
  for (let at = 0; at < size * RECORD; at += RECORD) {
    const row = rows[records[at + PARENT]];
    const wordClass = classes[records[at + WORD]];
    joint[row * CLASS_COUNT + wordClass]++;
    rowTotals[row]++;
    classTotals[wordClass]++;
    total++;
  }
  const fits = new Int8Array(joint.length).map((_, at) => {
    const share = (classTotals[at % CLASS_COUNT] + 1) / (total + CLASS_COUNT);
    const ratio = (joint[at] + PRIOR * share) / (rowTotals[Math.floor(at / CLASS_COUNT)] + PRIOR) / share;
    return Math.max(-127, Math.min(127, Math.round(16 * Math.log2(ratio))));
  });
  return { classes, rows, fits };
}
