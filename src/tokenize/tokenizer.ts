import { UsageError } from '../base/errors.ts';
import type { Dictionary } from './dictionary/dictionary.ts';
import { addUserWords, readUserWords, type UserWordOptions } from './dictionary/user.ts';
import { type EnglishData, SHIPPED_ENGLISH } from './english/data.ts';
import { EnglishScanner, hasEnglishWord } from './english/scanner.ts';
import { Tagger } from './english/tagger.ts';
import { piecesOf, type Ruby } from './furigana.ts';
import { JapaneseScanner, toDictionaryForm } from './japanese.ts';
import { isWrapped, type Language, LanguageRuns, paragraphEnd } from './layout.ts';
import { say } from './messages.ts';
import { isNegator, negatedBy } from './negation.ts';
import { FIRST_RECIPE, type Recipe } from './recipe.ts';
import { searchTermsOf } from './search-terms.ts';
import { SentenceSplitter } from './sentences.ts';
import { type Token, TokenList, TypeTable, type WordType } from './types.ts';

export interface TokenizerData {
  dictionary: Dictionary;
  /** If it is not given, the package's own is read when the first English word comes. */
  english: EnglishData | undefined;
}

export interface TokenizerOptions extends UserWordOptions {
  /** The path or URL of a compiled dictionary, which may be gzipped, or `ipadic` for the package's own. */
  dictionary?: string | URL;
  /** Where the file with the English lemmas and tagger is, if not in the package. */
  lemmas?: string | URL;
  /** A corpus's or a model's. Any other option that is given replaces its part of this. */
  recipe?: Recipe;
  /** Treat all text as one language. By default the script decides. */
  lang?: Language;
}

/** All that a tokenizer is made from, as plain data that can be sent to another thread. */
export interface TokenizerSetup extends TokenizerData {
  lang: Language | undefined;
  englishPhrases: string[];
  tagsEnglish: boolean;
}

export interface Sentence {
  text: string;
  start: number;
  end: number;
  tokens: Token[];
}

/** A tokenizer forgets its types when it has met this many, so that a long-running program does not grow. */
const MAX_TYPES = 1 << 19;

/** The reusable columns behind a tokenizer, for code that wants no object for each token. */
export class Scanner {
  readonly tokens = new TokenList();
  readonly types: WordType[];
  /** The first token of each sentence and paragraph since the last `clear`. */
  readonly sentenceStarts: number[] = [];
  readonly paragraphStarts: number[] = [];
  private readonly lang: Language | undefined;
  private readonly japanese: JapaneseScanner;
  private readonly english: EnglishScanner;
  private readonly splitter: SentenceSplitter;
  private readonly runs = new LanguageRuns();
  private readonly englishData: () => EnglishData;
  private readonly tagsEnglish: boolean;
  private tagger: Tagger | undefined;
  private readonly negators: boolean[] = [];
  private text = '';

  constructor({ dictionary, english, lang, englishPhrases, tagsEnglish }: TokenizerSetup) {
    const table = new TypeTable();
    this.types = table.types;
    this.lang = lang;
    this.japanese = new JapaneseScanner(dictionary, table);
    this.englishData = (): EnglishData => english ?? SHIPPED_ENGLISH.get();
    this.tagsEnglish = tagsEnglish;
    this.english = new EnglishScanner(() => this.englishData().lines, table, englishPhrases, {
      tags: dictionary.readings !== undefined,
      ampersands: tagsEnglish,
    });
    this.splitter = new SentenceSplitter(this.types, this.tokens);
  }

  negates(type: number): boolean {
    while (this.negators.length <= type) this.negators.push(isNegator(this.types[this.negators.length]));
    return this.negators[type];
  }

  clear(): void {
    this.tokens.count = 0;
    if (this.sentenceStarts.length === 0) return;
    this.sentenceStarts.length = 0;
    this.paragraphStarts.length = 0;
  }

  /** Appends a text's tokens. */
  scan(text: string, wrapped: boolean, findSentences: boolean): void {
    const { tokens } = this;
    this.text = text;
    this.runs.reset();
    for (let from = 0, to = 0; from < text.length; from = to + 1) {
      to = paragraphEnd(text, from, wrapped);
      const first = tokens.count;
      if (this.lang) this.scanRun(this.lang, from, to);
      else if (to > from) this.runs.forEach(text, from, to, this.scanRun);
      if (!findSentences || tokens.count === first) continue;
      this.paragraphStarts.push(first);
      this.splitter.split(first, tokens.count, this.sentenceStarts);
    }
    this.text = '';
  }

  private readonly scanRun = (language: Language, from: number, to: number): void => {
    if (language === 'ja') this.japanese.scan(this.text, from, to, this.tokens);
    else this.scanEnglish(from, to);
  };

