// Takes one article out of a dump and pulls it apart. Arguments: JSON Lines with title and text, and a title.
import { expandPaths } from 'kotolab';
import { commonsUrl, readArticles } from 'kotolab/wiki';

const [path, title] = process.argv.slice(2);
const [article] = await readArticles(expandPaths([path]), { titles: [title] });

console.log('Categories:', article.categories());
for (const { level, heading } of article.sections()) console.log(`${'  '.repeat(level)}${heading}`);
console.log(
  'Media:',
  article.media().map(({ file }) => file),
);

// The values come without emphasis, links or other markup.
const facts = new Map(article.infobox().map(({ field, value }) => [field, value]));
console.log(facts);
const flag = facts.get('国旗画像');
if (flag) console.log('Flag:', commonsUrl(flag));
