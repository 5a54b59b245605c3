export { commonsUrl, WikiArticle } from '../formats/wiki/article.ts';
export { readArticles } from '../formats/wiki/read.ts';
