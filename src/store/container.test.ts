import { expect, test } from 'vitest';
import { InputError } from '../base/errors.ts';
import { openContainer, packContainer } from './container.ts';

const FORMAT = { kind: 'model', version: 2 };
const sections = { bytes: Uint8Array.of(1, 2, 3), numbers: Int32Array.of(-7, 9) };
const packed = packContainer(FORMAT, { meta: { name: '猫' }, sections });

test('sections come back as views into the file', () => {
  const opened = openContainer(FORMAT, packed, 'a.bin');
  expect(opened).toEqual({ meta: { name: '猫' }, sections, checksum: expect.any(Number) });
  expect(opened.sections.numbers.buffer).toBe(packed.buffer);
  expect(openContainer(FORMAT, Uint8Array.of(0, ...packed).subarray(1), 'a.bin').sections).toEqual(sections);
});

test('says what is wrong with a file', () => {
  expect(() => openContainer({ kind: 'corpus', version: 2 }, packed, 'a.bin')).toThrow(
    'a.bin is a kotolab model, not a corpus',
  );
  expect(() => openContainer({ kind: 'model', version: 1 }, packed, 'a.bin')).toThrow('newer kotolab');
  expect(() => openContainer(FORMAT, packed.subarray(0, -1), 'a.bin')).toThrow('truncated');
});

test('refuses every truncation and every flipped bit', () => {
  for (let at = 0; at < packed.length; at++) {
    expect(() => openContainer(FORMAT, packed.slice(0, at), 'a.bin')).toThrow(InputError);
    for (let bit = 0; bit < 8; bit++) {
      expect(() => openContainer(FORMAT, packed.with(at, packed[at] ^ (1 << bit)), 'a.bin')).toThrow(InputError);
    }
  }
});
