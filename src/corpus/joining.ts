// A word that the user names is one word, however the tokenizer cut it in each place.

import { concatenate, lastAtMost } from '../base/arrays.ts';
import { someOf } from '../base/lists.ts';
import { memo } from '../base/memo.ts';
import type { Section } from '../store/container.ts';
import { normalise } from '../tokenize/characters.ts';
import { bareName } from '../tokenize/names/labels.ts';
import { normalIn } from '../tokenize/spellings.ts';
import { is, isEnglishGrammar, isTaggedEnglish, TAGS } from '../tokenize/tags.ts';
import { TokenList, typeOf, type WordType } from '../tokenize/types.ts';
import { type Batch, countTypes, textOf } from './batch.ts';
import { layersAfterJoining } from './layers.ts';
import { say } from './messages.ts';
import { foldWord } from './word-lists.ts';

/** Kana alone spell too much by chance to be trusted in another inflection: は and い(る) are not はいる. */
export const isAllKana = (word: string): boolean => /^[ぁ-ゖ]+$/.test(word);

/** A sequence of tokens, wherever it is kept. */
export interface TokenRow {
  typeAt(token: number): WordType;
  followsSpace(token: number): boolean;
}

/** Finds the runs of tokens that spell any of some words. */
export class WordFinder {
  readonly words: Set<string>;
  private readonly starts = new Set<string>();

  constructor(words: string[]) {
    this.words = new Set(words.map(foldWord));
    for (const word of this.words) for (let end = 1; end < word.length; end++) this.starts.add(word.slice(0, end));
  }

  mayStartWith({ surface }: WordType): boolean {
    return this.starts.has(foldWord(surface));
  }

  /** The longest word of several tokens that starts at `from` and ends by `limit`. Its last token may be inflected. */
  longestAt(
    { typeAt, followsSpace }: TokenRow,
    from: number,
    limit: number,
  ): { end: number; word: string } | undefined {
    let found: { end: number; word: string } | undefined;
    let text = foldWord(typeAt(from).surface);
    for (let token = from + 1; token < limit && this.starts.has(text); token++) {
      const before = followsSpace(token) ? `${text} ` : text;
      const inflected = before + foldWord(typeAt(token).lemma);
      text = before + foldWord(typeAt(token).surface);
      if (this.words.has(text)) found = { end: token + 1, word: text };
      else if (this.words.has(inflected) && !isAllKana(inflected)) found = { end: token + 1, word: inflected };
    }
    return found;
  }
}

/** The last piece says how the whole behaves, unless it was taken for a particle or the like. */
function joinedType(pieces: WordType[], surface: string, word: string): WordType {
  const last = pieces[pieces.length - 1];
  const lemma = foldWord(surface) === word && last.language === 'ja' ? surface.normalize('NFKC') : word;
  const reading = pieces.every((piece) => piece.reading) ? pieces.map((piece) => piece.reading).join('') : '';
  if (pieces.every(({ language }) => language === 'en'))
    return typeOf(
      surface,
      last.wordClass === 'PROPN' ? bareName(surface.replace(/\s+/g, ' ')) : lemma,
      TAGS.englishWord,
      {
        wordClass: isEnglishGrammar(last) || !isTaggedEnglish(last) ? 'X' : last.wordClass,
        normal: word,
      },
    );
  const { pos, conjugation, form } = last;
  const isHead = is(last, 'content') && (conjugation !== '' || is(last, 'noun'));
  return isHead
    ? typeOf(surface, lemma, pos, { reading, conjugation, form })
    : typeOf(surface, lemma, TAGS.commonNoun, { reading });
}

export type Scanned = { types: WordType[]; tokens: TokenList };

/** For one text that is in no batch. */
export function joinScanned(
  { types, tokens: { typeIds, starts, count } }: Scanned,
  text: string,
  finder: WordFinder,
): Scanned {
  const typeAt = (token: number): WordType => types[typeIds[token]];
  const endOf = (token: number): number => starts[token] + typeAt(token).surface.length;
  const row: TokenRow = { typeAt, followsSpace: (token) => starts[token] > endOf(token - 1) };
  const joined: Scanned = { types: [], tokens: new TokenList(count) };
  for (let token = 0, end = 1; token < count; token = end) {
    const found = finder.longestAt(row, token, count);
    end = found?.end ?? token + 1;
    const pieces = (): WordType[] => Array.from(typeIds.subarray(token, end), (id) => types[id]);
    const type = found ? joinedType(pieces(), text.slice(starts[token], endOf(end - 1)), found.word) : typeAt(token);
    joined.tokens.push(joined.types.push(type) - 1, starts[token]);
  }
  return joined;
}

