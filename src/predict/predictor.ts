import { UsageError } from '../base/errors.ts';
import { normalise, toHiragana } from '../tokenize/characters.ts';
import type { WordSource } from '../tokenize/english/source.ts';
import { checkLessons, storedForm, withoutWord, wordsOfLesson } from './lessons.ts';
import { say } from './messages.ts';
import { type LanguageModel, UNKNOWN_ID } from './model.ts';
import { redact, SecretFilter } from './privacy.ts';
import { isOffensive } from './safety.ts';
import { topicFitAfter } from './topics.ts';
import { type Followers, type Lesson, UserModel } from './user.ts';
import { endsSentence, isSuggestible, makeWord, START, splitWords, type Word } from './words.ts';

export interface Suggestion {
  word: string;
  /** How many UTF-16 units at the end of the text it takes the place of: 0 for a next word. */
  replaces: number;
}

/** A place in a paragraph, with what both models know of the words before it. */
export interface Position {
  words: Word[];
  ids: number[];
  end: number;
  contexts: number[];
  userContexts: Followers[];
  /** Worked out when first needed. */
  topicFit?: (word: number) => number;
}

const CONTEXT_CHARACTERS = 800;
const CONTEXT_WORDS = 160;
const MAX_SUGGESTIONS = 100;
/** Classes and topics reorder what the n-grams propose. */
const SPARE_CANDIDATES = 10;
const MAX_READING = 8;
/** The paragraph's own words are likelier than the model thinks, the rare ones most of all, and so are its own pairs. */
const ECHO = 0.01;
const ECHO_POWER = 0.35;
const PAIR_ECHO = 0.04;
const TRIPLE_WORTH = 3;
const WORD_ECHO = 0.008;
const SAVING_POWER = 0.35;
/** The share of the unknown word's probability that any one such word gets. */
const ONE_UNKNOWN = 0.01;
/** The more kana spell the start of one word, the likelier it is that they are one, in log odds for each. */
const UNFINISHED = 1.2;
const START_WORD = makeWord(START);

/** Suggests words from a base model and from what its user has typed. */
export class Predictor {
  readonly model: LanguageModel;
  /** All that has been learned, as plain data to store and to pass back as `history`. */
  history: Lesson[] = [];
  private user = new UserModel();
  private readonly source: WordSource;
  private readonly secrets = new SecretFilter();

  constructor(model: LanguageModel, source: WordSource, history: Lesson[] = []) {
    this.model = model;
    this.source = source;
    this.replay(checkLessons(history));
  }

  /** The likeliest words: next words after a space or punctuation, and completions inside a word. */
  next(text: string, count = 3): string[] {
    return this.suggest(text, count).map((suggestion) => suggestion.word);
  }

  suggest(text: string, count = 3): Suggestion[] {
    if (typeof text !== 'string') throw new UsageError(say('textNotString', { type: typeof text }));
    if (!Number.isInteger(count) || count < 1 || count > MAX_SUGGESTIONS)
      throw new UsageError(say('badSuggestionCount', { limit: MAX_SUGGESTIONS, count }));
    const tail = text.slice(-CONTEXT_CHARACTERS);
    const paragraph = tail.slice(Math.max(tail.lastIndexOf('\n'), tail.lastIndexOf('\r')) + 1);
    return this.model.isJapanese ? this.suggestJapanese(paragraph, count) : this.suggestSpaced(paragraph, count);
  }

  /** The text with a suggestion taken. */
  accept(text: string, { word, replaces }: Suggestion): string {
    const kept = text.slice(0, text.length - replaces);
    if (this.model.isJapanese) return kept + word;
    return `${kept}${replaces === 0 && /[\p{L}\p{N}.,;:!?)”]$/u.test(kept) ? ' ' : ''}${word} `;
  }

