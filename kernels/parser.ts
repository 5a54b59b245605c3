// AssemblyScript: the parser's arithmetic. Arguments are addresses in the memory that src/parse/kernel.ts lays out.

const VECTOR_BYTES: usize = 64;
const FEATURE_SHIFT: u32 = 8;
const CHECK_BITS: u32 = 5;

/** Scrambles values into facts, four at a time. The same value makes another fact at another address. */
export function mixFacts(values: usize, facts: usize, count: usize): void {
  for (let at: usize = 0; at < 4 * count; at += 16) {
    const places = i32x4.add(i32x4.splat(<i32>(facts + at)), i32x4(0, 4, 8, 12));
    let bits = i32x4.mul(
      i32x4.add(v128.load(values + at), i32x4.mul(places, i32x4.splat(0x9e3779b1))),
      i32x4.splat(0x85ebca6b),
    );
    bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0xc2b2ae35));
    v128.store(facts + at, v128.xor(bits, i32x4.shr_u(bits, 13)));
  }
}

/** Adds the vectors of facts to the 16-bit sums at `from`, and stores the result at `to`. */
export function addVectors(facts: usize, count: usize, slots: usize, vectors: usize, from: usize, to: usize): void {
  let a = v128.load(from);
  let b = v128.load(from, 16);
  let c = v128.load(from, 32);
  let d = v128.load(from, 48);
  let e = v128.load(from, 64);
  let f = v128.load(from, 80);
  let g = v128.load(from, 96);
  let h = v128.load(from, 112);
  for (let at = facts; at < facts + 4 * count; at += 4) {
    // A slot has the low half of its fact under the number of its vector. Vector 0, all zeros, is for unknown facts.
    const fact = load<u32>(at);
    const slot = load<u32>(slots + 4 * (fact >> 16));
    const vector = vectors + VECTOR_BYTES * select<u32>(slot >> 16, 0, <u16>slot === <u16>fact);
    a = i16x8.add(a, v128.load8x8_s(vector));
    b = i16x8.add(b, v128.load8x8_s(vector, 8));
    c = i16x8.add(c, v128.load8x8_s(vector, 16));
    d = i16x8.add(d, v128.load8x8_s(vector, 24));
    e = i16x8.add(e, v128.load8x8_s(vector, 32));
    f = i16x8.add(f, v128.load8x8_s(vector, 40));
    g = i16x8.add(g, v128.load8x8_s(vector, 48));
    h = i16x8.add(h, v128.load8x8_s(vector, 56));
  }
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
  v128.store(to, e, 64);
  v128.store(to, f, 80);
  v128.store(to, g, 96);
  v128.store(to, h, 112);
}

/** Mixes the last facts, adds their vectors to the sums at `from`, and returns the rectified sums times the output weights. */
export function networkScore(
  values: usize,
  facts: usize,
  count: usize,
  slots: usize,
  vectors: usize,
  from: usize,
  to: usize,
  outputs: usize,
): i32 {
  mixFacts(values, facts, count);
  addVectors(facts, count, slots, vectors, from, to);
  let total = i32x4.splat(0);
  for (let at: usize = 0; at < 2 * VECTOR_BYTES; at += 16) {
    total = i32x4.add(
      total,
      i32x4.dot_i16x8_s(i16x8.max_s(v128.load(to + at), i16x8.splat(0)), v128.load(outputs + at)),
    );
  }
  return (
    i32x4.extract_lane(total, 0) +
    i32x4.extract_lane(total, 1) +
    i32x4.extract_lane(total, 2) +
    i32x4.extract_lane(total, 3)
  );
}

/** Each template is the places of three facts, in a byte each. A feature is the top 24 bits of their sum. */
export function findFeatures(facts: usize, templates: usize, count: usize, features: usize): void {
  for (let at: usize = 0; at < 4 * count; at += 4) {
    const template = templates + at;
    const sum =
      load<u32>(facts + 4 * <usize>load<u8>(template)) +
      load<u32>(facts + 4 * <usize>load<u8>(template, 1)) +
      load<u32>(facts + 4 * <usize>load<u8>(template, 2));
    store<u32>(features + at, sum >> FEATURE_SHIFT);
  }
}

/** A slot has a weight in its high byte, and the low bits of its feature below. */
export function linearScore(facts: usize, templates: usize, count: usize, features: usize, weights: usize): i32 {
  findFeatures(facts, templates, count, features);
  let score = 0;
  for (let at = features; at < features + 4 * count; at += 4) {
    const feature = load<u32>(at);
    const slot = <i32>load<i16>(weights + 2 * (feature >> CHECK_BITS));
    score += select<i32>(slot >> 8, 0, ((slot ^ feature) & ((1 << CHECK_BITS) - 1)) === 0);
  }
  return score;
}
