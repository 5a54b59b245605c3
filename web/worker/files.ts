import { InputError } from '../../src/base/errors.ts';
import type { InputFile } from '../../src/formats/bytes.ts';
import { isOwnOutput, OWN_OUTPUT_HEAD_BYTES } from '../../src/formats/own-output.ts';
import { isHidden, READABLE } from '../../src/formats/readers.ts';
import { say } from './messages.ts';

/** A file that was dropped, or one of the page's own. */
export type GivenFile = File | { name: string; size?: number; url: string; isInFolder?: boolean };

/** Tells the page what share of the current call is done. */
export const reporter = { report(_share: number): void {} };

async function streamOf(file: GivenFile): Promise<ReadableStream<Uint8Array>> {
  if (file instanceof File) return file.stream();
  const response = await fetch(file.url);
  if (!response.ok || !response.body) throw new Error(say('serverAnswered', { status: response.status }));
  return response.body;
}

export function inputFiles(files: GivenFile[]): InputFile[] {
  const total = files.reduce((bytes, { size = 0 }) => bytes + size, 0);
  let read = 0;
  return files.map((file) => ({
    name: file.name,
    size: file.size,
    isInFolder: file instanceof File ? file.name.includes('/') : file.isInFolder,
    async *chunks() {
      try {
        const reader = (await streamOf(file)).getReader();
        for (let next = await reader.read(); !next.done; next = await reader.read()) {
          yield next.value;
          read += next.value.length;
          if (read < total) reporter.report(read / total);
        }
      } catch (cause) {
        throw new InputError(say('unreadableFile', { name: file.name, cause: (cause as Error).message }), { cause });
      }
    },
  }));
}

/** Of a dropped folder, the files that a command would read from it. */
export async function readableFiles(files: GivenFile[], onNote?: (note: string) => void): Promise<GivenFile[]> {
  const [readable, others]: GivenFile[][] = [[], []];
  for (const file of files) {
    const [, ...inner] = file instanceof File ? file.name.split('/') : [];
    if (inner.length === 0) readable.push(file);
    else if (!inner.some(isHidden)) {
      const head = new Uint8Array(await (file as File).slice(0, OWN_OUTPUT_HEAD_BYTES).arrayBuffer());
      (READABLE.test(inner[inner.length - 1]) && !isOwnOutput(head) ? readable : others).push(file);
    }
  }
  if (readable.length === 0) throw new InputError(say('nothingInFolder'));
  if (others.length > 0) onNote?.(say('passedOver', { count: others.length, example: others[0].name }));
  return readable;
}

/** What a command would be given: a folder stands for its files. */
export const topNames = (files: GivenFile[]): string[] => [
  ...new Set(files.map((file) => (file instanceof File ? file.name.split('/')[0] : file.name))),
];
