// The kinds of file. A reader's code and its library are loaded only when such a file is met.

import { type Content, extensionOf, type Part } from './content.ts';
import { looseForm } from './document.ts';
import { looksLikeTable, sheetOfGrid } from './header.ts';
import type { Archive } from './kinds/zip.ts';
import { tableText } from './limits.ts';
import type { Kind, ReadOptions } from './reading-options.ts';
import { speakersIn, withSpeakers } from './speakers.ts';
import { joinText } from './text.ts';

/** The names of the files that are read from a folder or an archive. */
export const READABLE =
  /(?:^[^.]*|\.(?:txt|text|md|markdown|csv|tsv|tab|xls[xm]?|json|jsonl|ndjson|wiki|wikitext|mediawiki|xml|mecab|cabocha|docx?|docm|pdf|x?html?|epub|srt|vtt|ass|ssa|zip))(?:\.gz)?$/i;

/** Hidden files, Office's lock files and what macOS adds to archives. */
export const isHidden = (name: string): boolean => /^(?:\.(?!\.?$)|~\$|__MACOSX$)/.test(name);

/** `named` are the columns that the user asked for. */
export interface Opened {
  name: string;
  named: string[];
  options: ReadOptions;
}

/** A file whose bytes have turned out to be text. */
export interface OpenedText extends Opened {
  head: string;
  chunks: AsyncIterable<string>;
  isInFolder?: boolean;
}

interface TextReader {
  extension?: RegExp;
  recognises?(file: OpenedText): boolean;
  read(file: OpenedText): Promise<Content>;
}

/** A reader of prose from a whole text, whose lines end in \n. */
const prose =
  (load: () => Promise<(text: string, file: Opened) => Part[]>): TextReader['read'] =>
  async (file) => {
    const [read, source] = await Promise.all([load(), joinText(file.chunks, file.name)]);
    return { kind: 'prose', parts: read(source.replace(/\r\n?/g, '\n'), file), source };
  };

