import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../test/helpers.ts';
import { ClassWeights } from './class-weights.ts';

test('scores and steps are those of plain loops, for any number of classes', () => {
  const small = fc.integer({ min: -9, max: 9 });
  const entries = fc.uniqueArray(fc.tuple(fc.nat(5), small), { selector: ([feature]) => feature });
  fc.assert(
    fc.property(fc.array(small, { minLength: 1, maxLength: 19, size: 'max' }), entries, (steps, row) => {
      const model = new ClassWeights(6, steps.length);
      const expected = Array.from(model.weights, (_, at) => at % 7);
      model.weights.set(expected);
      model.steps.set(steps);
      const [columns, values] = [Uint32Array.from(row, ([a]) => a), Float32Array.from(row, ([, b]) => b)];
      model.take({ columns, values }, 0, row.length).add();
      for (const [feature, value] of row)
        for (const [label, step] of steps.entries()) expected[feature * steps.length + label] += step * value;
      expect([...model.weights]).toEqual(expected);
      expect([...model.score()]).toEqual(
        steps.map((_, label) =>
          row.reduce((total, [at, value]) => total + value * expected[at * steps.length + label], 0),
        ),
      );
    }),
    { numRuns: 60 },
  );
});
