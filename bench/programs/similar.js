// Prints the median seconds of a query over 50,000 vectors of the default size. The time does not depend on their values.
import { readVectors, similar } from '../../dist/js/vectors.js';

const [count, dimensions] = [50000, 300];
const rows = Array.from({ length: count }, (_, word) => [
  Buffer.from(`w${word} `),
  new Uint8Array(new Float32Array(dimensions).map(() => Math.random() - 0.5).buffer),
]);
const model = await readVectors(Buffer.concat([Buffer.from(`${count} ${dimensions}\n`), ...rows.flat()]));
const times = Array.from({ length: 51 }, (_, word) => {
  const started = performance.now();
  similar(model, `w${word}`);
  return performance.now() - started;
});
console.log(times.sort((a, b) => a - b)[25] / 1000);
