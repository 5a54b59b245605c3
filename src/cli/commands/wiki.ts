import { Argument, type Command } from 'commander';
import { type Row, tableOf } from '../../base/result.ts';
import type { WikiArticle } from '../../formats/wiki/article.ts';
import { readArticles } from '../../formats/wiki/read.ts';
import { expandPaths } from '../../node/files.ts';
import { addFlags, ENCODING, note, repeated } from '../flags.ts';
import { pathsOrStdin } from '../input.ts';
import { say } from '../messages.ts';
import { addOutput, type OutputFlags, writeTable } from '../output.ts';

const PARTS: Record<string, { columns: string[]; rowsOf(article: WikiArticle): object[] }> = {
  categories: { columns: ['category'], rowsOf: (article) => article.categories().map((category) => ({ category })) },
  sections: { columns: ['level', 'heading'], rowsOf: (article) => article.sections() },
  media: { columns: ['file', 'url'], rowsOf: (article) => article.media() },
  infobox: { columns: ['field', 'value'], rowsOf: (article) => article.infobox() },
  text: { columns: ['text'], rowsOf: (article) => [{ text: article.text() }] },
};

export function configure(command: Command): void {
  command
    .addArgument(new Argument('<PART>', say('wikiPartHelp')).choices(Object.keys(PARTS)))
    .argument('[INPUT...]', say('wikiInputHelp'))
    .option('--title <TITLE>', say('titleHelp'), repeated);
  addFlags(command, { encoding: ENCODING });
  addOutput(command);
  command.action(
    async (part: string, paths: string[], flags: OutputFlags & { title?: string[]; encoding?: string }) => {
      const articles = await readArticles(expandPaths(pathsOrStdin(paths), note), {
        titles: flags.title,
        encoding: flags.encoding,
      });
      const { columns, rowsOf } = PARTS[part];
      const rows = articles.flatMap((article) => rowsOf(article).map((row): Row => ({ title: article.title, ...row })));
      await writeTable(flags, tableOf(['title', ...columns], rows, { articles: articles.length }), {
        title: flags.title,
      });
    },
  );
}
