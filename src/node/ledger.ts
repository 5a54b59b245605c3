// Which files a command reads and which it writes, whatever names they go by. Every read and write reports here.

import { UsageError } from '../base/errors.ts';
import { say } from './messages.ts';

interface Ledger {
  read: Set<string>;
  /** The name that each output was given. */
  written: Map<string, string>;
  updated: Set<string>;
  folders: Set<string>;
}

let ledger: Ledger | undefined;

/** Links and other spellings of a path share this. A number is an open descriptor. */
export function identityOf(place: string | URL | number): string | undefined {
  const fs = process.getBuiltinModule('node:fs');
  try {
    const found =
      typeof place === 'number' ? fs.fstatSync(place, { bigint: true }) : fs.statSync(place, { bigint: true });
    return found.isFile() || found.isDirectory() ? `${found.dev}:${found.ino}` : undefined;
  } catch {
    // Whoever opens it says why that fails.
    return undefined;
  }
}

/** From now on no file may be both read and written. A program that uses the library decides that for itself. */
export function guardFiles(): void {
  ledger = { read: new Set(), written: new Map(), updated: new Set(), folders: new Set() };
}

function refuseIfBoth(identity: string): void {
  const output = ledger?.read.has(identity) && !ledger.updated.has(identity) && ledger.written.get(identity);
  if (output) throw new UsageError(say('outputIsInput', { output }));
}

export function recordRead(place: string | URL | number): void {
  const identity = ledger && identityOf(place);
  if (!identity) return;
  ledger?.read.add(identity);
  refuseIfBoth(identity);
}

export function recordWrite(place: string | number, name = String(place)): void {
  const identity = ledger && identityOf(place);
  if (!identity) return;
  ledger?.written.set(identity, name);
  refuseIfBoth(identity);
}

/** For a file that the command was told to bring up to date. */
export function allowUpdate(path: string): void {
  ledger?.updated.add(identityOf(path) ?? '');
}

export function recordFolder(path: string): void {
  ledger?.folders.add(identityOf(path) as string);
}

export const isFolderRead = (path: string): boolean => ledger?.folders.has(identityOf(path) ?? '') ?? false;
