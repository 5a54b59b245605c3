import { softmax } from '../learn/logistic.ts';
import { fromFit } from './fits.ts';

export const TOPIC_COUNT = 16;
/** A word's rarity is this many times the negative natural logarithm of its share of the text. */
export const RARITY_STEPS = 10;

/** Kinds of passage, such as talk, narrative or politics, each with the words that it favours. */
export interface Topics {
  topicShares: Float32Array;
  /** For each word and topic. */
  topicFits: Int8Array;
  rarities: Uint8Array;
}

const RECENT_WORDS = 100;
/** Words are not independent witnesses, so each counts for less than one, and for less the further back it is. */
const EVIDENCE = 0.4;
const FADING = 0.98;
const TOPIC_SAY = 0.7;
const RATIOS = Float64Array.from({ length: 256 }, (_, index) => fromFit(index - 128));

export const shareOf = ({ rarities }: Topics, word: number): number => Math.exp(-rarities[word] / RARITY_STEPS);

/** A function that gives a factor for ranking a word: how well it suits the topics of the ids before `end`. */
export function topicFitAfter(
  { topicShares, topicFits }: Topics,
  ids: number[],
  end: number,
): (word: number) => number {
  const chances = Float64Array.from(topicShares, Math.log);
  let weight = EVIDENCE * Math.log(fromFit(1));
  for (let place = end - 1; place > Math.max(0, end - RECENT_WORDS); place--) {
    weight *= FADING;
    for (let topic = 0; topic < TOPIC_COUNT; topic++)
      chances[topic] += weight * topicFits[ids[place] * TOPIC_COUNT + topic];
  }
  softmax(chances);
  return (word) => {
    let ratio = 0;
    for (let topic = 0; topic < TOPIC_COUNT; topic++)
      ratio += chances[topic] * RATIOS[128 + topicFits[word * TOPIC_COUNT + topic]];
    return ratio ** TOPIC_SAY;
  };
}
