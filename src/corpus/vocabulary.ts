import { Interner } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { splitNames } from '../base/lists.ts';
import { memo } from '../base/memo.ts';
import { choice, flag, text } from '../base/options.ts';
import { lowerCase } from '../tokenize/characters.ts';
import {
  hasPos,
  is,
  isEnglishGrammar,
  isPronoun,
  isTaggedEnglish,
  isUsualPos,
  isWordClass,
  namesFunctionWords,
  WORD_CLASSES,
} from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';
import type { Batch } from './batch.ts';
import { say } from './messages.ts';
import { NEGATION, negationMark } from './negation.ts';
import { carriesMeaning, isStopWord } from './stop-words.ts';
import { LIST_OPTIONS, type Lists, WordLists } from './word-lists.ts';

export const DEFAULT_STOP = { ...flag(say('defaultStopHelp')), default: true };

const CHOICE_OPTIONS = {
  unit: choice(say('unitHelp'), ['word', 'lemma', 'surface']),
  pos: text(say('posHelp'), 'POS'),
  ...LIST_OPTIONS,
};

/** The options of an analysis that looks at content words. */
export const CONTENT_OPTIONS = {
  all: flag(say('allTokensHelp')),
  ...CHOICE_OPTIONS,
  defaultStop: DEFAULT_STOP,
};

/** The same, if it ties a word to a group or to another word. */
export const TYING_OPTIONS = { ...CONTENT_OPTIONS, negation: NEGATION };

/** The options of an analysis that keeps stop words. */
export const WORD_OPTIONS = { all: flag(say('allSymbolsHelp')), ...CHOICE_OPTIONS };

export interface WordChoice extends Lists {
  all?: boolean;
  unit?: 'word' | 'lemma' | 'surface';
  /** To count apart, the batch must have come through `withNegation`. */
  negation?: 'apart' | 'merge';
  pos?: string;
  defaultStop?: boolean;
}

/** All that a test of the part of speech can tell of a type. */
export const tagKeyOf = ({ pos, wordClass }: WordType): string => `${pos} ${wordClass}`;

/** Explains a part of speech that no token has. */
export function checkPos(wanted: string, found: Iterable<WordType>): void {
  const known = [...found];
  if (known.some((type) => hasPos(type, wanted))) return;
  if (known.every(({ language }) => language === 'en') && !is({ pos: wanted }, 'english')) {
    const isUntagged = known.some((type) => is(type, 'englishWord')) && !known.some(isTaggedEnglish);
    if (isUntagged) throw new InputError(say('untaggedEnglish', { wanted }));
    if (!isWordClass(wanted.replace(/^word-/, '')))
      throw new InputError(say('noEnglishPos', { wanted, known: WORD_CLASSES.join(', ') }));
  }
  if (isUsualPos(wanted)) return;
  throw new InputError(
    say('unknownPos', { wanted, known: [...new Set(known.map(({ pos }) => pos.split('-')[0]))].join(', ') }),
  );
}

/** What becomes of a part of speech: `check` keeps those of its words that carry meaning. */
type Rule = 'drop' | 'keep' | 'check';

/** Projects types onto the words that an analysis counts, and leaves the rest out. Ids are in order of first sight. */
export class Vocabulary {
  private readonly keys = new Interner();
  /** The tokens of each word, and of those of its spellings that are not its key. */
  private readonly counts: number[] = [];
  private readonly otherSpellings = new Map<number, Map<string, number>>();
  private readonly idOfSpelling = new Map<string, number>();
  private readonly choice: WordChoice;
  private readonly lists: WordLists;
  private readonly contentOnly: boolean;
  private readonly wantedPos: string[];
  private readonly rules = new Map<string, { type: WordType; rule: Rule }>();

  constructor(wordChoice: WordChoice, keeps: 'content words' | 'words') {
    this.choice = wordChoice;
    this.lists = new WordLists(wordChoice);
    this.contentOnly = keeps === 'content words' && !wordChoice.all;
    this.wantedPos = splitNames(wordChoice.pos?.replaceAll('|', ',') ?? '');
  }

  get size(): number {
    return this.counts.length;
  }

  /** Each type's word id, or -1. */
  project({ types, typeCounts }: Batch): Int32Array {
    const { unit = 'word', negation } = this.choice;
    const wordIds = new Int32Array(types.length).fill(-1);
    for (let type = 0; type < types.length; type++) {
      const word = typeCounts[type] === 0 ? undefined : this.wordOfType(types[type]);
      if (word === undefined) continue;
      const { lemma, normal, negated } = types[type];
      const mark = negated && negation === 'apart' ? negationMark(types[type]) : '';
      const key =
        unit === 'word' && word === lemma && this.lists.synonymOf(types[type]) === undefined
          ? normal
          : this.keyOf(word);
      wordIds[type] = this.add(word + mark, typeCounts[type], key + mark);
    }
    return wordIds;
  }