export const looksLikeWiki = (text: string): boolean =>
  /\[\[[^[\]\n]{1,200}\]\]/.test(text) &&
  /'{3}.{1,200}?'{3}|\{\{[^{}\n]{1,80}\n?\||^==.+==|<ref[ >]|\[\[(?:Category|カテゴリ|File|ファイル):|^#(?:REDIRECT|転送)/im.test(
    text,
  );

function looksLikeAozora(text: string): boolean {
  if (/【テキスト中に現れる記号について】|［＃[^］\n]{1,200}］|^底本：「[\s\S]{0,2000}青空文庫/m.test(text))
    return true;
  const readings = text.match(/[\u4e00-\u9fff々]《[ぁ-ゖ]+》/g)?.length ?? 0;
  return readings >= 3 && readings >= 0.8 * (text.match(/《/g)?.length ?? 0);
}

/** Naming a column makes a table of a text file; in a folder, only of one that has that column. */
const isNamedTable = ({ head, named, isInFolder }: OpenedText): boolean =>
  named.some(
    (column) =>
      !isInFolder ||
      /^\d+$/.test(column) ||
      (/[,\t;]/.test(head) && looseForm(head.slice(0, 2000)).includes(looseForm(column))),
  );

/** The first that knows a file's extension or recognises its look reads it. */
const TEXT_READERS: Record<Kind | 'lattice' | 'export' | 'transcript', TextReader> = {
  lattice: { extension: /^(?:mecab|cabocha)$/, read: async ({ head, chunks }) => ({ kind: 'lattice', head, chunks }) },
  export: {
    recognises: ({ head }) => /^\s*(?:<\?xml[^>]*>\s*)?<mediawiki/.test(head),
    async read(file) {
      const { sheetOfExport } = await import('./wiki/article.ts');
      return { kind: 'sheet', sheet: sheetOfExport(await joinText(file.chunks, file.name), file) };
    },
  },
  json: {
    extension: /^(?:json|jsonl|ndjson)$/,
    recognises: ({ head }) => /^\s*(?:\[\s*)?\{\s*"[^"\n]{1,100}"\s*:/.test(head),
    read: async ({ name, chunks }) => ({
      kind: 'sheet',
      sheet: (await import('./kinds/json.ts')).sheetOfJson(await tableText(chunks, name), name),
    }),
  },
  html: {
    extension: /^x?html?$/,
    recognises: ({ head }) => /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)?<(?:!doctype html|html[\s>])/i.test(head),
    read: prose(async () => (await import('./kinds/html.ts')).readHtml),
  },
  subtitles: {
    extension: /^(?:srt|vtt|ass|ssa)$/,
    recognises: ({ head }) => /^\s*(?:WEBVTT\b|\[Script Info\]|\d+\s+[\d:,]{12} --> )/.test(head),
    read: prose(async () => (await import('./kinds/subtitles.ts')).readSubtitles),
  },
  line: {
    recognises: ({ head }) =>
      /^\s*\[LINE\] ?(?:.*トーク|Chat history)/.test(head) ||
      /^\s*\d{4}[./]\d\d[./]\d\d ?(?:\(.\)|.曜日|[A-Z][a-z]+day)[\r\n]+\d\d?:\d\d[ \t]\S+[ \t]/.test(head),
    read: prose(async () => (await import('./kinds/line.ts')).readLineChat),
  },
  fasttext: {
    recognises: ({ head }) => /^\s*__label__\S+[ \t]/.test(head),
    read: async (file) => ({
      kind: 'sheet',
      sheet: (await import('./kinds/fasttext.ts')).sheetOfLabelledLines(await tableText(file.chunks, file.name), file),
    }),
  },
  markdown: {
    extension: /^(?:md|markdown)$/,
    read: prose(async () => (await import('./kinds/markdown.ts')).readMarkdown),
  },
  khcoder: {
    recognises: ({ name, head }) =>
      /^(?:txt|)$/.test(extensionOf(name)) &&
      /^\s*<(h[1-5])>.*<\/\1>[ \u3000]*$/im.test(head) &&
      !/<\/?(?:p|div|br|a|li)[ />]/i.test(head),
    read: prose(async () => (await import('./kinds/khcoder.ts')).readHeadedText),
  },
  transcript: {
    recognises: ({ name, head, options }) =>
      extensionOf(name) === 'txt' &&
      !options.verbatim &&
      !options.text &&
      speakersIn(head.split(/\r\n?|\n/, 60)).length > 0 &&
      !looksLikeAozora(head),
    read: prose(async () => (text, file) => withSpeakers([{ text, about: {} }], file)),
  },
  table: {
    extension: /^(?:csv|tsv|tab)$/,
    recognises: (file) =>
      isNamedTable(file) || (file.options.header !== undefined && !file.isInFolder) || looksLikeTable(file.head),
    async read(file) {
      const { parseDelimited } = await import('./kinds/delimited.ts');
      const isCsv = extensionOf(file.name) === 'csv';
      const { grid, delimiter } = parseDelimited(await tableText(file.chunks, file.name), file.name, isCsv);
      return { kind: 'sheet', sheet: { ...sheetOfGrid({ rows: grid }, file, isCsv), delimiter } };
    },
  },
  wiki: {
    extension: /wiki/,
    recognises: ({ head }) => looksLikeWiki(head),
    read: prose(async () => (await import('./wiki/article.ts')).readWikiText),
  },
  aozora: {
    recognises: ({ head }) => looksLikeAozora(head),
    read: prose(async () => (await import('./kinds/aozora.ts')).readAozora),
  },
  text: { recognises: () => true, read: async ({ head, chunks }) => ({ kind: 'text', head, chunks }) },
};

export function readTextFile(file: OpenedText): Promise<Content> {
  const extension = extensionOf(file.name);
  const fits = (reader: TextReader): unknown => reader.extension?.test(extension) || reader.recognises?.(file);
  const { readAs } = file.options;
  return ((readAs && TEXT_READERS[readAs]) ?? (Object.values(TEXT_READERS).find(fits) as TextReader)).read(file);
}

/** Kinds that are zip files, by a member that each must have. Any other zip file is read as a folder. */
export const ZIP_READERS: [member: RegExp, read: (archive: Archive, file: Opened) => Promise<Content>][] = [
  [/^xl\/workbook\.xml$/, async (archive, file) => (await import('./kinds/xlsx.ts')).readWorkbook(archive, file)],
  [/^word\/document\d*\.xml$/, async (archive, file) => (await import('./kinds/docx.ts')).readWord(archive, file)],
  [/^META-INF\/container\.xml$/, async (archive, file) => (await import('./kinds/epub.ts')).readEpub(archive, file)],
];
