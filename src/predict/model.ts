import { concatenate } from '../base/arrays.ts';
import { containerParts, type Format, openContainer, type Section } from '../store/container.ts';
import { fromUnits, toUnits } from '../store/strings.ts';
import { hasJapanese } from '../tokenize/characters.ts';
import { FIRST_RECIPE, type Recipe } from '../tokenize/recipe.ts';
import { classFit, type WordClasses } from './classes.ts';
import { say } from './messages.ts';
import { shareOf, type Topics } from './topics.ts';
import { isSuggestible, SPECIAL_WORDS, type Word } from './words.ts';

/** Version 1 had no recipe. */
const MODEL_FORMAT: Format = { kind: 'language model', version: 2 };
export const [UNKNOWN_ID, START_ID, END_ID] = [0, 1, 2];

/** The n-grams of one length, in order of their words. Costs are negative log10 probabilities, in steps. */
export interface Level {
  words: Uint16Array | Uint32Array;
  costs: Uint8Array | Float32Array;
  /** For all but the longest: the cost of backing off from each, and where its continuations start in the next level. */
  backoffs: Uint8Array | Float32Array;
  childStarts: Uint32Array;
}

/** Placeholders, then punctuation, then words by what is typed to get them, so that a prefix is a range of ids. */
export function sortVocabulary<Entry extends Word>(words: Entry[]): Entry[] {
  const groupOf = ({ id }: Word): number =>
    SPECIAL_WORDS.includes(id) ? SPECIAL_WORDS.indexOf(id) : isSuggestible(id) ? 4 : 3;
  return words
    .map((word) => ({ word, group: groupOf(word) }))
    .sort(
      (a, b) =>
        a.group - b.group ||
        (a.word.keys < b.word.keys ? -1 : a.word.keys > b.word.keys ? 1 : a.word.text < b.word.text ? -1 : 1),
    )
    .map(({ word }) => word);
}

function firstAtLeast<Value>(ascending: ArrayLike<Value>, value: Value, from: number, to: number): number {
  let [low, high] = [from, to];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The n-gram that continues `parent` with a word, or -1. */
export function childOf(levels: Level[], length: number, parent: number, word: number): number {
  const { childStarts } = levels[length - 1];
  const { words } = levels[length];
  let low = childStarts[parent];
  let high = childStarts[parent + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (words[middle] === word) return middle;
    if (words[middle] < word) low = middle + 1;
    else high = middle;
  }
  return -1;
}

/** A back-off n-gram model as a trie of sorted arrays. */
export class LanguageModel {
  /** By id: each word in its usual letter case, and what is typed to get it. */
  readonly texts: string[];
  readonly keys: string[];
  readonly levels: Level[];
  readonly step: number;
  readonly wordClasses: WordClasses | undefined;
  readonly topics: Topics | undefined;
  readonly firstWord: number;
  readonly isJapanese: boolean;
  /** How its text was split. ARPA and count files do not say. */
  recipe = FIRST_RECIPE;
  private readonly ids = new Map<string, number>();
  /** How many words of context the n-gram behind the latest probability had. */
  private seen = 0;

  constructor(
    texts: string[],
    keys: string[],
    levels: Level[],
    step: number,
    wordClasses?: WordClasses,
    topics?: Topics,
  ) {
    this.topics = topics;
    this.wordClasses = wordClasses;
    this.texts = texts;
    this.keys = keys;
    this.levels = levels;
    this.step = step;
    const first = texts.findIndex((text) => isSuggestible(text.toLowerCase()));
    this.firstWord = first < 0 ? texts.length : first;
    this.isJapanese = hasJapanese(texts[(this.firstWord + 3 * texts.length) >> 2] ?? '');
    // Other words are found by their keys, which spares the time to index them all at each start.
    for (let id = 0; id < (this.isJapanese ? texts.length : this.firstWord); id++)
      this.ids.set(texts[id].toLowerCase(), id);
  }

  idOf(word: Word): number {
    const { keys, ids } = this;
    let found = ids.get(word.id);
    if (found !== undefined || this.isJapanese) return found ?? UNKNOWN_ID;
    // An imported model may have a word in several letter cases; the likeliest stands for all.
    const { costs } = this.levels[0];
    for (let id = firstAtLeast(keys, word.id, this.firstWord, keys.length); keys[id] === word.id; id++) {
      if (found === undefined || costs[id] < costs[found]) found = id;
    }
    if (found !== undefined) ids.set(keys[found], found);
    return found ?? UNKNOWN_ID;
  }

  wordAt(id: number): Word {
    const text = this.texts[id];
    return { text, id: text === this.keys[id] ? text : text.toLowerCase(), keys: this.keys[id] };
  }

  /** The n-grams that the ids before `end` finish, from one word long up, for as far as the model has them. */
  contextsOf(ids: ArrayLike<number>, end: number): number[] {
    const contexts: number[] = [];
    for (let length = 1; length < this.levels.length && length <= end; length++) {
      let node = ids[end - length];
      for (let next = 1; next < length && node >= 0; next++)
        node = childOf(this.levels, next, node, ids[end - length + next]);
      contexts.push(node);
    }
    return contexts;
  }

  log10Probability(contexts: number[], word: number): number {
    const { levels } = this;
    let cost = 0;
    for (this.seen = contexts.length; this.seen > 0; this.seen--) {
      const context = contexts[this.seen - 1];
      if (context < 0) continue;
      const child = childOf(levels, this.seen, context, word);
      if (child >= 0) return -(cost + levels[this.seen].costs[child]) * this.step;
      cost += levels[this.seen - 1].backoffs[context];
    }
    return -(cost + levels[0].costs[word]) * this.step;
  }

  /** A word's share of the text that was trained on; without topics, as near as the unigrams tell. */
  shareOf(word: number): number {
    return this.topics ? shareOf(this.topics, word) : 10 ** (-this.levels[0].costs[word] * this.step);
  }

  /** For ranking: a word's probability after the ids before `end`, adjusted by how well its class fits there. */
  likelihood(contexts: number[], ids: number[], end: number, word: number): number {
    const probability = Math.exp(Math.LN10 * this.log10Probability(contexts, word));
    return this.wordClasses ? probability * classFit(this.wordClasses, ids, end, word, this.seen) : probability;
  }

  /** Adds the `count` likeliest words with a prefix at each length of context. The likeliest of all are among them. */
  collect(contexts: number[], prefix: string, count: number, found: Set<number>): void {
    const from = firstAtLeast(this.keys, prefix, this.firstWord, this.keys.length);
    const to = firstAtLeast(this.keys, `${prefix}\uffff`, from, this.keys.length);
    // More of the plain words are needed, since their classes will reorder them.
    this.collectRange(0, from, to, prefix === '' ? count : 2 * count, found);
    contexts.forEach((node, index) => {
      if (node < 0) return;
      const [start, end] = this.levels[index].childStarts.subarray(node, node + 2);
      const { words } = this.levels[index + 1];
      this.collectRange(
        index + 1,
        firstAtLeast(words, from, start, end),
        firstAtLeast(words, to, start, end),
        count,
        found,
      );
    });
  }

  /** The best of the long ranges, which are few and asked for again and again. */
  private readonly remembered = new Map<string, number[]>();

  private collectRange(level: number, from: number, to: number, count: number, found: Set<number>): void {
    const { words, costs } = this.levels[level];
    const key = to - from > 2000 ? `${level} ${from} ${to} ${count}` : '';
    const best = this.remembered.get(key) ?? cheapest(costs, from, to, count);
    if (key !== '') this.remembered.set(key, best);
    for (const index of best) found.add(words[index]);
  }
}

function cheapest(costs: Level['costs'], from: number, to: number, count: number): number[] {
  const best: number[] = [];
  let limit = Infinity;
  for (let index = from; index < to; index++) {
    if (costs[index] >= limit) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && costs[best[place - 1]] > costs[index]; place--) best[place] = best[place - 1];
    best[place] = index;
    if (best.length === count) limit = costs[best[count - 1]];
  }
  return best;
}

