import { InputError } from '../../base/errors.ts';
import type { Content, Part } from '../content.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import { readText } from '../text.ts';
import { pageOf } from './html.ts';
import { sectionsOf } from './sections.ts';
import { creditsOf, elementsOf, linkedMember } from './xml.ts';
import type { Archive } from './zip.ts';

/** The chapters in reading order, without the table of contents. */
export async function readEpub(archive: Archive, { name, options: { verbatim, onNote } }: Opened): Promise<Content> {
  const [{ 'full-path': path = '' } = {}] = await elementsOf(archive.get('META-INF/container.xml'), 'rootfile');
  const listing = linkedMember(archive, '', encodeURI(path), name);
  // Fonts alone are often scrambled, which is no obstacle.
  const locked = await elementsOf(archive.get('META-INF/encryption.xml'), 'CipherReference');
  if (locked.some(({ URI }) => /\.x?html?$/i.test(URI))) throw new InputError(say('lockedBook', { name }));
  const items = new Map((await elementsOf(listing, 'item')).map((item) => [item.id, item]));
  const [about, parts] = [await creditsOf(listing), [] as Part[][]];
  let hadFurniture = false;
  for (const id of new Set((await elementsOf(listing, 'itemref')).map(({ idref }) => idref))) {
    const { href = '', properties = '', 'media-type': type = '' } = items.get(id) ?? {};
    if (!type.includes('html')) continue;
    const page = pageOf(await readText(linkedMember(archive, path, href, name)), name, verbatim);
    const isContents = !verbatim && /\bnav\b/.test(properties);
    hadFurniture ||= isContents || page.hadFurniture;
    if (!isContents) parts.push(sectionsOf(page.paragraphs, about));
  }
  if (parts.flat().length === 0) throw new InputError(say('onlyPictures', { name }));
  if (hadFurniture) onNote?.(say('pageFurniture', { name }));
  return { kind: 'prose', parts: parts.flat() };
}
