import { seededRandom } from './random.ts';

// Both work from Euclidean distances alone, so they serve vectors of any kind.

/** Clusters 0 to n - 1 are the points, and merge k makes cluster n + k. */
export interface Merge {
  left: number;
  right: number;
  height: number;
}

/** Ward's method, by the Lance-Williams update. */
export function wardMerges(distances: number[][]): Merge[] {
  const squared = distances.map((row) => row.map((distance) => distance ** 2));
  let open = distances.map((_, point) => ({ row: point, id: point, size: 1 }));
  const merges: Merge[] = [];
  while (open.length > 1) {
    let [a, b] = open;
    for (const one of open)
      for (const other of open)
        if (one.row < other.row && squared[one.row][other.row] < squared[a.row][b.row]) [a, b] = [one, other];
    const between = squared[a.row][b.row];
    open = open.filter((cluster) => cluster !== b);
    for (const { row, size } of open) {
      if (row === a.row) continue;
      squared[a.row][row] =
        ((a.size + size) * squared[a.row][row] + (b.size + size) * squared[b.row][row] - size * between) /
        (a.size + b.size + size);
      squared[row][a.row] = squared[a.row][row];
    }
    merges.push({ left: a.id, right: b.id, height: Math.sqrt(Math.max(0, between)) });
    Object.assign(a, { id: distances.length + merges.length - 1, size: a.size + b.size });
  }
  return merges;
}

/** Numbers clusters from 0 in order of first sight. */
function renumber(labels: number[]): number[] {
  const distinct = [...new Set(labels)];
  return labels.map((label) => distinct.indexOf(label));
}

export function cutMerges(merges: Merge[], clusterCount: number): number[] {
  const count = merges.length + 1;
  let labels = Array.from({ length: count }, (_, point) => point);
  for (const [index, { left, right }] of merges.slice(0, Math.max(0, count - clusterCount)).entries()) {
    labels = labels.map((label) => (label === left || label === right ? count + index : label));
  }
  return renumber(labels);
}

const RESTARTS = 10;

/** The best of several runs of Lloyd's algorithm, each started from points that lie far apart. */
export function kMeans(distances: number[][], clusterCount: number, seed: number): number[] {
  const random = seededRandom(seed);
  const meanSquare = (point: number, members: number[]): number =>
    members.reduce((total, member) => total + distances[point][member] ** 2, 0) / members.length;
  let best = { labels: distances.map(() => 0), cost: Infinity };
  for (let restart = 0; restart < RESTARTS; restart++) {
    let clusters = [[Math.floor(random() * distances.length)]];
    while (clusters.length < Math.min(clusterCount, distances.length)) {
      const gaps = distances.map((row) => Math.min(...clusters.map(([centre]) => row[centre] ** 2)));
      let left = random() * gaps.reduce((a, b) => a + b);
      const next = gaps.findIndex((gap) => {
        left -= gap;
        return left < 0;
      });
      clusters.push([Math.max(0, next)]);
    }
    for (let cost = Infinity; ; ) {
      // The squared distance to a centroid is the mean to its members, less half of the mean among them.
      const spreads = clusters.map(
        (members) => members.reduce((total, member) => total + meanSquare(member, members), 0) / members.length / 2,
      );
      const costs = distances.map((_, point) =>
        clusters.map((members, cluster) => meanSquare(point, members) - spreads[cluster]),
      );
      const labels = costs.map((row) => row.indexOf(Math.min(...row)));
      const total = costs.reduce((sum, row, point) => sum + row[labels[point]], 0);
      if (total < best.cost - 1e-12) best = { labels, cost: total };
      if (total >= cost - 1e-12) break;
      cost = total;
      clusters = clusters
        .map((_, cluster) => labels.flatMap((label, point) => (label === cluster ? [point] : [])))
        .filter((members) => members.length > 0);
    }
  }
  return renumber(best.labels);
}
