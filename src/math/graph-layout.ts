import type { Edge } from './communities.ts';

const STEPS = 150;
const REPULSION = 260;
/** Stronger downwards than across, for a picture that is wider than high. */
const [PULL_X, PULL_Y] = [0.075, 0.13];

/** Moves nodes, whose `x` and `y` alternate in `positions`, until links have about `length` and others keep clear. */
export function relaxGraph(positions: Float64Array, edges: Edge[], length: number): void {
  const forces = new Float64Array(positions.length);
  const degrees = new Float64Array(positions.length / 2);
  for (const { source, target } of edges) for (const node of [source, target]) degrees[node]++;
  for (let step = 0; step < STEPS; step++) {
    for (let a = 0; a < positions.length; a += 2) {
      forces[a] = -PULL_X * positions[a];
      forces[a + 1] = -PULL_Y * positions[a + 1];
      repel(positions, forces, a, length);
    }
    for (const { source, target } of edges) {
      const dx = positions[2 * target] - positions[2 * source];
      const dy = positions[2 * target + 1] - positions[2 * source + 1];
      // Links within a dense cluster pull less, or it would close up.
      const pull =
        (1 - (0.8 * length) / (Math.sqrt(dx * dx + dy * dy) + 1e-9)) / Math.min(degrees[source], degrees[target]);
      forces[2 * source] += pull * dx;
      forces[2 * source + 1] += pull * dy;
      forces[2 * target] -= pull * dx;
      forces[2 * target + 1] -= pull * dy;
    }
    const limit = (length / 2) * (1 - step / STEPS);
    for (let i = 0; i < positions.length; i++) positions[i] += Math.max(-limit, Math.min(limit, 0.4 * forces[i]));
  }
}

/** Pushes a node and each earlier one apart, much harder at close range. */
function repel(positions: Float64Array, forces: Float64Array, a: number, length: number): void {
  for (let b = 0; b < a; b += 2) {
    const dx = positions[a] - positions[b];
    const dy = positions[a + 1] - positions[b + 1];
    const squared = dx * dx + dy * dy + 1;
    const push = (REPULSION / squared) * (0.7 + (length * length) / squared);
    forces[a] += push * dx;
    forces[a + 1] += push * dy;
    forces[b] -= push * dx;
    forces[b + 1] -= push * dy;
  }
}
