import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../base/errors.ts';
import { fileError } from './errors.ts';

/** The mode of a file that only its owner may read. */
export const PRIVATE = 0o600;
/** A lock that a killed process left is taken over after this long. */
const STALE_MILLISECONDS = 5000;

export async function whileLocked<Value>(path: string, change: () => Promise<Value>): Promise<Value> {
  const { lock } = await import('proper-lockfile');
  try {
    const retries = { retries: 600, factor: 1, minTimeout: 20, randomize: true };
    const release = await lock(existsSync(path) ? realpathSync(path) : resolve(path), {
      realpath: false,
      stale: STALE_MILLISECONDS,
      retries,
    });
    return await change().finally(release);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED')
      throw new InputError(`Another process is holding ${path}. Try again when it has finished.`);
    throw fileError('write', path, error);
  }
}
