// What depends on what. Argument: a text, or CaboCha's output in a .cabocha file. It writes the first sentence's tree.
import { writeFileSync } from 'node:fs';
import { loadParser, mine, readCorpus, textOf } from 'kotolab';
import { treeChart } from 'kotolab/charts';

const [corpus, parser] = await Promise.all([readCorpus(process.argv[2]), loadParser()]);
const top = 10;

const first = parser.parseSentence(textOf(corpus, 0, corpus.sentenceStarts[1]));
for (const { text, head, tokens } of first.chunks)
  console.log(
    text,
    '→',
    first.chunks[head]?.text ?? '(root)',
    tokens.map(({ lemma }) => lemma),
  );
writeFileSync('tree.svg', treeChart([first]));

console.table(mine('pairs', corpus, parser, { dependent: '名詞', head: '動詞', top }).rows);
console.table(mine('frames', corpus, parser, { count: true, top }).rows);
for (const name of ['frames', 'light-verbs', 'paths', 'between'] as const)
  console.table(mine(name, corpus, parser, { top }).rows);
