// Ways to say where in a corpus a row's count came from.
import { lastAtMost } from '../base/arrays.ts';
import type { Corpus } from './corpus.ts';
import type { Matches } from './matcher.ts';
import { Vocabulary, type WordChoice } from './vocabulary.ts';

/** Places in the order of the text, and the corpus that they are in if it is not the one that was analysed. */
export type Places = Matches & { corpus?: Corpus };

export function placesOfTokens({ tokens }: Corpus, isWanted: (type: number, token: number) => boolean): Places {
  const starts: number[] = [];
  for (let token = 0; token < tokens.length; token++) if (isWanted(tokens[token], token)) starts.push(token);
  return { starts, ends: starts.map((start) => start + 1) };
}

export const keepPlaces = (
  { starts, ends }: Matches,
  isWanted: (start: number, end: number, place: number) => boolean,
): Places => {
  const kept = [...starts.keys()].filter((place) => isWanted(starts[place], ends[place], place));
  return { starts: kept.map((place) => starts[place]), ends: kept.map((place) => ends[place]) };
};

/** The words of a corpus as an analysis chose them, with a test for the types that count as any one. */
export function chosenWords(
  corpus: Corpus,
  choice: WordChoice,
  keeps: 'content words' | 'words',
): {
  vocabulary: Vocabulary;
  wordIds: Int32Array;
  testFor(word: unknown): (type: number) => boolean;
} {
  const vocabulary = new Vocabulary(choice, keeps);
  const wordIds = vocabulary.project(corpus);
  const testFor = (word: unknown): ((type: number) => boolean) => {
    const id = vocabulary.find(String(word));
    return (type) => wordIds[type] === id;
  };
  return { vocabulary, wordIds, testFor };
}

/** The tokens that were counted as a content word. */
export const placesOfWord = (corpus: Corpus, choice: WordChoice, word: unknown): Places =>
  placesOfTokens(corpus, chosenWords(corpus, choice, 'content words').testFor(word));

/** The tokens of the word at a rank, from 1, among all words. */
export function placesOfRank(corpus: Corpus, choice: WordChoice, rank: number): Places {
  const { vocabulary, wordIds } = chosenWords(corpus, choice, 'words');
  const id = vocabulary.ranking(rank)[rank - 1];
  return placesOfTokens(corpus, (type) => wordIds[type] === id);
}

/** The first of the places in each unit. */
export function firstInEach(places: Matches, bounds: Uint32Array): Places {
  let end = 0;
  return keepPlaces(places, (start) => {
    if (start < end) return false;
    end = bounds[lastAtMost(bounds, start) + 1];
    return true;
  });
}

/** Several lists of places as one. */
export function inOrder(lists: Matches[]): Places {
  const ranges = lists
    .flatMap(({ starts, ends }) => starts.map((start, place) => [start, ends[place]]))
    .sort(([a], [b]) => a - b);
  return { starts: ranges.map(([start]) => start), ends: ranges.map(([, end]) => end) };
}

export const inDocument =
  ({ documents, documentStarts }: Corpus, name: unknown) =>
  (token: number): boolean =>
    documents[lastAtMost(documentStarts, token)]?.name === name;
