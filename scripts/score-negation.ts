// The F1 of negated words against model-labelled sentences: tsx --conditions=kotolab-source scripts/score-negation.ts DATA_FOLDER dev|test
import { readFileSync } from 'node:fs';
import { loadTokenizer } from '../src/formats/load.ts';
import { answers } from './modern/lessons.ts';
import { read } from './texts.ts';

const [part, shown] = process.argv.slice(3);
const sources: Record<string, string[]> = { chat: read('ja/chat.dev.txt.gz').split('\n'), watchers: answers() };
const tokenizer = await loadTokenizer();
let [right, found, wanted] = [0, 0, 0];
for (const row of readFileSync(`test/negation/${part}.tsv`, 'utf8').trim().split('\n').slice(1)) {
  const [source, line, from, to, labels = ''] = row.split('\t');
  const sentence = [...sources[source][Number(line)]].slice(Number(from), Number(to)).join('');
  const spans = (labels.match(/\d+-\d+/g) ?? []).map((span) => span.split('-').map(Number));
  const negated = tokenizer.tokenize(sentence).filter((token) => token.negated);
  const met = spans.filter(([start, end]) => negated.some((token) => token.start < end && start < token.end)).length;
  [right, found, wanted] = [right + met, found + negated.length, wanted + spans.length];
  if (shown && (met < spans.length || met < negated.length))
    console.log(
      sentence,
      spans.map((span) => sentence.slice(...span)),
      negated.map(({ surface }) => surface),
    );
}
console.log({ precision: right / found, recall: right / wanted, f1: (2 * right) / (found + wanted), wanted });
