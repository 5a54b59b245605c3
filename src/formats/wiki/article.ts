import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { decodeHTMLStrict, decodeXML } from 'entities/decode';
import type { Part } from '../content.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import type { Sheet } from '../sheet.ts';
import {
  constructsIn,
  type Markup,
  parameterOf,
  parseMarkup,
  preprocess,
  replaceElements,
  targetOf,
} from './markup.ts';
import { CATEGORY_PREFIX, FILE_PREFIX, plainText } from './plain.ts';

const INFOBOX = /^(?:infobox|基礎情報|taxobox|生物分類表)/i;
const MEDIA_FILE = /^[^\n|[\]{}<>]{1,240}\.(?:svg|png|jpe?g|gif|tiff?|webp|og[gav]|webm|mp3|wav|mid)$/i;
const UNPRINTED = 'ref|references|math|timeline|imagemap|score|templatedata|mapframe|style|script|rt|rp';

/** Where Wikimedia Commons keeps a file: the folders come from the MD5 of its name. */
export function commonsUrl(file: string): string {
  const [first = '', ...rest] = file
    .toWellFormed()
    .trim()
    .replace(/[\s_]+/g, '_');
  const name = first.toUpperCase() + rest.join('');
  const hash = bytesToHex(md5(new TextEncoder().encode(name)));
  const encoded = encodeURIComponent(name).replace(
    /[!'()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `https://upload.wikimedia.org/wikipedia/commons/${hash[0]}/${hash.slice(0, 2)}/${encoded}`;
}

/** An article in MediaWiki markup. */
export class WikiArticle {
  readonly title: string;
  private readonly source: string;
  private readonly markup: Markup;

  constructor(source: string, title = say('theArticle')) {
    this.title = title;
    this.source = replaceElements(preprocess(source), UNPRINTED, () => '');
    this.markup = parseMarkup(this.source, title);
  }

  text(): string {
    return plainText(this.markup);
  }

  categories(): string[] {
    const targets = [...constructsIn(this.markup)].filter(({ kind }) => kind === 'link').map(targetOf);
    return [
      ...new Set(
        targets.filter((target) => CATEGORY_PREFIX.test(target)).map((target) => target.replace(CATEGORY_PREFIX, '')),
      ),
    ];
  }

  /** `== Heading ==` is level 1. */
  sections(): { level: number; heading: string }[] {
    return Array.from(this.source.matchAll(/^(={2,6})(.+?)\1[ \t]{0,80}$/gm), ([, signs, heading]) => ({
      level: signs.length - 1,
      heading: plainText(parseMarkup(heading, this.title)),
    }));
  }

  /** The files in links, galleries and templates. */
  media(): { file: string; url: string }[] {
    const files = [...constructsIn(this.markup)].flatMap((construct) => {
      if (construct.kind === 'link') return FILE_PREFIX.test(targetOf(construct)) ? [targetOf(construct)] : [];
      const values = construct.parts.slice(1).map((part) => parameterOf(part).value);
      return values.flatMap(([value]) =>
        typeof value === 'string' && !value.includes('//') && MEDIA_FILE.test(value.trim()) ? [value] : [],
      );
    });
    const names = files.map((file) =>
      decodeHTMLStrict(file)
        .replace(/[\u200e\u200f]/g, '')
        .replaceAll('_', ' ')
        .trim()
        .replace(FILE_PREFIX, ''),
    );
    return [...new Set(names)].filter(Boolean).map((file) => ({ file, url: commonsUrl(file) }));
  }

  /** The fields of the first infobox, without markup. */
  infobox(): { field: string; value: string }[] {
    const box = [...constructsIn(this.markup)].find(
      (construct) => construct.kind === 'template' && INFOBOX.test(targetOf(construct)),
    );
    return (box?.parts.slice(1) ?? []).map(parameterOf).flatMap(({ name, value }) => {
      const text = plainText(value) || plainText(value, true);
      return name ? [{ field: name, value: text.replaceAll('\n', ' ') }] : [];
    });
  }
}

export function readWikiText(source: string, { name, options }: Opened): Part[] {
  options.onNote?.(say('readAsWiki', { name }));
  return [{ text: new WikiArticle(source, name).text(), about: {} }];
}

/** The articles of a MediaWiki XML export, each in its last revision. */
export function sheetOfExport(xml: string, { name, options }: Opened): Sheet {
  const rows: string[][] = [];
  let count = 0;
  const lastContent = (page: string, element: string): string => {
    let last = '';
    replaceElements(page, element, (content) => {
      last = content;
      return '';
    });
    return decodeXML(last);
  };
  replaceElements(xml, 'page', (page) => {
    const isArticle = /^0?$/.test(lastContent(page, 'ns').trim()) && !/<redirect\b/.test(page);
    if (isArticle || options.verbatim) rows.push([lastContent(page, 'title'), lastContent(page, 'text')]);
    else count++;
    return '';
  });
  if (count > 0) options.onNote?.(say('notArticles', { name, count }));
  return { name, columns: ['title', 'text'], rows, rowNumbers: rows.map((_, index) => index + 1), isWiki: true };
}
