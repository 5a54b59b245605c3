// Files that a view reads for itself, such as the table to fit. They are kept as they came.

import { del, get, set } from 'idb-keyval';
import { InputError } from '../../src/base/errors.ts';
import type { InputFile } from '../../src/formats/bytes.ts';
import { pathOf } from './command.ts';
import { inputFiles, readableFiles, topNames } from './files.ts';
import { say } from './messages.ts';
import { previewFile } from './preview.ts';
import type { Need } from './query.ts';

type Kept = { id: string; files: File[] };
const keptFor = (view: string): Promise<Kept | undefined> => get(`files ${view}`);

/** No files means to forget them. */
export const keepFiles = (view: string, files: File[]): Promise<void> =>
  files.length === 0 ? del(`files ${view}`) : set(`files ${view}`, { id: String(Date.now()), files } satisfies Kept);

export async function keptFiles(view: string): Promise<{ id: string; names: string[] } | undefined> {
  const kept = await keptFor(view);
  return kept && { id: kept.id, names: topNames(kept.files) };
}

export async function findFiles(view: string): Promise<{ input: InputFile[]; paths: string[] }> {
  const { files = [] } = (await keptFor(view)) ?? {};
  return { input: inputFiles(await readableFiles(files)), paths: topNames(files).map(pathOf) };
}

export const FILE: Need = {
  // If it cannot be read, the answer says why.
  columns: async (view) =>
    (await previewFile((await keptFor(view))?.files[0] as File, {}).catch(() => undefined))?.columns,
  async find(_values, _lists, { view }) {
    const { input, paths } = await findFiles(view);
    if (input.length > 1) throw new InputError(say('oneFile'));
    return { input: input[0], paths };
  },
};