  private keyOf(word: string): string {
    return this.choice.unit === 'surface' ? word : lowerCase(word);
  }

  add(word: string, count: number, key = this.keyOf(word)): number {
    const id = this.keys.idOf(key);
    this.counts[id] = (id < this.counts.length ? this.counts[id] : 0) + count;
    if (key !== word) {
      this.idOfSpelling.set(word, id);
      const spellings = this.otherSpellings.get(id) ?? new Map<string, number>();
      this.otherSpellings.set(id, spellings.set(word, (spellings.get(word) ?? 0) + count));
    }
    return id;
  }

  /** The word in its commonest spelling. */
  wordAt(id: number): string {
    if (!this.otherSpellings.has(id)) return this.keys.values[id];
    return this.spellingsOf(id).sort(([a, countA], [b, countB]) => countB - countA || (a < b ? 1 : -1))[0][0];
  }

  find(word: string): number | undefined {
    return this.idOfSpelling.get(word) ?? this.keys.find(this.keyOf(word));
  }

  keyAt(id: number): string {
    return this.keys.values[id];
  }

  /** How many tokens each word has had. */
  tokenCounts(): readonly number[] {
    return this.counts;
  }

  /** Word ids from the commonest down; ties go by spelling, so the order does not depend on how the text was cut. */
  ranking(limit = Infinity): number[] {
    const wordsOfCount = new Map<number, string[]>();
    this.counts.forEach((count, id) => {
      if (!wordsOfCount.get(count)?.push(this.keys.values[id])) wordsOfCount.set(count, [this.keys.values[id]]);
    });
    const ranking: number[] = [];
    for (const [, words] of [...wordsOfCount].sort(([a], [b]) => b - a)) {
      if (ranking.length >= limit) break;
      for (const word of words.sort()) ranking.push(this.keys.find(word) as number);
    }
    return ranking.slice(0, limit);
  }

  /** Fails if a wanted part of speech makes no sense for the text. */
  check(): void {
    for (const wanted of this.wantedPos)
      checkPos(
        wanted,
        Array.from(this.rules.values(), ({ type }) => type),
      );
  }

  /** Each spelling with its count. The first is the word's key, which is the same in every text. */
  spellingsOf(id: number): [string, number][] {
    const spellings = [...(this.otherSpellings.get(id) ?? [])];
    return [[this.keys.values[id], spellings.reduce((rest, [, count]) => rest - count, this.counts[id])], ...spellings];
  }

  private wordOfType(type: WordType): string | undefined {
    const key = this.wantedPos.length > 0 ? tagKeyOf(type) : type.pos;
    let rule = this.rules.get(key)?.rule;
    if (rule === undefined) {
      rule = this.ruleOf(type);
      this.rules.set(key, { type, rule });
    }
    if (rule === 'drop' || this.lists.stops(type)) return undefined;
    const synonym = this.lists.synonymOf(type);
    // A listed word is counted even as a suffix, but not as an auxiliary.
    if (synonym !== undefined && (rule === 'keep' || is(type, 'noun') || is(type, 'prefix') || carriesMeaning(type)))
      return synonym;
    if (rule === 'check' && (!carriesMeaning(type) || (this.choice.defaultStop !== false && isStopWord(type))))
      return undefined;
    return this.choice.unit === 'surface' ? type.surface : type.lemma;
  }

  private ruleOf(type: WordType): Rule {
    const asked = this.wantedPos.filter((wanted) => hasPos(type, wanted));
    if (this.wantedPos.length > 0 && asked.length === 0) return 'drop';
    // Whoever asks for particles, suffixes or pronouns by name wants to see them.
    if (
      this.choice.all ||
      (asked.some(namesFunctionWords) && (isPronoun(type) || isEnglishGrammar(type) || !is(type, 'content')))
    )
      return 'keep';
    if (this.contentOnly) return 'check';
    return is(type, 'symbol') ? 'drop' : 'keep';
  }
}

const projections = memo<Batch, { vocabulary: Vocabulary; wordIds: Int32Array }>();

/** A whole corpus's content words, and each type's word id or -1. Analyses that choose words alike share the result. */
export function contentWordsOf(
  corpus: Batch,
  { all, unit, pos, stop, synonyms, defaultStop, negation }: WordChoice,
): { vocabulary: Vocabulary; wordIds: Int32Array } {
  const wordChoice = { all, unit, pos, stop, synonyms, defaultStop, negation };
  return projections(corpus, JSON.stringify(wordChoice), () => {
    const vocabulary = new Vocabulary(wordChoice, 'content words');
    const wordIds = vocabulary.project(corpus);
    vocabulary.check();
    return { vocabulary, wordIds };
  });
}