/** A count of continuations is stored in a byte; this one says that the true count is in a list of its own. */
const MANY = 255;

export function modelParts({ texts, keys, levels, step, wordClasses, topics, recipe }: LanguageModel): Uint8Array[] {
  const keyed = new Uint32Array(keys.keys()).filter((id) => keys[id] !== texts[id]);
  const sections: Record<string, Section> = {
    texts: toUnits(texts.join('\n')),
    keyed,
    keys: toUnits(Array.from(keyed, (id) => keys[id]).join('\n')),
  };
  Object.assign(sections, wordClasses, topics);
  levels.forEach(({ words, costs, backoffs, childStarts }, index) => {
    const counts = childStarts.subarray(1).map((end, node) => end - childStarts[node]);
    const children = new Uint8Array(counts.map((count) => Math.min(count, MANY)));
    Object.assign(
      sections,
      Object.fromEntries(
        Object.entries({ words, costs, backoffs, children, many: counts.filter((count) => count >= MANY) }).map(
          ([name, array]) => [name + index, array],
        ),
      ),
    );
  });
  return containerParts(MODEL_FORMAT, { meta: { order: levels.length, step, recipe }, sections });
}

export const packLanguageModel = (model: LanguageModel): Uint8Array => concatenate(Uint8Array, modelParts(model));

function startsOf(children: Uint8Array, many: Uint32Array): Uint32Array {
  const starts = new Uint32Array(children.length + 1);
  // Short calls get compiled sooner than one long loop does.
  for (let from = 0, next = 0; from < children.length; from += 2048)
    next = addUp(children, many, next, starts, from, Math.min(from + 2048, children.length));
  return starts;
}

/** Returns how far it has come in `many`. */
function addUp(
  children: Uint8Array,
  many: Uint32Array,
  first: number,
  starts: Uint32Array,
  from: number,
  to: number,
): number {
  let next = first;
  for (let node = from, total = starts[from] | 0; node < to; node++) {
    total = (total + (children[node] === MANY ? many[next++] : children[node])) | 0;
    starts[node + 1] = total;
  }
  return next;
}

export function openModel(bytes: Uint8Array, name = say('theModel')): LanguageModel {
  const { meta, sections } = openContainer<{ order: number; step: number; recipe?: Recipe }, Record<string, never>>(
    MODEL_FORMAT,
    bytes,
    name,
  );
  const { classes, rows, pairRows, fits, topicShares, topicFits, rarities } = sections;
  const texts = fromUnits(sections.texts).split('\n');
  // Most words are typed as they are written, and only the others' keys are stored.
  const keys = texts.slice();
  const ownKeys = fromUnits(sections.keys).split('\n');
  (sections.keyed as Uint32Array).forEach((id, index) => {
    keys[id] = ownKeys[index];
  });
  const levels = Array.from({ length: meta.order }, (_, index) => ({
    words: sections[`words${index}`],
    costs: sections[`costs${index}`],
    backoffs: sections[`backoffs${index}`],
    childStarts: startsOf(sections[`children${index}`], sections[`many${index}`]),
  }));
  const model = new LanguageModel(
    texts,
    keys,
    levels,
    meta.step,
    fits && { classes, rows, pairRows, fits },
    topicFits && { topicShares, topicFits, rarities },
  );
  model.recipe = meta.recipe ?? FIRST_RECIPE;
  return model;
}