  /**
   * Learns from finished text, and returns the new lessons. What looks private is left out unless `keepsPrivate`.
   * Predictors that take turns at the lines of one text share `secrets`.
   */
  learn(text: string, { keepsPrivate = false, secrets = this.secrets } = {}): Lesson[] {
    return text.split(/[\r\n]+/).flatMap((paragraph) => {
      if (!keepsPrivate && secrets.withholds(paragraph)) return [];
      const words = this.wordsOf(keepsPrivate ? paragraph : redact(paragraph));
      if (words.length === 1) return [];
      const ids = words.map((word) => this.model.idOf(word));
      for (let end = 1; end < words.length; end++) this.learnWord(this.positionAt(words, ids, end));
      const lesson = {
        words: words.slice(1).map(storedForm),
        trust: this.user.trust.map((share) => Number(share.toFixed(3))),
      };
      this.history.push(lesson);
      return [lesson];
    });
  }

  /** Removes a word from all that has been learned, and returns how many times it was there. */
  forget(word: string): number {
    const { lessons, removed } = withoutWord(this.history, word);
    if (removed > 0) this.replay(lessons);
    return removed;
  }

  wordsOf(paragraph: string): Word[] {
    const words = splitWords(this.source, paragraph);
    words.unshift(START_WORD);
    return words;
  }

  positionAt(words: Word[], ids: number[], end: number): Position {
    return {
      words,
      ids,
      end,
      contexts: this.model.contextsOf(ids, end),
      userContexts: this.user.contextsOf(words, end),
    };
  }

  /** Counts the word that stands at a position. */
  learnWord(position: Position): void {
    const { words, ids, end } = position;
    if (isSuggestible(words[end].id))
      this.user.weigh(position.userContexts, words[end].id, this.baseProbability(position, ids[end]));
    this.user.count(words, end);
  }

  probability(position: Position, word: Word, id: number): number {
    return this.user.mix(position.userContexts, word.id, this.baseProbability(position, id));
  }

  /** The best words with a prefix at a position, other than those that `skips` names. */
  rank(
    position: Position,
    prefix: string,
    count: number,
    skips: (word: Word) => boolean,
  ): { word: Word; score: number }[] {
    const { model, user } = this;
    const { words, ids, end } = position;
    position.topicFit ??= model.topics && topicFitAfter(model.topics, ids, end);
    const candidates = new Map<string, { word: Word; id: number; echoes: number; pairs: number; score: number }>();
    const propose = (word: Word, id: number): void => {
      if (!candidates.has(word.id)) candidates.set(word.id, { word, id, echoes: 0, pairs: 0, score: 0 });
    };
    const found = new Set<number>();
    model.collect(position.contexts, prefix, count + SPARE_CANDIDATES, found);
    for (const id of found) propose(model.wordAt(id), id);
    user.collect(position.userContexts, prefix, count + 2, (word) => propose(word, model.idOf(word)));
    let pairCount = 0;
    for (let index = Math.max(1, end - CONTEXT_WORDS); index < end; index++) {
      const word = words[index];
      const isPair = words[index - 1].id === words[end - 1].id;
      if (isPair) pairCount++;
      // With nothing typed, a word that no context favours cannot win by having been used.
      if ((isPair || prefix !== '') && word.keys.startsWith(prefix) && isSuggestible(word.id)) {
        propose(ids[index] === UNKNOWN_ID ? word : model.wordAt(ids[index]), ids[index]);
      }
      const candidate = candidates.get(word.id);
      if (!candidate) continue;
      candidate.echoes++;
      if (isPair) candidate.pairs += index > 1 && words[index - 2].id === words[end - 2].id ? TRIPLE_WORTH : 1;
    }
    for (const candidate of candidates.values()) {
      const { word, id, echoes, pairs } = candidate;
      const boost =
        echoes === 0 ? 1 : (1 + ECHO * echoes * 10 ** (model.levels[0].costs[id] * model.step)) ** ECHO_POWER;
      const base =
        model.likelihood(position.contexts, ids, end, id) *
        (id === UNKNOWN_ID ? ONE_UNKNOWN : user.fondness(word.id, model.shareOf(id))) *
        (position.topicFit?.(id) ?? 1);
      const echo = (WORD_ECHO * echoes) / (end + 20) + (PAIR_ECHO * pairs) / (pairCount + 1);
      // Once typing has begun, a longer word saves more, and the word as it stands saves nothing.
      const saving =
        prefix === '' ? 1 : (word.keys.length - prefix.length + (word.text === prefix ? 0.02 : 0.3)) ** SAVING_POWER;
      candidate.score = (user.mix(position.userContexts, word.id, base) * boost + echo) * saving;
    }
    const best: { word: Word; score: number }[] = [];
    for (const { word, id, score } of [...candidates.values()].sort((a, b) => b.score - a.score)) {
      const typed = user.spellingOf(word.id);
      if (skips(word) || (!typed && isOffensive(word.id))) continue;
      if (best.push({ word: typed && (id === UNKNOWN_ID || typed.text !== typed.id) ? typed : word, score }) === count)
        break;
    }
    return best;
  }

