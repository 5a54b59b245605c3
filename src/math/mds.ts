import { eigenpairs } from './eigen.ts';

export type Point = [x: number, y: number];

const MAX_STEPS = 300;

/** Points in a plane with about these distances: classical scaling, refined by stress majorisation. */
export function scaleToPlane(distances: number[][]): { points: Point[]; stress: number } {
  const count = distances.length;
  const rowMeans = distances.map((row) => row.reduce((total, distance) => total + distance ** 2, 0) / count);
  const mean = rowMeans.reduce((a, b) => a + b) / count;
  const axes = eigenpairs(
    distances.map((row, i) => row.map((distance, j) => (rowMeans[i] + rowMeans[j] - mean - distance ** 2) / 2)),
  );
  const along = (axis: number): Float64Array =>
    Float64Array.from(distances, (_, i) =>
      axes[axis] ? axes[axis].vector[i] * Math.sqrt(Math.max(0, axes[axis].value)) : 0,
    );
  let [xs, ys] = [along(0), along(1)];
  let stress = Infinity;
  for (let step = 0; step < MAX_STEPS; step++) {
    const [nextXs, nextYs] = [new Float64Array(count), new Float64Array(count)];
    let error = 0;
    for (let i = 0; i < count; i++) {
      for (let j = 0; j < count; j++) {
        const apart = Math.sqrt((xs[i] - xs[j]) ** 2 + (ys[i] - ys[j]) ** 2);
        const pull = apart > 1e-12 ? distances[i][j] / apart / count : 0;
        nextXs[i] += pull * (xs[i] - xs[j]);
        nextYs[i] += pull * (ys[i] - ys[j]);
        error += (apart - distances[i][j]) ** 2;
      }
    }
    const isSettled = stress - error <= 1e-6 * error;
    stress = error;
    if (isSettled) break;
    [xs, ys] = [nextXs, nextYs];
  }
  return { points: distances.map((_, i) => [xs[i], ys[i]]), stress: Math.sqrt(stress / (mean * count * count)) || 0 };
}