function joinWords(batch: Batch, finder: WordFinder): Batch {
  const { tokens, spaces, layers } = batch;
  const types = [...batch.types];
  const row: TokenRow = { typeAt: (token) => types[tokens[token]], followsSpace: (token) => spaces[token] !== 0 };
  const mayStart = new Uint8Array(types.length);
  for (let type = 0; type < types.length; type++) if (finder.mayStartWith(types[type])) mayStart[type] = 1;
  const edges = Object.values(layers).flatMap(({ spans }) => (spans ? [spans.starts, spans.ends] : []));
  const bounds =
    edges.length > 0 ? concatenate(Uint32Array, [batch.sentenceStarts, ...edges]).sort() : batch.sentenceStarts;
  const typeOfRun = new Map<string, number>();
  /** Each token that goes into the one before it, and the new type of each that takes others in. */
  const [absorbed, retyped] = [[] as number[], new Map<number, number>()];
  for (let token = 0, bound = 0; token < tokens.length; token++) {
    if (mayStart[tokens[token]] === 0) continue;
    while (bounds[bound] <= token) bound++;
    const found = finder.longestAt(row, token, bounds[bound]);
    if (!found) continue;
    const [ids, surface] = [[...tokens.subarray(token, found.end)], textOf(batch, token, found.end)];
    const key = `${ids} ${surface}`;
    if (!typeOfRun.has(key))
      typeOfRun.set(
        key,
        types.push(
          joinedType(
            ids.map((id) => types[id]),
            surface,
            found.word,
          ),
        ) - 1,
      );
    retyped.set(token, typeOfRun.get(key) as number);
    while (token + 1 < found.end) absorbed.push(++token);
  }
  if (absorbed.length === 0) return batch;
  const moved = (token: number): number => token - lastAtMost(absorbed, token) - 1;
  const withoutAbsorbed = <Column extends Section>(column: Column): Column => {
    const kept = column.slice();
    for (const [index, token] of absorbed.entries()) kept.copyWithin(token - index, token + 1, absorbed[index + 1]);
    return kept.subarray(0, column.length - absorbed.length) as Column;
  };
  const joined = withoutAbsorbed(tokens);
  for (const [token, type] of retyped) joined[moved(token)] = type;
  const rareSpaces = [...batch.rareSpaces].filter(([token]) => absorbed[lastAtMost(absorbed, token)] !== token);
  return {
    types,
    typeCounts: countTypes(joined, types.length),
    tokens: joined,
    spaces: withoutAbsorbed(spaces),
    rareSpaces: new Map(rareSpaces.map(([token, space]) => [moved(token), space])),
    sentenceStarts: batch.sentenceStarts.map(moved),
    paragraphStarts: batch.paragraphStarts.map(moved),
    documentStarts: batch.documentStarts.map(moved),
    documents: batch.documents,
    layers: layersAfterJoining(layers, moved, withoutAbsorbed),
    recipe: batch.recipe,
    spellings: batch.spellings,
  };
}

/** Every spelling of a listed word takes that one as its lemma, so that the list finds them all. */
function respelled(batch: Batch, words: string[]): Batch {
  if (words.length === 0) return batch;
  const listed = new Set(words.map(foldWord));
  const ofNormal = new Map(words.map(normalise).map((word) => [normalIn(batch, word), word]));
  const types = batch.types.map((type) => {
    const lemma = !listed.has(foldWord(type.lemma)) && ofNormal.get(type.normal);
    return lemma ? { ...type, lemma } : type;
  });
  return { ...batch, types };
}

const joinings = memo<Batch, Batch>();

/** Words that the user has listed: it makes one token of each, batch after batch, and knows which it has not met. */
export class ListedWords {
  private readonly finder: WordFinder;
  private readonly key: string;
  private readonly inAnySpelling: string[];
  private readonly unmet: Map<string, string>;
  /** The katakana that a word ends or starts with, and the longer tokens that have swallowed it. */
  private readonly edges: RegExp | undefined;
  private readonly swallowed = new Set<string>();

  /** Only the `expected` are missed if they never come. */
  constructor(expected: string[], others: string[] = [], inAnySpelling: string[] = []) {
    this.inAnySpelling = inAnySpelling;
    this.finder = new WordFinder([...expected, ...others]);
    this.key = [...this.finder.words].sort().join('\n');
    this.unmet = new Map(expected.map((word) => [foldWord(word), word]));
    const runsAt = (edge: RegExp): string => [...this.unmet.keys()].flatMap((word) => edge.exec(word) ?? []).join('|');
    const [ends, starts] = [runsAt(/[ァ-ヺー]{3,}$/), runsAt(/^[ァ-ヺー]{3,}/)];
    const edges = [ends && `^(?:${ends})[ァ-ヺ][ァ-ヺー]{2}`, starts && `[ァ-ヺー]{3}(?:${starts})$`].filter(Boolean);
    this.edges = edges.length > 0 ? new RegExp(edges.join('|')) : undefined;
  }

  join(batch: Batch): Batch {
    if (this.key === '') return batch;
    const key = `${this.inAnySpelling.length} ${this.key}`;
    const joined = joinings(batch, key, () => respelled(joinWords(batch, this.finder), this.inAnySpelling));
    joinings(joined, key, () => joined);
    this.meet(joined);
    for (const [type, { lemma }] of this.edges ? joined.types.entries() : [])
      if (joined.typeCounts[type] > 0 && this.edges?.test(lemma) && !this.finder.words.has(lemma))
        this.swallowed.add(lemma);
    return joined;
  }

  meet({ types, typeCounts }: Batch): void {
    for (let type = 0; type < types.length && this.unmet.size > 0; type++) {
      if (typeCounts[type] === 0) continue;
      this.unmet.delete(foldWord(types[type].surface));
      this.unmet.delete(foldWord(types[type].lemma));
    }
  }

  notes(): string[] {
    const [unmet, swallowed] = [[...this.unmet.values()], [...this.swallowed]];
    return [
      unmet.length > 0 && say('listedButAbsent', { unmet: someOf(unmet) }),
      swallowed.length > 0 && say('listedWithinLonger', { swallowed: someOf(swallowed, 3) }),
    ].filter((note) => note !== false);
  }
}
