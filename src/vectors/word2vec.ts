import { concatenate } from '../base/arrays.ts';
import { InputError, lineError } from '../base/errors.ts';
import { say } from './messages.ts';
import { WordVectors } from './model.ts';

const [SPACE, NEWLINE] = [0x20, 0x0a];
const WORDS_AT_ONCE = 256;
const MAX_LINE_BYTES = 100_000;

/** word2vec's text or binary format, in pieces. Neither allows a space in a word, so it becomes `_`. */
export function* writeWord2vec(
  { words, dimensions, rows }: WordVectors,
  format: 'text' | 'binary',
): Generator<Uint8Array> {
  if (!(rows instanceof Float32Array)) throw new InputError(say('needsDenseVectors'));
  const encoder = new TextEncoder();
  yield encoder.encode(`${words.length} ${dimensions}\n`);
  for (let first = 0; first < words.length; first += WORDS_AT_ONCE) {
    const parts = words.slice(first, first + WORDS_AT_ONCE).flatMap((word, offset) => {
      const vector = rows.subarray((first + offset) * dimensions, (first + offset + 1) * dimensions);
      const numbers =
        format === 'binary'
          ? new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength)
          : encoder.encode(Array.from(vector, (value) => Number(value.toPrecision(7))).join(' '));
      return [encoder.encode(`${word.replace(/\s/g, '_')} `), numbers, [NEWLINE]];
    });
    yield concatenate(Uint8Array, parts);
  }
}

/** Reads either of word2vec's formats, or GloVe's, which is the text format without its first line. */
export function readWord2vec(bytes: Uint8Array, name = say('theModel')): WordVectors {
  const decoder = new TextDecoder();
  const textAt = (from: number, to: number): string => decoder.decode(bytes.slice(from, to));
  const lineEnd = (from: number): number => (bytes.indexOf(NEWLINE, from) + 1 || bytes.length + 1) - 1;
  const header = /^(\d+) +(\d+)\s*$/.exec(textAt(0, Math.min(lineEnd(0), 64)));
  const firstNumbers = /^\S+((?: [-+.\deE]+){2,})\s*$/.exec(textAt(0, Math.min(lineEnd(0), MAX_LINE_BYTES)))?.[1] ?? '';
  let [at, count, dimensions] = header
    ? [lineEnd(0) + 1, Number(header[1]), Number(header[2])]
    : [0, 0, firstNumbers.split(' ').length - 1];
  for (let from = 0; !header && dimensions > 0 && from < bytes.length; from = lineEnd(from) + 1)
    if (lineEnd(from) > from + 1) count++;
  if (!(count > 0 && dimensions > 0)) throw new InputError(say('notVectorModel', { name }));
  if (2 * count * dimensions > bytes.length) throw new InputError(say('tooShort', { name, count, dimensions }));
  const firstVector = bytes.indexOf(SPACE, at) + 1;
  const isText =
    !header ||
    (/^[-+.\deE \r\nnaif]+$/i.test(textAt(firstVector, Math.min(lineEnd(firstVector), firstVector + 4 * dimensions))) &&
      lineEnd(firstVector) - firstVector >= 2 * dimensions - 1);
  const words: string[] = [];
  const rows = new Float32Array(count * dimensions);
  for (let index = 0; index < count; index++) {
    while (bytes[at] === NEWLINE) at++;
    const space = bytes.indexOf(SPACE, at);
    const end = isText ? lineEnd(space) : space + 1 + 4 * dimensions;
    if (space < 0 || end > bytes.length) throw new InputError(say('truncated', { name, found: index, count }));
    const fields = isText
      ? textAt(space + 1, end)
          .trim()
          .split(/ +/)
      : [];
    // A few of GloVe's words have spaces in them.
    const rest = header ? [] : fields.splice(0, fields.length - dimensions);
    words.push([textAt(at, space), ...rest].join(' '));
    const vector = isText
      ? Float32Array.from(fields, Number)
      : new Float32Array(new Uint8Array(bytes.subarray(space + 1, end)).buffer);
    if (vector.length !== dimensions || !vector.every(Number.isFinite))
      throw lineError(name, index + (header ? 2 : 1), say('badVectorLine', { dimensions }));
    rows.set(vector, index * dimensions);
    at = end;
  }
  return new WordVectors(words, dimensions, rows, { method: 'word2vec' });
}
