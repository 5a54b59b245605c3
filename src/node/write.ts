import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { fileError } from './errors.ts';

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Cleans up if the process ends, until the function that it returns is called. Signals are caught only meanwhile, since long loops cannot answer them. */
export function cleanUpAtExit(remove: () => void): () => void {
  const cancel = (): void => {
    process.off('exit', remove);
    for (const signal of SIGNALS) process.off(signal, die);
  };
  const die = (signal: NodeJS.Signals): void => {
    // A program with a handler of its own decides for itself whether to end.
    if (process.listenerCount(signal) > 1) return;
    remove();
    cancel();
    process.kill(process.pid, signal);
  };
  process.on('exit', remove);
  for (const signal of SIGNALS) process.on(signal, die);
  return cancel;
}

/** Writes under a temporary name and renames, so that the file is either whole or as it was before. */
export async function writeWhole(path: string, chunks: Chunks, mode?: number): Promise<void> {
  let temporary: string | undefined;
  let cancelRemoval: (() => void) | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    const target = existing?.isFile() ? realpathSync(path) : path;
    // A device or a pipe cannot be replaced.
    if (!existing || existing.isFile())
      temporary = `${target}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
    const descriptor = openSync(temporary ?? path, temporary ? 'wx' : 'w', mode);
    try {
      if (temporary) cancelRemoval = cleanUpAtExit(() => rmSync(temporary as string, { force: true }));
      if (temporary && existing && mode === undefined) fchmodSync(descriptor, existing.mode);
      for await (const chunk of chunks) {
        writeFileSync(descriptor, chunk);
        // Signals are only heard between turns of the event loop.
        await new Promise(setImmediate);
      }
      if (temporary && existing) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    if (temporary) renameSync(temporary, target);
  } catch (error) {
    if (temporary && cancelRemoval) rmSync(temporary, { force: true });
    throw fileError('write', path, error);
  } finally {
    cancelRemoval?.();
  }
}
