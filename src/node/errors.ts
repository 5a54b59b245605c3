import { InputError } from '../base/errors.ts';
import type { PlainCode } from '../base/locale.ts';
import { say } from './messages.ts';

const CAUSES: Record<string, PlainCode<typeof say>> = {
  ENOENT: 'noSuchFile',
  ENOTDIR: 'notFolder',
  EISDIR: 'isFolder',
  EACCES: 'denied',
  EPERM: 'deniedOrOpen',
  EBUSY: 'busy',
  EROFS: 'readOnlyDisk',
  ENOSPC: 'fullDisk',
  ELOOP: 'linkLoop',
};

/** Says in plain words why the system refused. Other errors pass through. */
export function fileError(verb: 'read' | 'write', path: string | URL, error: unknown): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return syscall
    ? new InputError(
        say(verb === 'read' ? 'cannotRead' : 'cannotWrite', {
          path,
          cause: CAUSES[code as string] ? say(CAUSES[code as string]) : message,
        }),
        { cause: error },
      )
    : error;
}
