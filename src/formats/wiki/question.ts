import { choice, isWordList, type Option, text } from '../../base/options.ts';
import { defineQuestion } from '../../base/question.ts';
import type { InputFile } from '../bytes.ts';
import { say } from '../messages.ts';
import { ENCODING } from '../reading-options.ts';
import type { WikiArticle } from './article.ts';
import { readArticles } from './read.ts';

const PARTS: Record<string, { columns: string[]; rowsOf(article: WikiArticle): object[] }> = {
  categories: { columns: ['category'], rowsOf: (article) => article.categories().map((category) => ({ category })) },
  sections: { columns: ['level', 'heading'], rowsOf: (article) => article.sections() },
  media: { columns: ['file', 'url'], rowsOf: (article) => article.media() },
  infobox: { columns: ['field', 'value'], rowsOf: (article) => article.infobox() },
  text: { columns: ['text'], rowsOf: (article) => [{ text: article.text() }] },
};

const ONE_TITLE = text(say('titleHelp'), 'TITLE');
const TITLES: Option<string | string[] | undefined> = {
  ...ONE_TITLE,
  isRepeatable: true,
  expects: (value) => (isWordList(value) ? undefined : ONE_TITLE.expects(value)),
};

export const wikiQuestion = defineQuestion({
  options: { part: choice(say('wikiPartHelp'), Object.keys(PARTS)), title: TITLES, encoding: ENCODING },
  arguments: ['part'],
  async answer([files]: [InputFile[]], { part = 'text', title, encoding }, { onNote }) {
    const titles = title === undefined ? undefined : [title].flat();
    const articles = await readArticles(files, { titles, encoding, onNote });
    const { columns, rowsOf } = PARTS[part];
    const rows = articles.flatMap((article) => rowsOf(article).map((row) => ({ title: article.title, ...row })));
    return { rows, summary: { articles: articles.length }, options: { title: titles }, columns: ['title', ...columns] };
  },
});