  private scanEnglish(from: number, to: number): void {
    const { tokens, types } = this;
    const first = tokens.count;
    this.english.scan(this.text, from, to, tokens);
    if (!this.tagsEnglish || !hasEnglishWord(types, tokens.typeIds, first, tokens.count)) return;
    this.tagger ??= new Tagger(this.englishData(), types);
    const runStarts: number[] = [];
    this.splitter.split(first, tokens.count, runStarts);
    runStarts.push(tokens.count);
    for (let sentence = 1; sentence < runStarts.length; sentence++)
      this.tagger.tag(tokens.typeIds, runStarts[sentence - 1], runStarts[sentence]);
  }
}

/** Splits Japanese and English text into words and sentences. */
export class Tokenizer {
  readonly setup: TokenizerSetup;
  readonly recipe: Recipe;
  private scanner: Scanner | undefined;
  private readonly termsOfType = new WeakMap<WordType, string[]>();

  constructor(setup: TokenizerSetup, recipe = FIRST_RECIPE) {
    this.setup = setup;
    this.recipe = recipe;
  }

  /** The surfaces, with the whitespace between them, rebuild the text. */
  tokenize(text: string): Token[] {
    const scanner = this.scan(text, false);
    return tokenObjects(scanner, 0, scanner.tokens.count);
  }

  sentences(text: string): Sentence[] {
    const scanner = this.scan(text, true);
    return scanner.sentenceStarts.map((first, index, starts) => {
      const tokens = tokenObjects(scanner, first, starts[index + 1] ?? scanner.tokens.count);
      const { start } = tokens[0];
      const { end } = tokens[tokens.length - 1];
      return { text: text.slice(start, end), start, end, tokens };
    });
  }

  /** Strings for a search index, and for its queries: the normal forms of the content words, and the parts of long compounds. */
  searchTerms(text: string): string[] {
    const { types, tokens } = this.scan(text, false);
    return Array.from(tokens.typeIds.subarray(0, tokens.count), (id) => {
      if (!this.termsOfType.has(types[id])) this.termsOfType.set(types[id], searchTermsOf(this.setup, types[id]));
      return this.termsOfType.get(types[id]) as string[];
    }).flat();
  }

  /** Pieces that rebuild the text, with a reading on each run of kanji. */
  furigana(text: string): Ruby[] {
    return piecesOf(text, this.tokenize(text));
  }

  /** An empty scanner. It is the same one from call to call, for as long as it has room for new types. */
  freshScanner(): Scanner {
    if (!this.scanner || this.scanner.types.length > MAX_TYPES) this.scanner = new Scanner(this.setup);
    this.scanner.clear();
    return this.scanner;
  }

  /** The scanner as the last call left it. */
  lastScanner(): Scanner {
    return this.scanner ?? this.freshScanner();
  }

  /** A scanner that holds just this text's tokens, until the next call. */
  scan(text: string, findSentences: boolean): Scanner {
    if (typeof text !== 'string') throw new UsageError(say('textNotString', { type: typeof text }));
    const scanner = this.freshScanner();
    scanner.scan(text, isWrapped(text), findSentences);
    return scanner;
  }
}

function tokenObjects(scanner: Scanner, from: number, to: number): Token[] {
  const {
    types,
    tokens: { typeIds, starts },
  } = scanner;
  const tokens = new Array<Token>(to - from);
  for (let token = from; token < to; token++) {
    const { surface, lemma, pos, reading, pronunciation, conjugation, form, language, wordClass, normal } =
      types[typeIds[token]];
    const start = starts[token];
    tokens[token - from] = {
      surface,
      lemma,
      pos,
      reading,
      pronunciation,
      conjugation,
      form,
      language,
      wordClass,
      normal,
      negated: false,
      start,
      end: start + surface.length,
    };
  }
  for (let token = 0; token < tokens.length; token++) {
    if (!scanner.negates(typeIds[from + token])) continue;
    for (const denied of negatedBy((at) => tokens[at], token)) tokens[denied].negated = !tokens[denied].negated;
  }
  return tokens;
}

/** `source` says where the dictionary came from. */
export function createTokenizer(
  { dictionary, english }: TokenizerData,
  source: Pick<Recipe, 'dictionary' | 'checksum' | 'tagsEnglish'>,
  { lang, words: listed, userDict = '' }: TokenizerOptions,
): Tokenizer {
  if (lang !== undefined && lang !== 'ja' && lang !== 'en') throw new UsageError(say('badLanguage', { lang }));
  const entries = readUserWords(dictionary, { words: listed, userDict });
  const englishPhrases = entries.map((entry) => entry.surface).filter((surface) => /^[^\u3000-\u9fff]+$/.test(surface));
  const recipe = {
    ...source,
    words: entries.flatMap((entry) => entry.listed ?? []),
    userDict: typeof userDict === 'string' ? userDict : userDict.map(({ text }) => text).join('\n'),
    ...(lang && { lang }),
  };
  return new Tokenizer(
    {
      dictionary: addUserWords(dictionary, entries, toDictionaryForm),
      english,
      lang,
      englishPhrases,
      tagsEnglish: source.tagsEnglish === true,
    },
    recipe,
  );
}
