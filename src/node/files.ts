import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import type { InputFile } from '../formats/bytes.ts';
import { READABLE } from '../formats/source.ts';
import { type DecodeOptions, readText } from '../formats/text.ts';
import { isContainer } from '../store/container.ts';
import type { NamedText } from '../tokenize/dictionary/source.ts';
import { fileError } from './errors.ts';
import { readAsset } from './platform.ts';

const CHUNK_BYTES = 1 << 16;

/** The file at a path; `-` is standard input. */
export function inputFile(path: string): InputFile {
  const name = path === '-' ? 'standard input' : path;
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

/** The files that paths stand for. A folder gives its readable files at any depth, by name, without hidden ones. */
export function expandPaths(paths: string[], onNote?: (note: string) => void): InputFile[] {
  const visited = new Set<string>();
  const passedOver: string[] = [];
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
    // Excel's lock files start with ~$.
    const names = readdirSync(folder).filter((name) => !/^(?:\.|~\$|__MACOSX$)/.test(name));
    return names.sort().flatMap((name) => {
      const path = join(folder, name);
      if (isFolder(path)) return walk(path);
      if (READABLE.test(name)) return [path];
      passedOver.push(path);
      return [];
    });
  };
  const files = paths.flatMap((path) => {
    if (path === '-' || !isFolder(path)) return [path];
    try {
      visited.clear();
      const found = walk(path);
      if (found.length === 0)
        throw new InputError(`The folder ${path} has no files to read: none is text, CSV, TSV, xlsx or JSON.`);
      return found;
    } catch (error) {
      throw fileError('read', (error as NodeJS.ErrnoException).path ?? path, error);
    }
  });
  if (passedOver.length > 0)
    onNote?.(`Passed over ${passedOver.length} file(s) of other kinds, such as ${passedOver[0]}.`);
  return files.map((path) => ({ ...inputFile(path), size: path === '-' ? 0 : statSync(path).size }));
}

export const totalSize = (files: InputFile[]): number => files.reduce((total, file) => total + (file.size ?? 0), 0);
