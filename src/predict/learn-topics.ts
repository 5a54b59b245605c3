import { highestAt } from '../base/arrays.ts';
import { Products, paddedWidth } from '../math/products.ts';
import { toFit } from './fits.ts';
import { RARITY_STEPS, TOPIC_COUNT, type Topics } from './topics.ts';

const PASSAGE_WORDS = 50;
/** All rounds but the last look at a sample. */
const ROUNDS = 6;
const SAMPLE_PASSAGES = 40_000;
/** Each word is taken to have come this many more times in every topic, and to have been expected to. */
const SMOOTHING = 2;
const STARTING_STRETCHES = 4 * TOPIC_COUNT;
const WIDTH = paddedWidth(TOPIC_COUNT);

/** Visits each word with its count, and in `ratios` how many times its expected count it has in each topic. */
function forEachWord(
  counts: Float32Array,
  topicShares: Float32Array,
  visit: (word: number, count: number, ratios: Float32Array) => void,
): void {
  const ratios = new Float32Array(TOPIC_COUNT);
  for (let from = 0; from < counts.length; from += TOPIC_COUNT) {
    let total = 0;
    for (let topic = 0; topic < TOPIC_COUNT; topic++) total += counts[from + topic];
    for (let topic = 0; topic < TOPIC_COUNT; topic++)
      ratios[topic] = (counts[from + topic] + SMOOTHING) / (total * topicShares[topic] + SMOOTHING);
    visit(from / TOPIC_COUNT, total, ratios);
  }
}

/** Finds topics as k-means would: round after round, each passage of the text joins the topic that best explains its words. */
export function learnTopics(ids: Int32Array, wordCount: number): Topics {
  const passageCount = Math.floor(ids.length / PASSAGE_WORDS);
  const products = new Products((wordCount + 1) * WIDTH + 2 * PASSAGE_WORDS + 8, WIDTH);
  const [logRatios, padded] = [products.floats(wordCount * WIDTH), products.floats(WIDTH)];
  const scores = padded.subarray(0, TOPIC_COUNT);
  const words = { columns: products.integers(PASSAGE_WORDS), values: products.floats(PASSAGE_WORDS).fill(1) };
  const [counts, topicShares] = [new Float32Array(wordCount * TOPIC_COUNT), new Float32Array(TOPIC_COUNT)];

  const bestTopic = (): number => {
    products.addRows(padded.fill(0), 0, words, 0, PASSAGE_WORDS, logRatios);
    return highestAt(scores);
  };
  const assign = (round: number): void => {
    const step = round === ROUNDS - 1 ? 1 : Math.ceil(passageCount / SAMPLE_PASSAGES);
    const sizes = new Array<number>(TOPIC_COUNT).fill(1);
    counts.fill(0);
    for (let passage = round % step; passage < passageCount; passage += step) {
      const { columns } = words;
      for (let at = 0; at < PASSAGE_WORDS; at++) columns[at] = ids[passage * PASSAGE_WORDS + at];
      // Passages that stand near each other start in one topic.
      const topic = round === 0 ? Math.floor((passage * STARTING_STRETCHES) / passageCount) % TOPIC_COUNT : bestTopic();
      sizes[topic]++;
      for (let at = 0; at < PASSAGE_WORDS; at++) counts[columns[at] * TOPIC_COUNT + topic]++;
    }
    topicShares.set(sizes.map((size) => size / (passageCount / step + TOPIC_COUNT)));
  };

  assign(0);
  for (let round = 1; round < ROUNDS; round++) {
    forEachWord(counts, topicShares, (word, _, ratios) => {
      for (let topic = 0; topic < TOPIC_COUNT; topic++) logRatios[word * WIDTH + topic] = Math.log(ratios[topic]);
    });
    assign(round);
  }
  const [topicFits, rarities] = [new Int8Array(counts.length), new Uint8Array(wordCount)];
  forEachWord(counts, topicShares, (word, count, ratios) => {
    for (let topic = 0; topic < TOPIC_COUNT; topic++) topicFits[word * TOPIC_COUNT + topic] = toFit(ratios[topic]);
    rarities[word] = Math.round(RARITY_STEPS * Math.log((ids.length + 1) / (count + 1)));
  });
  return { topicShares, topicFits, rarities };
}
