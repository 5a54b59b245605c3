import { unzipSync } from 'fflate';
import { getDocumentProxy } from 'unpdf';
import { InputError } from '../../base/errors.ts';
import { assetLoader } from '../assets.ts';
import type { Content } from '../content.ts';
import { MAX_PAGES } from '../limits.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import { linesOf, type PrintedPage, type Run } from './pdf-lines.ts';
import { proseOfPages } from './pdf-prose.ts';

const loadMaps = assetLoader('cmaps', (bytes) => unzipSync(bytes));

/** Gives PDF.js the tables for Japanese fonts that a file names and does not hold. */
class CMapReaderFactory {
  async fetch({ name }: { name: string }): Promise<{ cMapData: Uint8Array; isCompressed: boolean }> {
    const cMapData = (await loadMaps())[`${name}.bcmap`];
    if (!cMapData) throw new RangeError(name);
    return { cMapData, isCompressed: true };
  }
}

async function pagesOf(
  bytes: Uint8Array,
  name: string,
): Promise<{ pages: PrintedPage[]; info: { Title?: string; Author?: string } }> {
  // PDF.js takes over the array that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    CMapReaderFactory,
    useWorkerFetch: false,
    verbosity: 0,
    stopAtErrors: true,
  });
  try {
    if (pdf.numPages > MAX_PAGES) throw new InputError(say('tooManyPages', { name, limit: MAX_PAGES }));
    const pages: PrintedPage[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      pages.push(linesOf((await page.getTextContent()).items as Run[], page.view));
      page.cleanup();
    }
    return { pages, info: (await pdf.getMetadata()).info };
  } finally {
    await pdf.destroy();
  }
}

/** A part for each page. */
export async function readPdf(bytes: Uint8Array, file: Opened): Promise<Content> {
  const { name, options } = file;
  const { pages, info } = await pagesOf(bytes, name).catch((cause: Error) => {
    if (cause instanceof InputError) throw cause;
    throw new InputError(say(cause.name === 'PasswordException' ? 'lockedPdf' : 'damagedPdf', { name }), { cause });
  });
  const blank = pages.flatMap(({ lines }, index) => (lines.length === 0 ? index + 1 : []));
  if (blank.length === pages.length) throw new InputError(say('onlyPictures', { name }));
  const texts = proseOfPages(pages, file);
  const sample = texts.join('').slice(0, 20_000);
  if ((sample.match(/[\0-\b\x0e-\x1f\ue000-\uf8ff\ufffd]/g)?.length ?? 0) > sample.length / 10)
    throw new InputError(say('garbledPdf', { name }));
  if (blank.length > 0) options.onNote?.(say('blankPages', { name, count: blank.length, first: blank[0] }));
  const credits = { title: info.Title?.trim() ?? '', author: info.Author?.trim() ?? '' };
  return {
    kind: 'prose',
    parts: texts.map((text, index) => ({ text, about: { ...credits, page: String(index + 1) } })),
  };
}
