import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { InputError } from '../../base/errors.ts';
import { fileOfBytes, type InputFile, MAX_WHOLE_BYTES, tooLarge } from '../bytes.ts';
import type { Content } from '../content.ts';
import { MAX_MEMBERS } from '../limits.ts';
import { say } from '../messages.ts';
import { isHidden, type Opened, READABLE, ZIP_READERS } from '../readers.ts';
import { notText, readText } from '../text.ts';

/** The files in a zip file, by their paths there. */
export type Archive = Map<string, InputFile>;

const OTHER_OFFICE = /^(?:ppt\/presentation\.xml|xl\/workbook\.bin|META-INF\/manifest\.xml|Index\/Document\.iwa)$/;

function fileOfEntry(entry: FileEntry, name: string, archive: string): InputFile {
  return {
    name,
    size: entry.uncompressedSize,
    isInFolder: true,
    async *chunks() {
      if (entry.encrypted) throw new InputError(say('lockedArchive', { name: archive }));
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
      const failure = entry.getData(writable).then(
        () => undefined,
        (cause: unknown) => cause,
      );
      const reader = readable.getReader();
      try {
        for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
        if (await failure) throw await failure;
      } catch (cause) {
        throw new InputError(say('damagedArchive', { name }), { cause });
      }
    },
  };
}

async function openArchive(bytes: Uint8Array, name: string): Promise<Archive> {
  const entries: FileEntry[] = [];
  let size = 0;
  try {
    const reader = new ZipReader(new Uint8ArrayReader(bytes), { checkSignature: true, useWebWorkers: false });
    for await (const entry of reader.getEntriesGenerator()) {
      size += entry.uncompressedSize;
      if (size > MAX_WHOLE_BYTES) throw tooLarge(name);
      if (!entry.directory && entries.push(entry) > MAX_MEMBERS)
        throw new InputError(say('tooManyMembers', { name, limit: MAX_MEMBERS }));
    }
  } catch (cause) {
    throw cause instanceof InputError ? cause : new InputError(say('damagedArchive', { name }), { cause });
  }
  // Japanese Windows writes the names in Shift_JIS, and does not say so.
  const names = Uint8Array.from(entries.flatMap(({ rawFilename }) => [...rawFilename, 0x0a]));
  const paths = (await readText(fileOfBytes(name, names), { lenient: true })).replaceAll('\\', '/').split('\n');
  return new Map(entries.map((entry, index) => [paths[index], fileOfEntry(entry, `${name}/${paths[index]}`, name)]));
}

export async function readZip(bytes: Uint8Array, file: Opened): Promise<Content> {
  const archive = await openArchive(bytes, file.name);
  const paths = [...archive.keys()].sort();
  const [, read] = ZIP_READERS.find(([member]) => paths.some((path) => member.test(path))) ?? [];
  if (read) return read(archive, file);
  if (paths.some((path) => OTHER_OFFICE.test(path))) throw notText(file.name, say('otherOfficeFile'));
  const shown = paths.filter((path) => !path.split('/').some(isHidden));
  const [readable, others] = [true, false].map((is) =>
    shown.filter((path) => READABLE.test(path.replace(/.*\//, '')) === is),
  );
  if (readable.length === 0) throw new InputError(say('emptyArchive', { name: file.name }));
  if (others.length > 0)
    file.options.onNote?.(say('otherMembers', { name: file.name, count: others.length, example: others[0] }));
  return { kind: 'archive', files: readable.map((path) => archive.get(path) as InputFile) };
}
