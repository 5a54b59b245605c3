import { InputError } from '../../base/errors.ts';
import type { InputFile } from '../bytes.ts';
import { fileInfo } from '../content.ts';
import { type FileContent, openContents } from '../contents.ts';
import { findColumn, looseForm } from '../document.ts';
import { say } from '../messages.ts';
import { evidentTextColumn } from '../sheet.ts';
import { joinText } from '../text.ts';
import { WikiArticle } from './article.ts';

const titleKey = (title: string): string => looseForm(title.replaceAll('_', ' '));

async function pagesOf(name: string, content: FileContent['content']): Promise<{ title: string; source: string }[]> {
  if (content.kind === 'corpus') throw new InputError(say('corpusHasNoMarkup', { name }));
  if (content.kind !== 'sheet')
    return [
      {
        title: fileInfo(name).values[0].replace(/\.\w+(?:\.gz)?$/, ''),
        source: content.kind === 'prose' ? (content.source ?? '') : await joinText(content.chunks, name),
      },
    ];
  const { columns, rows, rowNumbers } = content.sheet;
  const titleColumn = findColumn(columns, 'title');
  const textColumn = findColumn(columns, 'text') >= 0 ? findColumn(columns, 'text') : evidentTextColumn(content.sheet);
  return rows.map((row, index) => ({
    title: row[titleColumn] ?? `${name}:${rowNumbers[index]}`,
    source: row[textColumn] ?? '',
  }));
}

/** The articles in exports, tables with a title and a text, and files of markup; with `titles`, only those. */
export async function readArticles(
  files: InputFile[],
  { titles, encoding, onNote }: { titles?: string[]; encoding?: string; onNote?(note: string): void } = {},
): Promise<WikiArticle[]> {
  let pages: { title: string; source: string }[] = [];
  for await (const { name, content } of openContents(files, { encoding, onNote }))
    pages = pages.concat(await pagesOf(name, content));
  if (pages.every(({ source }) => source.trim() === ''))
    throw new InputError(say('noArticles', { name: files[0].name }));
  const chosen = titles?.flatMap((wanted) => {
    const found = pages.filter(({ title }) => titleKey(title) === titleKey(wanted));
    if (found.length > 0) return found;
    const near = pages.filter(({ title }) => titleKey(title).includes(titleKey(wanted).slice(0, 3)));
    const examples = (near.length > 0 ? near : pages).slice(0, 5).map(({ title }) => title);
    throw new InputError(
      say('noSuchArticle', {
        wanted,
        count: pages.length,
        which: near.length > 0 ? 'Similar' : 'Some',
        examples: examples.join(', '),
      }),
    );
  });
  return (chosen ?? pages).map(({ title, source }) => new WikiArticle(source, title));
}
