// Prints our words and names for an annotated file, in its own form, for a scorer: tsx --conditions=kotolab-source scripts/annotate.ts DATA_FOLDER NAME dev|test
import { loadEntityFinder, loadTokenizer } from '../src/formats/load.ts';
import { annotated } from './texts.ts';

const [tokenizer, finder] = await Promise.all([loadTokenizer(), loadEntityFinder()]);
for (const { text } of annotated(process.argv[3], process.argv[4])) {
  const words = tokenizer
    .tokenize(text)
    .map(({ start, end, wordClass, lemma, reading }) => [start, end, wordClass, lemma, reading]);
  console.log(
    JSON.stringify({ text, words, entities: finder.find(text).map(({ start, end, type }) => [start, end, type]) }),
  );
}
