import { closeSync, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import type { InputFile } from '../formats/bytes.ts';
import { isOwnOutput, OWN_OUTPUT_HEAD_BYTES } from '../formats/own-output.ts';
import { isHidden, READABLE } from '../formats/readers.ts';
import { type DecodeOptions, readText } from '../formats/text.ts';
import { isContainer } from '../store/container.ts';
import type { NamedText } from '../tokenize/dictionary/source.ts';
import { fileError } from './errors.ts';
import { identityOf, recordFolder, recordRead } from './ledger.ts';
import { say } from './messages.ts';
import { readAsset } from './platform.ts';

const CHUNK_BYTES = 1 << 16;
const [STDIN, STDOUT] = [0, 1];

/** The file at a path; `-` is standard input. */
export function inputFile(path: string): InputFile {
  const name = path === '-' ? 'standard input' : path;
  recordRead(path === '-' ? STDIN : path);
  return {
    name,
    async *chunks() {
      try {
        yield* path === '-' ? process.stdin : readChunks(path);
      } catch (error) {
        throw fileError('read', name, error);
      }
    },
  };
}

async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  const descriptor = openSync(path, 'r');
  try {
    for (let isFirst = true; ; isFirst = false) {
      const buffer = Buffer.allocUnsafeSlow(CHUNK_BYTES);
      const length = readSync(descriptor, buffer);
      if (length === 0) return;
      // A container is used in place, so it is read in one piece.
      if (isFirst && isContainer(buffer) && statSync(path).isFile()) return yield await readAsset(path);
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

export async function readNamedText(path: string, options?: DecodeOptions): Promise<NamedText> {
  const file = inputFile(path);
  return { name: file.name, text: await readText(file, options) };
}

function holdsOwnOutput(path: string): boolean {
  // What is read from a pipe would be gone.
  if (!statSync(path).isFile()) return false;
  const [descriptor, head] = [openSync(path, 'r'), new Uint8Array(OWN_OUTPUT_HEAD_BYTES)];
  try {
    return isOwnOutput(head.subarray(0, readSync(descriptor, head)));
  } finally {
    closeSync(descriptor);
  }
}

export const isCountFolder = (path: string): boolean => existsSync(join(path, '_about'));

/** The files that paths stand for. A folder gives its readable files at any depth, by name, without hidden ones or our own results. */
export function expandPaths(paths: string[], onNote?: (note: string) => void): InputFile[] {
  const visited = new Set<string>();
  const passedOver: string[] = [];
  const results: string[] = [];
  const redirected = identityOf(STDOUT);
  const isFolder = (path: string): boolean => {
    try {
      return statSync(path).isDirectory();
    } catch (error) {
      throw fileError('read', path, error);
    }
  };
  const walk = (folder: string): string[] => {
    const real = realpathSync(folder);
    if (visited.has(real)) return [];
    visited.add(real);
    recordFolder(folder);
    const names = readdirSync(folder).filter((name) => !isHidden(name));
    return names.sort().flatMap((name) => {
      const path = join(folder, name);
      if (isFolder(path)) {
        if (!isCountFolder(path)) return walk(path);
        results.push(path);
      } else if (!READABLE.test(name)) passedOver.push(path);
      // The shell has emptied a file that takes standard output, unless it is to be added to.
      else if (holdsOwnOutput(path) || (redirected && identityOf(path) === redirected && statSync(path).size === 0))
        results.push(path);
      else return [path];
      return [];
    });
  };
  const fileAt = (path: string, isInFolder: boolean): InputFile => ({
    ...inputFile(path),
    size: path === '-' ? 0 : statSync(path).size,
    isInFolder,
  });
  const files = paths.flatMap((path) => {
    if (path === '-' || !isFolder(path)) return fileAt(path, false);
    try {
      visited.clear();
      const found = walk(path);
      if (found.length === 0) throw new InputError(say('emptyFolder', { path }));
      return found.map((one) => fileAt(one, true));
    } catch (error) {
      throw fileError('read', (error as NodeJS.ErrnoException).path ?? path, error);
    }
  });
  if (passedOver.length > 0) onNote?.(say('passedOverKinds', { count: passedOver.length, example: passedOver[0] }));
  if (results.length > 0) onNote?.(say('passedOverResults', { count: results.length, example: results[0] }));
  return files;
}

export const totalSize = (files: InputFile[]): number => files.reduce((total, file) => total + (file.size ?? 0), 0);
