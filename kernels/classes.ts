// AssemblyScript: a sparse row against weights that lie feature by feature, four classes to a vector. Arguments are
// addresses; see src/learn/class-weights.ts. The lanes past the last class reach into the next feature, harmlessly.

/** Stores each class's product with the row. */
export function score(
  columns: usize,
  values: usize,
  count: usize,
  weights: usize,
  classes: usize,
  scores: usize,
): void {
  for (let first: usize = 0; first < 4 * classes; first += 32) {
    let low = f32x4.splat(0);
    let high = f32x4.splat(0);
    for (let at: usize = 0; at < 4 * count; at += 4) {
      const place = weights + first + 4 * classes * <usize>load<u32>(columns + at);
      const value = v128.load32_splat(values + at);
      low = f32x4.add(low, f32x4.mul(value, v128.load(place)));
      high = f32x4.add(high, f32x4.mul(value, v128.load(place, 16)));
    }
    v128.store(scores + first, low);
    v128.store(scores + first, high, 16);
  }
}

/** Adds the row to each class's weights, times that class's step. The steps end in zeros. */
export function add(columns: usize, values: usize, count: usize, weights: usize, classes: usize, steps: usize): void {
  for (let first: usize = 0; first < 4 * classes; first += 16) {
    const step = v128.load(steps + first);
    if (!v128.any_true(step)) continue;
    for (let at: usize = 0; at < 4 * count; at += 4) {
      const place = weights + first + 4 * classes * <usize>load<u32>(columns + at);
      v128.store(place, f32x4.add(v128.load(place), f32x4.mul(step, v128.load32_splat(values + at))));
    }
  }
}