  private baseProbability({ contexts }: Position, id: number): number {
    return Math.exp(Math.LN10 * this.model.log10Probability(contexts, id)) * (id === UNKNOWN_ID ? ONE_UNKNOWN : 1);
  }

  private positionAfter(text: string): Position {
    const words = this.wordsOf(text);
    return this.positionAt(
      words,
      words.map((word) => this.model.idOf(word)),
      words.length,
    );
  }

  private suggestSpaced(paragraph: string, count: number): Suggestion[] {
    const [typed] = /(?:\p{L}[\p{L}\p{M}'’]*)?$/u.exec(paragraph.slice(-48)) as RegExpExecArray;
    const position = this.positionAfter(paragraph.slice(0, paragraph.length - typed.length));
    const completions = this.rank(position, normalise(typed).toLowerCase(), count, () => false);
    // Nothing starts like that, so it is taken for a whole word.
    if (completions.length === 0 && typed !== '') return this.suggestSpaced(`${paragraph} `, count);
    const [before, last] = [position.words[position.end - 2], position.words[position.end - 1]];
    const startsSentence =
      endsSentence(last.id === '”' ? before.id : last.id) && !(last.id === '”' && before.id !== '.');
    return completions.map(({ word: { text } }) => {
      const isCapital = /^\p{Lu}/u.test(typed) || (typed === '' && startsSentence);
      const word = /^\p{Lu}{2,}$/u.test(typed)
        ? text.toUpperCase()
        : isCapital
          ? text[0].toUpperCase() + text.slice(1)
          : text;
      return { word, replaces: typed.length };
    });
  }

  /** With no spaces, any of the last kana may begin the next word. Each way to cut is weighed by how likely its text is. */
  private suggestJapanese(paragraph: string, count: number): Suggestion[] {
    const recent = paragraph.slice(-60);
    const [kana] = /[ぁ-ゖァ-ヶーa-z]*$/i.exec(recent.slice(-MAX_READING)) as RegExpExecArray;
    const scored: (Suggestion & { score: number })[] = [];
    for (let replaces = 0; replaces <= kana.length; replaces++) {
      const typed = recent.slice(recent.length - replaces);
      const position = this.positionAfter(recent.slice(0, recent.length - replaces));
      const ranked = this.rank(position, toHiragana(typed.toLowerCase()), count, (word) => word.text === typed);
      let logProbability = 0;
      for (let end = 1; ranked.length > 0 && end < position.end; end++) {
        logProbability += Math.log(
          this.probability(this.positionAt(position.words, position.ids, end), position.words[end], position.ids[end]) +
            1e-12,
        );
      }
      for (const { word, score } of ranked)
        scored.push({
          word: word.text,
          replaces,
          score: logProbability + Math.log(score) + UNFINISHED * (replaces - Math.min(replaces, 1)),
        });
    }
    const best = scored
      .sort((a, b) => b.score - a.score)
      .filter(({ word }, index) => scored.findIndex((other) => other.word === word) === index);
    return best.slice(0, count).map(({ word, replaces }) => ({ word, replaces }));
  }

  private replay(lessons: Lesson[]): void {
    this.user = new UserModel();
    this.history = [...lessons];
    for (const lesson of lessons) {
      const words = wordsOfLesson(lesson);
      for (let index = 1; index < words.length; index++) this.user.count(words, index);
      this.user.trust = [...lesson.trust];
    }
  }
}
