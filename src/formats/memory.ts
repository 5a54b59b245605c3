import { freeMemory } from '#platform';
import { InputError } from '../base/errors.ts';
import { say } from './messages.ts';

/** Less than this is not worth asking the system about. */
const NEGLIGIBLE_BYTES = 1e8;
const HEADROOM = 0.3;

const gigabytes = (bytes: number): string => `${(Math.max(0, bytes) / 1e9).toFixed(1)} GB`;

/** Fails if the machine has no room for typed arrays of this size. */
export function requireMemory(bytes: number, job: string, advice: string): void {
  const free = bytes < NEGLIGIBLE_BYTES ? Infinity : freeMemory().arrays;
  if (bytes > free)
    throw new InputError(say('outOfMemory', { job, needed: gigabytes(bytes), free: gigabytes(free), advice }));
}

export function outOfHeap(job: string, advice: string): InputError {
  const { heap } = freeMemory();
  const larger = 2 ** Math.ceil(Math.log2((1.5 * heap) / 2 ** 20));
  return new InputError(say('outOfHeap', { job, limit: gigabytes(heap), advice, larger }));
}

export function requireHeadroom(): void {
  const { objects, heap } = freeMemory();
  if (objects < HEADROOM * heap) throw outOfHeap(say('tooVaried'), say('usePartOfIt'));
}

/** Fails if Node has no room for objects and strings of this size. */
export function requireHeap(bytes: number, job: string, advice: string): void {
  if (bytes > NEGLIGIBLE_BYTES && bytes > freeMemory().objects) throw outOfHeap(job, advice);
}
