import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { afterAll } from 'vitest';

fc.configureGlobal({ seed: 20270102, numRuns: 200 });

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const CLI = join(ROOT, 'dist/js/cli.js');
export const SAMPLE = join(ROOT, 'assets/sample.csv');

/** A folder that is removed after the test file. `file(name, content)` writes there; `file(name)` only names. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'kotolab-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name, content?) => {
    const path = join(folder, name);
    if (content !== undefined) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
    return path;
  };
}

export function run(program, args, input?, options = {}) {
  const { stdout, stderr, status } = spawnSync(program, args, {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  return { stdout, stderr, status };
}

export const kotolab = (args, input?, options?) => run(process.execPath, [CLI, ...args], input, options);
export const startKotolab = (args) => spawn(process.execPath, [CLI, ...args]);

export function kotolabJson(args, input?) {
  const { stdout, stderr, status } = kotolab([...args, '--format', 'json'], input);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

const PIECES = [
  ..."猫がはをのに見た好きだアイガーｶﾞ々〇一2８.,%!「」（）。、 \u3000\n\r\t\0aZé'’-@/:\u0301\u3099\u200d\ufe0f\ufeff\u00ad\ud800😂𠮷👨🇯🇵",
  '\udc00',
  '\u{e0100}',
  'http://a.b',
  ' the ',
  'です',
];

/** Strings of whatever tends to break a tokenizer, and of any units at all. */
export const awkwardText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: 'max' }),
  fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)), maxLength: 20 }),
);

/** Encodes by inverting the platform's decoder. */
export function encodeLegacy(text, encoding) {
  const codes = new Map();
  const learn = (bytes) => {
    const character = new TextDecoder(encoding).decode(Uint8Array.from(bytes), { stream: true });
    if (character.length === 1 && !codes.has(character)) codes.set(character, bytes);
  };
  for (let first = 0; first < 256; first++) learn([first]);
  if (encoding !== 'windows-1252') {
    for (let first = 0x81; first < 0xfd; first++)
      for (let second = 0x40; second < 0xff; second++) learn([first, second]);
  }
  return Uint8Array.from([...text].flatMap((character) => codes.get(character)));
}
