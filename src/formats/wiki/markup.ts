import { InputError } from '../../base/errors.ts';
import { say } from '../messages.ts';

/** A template or a link, with its parts between bars. */
export interface Construct {
  kind: 'template' | 'link';
  parts: Markup[];
}
export type Markup = (string | Construct)[];

const MAX_WIKI_DEPTH = 100;

/** Replaces each element with these names, in linear time even where a closing tag is missing. */
export function replaceElements(text: string, names: string, replace: (content: string) => string): string {
  const opening = new RegExp(`<(${names})(?:\\s[^<>]{0,500}?)?(/?)>`, 'gi');
  const unclosed = new Set<string>();
  let result = '';
  let done = 0;
  for (let open = opening.exec(text); open; open = opening.exec(text)) {
    result += text.slice(done, open.index);
    done = opening.lastIndex;
    const name = open[1].toLowerCase();
    if (open[2] === '/' || unclosed.has(name)) continue;
    const closing = new RegExp(`</${name}\\s*>`, 'gi');
    closing.lastIndex = done;
    const close = closing.exec(text);
    if (!close) {
      unclosed.add(name);
      continue;
    }
    result += replace(text.slice(done, close.index));
    done = closing.lastIndex;
    opening.lastIndex = done;
  }
  return result + text.slice(done);
}

/** Drops comments, disarms what is not to be read as markup, and writes galleries as links. */
export function preprocess(source: string): string {
  const uncommented = source.replace(/\r\n?/g, '\n').replace(/<!--[\s\S]*?(?:-->|$)/g, '');
  const disarmed = replaceElements(uncommented, 'nowiki|pre|syntaxhighlight|source', (content) =>
    content.replace(/[[\]{}|'<>=*#:;]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  );
  return replaceElements(disarmed, 'gallery', (content) =>
    content.replace(/^[ \t]*(?:[^:|\n]{1,10}:)?(\S.*)$/gm, '[[File:$1]]'),
  );
}

/** Finds templates and links. Brackets that never close stay text. */
export function parseMarkup(text: string, title: string): Markup {
  const root: Markup = [];
  const open: Construct[] = [];
  const current = (): Markup => open.at(-1)?.parts.at(-1) ?? root;
  const abandon = (): void => {
    const { kind, parts } = open.pop() as Construct;
    const outer = current();
    parts.forEach((part, index) => {
      outer.push(index > 0 ? '|' : kind === 'link' ? '[[' : '{{');
      for (const item of part) outer.push(item);
    });
  };
  for (const piece of text.split(/(\{\{|\}\}|\[\[(?!\[)|\]\]|\||\n\n)/)) {
    if (piece === '{{' || piece === '[[') {
      if (open.push({ kind: piece === '{{' ? 'template' : 'link', parts: [[]] }) > MAX_WIKI_DEPTH) {
        throw new InputError(say('markupTooDeep', { title, limit: MAX_WIKI_DEPTH }));
      }
      continue;
    }
    // No link runs past its paragraph or out of its template.
    const endsLinks = piece === '\n\n' || (piece === '}}' && open.some(({ kind }) => kind === 'template'));
    while (endsLinks && open.at(-1)?.kind === 'link') abandon();
    const innermost = open.at(-1);
    if (innermost && piece === '|') innermost.parts.push([]);
    else if (innermost && piece === (innermost.kind === 'link' ? ']]' : '}}')) {
      open.pop();
      current().push(innermost);
    } else if (piece !== '') current().push(piece);
  }
  while (open.length > 0) abandon();
  return root;
}

export function* constructsIn(markup: Markup): Generator<Construct> {
  for (const item of markup) {
    if (typeof item === 'string') continue;
    yield item;
    for (const part of item.parts) yield* constructsIn(part);
  }
}

/** A template's name, or a link's target. */
export const targetOf = ({ parts }: Construct): string =>
  parts[0]
    .filter((item) => typeof item === 'string')
    .join('')
    .replaceAll('_', ' ')
    .trim();

/** Splits `name = value`; a parameter that is known by its place has no name. */
export function parameterOf(part: Markup): { name: string | undefined; value: Markup } {
  const [first, ...rest] = part;
  const equals = typeof first === 'string' ? first.indexOf('=') : -1;
  if (typeof first !== 'string' || equals < 0 || first.slice(0, equals).includes('<'))
    return { name: undefined, value: part };
  return { name: first.slice(0, equals).trim(), value: [first.slice(equals + 1), ...rest] };
}
