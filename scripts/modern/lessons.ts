// The texts that the modern dictionary learns from, each with a teacher's words.
import Papa from 'papaparse';
import { type Annotated, annotated, oldBooks, read, wikipedia } from '../texts.ts';
import { analyseLines, type Taught } from './sudachi.ts';

export interface Lesson {
  text: string;
  words: Taught[];
  /** `annotated` is by a corpus's annotators, and the others are by Sudachi. */
  source: 'modern' | 'old' | 'annotated';
}

const TAGS: Record<string, string[]> = { NOUN: ['名詞', '普通名詞', '一般'], PROPN: ['名詞', '固有名詞', '一般'] };

export const answers = (): string[] =>
  Papa.parse<{ comment: string }>(read('ja/watchers.csv.gz'), { header: true, skipEmptyLines: true }).data.map(
    ({ comment }) => comment,
  );

/** The sentences of today, from surveys, small talk, reports, blogs and Wikipedia. */
export const modernLines = (): string[] =>
  [
    ...answers().filter((_, index) => index % 2 === 0),
    read('ja/chat.train.txt.gz'),
    wikipedia(),
    read('classify/ja-chabsa.train.tsv.gz').replace(/^.*?\t/gm, ''),
    ...['ja-gsd', 'ja-wac', 'ja-stockmark'].flatMap((name) => annotated(name).map(({ text }) => text)),
  ].flatMap((text) => text.split('\n'));

function lessonOf({ text, words = [] }: Annotated): Lesson {
  let end = 0;
  const taught = words.flatMap(([from, to, wordClass, lemma, reading = '']) => {
    const gap = text.slice(end, from);
    end = to;
    return [gap, text.slice(from, to)].flatMap((surface, index) =>
      surface
        ? {
            surface,
            pos: (index > 0 && TAGS[wordClass]) || [wordClass],
            normal: lemma,
            lemma,
            reading: index > 0 ? reading : '',
          }
        : [],
    );
  });
  return { text, words: taught, source: 'annotated' };
}

export function readLessons(sudachi: string): Lesson[] {
  const known = new Map<string, Taught>();
  const taught = (lines: string[], source: Lesson['source']): Lesson[] => {
    const short = lines
      .flatMap((line) => line.split(/(?<=。)/))
      .map((line) => line.replace(/\s/g, ''))
      .filter((line) => line !== '' && line.length < 1000);
    return analyseLines(sudachi, [...new Set(short)], known).map((words) => ({
      text: words.map(({ surface }) => surface).join(''),
      words,
      source,
    }));
  };
  return [
    ...taught(modernLines(), 'modern'),
    ...taught(
      oldBooks()
        .join('\n')
        .split('\n')
        .filter((_, index) => index % 6 === 0),
      'old',
    ),
    ...['ja-gsd', 'ja-wac'].flatMap((name) => annotated(name).map(lessonOf)),
  ];
}
