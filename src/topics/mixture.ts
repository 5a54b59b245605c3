// Latent Dirichlet allocation, from a first sorting of the documents.
import type { CountMatrix } from '../corpus/matrix.ts';
import { SMOOTHING } from './partition.ts';
import type { Profiles } from './profiles.ts';

/** What is added to each document's count of each topic. */
const PRIOR = 0.02;
const [ROUNDS, FOLDING_ROUNDS] = [8, 4];

/** Collapsed variational Bayes (Asuncion and others, 2009): each token's shares in the topics are set by those of all the other tokens. */
export function fitMixture(
  { unitCount, featureCount, starts, features, counts }: CountMatrix,
  labels: Int32Array,
  k: number,
): Profiles & { documentCounts: Float32Array } {
  const [shares, wordCounts, documentCounts, next] = [features.length, featureCount, unitCount, 1].map(
    (rows) => new Float32Array(rows * k),
  );
  const totals = new Float64Array(k).fill(SMOOTHING * featureCount);
  /** Gives an entry the shares that `next` has, in proportion. */
  const settle = (unit: number, entry: number, total: number): void => {
    const [word, own, document, count] = [features[entry] * k, entry * k, unit * k, counts[entry]];
    for (let topic = 0; topic < k; topic++) {
      const share = next[topic] / total;
      const change = count * (share - shares[own + topic]);
      shares[own + topic] = share;
      wordCounts[word + topic] += change;
      documentCounts[document + topic] += change;
      totals[topic] += change;
    }
  };
  const weigh = (unit: number, entry: number): number => {
    const [word, own, document] = [features[entry] * k, entry * k, unit * k];
    let total = 0;
    for (let topic = 0; topic < k; topic++) {
      const share = shares[own + topic];
      next[topic] =
        ((wordCounts[word + topic] - share + SMOOTHING) * (documentCounts[document + topic] - share + PRIOR)) /
        (totals[topic] - share);
      total += next[topic];
    }
    return total;
  };
  for (let round = 0; round <= ROUNDS; round++) {
    for (let unit = 0; unit < unitCount; unit++) {
      if (round === 0) next.fill(0)[labels[unit]] = 1;
      for (let entry = starts[unit]; entry < starts[unit + 1]; entry++)
        settle(unit, entry, round === 0 ? 1 : weigh(unit, entry));
    }
  }
  return { k, counts: wordCounts.map((count) => Math.max(0, count)), documentCounts };
}

/** Fills in how many of a document's tokens each topic has, given the topics' shares of the words. `into` starts as a first guess. */
export function foldIn(
  { starts, features, counts }: CountMatrix,
  unit: number,
  shares: Float32Array,
  into: Float32Array,
  scratch: Float32Array,
): void {
  const k = into.length;
  for (let round = 0; round < FOLDING_ROUNDS; round++) {
    for (let topic = 0; topic < k; topic++) {
      scratch[topic] = into[topic] + PRIOR;
      into[topic] = 0;
    }
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) {
      const word = features[entry] * k;
      let total = 0;
      for (let topic = 0; topic < k; topic++) total += scratch[topic] * shares[word + topic];
      const scale = counts[entry] / total;
      for (let topic = 0; topic < k; topic++) into[topic] += scale * scratch[topic] * shares[word + topic];
    }
  }
}
