import { gunzip } from '#platform';
import { concatenate } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { say } from './messages.ts';

/** A file, wherever it comes from. */
export interface InputFile {
  name: string;
  /** In bytes, if known. */
  size?: number;
  /** It came with a folder or an archive, whose other files are read even if this one cannot be. */
  isInFolder?: boolean;
  chunks(): AsyncIterable<Uint8Array>;
}

export const fileOfBytes = (name: string, bytes: Uint8Array): InputFile => ({
  name,
  size: bytes.length,
  async *chunks() {
    yield bytes;
  },
});

/** The most that may be unpacked from a file that has to be held whole, such as a table. Plain text has no limit. */
export const MAX_WHOLE_BYTES = 500_000_000;

export function tooLarge(name: string): InputError {
  return new InputError(say('unpacksTooLarge', { name, megabytes: MAX_WHOLE_BYTES / 1e6 }));
}

/** Looks at the start of a stream. `all` still gives every chunk. */
export async function peek<Chunk>(
  chunks: AsyncIterable<Chunk>,
  isEnough: (head: Chunk[]) => boolean,
): Promise<{ head: Chunk[]; all: AsyncIterable<Chunk> }> {
  const iterator = chunks[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  while (!isEnough(head)) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* all(): AsyncGenerator<Chunk> {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, all: all() };
}

export const lengthOf = (chunks: ArrayLike<unknown>[]): number =>
  chunks.reduce((length, chunk) => length + chunk.length, 0);

/** A file's bytes, with gzip undone, and the first of them. It waits for no more than one chunk, so pipes stay live. */
export async function openBytes(file: InputFile): Promise<{ head: Uint8Array; chunks: AsyncIterable<Uint8Array> }> {
  let { head, all } = await peek(file.chunks(), (chunks) => lengthOf(chunks) > 0);
  const first = head.at(-1);
  if (first?.[0] === 0x1f && first[1] === 0x8b)
    ({ head, all } = await peek(unpack(all, file.name), (chunks) => lengthOf(chunks) > 0));
  return { head: head.at(-1) ?? new Uint8Array(), chunks: all };
}

async function* unpack(chunks: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  try {
    yield* gunzip(chunks);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(say('damagedGzip', { name }), { cause: error });
  }
}

export async function readAllBytes(
  chunks: AsyncIterable<Uint8Array>,
  name: string,
  limit = MAX_WHOLE_BYTES,
): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    length += chunk.length;
    if (length > limit) throw tooLarge(name);
  }
  return parts.length === 1 ? parts[0] : concatenate(Uint8Array, parts);
}
