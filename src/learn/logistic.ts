export const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array, sharpness = 1): Float64Array {
  let [largest, total] = [-Infinity, 0];
  for (const score of scores) largest = Math.max(largest, score);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(sharpness * (scores[at] - largest));
    total += scores[at];
  }
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}

/** The factor on the scores that gives held-out answers the least log loss, and that loss. A prior keeps few answers from making it extreme. */
export function calibrate(scores: Float64Array[], labels: ArrayLike<number>): { sharpness: number; logLoss: number } {
  const lossAt = (sharpness: number): number =>
    scores.reduce((total, row, index) => total - Math.log(softmax(row.slice(), sharpness)[labels[index]] + 1e-12), 0) +
    Math.log(sharpness) ** 2;
  let [low, high] = [Math.log(0.01), Math.log(20)];
  while (high - low > 0.02) {
    const [left, right] = [(2 * low + high) / 3, (low + 2 * high) / 3];
    if (lossAt(Math.exp(left)) < lossAt(Math.exp(right))) high = right;
    else low = left;
  }
  return { sharpness: Math.exp(low), logLoss: lossAt(Math.exp(low)) / Math.max(1, scores.length) };
}
