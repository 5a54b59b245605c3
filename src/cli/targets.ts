// Where results go: the checks before any work is done, and the writing itself.

import { accessSync, constants, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { UsageError } from '../base/errors.ts';
import { eitherOf } from '../base/locale.ts';
import { peek } from '../formats/bytes.ts';
import { isOwnOutput } from '../formats/own-output.ts';
import { isHidden, READABLE } from '../formats/readers.ts';
import { fileError } from '../node/errors.ts';
import { guardFiles, identityOf, isFolderRead, recordWrite } from '../node/ledger.ts';
import { type Chunks, writeWhole } from '../node/write.ts';
import { withoutControls } from './flags.ts';
import { say } from './messages.ts';

const STDOUT = 1;
/** The flags that name a file to write, by what stands for their value in the help. */
const TARGET_FLAG = /^(?:-o, )?--(?:output|plot|export|dendrogram|log) <(?:FILE|MODEL)(\.svg(?:\|\.dot)?)?/;

/** Fails before any work if a file that a flag names could not be written. From then on, reading it fails too. */
export function claimTargets(flags: { flags: string; value: unknown }[]): void {
  guardFiles();
  recordWrite(STDOUT, say('redirectedFile'));
  const claimed = new Set<string>();
  for (const { flags: declared, value: path } of flags) {
    const [isTarget, extensions] = TARGET_FLAG.exec(declared) ?? [];
    if (!isTarget || typeof path !== 'string') continue;
    if (extensions && !extensions.split('|').some((extension) => path.toLowerCase().endsWith(extension)))
      throw new UsageError(
        say('wrongExtension', { flag: declared.split(' ')[0], extensions: eitherOf(extensions.split('|')), path }),
      );
    if (path === '-') continue;
    if (claimed.size === claimed.add(identityOf(path) ?? resolve(path)).size)
      throw new UsageError(say('sameOutputTwice', { path }));
    try {
      accessSync(statSync(path, { throwIfNoEntry: false }) ? path : dirname(path), constants.W_OK);
    } catch (error) {
      throw fileError('write', path, error);
    }
    recordWrite(path);
  }
}

/** Whether a walk of the folders that are being read would come to this path. */
const isWalkedTo = (path: string): boolean =>
  path !== dirname(path) && !isHidden(basename(path)) && (isFolderRead(dirname(path)) || isWalkedTo(dirname(path)));

/** What goes into a folder that is being read must be known for a result the next time, or it would be counted. */
async function neverCounted(path: string, chunks: Chunks): Promise<Chunks> {
  if (!READABLE.test(basename(path)) || !isWalkedTo(resolve(path))) return chunks;
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) yield typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
  }
  const { head, all } = await peek(bytes(), (first) => first.length > 0);
  if (isOwnOutput(head[0] ?? new Uint8Array())) return all;
  throw new UsageError(say('outputInInputFolder', { path }));
}

/** Each chunk is written before the next is asked for, so a producer may reuse its memory. */
export async function write(output: string | undefined, chunks: Chunks): Promise<void> {
  if (output !== undefined && output !== '-') {
    recordWrite(output);
    return writeWhole(output, await neverCounted(output, chunks));
  }
  const decoder = process.stdout.isTTY ? new TextDecoder() : undefined;
  for await (const chunk of chunks) {
    const safe = decoder
      ? withoutControls(typeof chunk === 'string' ? chunk : decoder.decode(chunk.slice(), { stream: true }))
      : chunk;
    if (safe.length > 0) await new Promise((written) => process.stdout.write(safe, written));
  }
}
