import { END, endsSentence, isSuggestible, START, UNKNOWN, type Word } from './words.ts';

/** What is stored of one paragraph. */
export interface Lesson {
  /** Each word as written, with a tab and its reading if it has one. */
  words: string[];
  /** How far the user's own counts were trusted afterwards, by the length of context that they know. */
  trust: number[];
}

interface Entry {
  word: Word;
  weight: number;
  place: number;
}

const LONGEST_CONTEXT = 3;
/** Each use of a context shrinks its earlier counts by this factor, by the context's length. */
const FADING = [0.9999, 0.997, 0.98, 0.96];
/** How much a context that keeps bringing new words leaves to the shorter one. */
const NOVELTY = 2;
const FIRST_TRUST = [0.2, 0.3, 0.5, 0.6];
const MIN_TRUST = [0.02, 0.1, 0.2, 0.3];
const FEW_ENTRIES = 6;
const TRUST_RATE = 0.02;
const DOUBT = 0.3;
const FONDNESS_POWER = 0.5;

/** What has followed one context, likeliest first. Old counts fade because new ones are worth ever more. */
export class Followers {
  entries: Entry[] = [];
  /** Most contexts are met once, so neither map is made before it is needed. */
  longer: Map<string, Followers> | undefined;
  private entryOfId: Map<string, Entry> | undefined;
  private total = 0;
  private novel = 0;
  private worth = 1;

  add(word: Word, fading: number): Entry {
    this.worth /= fading;
    if (this.worth > 1e100) {
      for (const entry of this.entries) entry.weight /= this.worth;
      [this.total, this.novel, this.worth] = [this.total / this.worth, this.novel / this.worth, 1];
    }
    let entry = this.find(word.id);
    if (!entry) {
      entry = { word, weight: 0, place: this.entries.length };
      if (this.entries.length === 0) this.entries = [entry];
      else this.entries.push(entry);
      if (this.entries.length === FEW_ENTRIES) this.entryOfId = new Map(this.entries.map((one) => [one.word.id, one]));
      this.entryOfId?.set(word.id, entry);
    }
    if (entry.weight < 0.1 * this.worth) this.novel += this.worth;
    entry.weight += this.worth;
    this.total += this.worth;
    return entry;
  }

  /** Moves an entry up to its place. Swapping with the first that it outweighs keeps the order near enough, in one search. */
  promote(entry: Entry): void {
    let [low, high] = [0, entry.place];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.entries[middle].weight < entry.weight) high = middle;
      else low = middle + 1;
    }
    for (let place = entry.place; place > low; ) {
      const next = place - low > 64 ? (place + low) >>> 1 : place - 1;
      this.entries[place] = this.entries[next];
      this.entries[place].place = place;
      place = next;
    }
    this.entries[low] = entry;
    entry.place = low;
  }

  find(id: string): Entry | undefined {
    return this.entryOfId ? this.entryOfId.get(id) : this.entries.find((entry) => entry.word.id === id);
  }

  /** How many times as often as expected a word has come, with a doubt that fades as the counts grow. */
  excess(id: string, share: number): number {
    return ((this.find(id)?.weight ?? 0) + DOUBT * this.worth) / (share * this.total + DOUBT * this.worth);
  }

  /** Witten and Bell's mix of these counts with what a shorter context says. */
  refine(id: string, shorter: number): number {
    const reserved = NOVELTY * (this.novel + 0.1 * this.worth);
    return ((this.find(id)?.weight ?? 0) + reserved * shorter) / (this.total + reserved);
  }
}

/** What one user has typed, kept apart from any base model. */
export class UserModel {
  trust = [...FIRST_TRUST];
  private readonly root = new Followers();
  /** The user's words by the first key typed for them, since the whole list is too long to search for each prefix. */
  private readonly byFirstKey = new Map<string, Followers>();

  /** The known contexts that end at `end`, from none at all to the longest. */
  contextsOf(words: Word[], end: number): Followers[] {
    const contexts = this.root.entries.length > 0 ? [this.root] : [];
    for (let length = 1; length === contexts.length && length <= Math.min(end, LONGEST_CONTEXT); length++) {
      const longer = contexts[length - 1].longer?.get(words[end - length].id);
      if (longer) contexts.push(longer);
    }
    return contexts;
  }

  /** The user's own spelling of a word, if they have typed it. */
  spellingOf(id: string): Word | undefined {
    return this.root.find(id)?.word;
  }

  collect(contexts: Followers[], prefix: string, count: number, visit: (word: Word) => void): void {
    for (const context of contexts) {
      const { entries = [] } =
        (context === this.root && prefix !== '' ? this.byFirstKey.get(prefix[0]) : context) ?? {};
      for (let place = 0, left = count; place < entries.length && left > 0; place++) {
        if (!entries[place].word.keys.startsWith(prefix) || !isSuggestible(entries[place].word.id)) continue;
        visit(entries[place].word);
        left--;
      }
    }
  }

  /** A factor for ranking: a word that the user favours is likelier in every context, and one that they never use less so. */
  fondness(id: string, share: number): number {
    return this.root.entries.length === 0 ? 1 : this.root.excess(id, share) ** FONDNESS_POWER;
  }

  private own(contexts: Followers[], id: string, base: number): number {
    // The user's plain word counts know less than the base model's context does, so they only lean on it.
    let probability = 0.5 * base + 0.5 * contexts[0].refine(id, base);
    for (let length = 1; length < contexts.length; length++) probability = contexts[length].refine(id, probability);
    return probability;
  }

  /** A word's probability, given the base model's. */
  mix(contexts: Followers[], id: string, base: number): number {
    if (contexts.length === 0) return base;
    const trust = this.trust[contexts.length - 1];
    return (1 - trust) * base + trust * this.own(contexts, id, base);
  }

  /** Moves the trust towards whichever model expected the word more: one step of expectation maximisation. */
  weigh(contexts: Followers[], id: string, base: number): void {
    if (contexts.length === 0) return;
    const length = contexts.length - 1;
    const credit = (this.trust[length] * this.own(contexts, id, base)) / this.mix(contexts, id, base);
    this.trust[length] = Math.min(
      0.98,
      Math.max(MIN_TRUST[length], this.trust[length] + TRUST_RATE * ((credit || 0) - this.trust[length])),
    );
  }

  /** Counts the word at `index` after those before it. */
  count(words: Word[], index: number): void {
    const word = words[index];
    if (word.id === UNKNOWN || word.id === START || word.id === END) return;
    const own = this.root.add(word, FADING[0]);
    // A capital that only starts a sentence is not the word's own.
    if (!endsSentence(words[index - 1].id)) own.word = word;
    else if (own.word === word && /^\p{Lu}\p{Ll}+$/u.test(word.text)) own.word = { ...word, text: word.id };
    this.root.promote(own);
    const alike = this.byFirstKey.get(word.keys[0]) ?? new Followers();
    this.byFirstKey.set(word.keys[0], alike);
    alike.promote(alike.add(word, FADING[0]));
    let context = this.root;
    for (let length = 1; length <= Math.min(index, LONGEST_CONTEXT) && words[index - length].id !== UNKNOWN; length++) {
      const before = words[index - length].id;
      context.longer ??= new Map();
      const longer: Followers | undefined = context.longer.get(before);
      context = longer ?? (context.longer.set(before, new Followers()).get(before) as Followers);
      context.promote(context.add(word, FADING[length]));
    }
  }
}
