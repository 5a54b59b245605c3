import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../base/errors.ts';
import { fileError } from './errors.ts';
import { say } from './messages.ts';

/** The mode of a file that only its owner may read. */
export const PRIVATE = 0o600;
/** A lock that a killed process left is taken over after this long. */
const STALE_MILLISECONDS = 5000;
const REFRESH_MILLISECONDS = 1000;

/** Gives a text to write, and fails both before and after if the lock has been lost. */
type IfStillLocked = (text: string) => Generator<string>;

/** A process that was suspended may find, when it goes on, that its lock has been taken over. It then changes nothing. */
export async function whileLocked<Value>(
  path: string,
  change: (ifStillLocked: IfStillLocked) => Promise<Value>,
): Promise<Value> {
  const { lock } = await import('proper-lockfile');
  const target = existsSync(path) ? realpathSync(path) : resolve(path);
  const holder = (): string => {
    const found = statSync(`${target}.lock`, { bigint: true, throwIfNoEntry: false });
    return `${found?.ino} ${found?.birthtimeNs}`;
  };
  let isLost = false;
  try {
    const release = await lock(target, {
      realpath: false,
      stale: STALE_MILLISECONDS,
      update: REFRESH_MILLISECONDS,
      retries: { retries: 600, factor: 1, minTimeout: 20, randomize: true },
      onCompromised: () => {
        isLost = true;
      },
    });
    const own = holder();
    const isHeld = (): boolean => !isLost && holder() === own;
    const check = (): void => {
      if (!isHeld()) throw new InputError(say('lockLost', { path }));
    };
    try {
      return await change(function* (text) {
        check();
        yield text;
        check();
      });
    } finally {
      // Until the library has noticed the loss, it would remove the other's lock at exit.
      await (isHeld() ? release() : setTimeout(isLost ? 0 : 1.5 * REFRESH_MILLISECONDS));
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') throw new InputError(say('lockHeld', { path }));
    throw fileError('write', path, error);
  }
}
