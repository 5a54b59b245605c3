import { InputError } from '../../src/base/errors.ts';
import type { InputFile } from '../../src/formats/bytes.ts';
import { say } from './messages.ts';

/** A file that was dropped, or one of the page's own. */
export type GivenFile = File | { name: string; size?: number; url: string };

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
