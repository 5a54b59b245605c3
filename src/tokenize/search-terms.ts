import { normalise } from './characters.ts';
import type { Dictionary } from './dictionary/dictionary.ts';
import { GROUP_SHIFT } from './dictionary/entries.ts';
import { SHIPPED_ENGLISH } from './english/data.ts';
import { americanOf, plainLemma } from './english/lemmas.ts';
import { cellOf, cells, latticeOf, proposals } from './lattice.ts';
import { normalOf } from './spellings.ts';
import { is } from './tags.ts';
import type { TokenizerData } from './tokenizer.ts';
import type { WordType } from './types.ts';

const [LEAST_COMPOUND, LONGEST_COMPOUND] = [3, 30];
const END_OF_NAME = /^[都府県市区町村駅線山川島湾港寺城者家性的化]$/;

/** For each place in a word, the ends of the dictionary's words that start there. */
function knownEnds(dictionary: Dictionary, word: string): number[][] {
  for (let at = 0; at < word.length; at++)
    cells[at] = cellOf(
      dictionary,
      dictionary.codeOfUnit[word.charCodeAt(at)],
      dictionary.classOfUnit[word.charCodeAt(at)],
    );
  cells[word.length] = 0;
  return Array.from({ length: word.length }, (_, start) => {
    const ends: number[] = [];
    for (let at = latticeOf(dictionary).propose(dictionary, start, word.length) - 2; at >= 0; at -= 2)
      if (proposals[at + 1] >>> GROUP_SHIFT >= dictionary.unknownCount) ends.push(proposals[at]);
    return ends;
  });
}

/** The fewest words that spell a compound, and their parts in turn. Short pieces spell too much by chance. */
function partsOf(dictionary: Dictionary, word: string): string[] {
  if (word.length < LEAST_COMPOUND || word.length > LONGEST_COMPOUND) return [];
  const ends = knownEnds(dictionary, word);
  const fromHere: (string[] | undefined)[] = [];
  fromHere[word.length] = [];
  for (let start = word.length - 1; start >= 0; start--) {
    for (const end of ends[start]) {
      const [part, rest] = [word.slice(start, end), fromHere[end]];
      const isPlain = /^[ァ-ヺー]{3,}$|[一-龥].|.[一-龥]/.test(part) || (end === word.length && END_OF_NAME.test(part));
      if (rest && isPlain && part !== word && rest.length + 1 < (fromHere[start]?.length ?? Infinity))
        fromHere[start] = [part, ...rest];
    }
  }
  return (fromHere[0] ?? []).flatMap((part) => (part.length > 1 ? [part, ...partsOf(dictionary, part)] : []));
}

/** What to index a word under. */
export function searchTermsOf({ dictionary, english }: TokenizerData, type: WordType): string[] {
  // A query is too short to tag, so an English term does not depend on the word's class.
  if (is(type, 'englishWord')) {
    const data = english ?? SHIPPED_ENGLISH.get();
    return [americanOf(data, plainLemma(data.lines, normalise(type.surface).toLowerCase()))];
  }
  if (
    !(
      is(type, 'content') ||
      is(type, 'number') ||
      is(type, 'suffix') ||
      (is(type, 'dependentNoun') && /[一-龥]/.test(type.lemma)) ||
      type.wordClass === 'ADJ'
    )
  )
    return [];
  const parts = is(type, 'noun') ? partsOf(dictionary, type.lemma) : [];
  return [type.normal, ...parts.map((part) => normalOf(dictionary.spellings, part))];
}
