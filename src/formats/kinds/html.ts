import { Parser } from 'htmlparser2';
import type { Part } from '../content.ts';
import { checkDepth } from '../limits.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import { gapBetween } from '../unwrap.ts';
import { restoreAozora } from './aozora.ts';
import { type Paragraph, sectionsOf } from './sections.ts';

const namesIn = (names: string): Set<string> => new Set(names.split(' '));

/** Never prose. */
const UNREAD = namesIn('script style noscript template rt rp rtc del svg math iframe object select canvas');
/** Seldom prose. */
const FURNITURE = namesIn('nav footer button');
const BLOCKS = namesIn(
  'address article aside blockquote body br caption dd details div dl dt fieldset figcaption figure footer form header hr legend li main nav ol p pre section summary table td textarea th tr ul h1 h2 h3 h4 h5 h6',
);

/** A page's paragraphs, and whether any text was left out as furniture. */
export interface Page {
  title: string;
  paragraphs: Paragraph[];
  hadFurniture: boolean;
}

function isFurniture(name: string, { role, class: classes = '' }: Record<string, string>): boolean {
  return (
    FURNITURE.has(name) ||
    /^(?:navigation|contentinfo|doc-toc)$/.test(role) ||
    (name === 'code' && /\blanguage-/.test(classes))
  );
}

/** A line break in the source is a space, except between Japanese characters. */
const collapsed = (text: string): string =>
  text
    .replace(/[ \t\r\n\f]+/g, (space, at: number) =>
      space.includes('\n') ? gapBetween(text[at - 1] ?? '', text[at + space.length] ?? '') : ' ',
    )
    .trim();

export function pageOf(html: string, file: string, verbatim = false): Page {
  const page: Page = { title: '', paragraphs: [], hadFurniture: false };
  // How deep the parser is, and the depth at which each state began.
  let [depth, text, within] = [0, '', ''];
  const since = { unread: 0, furniture: 0, heading: 0, pre: 0 };
  const endParagraph = (): void => {
    if (text.trim() !== '')
      page.paragraphs.push({ text: since.pre ? text.trim() : collapsed(text), isHeading: since.heading > 0 });
    text = '';
  };
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        [depth, within] = [depth + 1, name];
        checkDepth(file, depth);
        if (since.unread) return;
        if (UNREAD.has(name) || 'hidden' in attributes || /display:\s*none/.test(attributes.style ?? ''))
          since.unread = depth;
        else if (name === 'br' && since.heading) text += '\n';
        else if (BLOCKS.has(name) || /display:\s*block/.test(attributes.style ?? '')) endParagraph();
        if (!verbatim && isFurniture(name, attributes)) since.furniture ||= depth;
        if (/^h[1-6]$/.test(name)) since.heading ||= depth;
        if (name === 'pre') since.pre ||= depth;
        // Aozora Bunko shows a rare character as a picture, and describes it as its text files do.
        if (name === 'img' && attributes.class === 'gaiji' && !since.unread)
          text += (attributes.alt ?? '').replace(/^※\((.*)\)$/, '※［＃$1］');
      },
      ontext(piece) {
        if (since.unread) return;
        if (within === 'title') page.title += piece;
        else if (since.furniture) page.hadFurniture ||= piece.trim() !== '';
        else text += piece;
      },
      onclosetag(name) {
        if (BLOCKS.has(name) && name !== 'br' && !since.unread) endParagraph();
        for (const state of ['unread', 'furniture', 'heading', 'pre'] as const)
          if (since[state] === depth) since[state] = 0;
        [depth, within] = [depth - 1, ''];
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  endParagraph();
  return { ...page, title: collapsed(page.title) };
}

export function readHtml(html: string, { name, options }: Opened): Part[] {
  const textOf = (part = ''): string =>
    pageOf(part, name)
      .paragraphs.map(({ text }) => text)
      .join('\n');
  const [start, end] = [/<div class="main_text"/, /<div class="(?:bibliographical_information|after_text)"/].map(
    (mark) => html.search(mark),
  );
  if (start >= 0 && end > start && !options.verbatim) {
    const [title, author] = ['title', 'author'].map((role) =>
      textOf(new RegExp(`<h\\d class="${role}">.*`).exec(html)?.[0]),
    );
    options.onNote?.(say('readAsAozora', { name }));
    return [{ text: restoreAozora(textOf(html.slice(start, end))), about: { title, author } }];
  }
  const { title, paragraphs, hadFurniture } = pageOf(html, name, options.verbatim);
  if (hadFurniture) options.onNote?.(say('pageFurniture', { name }));
  return sectionsOf(paragraphs, { title });
}
