import { Interner } from '../base/arrays.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { END_ID, START_ID, sortVocabulary, UNKNOWN_ID } from './model.ts';
import { endsSentence, makeWord, SPECIAL_WORDS, type Word, wordsOfType } from './words.ts';

/** How often each type follows a space, or something other than the start of a sentence. */
function countPlaces({ types, tokens, spaces, paragraphStarts }: Corpus): { spaced: Uint32Array; inside: Uint32Array } {
  const opens = Uint8Array.from(types, (type) =>
    (type.surface.length === 1 && /["'‘_]/.test(type.surface)) || endsSentence(type.surface) ? 1 : 0,
  );
  const [spaced, inside] = [new Uint32Array(types.length), new Uint32Array(types.length)];
  for (let paragraph = 0; paragraph + 1 < paragraphStarts.length; paragraph++) {
    spaced[tokens[paragraphStarts[paragraph]]]++;
    for (let token = paragraphStarts[paragraph] + 1; token < paragraphStarts[paragraph + 1]; token++) {
      spaced[tokens[token]] += spaces[token] === 0 ? 0 : 1;
      inside[tokens[token]] += 1 - opens[tokens[token - 1]];
    }
  }
  return { spaced, inside };
}

/** The special words, which come first among the entries, and the commonest of the rest. */
export function chooseVocabulary<Entry extends Word & { count: number }>(
  entries: Entry[],
  coverage: number,
  maxWords: number,
): Entry[] {
  const common = entries
    .slice(SPECIAL_WORDS.length)
    .filter((entry) => entry.count > 0)
    .sort((a, b) => b.count - a.count);
  let uncovered = coverage * common.reduce((total, entry) => total + entry.count, 0);
  const kept = common.slice(0, maxWords - SPECIAL_WORDS.length).filter((entry) => {
    uncovered -= entry.count;
    return uncovered + entry.count > 0;
  });
  return sortVocabulary([...entries.slice(0, SPECIAL_WORDS.length), ...kept]);
}

/** A corpus as ids of the predictor's words, with each paragraph between a start and an end. */
export function toSequence(
  corpus: Corpus,
  coverage: number,
  maxWords: number,
  onSpelling?: (word: Word, votes: number) => void,
): { vocabulary: Word[]; ids: Int32Array } {
  const { types, typeCounts, tokens, spaces, paragraphStarts } = corpus;
  const { spaced, inside } = countPlaces(corpus);
  const names = new Interner();
  const entries: (Word & { count: number; votes: number; index: number })[] = [];
  let length = 2 * (paragraphStarts.length - 1);
  const enter = (word: Word, count: number, votes: number): number => {
    const index = names.idOf(word.id);
    if (count > 0) onSpelling?.(word, votes);
    if (index === entries.length)
      entries.push({ text: word.text, id: word.id, keys: word.keys, count: 0, votes, index });
    // The usual letter case is the commonest inside sentences. A word seen only at their starts may be a name, and keeps its own.
    if (votes > entries[index].votes) Object.assign(entries[index], { text: word.text, keys: word.keys, votes });
    entries[index].count += count;
    length += count;
    return index;
  };
  for (const special of SPECIAL_WORDS) enter(makeWord(special), 0, Infinity);
  const expansions = types.flatMap((type, id) => {
    const votes = inside[id] + (type.surface === type.lemma ? 0.5 : 0);
    const touching = wordsOfType(type, false);
    if (type.lemma !== '"')
      return new Array<number[]>(2).fill(touching.map((word) => enter(word, typeCounts[id], votes)));
    return [[enter(touching[0], typeCounts[id] - spaced[id], 0)], [enter(wordsOfType(type, true)[0], spaced[id], 0)]];
  });

  const vocabulary = chooseVocabulary(entries, coverage, maxWords);
  const idOfEntry = new Int32Array(entries.length).fill(UNKNOWN_ID);
  for (const [id, { index }] of vocabulary.entries()) idOfEntry[index] = id;
  // -1 where a token is several words.
  const single = Int32Array.from(expansions, (expansion) => (expansion.length === 1 ? idOfEntry[expansion[0]] : -1));

  const ids = new Int32Array(length);
  let filled = 0;
  const addParagraph = (from: number, to: number): void => {
    let at = filled;
    ids[at++] = START_ID;
    for (let token = from; token < to; token++) {
      const form = 2 * tokens[token] + (token === from || spaces[token] !== 0 ? 1 : 0);
      if (single[form] >= 0) ids[at++] = single[form];
      else for (const entry of expansions[form]) ids[at++] = idOfEntry[entry];
    }
    ids[at++] = END_ID;
    filled = at;
  };
  for (let paragraph = 0; paragraph + 1 < paragraphStarts.length; paragraph++)
    addParagraph(paragraphStarts[paragraph], paragraphStarts[paragraph + 1]);
  return { vocabulary, ids };
}
