// Topics or clusters as a reader meets them: numbered from the largest, each with its words and its most typical documents.
import { orderByDescending } from '../base/arrays.ts';
import type { Row } from '../base/result.ts';
import { lineOf } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { inDocument, keepPlaces, type Places } from '../corpus/places.ts';
import { type Grouping, withinGroup } from '../stats/groups.ts';
import { shorten } from '../tokenize/characters.ts';
import { liftsOf, type Profiles, tellingWordsOf } from './profiles.ts';
import type { Sorting } from './sorting.ts';

export interface Theme {
  /** From 1; and its place in the model. */
  number: number;
  group: number;
  features: number[];
  words: string;
  /** The documents whose main theme it is, the most typical first. */
  members: number[];
}

const [NAMED_DOCUMENTS, EXAMPLE_TOKENS, EXAMPLE_CHARACTERS] = [3, 100, 120];
/** As if each document had this many more words that say nothing, so that one telling word is not the most typical document. */
const PADDING = 10;

/** `labels` has each document's group, and `sizes` decide the order. A group with no document is left out. */
export function themesOf(
  { matrix, wordAt }: Sorting,
  profiles: Profiles,
  labels: Int32Array,
  sizes: ArrayLike<number>,
): Theme[] {
  const [{ k }, { starts, features }, lifts, telling] = [profiles, matrix, liftsOf(profiles), tellingWordsOf(profiles)];
  const members = telling.map((): number[] => []);
  const typicality = new Float32Array(labels.length);
  const tellingSets = telling.map((words) => new Set(words));
  labels.forEach((group, unit) => {
    if (group < 0) return;
    members[group].push(unit);
    // A rare word fits its group well and is not typical of it, so the telling words count for more.
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++)
      typicality[unit] += lifts[features[entry] * k + group] * (tellingSets[group].has(features[entry]) ? 2 : 0.5);
    typicality[unit] /= starts[unit + 1] - starts[unit] + PADDING;
  });
  return Array.from(orderByDescending(sizes))
    .filter((group) => members[group].length > 0)
    .map((group, place) => ({
      number: place + 1,
      group,
      features: telling[group],
      words: telling[group].map(wordAt).join(', '),
      members: members[group].sort((a, b) => typicality[b] - typicality[a]),
    }));
}

/** The names of a theme's most typical documents, and how the first of them starts. */
export function examplesOf(corpus: Corpus, { members }: Theme): { typical: string; example: string } {
  const [from, to] = corpus.documentStarts.subarray(members[0], members[0] + 2);
  return {
    typical: members
      .slice(0, NAMED_DOCUMENTS)
      .map((document) => corpus.documents[document].name)
      .join(', '),
    example: shorten(lineOf(corpus, from, Math.min(to, from + EXAMPLE_TOKENS)), EXAMPLE_CHARACTERS),
  };
}

/** Each document's theme by its number, or 0. */
export function numbersOfDocuments(themes: Theme[], documentCount: number): Uint32Array {
  const numbers = new Uint32Array(documentCount);
  for (const { number, members } of themes) for (const document of members) numbers[document] = number;
  return numbers;
}

/** A place in each of a theme's documents, the most typical first: its most telling word, or else its start. */
function placesOfTheme(corpus: Corpus, { featureOfType }: Sorting, theme: Theme | undefined): Places {
  const { tokens, types, documentStarts } = corpus;
  const ranks = new Int32Array(types.length).map((_, type) => theme?.features.indexOf(featureOfType(type)) ?? -1);
  const starts = (theme?.members ?? []).map((document) => {
    let best = documentStarts[document];
    for (let token = best; token < documentStarts[document + 1]; token++)
      if (ranks[tokens[token]] >= 0 && (ranks[tokens[best]] < 0 || ranks[tokens[token]] < ranks[tokens[best]]))
        best = token;
    return best;
  });
  return { starts, ends: starts.map((start) => start + 1) };
}

export function placesOfThemeRow(
  corpus: Corpus,
  sorting: Sorting,
  themes: Theme[],
  options: Grouping,
  number: unknown,
  { group, document }: Row,
): Places {
  const places = placesOfTheme(corpus, sorting, themes[Number(number) - 1]);
  return document === undefined
    ? withinGroup(corpus, options, group, places)
    : keepPlaces(places, inDocument(corpus, document));
}

export const keysOfTheme = (name: string, { by, show }: Grouping & { show?: string }): string[] =>
  show === 'documents' ? ['document', name] : by === undefined ? [name] : [name, 'group'];
