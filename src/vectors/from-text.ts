// Questions that count only the rows that they need, straight from the text.

import { InputError, UsageError } from '../base/errors.ts';
import { flag, names, resolveOptions, SEED } from '../base/options.ts';
import { tableOf } from '../base/result.ts';
import { defineAnalysis, listedIn } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findMatches } from '../corpus/matcher.ts';
import { findNames, type Name, withNamesAsWords, wordOfName } from '../corpus/names.ts';
import { literalPattern } from '../corpus/pattern.ts';
import type { Lists } from '../corpus/word-lists.ts';
import { type SparseMatrix, transpose } from '../math/sparse.ts';
import { nameTypeOf } from '../tokenize/names/labels.ts';
import { cosineMatrix } from './ask.ts';
import { RANDOM, randomVectorOf } from './build.ts';
import { COUNT_OPTIONS, Cooccurrence, type CountOptions } from './cooccurrence.ts';
import { compareVectors, mapWords, type WordMap } from './map.ts';
import { say } from './messages.ts';
import { missingWord, WordVectors } from './model.ts';
import { toPpmi } from './ppmi.ts';

const SLIM_MARGIN = 0.02;
const [MOST_NAMES, LEAST_NAME_USES] = [20, 3];
const SWEPT_DIMENSIONS = [10, 20, 50, 100, 200, 500, 1000, 2000];

function countRows(
  corpus: Corpus,
  words: string[],
  options: CountOptions,
): { counter: Cooccurrence; indexes: number[]; rows: SparseMatrix } {
  const keeping = { ...options, keep: [...options.keep, ...words] };
  const counter = new Cooccurrence(listedIn(keeping).join(corpus), keeping);
  const indexes = words.map((word) => {
    const index = counter.indexOf(word);
    if (index === undefined)
      throw missingWord(word, say('theText'), [...new Set(corpus.types.map((type) => type.lemma))]);
    return index;
  });
  return { counter, indexes, rows: counter.matrix(indexes) };
}

/** `[person]` stands for the text's commonest people, and so on. */
function namesFor(corpus: Corpus, word: string, lists: Lists): Name[] {
  const wanted = nameTypeOf(/^\[(.*)\]$/.exec(word)?.[1] ?? '');
  if (!wanted) return [];
  const found = findNames(corpus, lists).filter(
    ({ type, starts }) => type === wanted && starts.length >= LEAST_NAME_USES,
  );
  if (found.length === 0) throw new InputError(say('noNames', { word, least: LEAST_NAME_USES }));
  return found.slice(0, MOST_NAMES);
}

/** The words that some lists stand for, the corpus in which to count them, and how to print each. */
function withNamesListed(
  corpus: Corpus,
  named: string[][],
  lists: Lists,
): { corpus: Corpus; words: string[][]; shown(word: string): string } {
  const namesOfWord = new Map(named.flat().map((word) => [word, namesFor(corpus, word, lists)]));
  const names = [...namesOfWord.values()].flat();
  const expand = (word: string): string[] =>
    namesOfWord.get(word)?.length ? (namesOfWord.get(word) as Name[]).map(wordOfName) : [word];
  return {
    corpus: withNamesAsWords(corpus, names),
    words: named.map((words) => words.flatMap(expand)),
    shown: (word) => names.find((name) => wordOfName(name) === word)?.name ?? word,
  };
}

/** Each word's similarity to each category word, by the company that they share. */
export const assign = defineAnalysis({
  name: 'assign',
  options: {
    of: names(say('sortedWordsHelp')),
    to: names(say('categoriesHelp')),
    direct: flag(say('directHelp')),
    ...COUNT_OPTIONS,
    window: { ...COUNT_OPTIONS.window, default: 10 },
    minCount: { ...COUNT_OPTIONS.minCount, default: 2 },
  },
  compute(whole, options) {
    const {
      corpus,
      words: [words, categories],
      shown,
    } = withNamesListed(whole, [options.of, options.to], options);
    if (words.length === 0 || categories.length === 0) throw new UsageError(say('assignNeedsWords'));
    const all = [...words, ...categories];
    const { counter, indexes, rows } = countRows(corpus, all, options);
    const named = new Set(options.direct ? [] : indexes);
    const values = rows.values.map((value, at) => (named.has(rows.columns[at]) ? 0 : value));
    const cosines = cosineMatrix(
      new WordVectors(all, counter.words.length, { ...rows, values }, {}),
      all.map((_, index) => index),
    );
    const slim: string[] = [];
    const scored = words.flatMap((word, index) => {
      const scores = cosines[index].slice(words.length);
      const [best, second = 0] = scores.toSorted((a, b) => b - a);
      if (best - second < SLIM_MARGIN) slim.push(shown(word));
      return categories.map((category, place) => ({
        word: shown(word),
        category: shown(category),
        score: scores[place],
        best: best > 0 && place === scores.indexOf(best),
      }));
    });
    const notes = slim.map((word) => say('slimMargin', { word, margin: SLIM_MARGIN }));
    return tableOf(['word', 'category', 'score', 'best'], scored, { slim, notes });
  },
  evidence: {
    keys: () => ['word'],
    places: (corpus, options, { word }) =>
      options.of.flatMap((listed) => namesFor(corpus, listed, options)).find(({ name }) => name === word) ??
      findMatches(corpus, literalPattern(String(word)), options),
  },
});

/** How well random vectors of each size keep the exact counts' map of some words, and what a whole model would take. */
export const sweep = defineAnalysis({
  name: 'sweep',
  options: { of: names(say('mappedWordsHelp')), random: RANDOM, seed: SEED, ...COUNT_OPTIONS },
  compute(whole, options) {
    const {
      corpus,
      words: [words],
    } = withNamesListed(whole, [options.of], options);
    if (words.length < 3) throw new UsageError(say('sweepNeedsWords'));
    const { counter, rows } = countRows(corpus, words, options);
    const exact = new WordVectors(words, counter.words.length, rows, {});
    const byDimensions = SWEPT_DIMENSIONS.map((dim) => {
      const sums = new Float32Array(words.length * dim);
      const { starts, columns, values } = transpose(rows, counter.words.length);
      for (const [column, word] of counter.words.entries()) {
        if (starts[column] === starts[column + 1]) continue;
        const { places, signs } = randomVectorOf(word, { ...options, dim });
        for (let at = starts[column]; at < starts[column + 1]; at++) {
          for (let sign = 0; sign < signs.length; sign++)
            sums[columns[at] * dim + places[sign]] += values[at] * signs[sign];
        }
      }
      return {
        dimensions: dim,
        r: compareVectors(exact, new WordVectors(words, dim, sums, {}), words).r,
        megabytes: (4 * dim * counter.words.length) / 1e6,
      };
    });
    return tableOf(['dimensions', 'r', 'megabytes'], byDimensions, { vocabulary: counter.words.length });
  },
});

/** A map of some of a text's words by their PPMI, with no model built. */
export function mapFromText(corpus: Corpus, words: string[], options: Partial<CountOptions> = {}): WordMap {
  const { counter, rows } = countRows(corpus, words, resolveOptions(COUNT_OPTIONS, { dropTop: 0, ...options }));
  return mapWords(new WordVectors(words, counter.words.length, toPpmi(rows, counter.counts), {}), words);
}
