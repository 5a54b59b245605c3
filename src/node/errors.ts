import { InputError } from '../base/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the path.',
  ENOTDIR: 'a part of the path is not a folder. Check the path.',
  EISDIR: 'it is a folder. Name a file.',
  EACCES: 'permission is denied. Check who owns it.',
  EPERM: 'permission is denied. Check who owns it, and that no other program has it open.',
  EBUSY: 'another program has it open. Close it there.',
  EROFS: 'the disk is read-only. Choose another place.',
  ENOSPC: 'the disk is full. Free some space, or choose another place.',
  ELOOP: 'it is a link that leads back to itself.',
};

/** Says in plain words why the system refused. Other errors pass through. */
export function fileError(verb: 'read' | 'write', path: string | URL, error: unknown): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return syscall
    ? new InputError(`Cannot ${verb} ${path}: ${CAUSES[code as string] ?? message}`, { cause: error })
    : error;
}
