// Latent semantic analysis, and k-means among its points.
import { highestAt } from '../base/arrays.ts';
import { type CountMatrix, unitCounts } from '../corpus/matrix.ts';
import { Products, paddedWidth } from '../math/products.ts';
import { seededRandom } from '../math/random.ts';
import { truncatedSvd } from '../math/svd.ts';

/** Each of `count` documents has `rank` coordinates, in a row of `width`. */
export interface Embedding {
  points: Float32Array;
  count: number;
  width: number;
  rank: number;
}

const [MOST_RUNS, RUNS_WORK, MOST_STEPS] = [10, 2e7, 15];

/** The documents' tf-idf rows, each of length 1, along their leading singular vectors. `isScaled` weighs each by its singular value. */
export function embed(matrix: CountMatrix, rank: number, isScaled: boolean, seed: number): Embedding {
  const { unitCount: count, featureCount, starts, features, counts } = matrix;
  const rarities = new Float32Array(unitCounts(matrix)).map((uses) => Math.log(1 + count / uses));
  const values = new Float32Array(counts).map((uses, entry) => (1 + Math.log(uses)) * rarities[features[entry]]);
  for (let unit = 0; unit < count; unit++) {
    let squares = 0;
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) squares += values[entry] ** 2;
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) values[entry] /= Math.sqrt(squares);
  }
  const {
    left: points,
    width,
    values: singular,
  } = truncatedSvd({ starts, columns: features, values }, rank, seed, featureCount);
  for (let at = 0; isScaled && at < count * width; at++) points[at] *= singular[at % width] ?? 0;
  return { points, count, width, rank: singular.length };
}

/** The best of several runs of k-means on the directions of the points' first `dimensions`. */
export function groupPoints(
  { points, width, count }: Embedding,
  dimensions: number,
  k: number,
  seed: number,
): Int32Array {
  const [stride, random] = [paddedWidth(k), seededRandom(seed)];
  const products = new Products((count + stride + 1) * (dimensions + 4) + 2 * stride, stride);
  const [directions, centres, scores] = [
    products.floats(count * dimensions),
    products.floats(dimensions * stride),
    products.floats(stride),
  ];
  const axes = products.integers(dimensions);
  axes.set([...axes.keys()]);
  for (let point = 0; point < count; point++) {
    const row = points.subarray(point * width, point * width + dimensions);
    const length = Math.hypot(...row) || 1;
    for (let axis = 0; axis < dimensions; axis++) directions[point * dimensions + axis] = row[axis] / length;
  }
  const own = scores.subarray(0, k);
  const scoreAll = (point: number): Float32Array => {
    products.addRows(
      scores.fill(0),
      0,
      { columns: axes, values: directions.subarray(point * dimensions) },
      0,
      dimensions,
      centres,
    );
    return own;
  };
  const similarity = (point: number, other: number): number => {
    let product = 0;
    for (let axis = 0; axis < dimensions; axis++)
      product += directions[point * dimensions + axis] * directions[other * dimensions + axis];
    return product;
  };

  /** k-means++: each centre is a point drawn by its distance from those before. */
  const start = (): void => {
    const gaps = new Float32Array(count).fill(2);
    for (let centre = 0; centre < k; centre++) {
      let [left, chosen] = [random() * gaps.reduce((sum, gap) => sum + gap), 0];
      for (; chosen < count - 1 && left >= gaps[chosen]; chosen++) left -= gaps[chosen];
      for (let axis = 0; axis < dimensions; axis++)
        centres[axis * stride + centre] = directions[chosen * dimensions + axis];
      for (let point = 0; point < count; point++)
        gaps[point] = Math.max(0, Math.min(gaps[point], 1 - similarity(point, chosen)));
    }
  };
  /** Returns how close the points lie to their centres. */
  const step = (labels: Int32Array): number => {
    const sums = new Float32Array(dimensions * stride);
    for (let point = 0; point < count; point++) {
      labels[point] = highestAt(scoreAll(point));
      for (let axis = 0; axis < dimensions; axis++)
        sums[axis * stride + labels[point]] += directions[point * dimensions + axis];
    }
    let fit = 0;
    for (let centre = 0; centre < k; centre++) {
      const length = Math.hypot(...Array.from(axes, (axis) => sums[axis * stride + centre]));
      fit += length;
      for (let axis = 0; axis < dimensions && length > 0; axis++)
        centres[axis * stride + centre] = sums[axis * stride + centre] / length;
    }
    return fit;
  };
  let best = { fit: -1, labels: new Int32Array(count) };
  for (let run = 0; run < Math.max(1, Math.min(MOST_RUNS, RUNS_WORK / (count * dimensions * k))); run++) {
    const labels = new Int32Array(count);
    start();
    let fit = 0;
    for (let round = 0, before = -1; round < MOST_STEPS && fit > before * 1.0005; round++)
      [before, fit] = [fit, step(labels)];
    if (fit > best.fit) best = { fit, labels };
  }
  return best.labels;
}
