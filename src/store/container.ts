import { concatenate } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { say } from './messages.ts';

const ARRAY_TYPES = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};
type ArrayName = keyof typeof ARRAY_TYPES;
export type Section = (typeof ARRAY_TYPES)[ArrayName]['prototype'];

/** What a file holds. `kind` is a noun that messages can use, such as "dictionary". */
export interface Format {
  kind: string;
  version: number;
}

export interface Contents<Meta, Sections> {
  meta: Meta;
  sections: Sections;
}

interface Header extends Format {
  meta: unknown;
  sections: Record<string, [type: ArrayName, offsetByte: number, length: number]>;
  bodyBytes: number;
}

// Layout: magic, checksum of all that follows it, header length, JSON header, sections.
const MAGIC = 'KOTOLAB\0';
const CHECKSUM_AT = 8;
const HEADER_LENGTH_AT = 12;
const HEADER_AT = 16;
const ALIGNMENT = 8;

const aligned = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function isContainer(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, MAGIC.length)) === MAGIC;
}

/** The file in pieces, most of which are the sections' own memory. */
export function containerParts<Sections extends Record<keyof Sections, Section>>(
  format: Format,
  { meta, sections }: Contents<unknown, Sections>,
): Uint8Array[] {
  const header: Header = { ...format, meta, sections: {}, bodyBytes: 0 };
  const body = Object.entries<Section>(sections).flatMap(([name, array]) => {
    header.sections[name] = [array[Symbol.toStringTag], header.bodyBytes, array.length];
    header.bodyBytes += aligned(array.byteLength);
    return padded(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  });
  const json = new TextEncoder().encode(JSON.stringify(header));
  const start = new Uint8Array(HEADER_AT);
  start.set(new TextEncoder().encode(MAGIC));
  viewOf(start).setUint32(HEADER_LENGTH_AT, json.length, true);
  const parts = [start, ...padded(json), ...body];
  viewOf(start).setInt32(CHECKSUM_AT, checksum(parts), true);
  return parts;
}

export function packContainer<Sections extends Record<keyof Sections, Section>>(
  format: Format,
  contents: Contents<unknown, Sections>,
): Uint8Array<ArrayBuffer> {
  return concatenate(Uint8Array, containerParts(format, contents));
}

/** The bytes as aligned pieces, with zeros after them. */
function padded(bytes: Uint8Array): Uint8Array[] {
  const whole = bytes.byteOffset % ALIGNMENT === 0 ? bytes.length - (bytes.length % ALIGNMENT) : 0;
  const rest = new Uint8Array(aligned(bytes.length - whole));
  rest.set(bytes.subarray(whole));
  return whole === 0 ? [rest] : [bytes.subarray(0, whole), rest];
}

/** Checks the file and returns views into it. `name` says in messages where the bytes came from. */
export function openContainer<Meta, Sections>(
  format: Format,
  file: Uint8Array,
  name: string,
): Contents<Meta, Sections> & { checksum: number } {
  if (!isContainer(file)) throw new InputError(say('notOurs', { name, kind: nameOfKind(format.kind) }));
  const bytes = file.byteOffset % ALIGNMENT === 0 ? file : new Uint8Array(file);
  const damaged = (how: string): InputError => new InputError(say('unusable', { name, problem: how }));
  const bodyAt = bytes.length < HEADER_AT ? Infinity : HEADER_AT + aligned(headerLength(bytes));
  if (bodyAt > bytes.length) throw damaged('truncated');
  const header = parseHeader(bytes);
  if (!header) throw damaged(say('badHeader'));
  const size = bodyAt + header.bodyBytes;
  if (bytes.length < size) throw damaged(say('truncated', { length: bytes.length, size }));
  if (bytes.length !== size || checksum([bytes]) !== viewOf(bytes).getInt32(CHECKSUM_AT, true)) {
    throw damaged(say('badChecksum'));
  }
  if (header.kind !== format.kind)
    throw new InputError(say('otherKind', { name, found: nameOfKind(header.kind), wanted: nameOfKind(format.kind) }));
  if (header.version > format.version) {
    throw new InputError(say('newer', { name, version: header.version }));
  }
  const sections = Object.entries(header.sections).map(([section, [type, offsetByte, length]]) => [
    section,
    new ARRAY_TYPES[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + bodyAt + offsetByte, length),
  ]);
  return {
    meta: header.meta as Meta,
    sections: Object.fromEntries(sections),
    checksum: viewOf(bytes).getUint32(CHECKSUM_AT, true),
  };
}

const NAMED_KINDS = [
  'corpus',
  'classifier',
  'dictionary',
  'vectorModel',
  'recallModel',
  'languageModel',
  'parserModel',
] as const;

export function nameOfKind(kind: string): string {
  const code = NAMED_KINDS.find((one) => say.messages[one][0] === kind);
  return code ? say(code) : kind;
}

/** The kind of container that starts with these bytes, if they reach far enough to say. */
export function containerKind(head: Uint8Array): string | undefined {
  if (!isContainer(head)) return undefined;
  return /^\{"kind":"([^"]+)"/.exec(String.fromCharCode(...head.subarray(HEADER_AT, HEADER_AT + 64)))?.[1];
}

function headerLength(bytes: Uint8Array): number {
  return viewOf(bytes).getUint32(HEADER_LENGTH_AT, true);
}

function parseHeader(bytes: Uint8Array): Header | undefined {
  try {
    const header: Header = JSON.parse(
      new TextDecoder().decode(bytes.slice(HEADER_AT, HEADER_AT + headerLength(bytes))),
    );
    const fits = ([type, offsetByte, length]: Header['sections'][string]): boolean =>
      [offsetByte / ALIGNMENT, length].every((number) => Number.isInteger(number) && number >= 0) &&
      offsetByte + length * ARRAY_TYPES[type].BYTES_PER_ELEMENT <= header.bodyBytes;
    return header.bodyBytes % ALIGNMENT === 0 && Object.values(header.sections).every(fits) ? header : undefined;
  } catch {
    return undefined;
  }
}

/** Fletcher's two sums over 32-bit words: it runs at memory speed, so every load can afford it. */
export function checksum(parts: Uint8Array[]): number {
  const sums = new Int32Array(2);
  for (const [index, part] of parts.entries()) {
    const words = new Int32Array(part.buffer, part.byteOffset, part.length / 4);
    // Short calls get compiled sooner than one long loop does.
    for (let from = index === 0 ? HEADER_LENGTH_AT / 4 : 0; from < words.length; from += 2048) {
      addWords(sums, words, from, Math.min(from + 2048, words.length));
    }
  }
  return sums[0] ^ Math.imul(sums[1], 0x9e3779b2);
}

function addWords(sums: Int32Array, words: Int32Array, from: number, to: number): void {
  let sum = sums[0];
  let sumOfSums = sums[1];
  for (let i = from; i < to; i++) {
    sum = (sum + words[i]) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  sums[0] = sum;
  sums[1] = sumOfSums;
}
