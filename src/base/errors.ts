import { say } from './messages.ts';

/** Something is wrong with the data. The message names the place, the cause and the way out. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Something is wrong with the call: an unknown option, or a value out of range. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export function lineError(file: string, line: number, problem: string): InputError {
  return new InputError(say('atLine', { file, line, problem }));
}
