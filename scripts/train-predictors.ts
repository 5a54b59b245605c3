// npx tsx --conditions=kotolab-source scripts/train-predictors.ts DATA_FOLDER: makes the two shipped language models.
// Old books give breadth, and the modern texts, which are far smaller, are counted several times.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { buildCorpus } from '../src/corpus/corpus.ts';
import { loadTokenizer } from '../src/formats/load.ts';
import { WikiArticle } from '../src/formats/wiki/article.ts';
import { writeWhole } from '../src/node/write.ts';
import { readAnnotated, textOfAnnotated } from '../src/parse/annotated.ts';
import { modelParts } from '../src/predict/model.ts';
import { trainLanguageModel } from '../src/predict/train.ts';

const LAST_YEAR_OF_DEATH = 1945;
const read = (path: string): string => gunzipSync(readFileSync(join(process.argv[2], path))).toString();
const times = (count: number, text: string): string[] => new Array(count).fill(text);
const sentences = (name: string): string =>
  readAnnotated({ name, text: read(`dependency/${name}.train.jsonl.gz`) })
    .map(textOfAnnotated)
    .join('\n');

function oldBooks(): string[] {
  const lines = read('ja/aozora.txt.gz').split('\n');
  const works = readFileSync(join(process.argv[2], 'ja/aozora-index.tsv'), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t').map(Number));
  return works
    .filter(([, , , died]) => died <= LAST_YEAR_OF_DEATH)
    .map(([first, count]) => lines.slice(first - 1, first - 1 + count).join('\n'));
}

function wikipedia(): string {
  const articles = read('ja/jawiki-country.json.gz')
    .trim()
    .split('\n')
    .map((line) => new WikiArticle(JSON.parse(line).text).text());
  return articles
    .join('\n')
    .split('\n')
    .filter((line) => line.endsWith('。'))
    .join('\n');
}

const TEXTS = {
  english: [read('english/en.train.txt.gz'), ...times(3, read('english/dialog.train.txt.gz'))],
  japanese: [
    ...oldBooks().filter((_, work) => work % 2 === 0),
    wikipedia(),
    ...times(8, sentences('knbc')),
    ...times(3, sentences('gsd')),
    ...times(2, sentences('wac')),
  ],
};
for (const [name, texts] of Object.entries(TEXTS)) {
  const model = trainLanguageModel(await buildCorpus(texts, await loadTokenizer()), { size: 4, maxWords: 36000 });
  await writeWhole(`assets/models/${name}.bin`, modelParts(model));
}
