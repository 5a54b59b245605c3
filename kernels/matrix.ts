// AssemblyScript: the one loop behind every large matrix product. Arguments are addresses; see src/math/products.ts.

/**
 * Adds weighted rows of a matrix to one row of `width` floats, a multiple of 32. Weights lie `weightStep` bytes apart.
 * The rows are those listed at `indexes`, or the first `count` if that is 0.
 */
export function addRows(
  target: usize,
  weights: usize,
  weightStep: usize,
  indexes: usize,
  count: usize,
  matrix: usize,
  width: usize,
): void {
  // A few rows at a time stay in the cache while each strip of them passes through the registers.
  for (let first: usize = 0; first < count; first += 16) {
    const last = min(first + 16, count);
    for (let strip: usize = 0; strip < 4 * width; strip += 128) {
      const at = target + strip;
      let a = v128.load(at);
      let b = v128.load(at, 16);
      let c = v128.load(at, 32);
      let d = v128.load(at, 48);
      let e = v128.load(at, 64);
      let f = v128.load(at, 80);
      let g = v128.load(at, 96);
      let h = v128.load(at, 112);
      for (let item = first; item < last; item++) {
        const weight = v128.load32_splat(weights + item * weightStep);
        const row = matrix + strip + 4 * width * (indexes === 0 ? item : <usize>load<u32>(indexes + 4 * item));
        a = f32x4.add(a, f32x4.mul(weight, v128.load(row)));
        b = f32x4.add(b, f32x4.mul(weight, v128.load(row, 16)));
        c = f32x4.add(c, f32x4.mul(weight, v128.load(row, 32)));
        d = f32x4.add(d, f32x4.mul(weight, v128.load(row, 48)));
        e = f32x4.add(e, f32x4.mul(weight, v128.load(row, 64)));
        f = f32x4.add(f, f32x4.mul(weight, v128.load(row, 80)));
        g = f32x4.add(g, f32x4.mul(weight, v128.load(row, 96)));
        h = f32x4.add(h, f32x4.mul(weight, v128.load(row, 112)));
      }
      v128.store(at, a);
      v128.store(at, b, 16);
      v128.store(at, c, 32);
      v128.store(at, d, 48);
      v128.store(at, e, 64);
      v128.store(at, f, 80);
      v128.store(at, g, 96);
      v128.store(at, h, 112);
    }
  }
}
