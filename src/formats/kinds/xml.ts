import { Parser } from 'htmlparser2';
import { InputError } from '../../base/errors.ts';
import type { InputFile } from '../bytes.ts';
import { checkDepth } from '../limits.ts';
import { say } from '../messages.ts';
import { decode } from '../text.ts';
import type { Archive } from './zip.ts';

export type Attributes = Record<string, string>;

/** Elements come by their names without a prefix, and text with the name of the element around it. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string, within: string): void;
  close?(name: string): void;
}

/** Walks a member of an archive as it is unpacked, passing over the elements that `skipped` names. */
export async function walkXml(file: InputFile | undefined, visitor: Visitor, skipped: string[] = []): Promise<void> {
  if (!file) return;
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  let [within, skipping, depth] = ['', 0, 0];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        within = localName(name);
        checkDepth(file.name, ++depth);
        if (skipping > 0 || skipped.includes(within)) skipping++;
        else visitor.open?.(within, attributes);
      },
      ontext: (text) => skipping === 0 && visitor.text?.(text, within),
      onclosetag(name) {
        [within, depth] = ['', depth - 1];
        if (skipping > 0) skipping--;
        else visitor.close?.(localName(name));
      },
    },
    { xmlMode: true },
  );
  for await (const text of decode(file.chunks(), file.name, { encoding: 'utf-8' })) parser.write(text);
  parser.end();
}

/** The attributes of each element of one name, in a small file. */
export async function elementsOf(file: InputFile | undefined, wanted: string): Promise<Attributes[]> {
  const found: Attributes[] = [];
  await walkXml(file, { open: (name, attributes) => name === wanted && found.push(attributes) });
  return found;
}

/** The title and the author, as Word and EPUB both record them. */
export async function creditsOf(file: InputFile | undefined): Promise<{ title: string; author: string }> {
  const found: Record<string, string[]> = { title: [], creator: [] };
  await walkXml(file, {
    open: (name) => Object.hasOwn(found, name) && found[name].push(''),
    text: (text, within) => Object.hasOwn(found, within) && found[within].push(found[within].pop() + text),
  });
  return { title: found.title[0]?.trim() ?? '', author: found.creator[0]?.trim() ?? '' };
}

/** The member that a link in another member leads to. */
export function linkedMember(archive: Archive, from: string, link: string, name: string): InputFile {
  const address = (path: string, base = 'file:///'): string => new URL(path, base).pathname;
  const wanted = address(link, `file:///${encodeURI(from)}`);
  const member =
    archive.get(wanted.slice(1)) ?? [...archive].find(([path]) => address(`/${encodeURI(path)}`) === wanted)?.[1];
  if (!member) throw new InputError(say('damagedArchive', { name }));
  return member;
}
