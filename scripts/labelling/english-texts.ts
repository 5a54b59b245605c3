// Unlabelled English of several kinds, and what spaCy makes of it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Annotated, parseLines, read, taughtBy } from '../texts.ts';

const linesOf = (path: string): string[] => read(path).split('\n');
const every = (step: number, lines: string[]): string[] => lines.filter((_, index) => index % step === 0);
const withoutLabels = (name: string): string[] =>
  linesOf(`classify/${name}.train.tsv.gz`).map((line) => line.replace(/^.*?\t/, ''));

function prose(isWanted: (document: string) => boolean): string[] {
  const lines = linesOf('english/en.train.txt.gz');
  return readFileSync(join(process.argv[2], 'english/en.documents.tsv'), 'utf8')
    .split('\n')
    .map((row) => row.split('\t'))
    .filter(([split, document]) => split === 'train' && isWanted(document))
    .flatMap(([, , first, count]) => lines.slice(Number(first) - 1, Number(first) - 1 + Number(count)));
}

export const allEnglish = (): string[] => [
  ...new Set([
    ...prose(() => true),
    ...linesOf('english/chat.train.txt.gz'),
    ...linesOf('english/dialog.train.txt.gz'),
    ...['headlines', 'banking77'].flatMap(withoutLabels),
  ]),
];

/** About three million words, most of them of today. Python counts offsets otherwise past U+FFFF. */
export const someEnglish = (): string[] =>
  [
    ...new Set([
      ...every(3, linesOf('english/chat.train.txt.gz')),
      ...prose((document) => /^sotu.*(?:19[3-9]|20\d)\d$/.test(document)),
      ...every(
        30,
        prose((document) => !document.startsWith('sotu')),
      ),
      ...every(4, linesOf('english/dialog.train.txt.gz')),
      ...['headlines', 'banking77'].flatMap(withoutLabels),
    ]),
  ].filter((line) => /^[ -\ud7ff]+$/.test(line));

export const bySpacy = (python: string, lines: string[]): Annotated[] =>
  parseLines(taughtBy('spacy', [python, 'scripts/labelling/peer.py'], lines).toString());

export const guessesBySpacy = (python: string): string[][] =>
  taughtBy('spacy-words', [python, 'scripts/labelling/peer-words.py'], [])
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((row) => row.split('\t'));
