// Boilerplate: a signature, a notice or a quoted question that many documents repeat word for word.
import { flag } from '../base/options.ts';
import { hashText } from '../math/random.ts';
import { shorten } from '../tokenize/characters.ts';
import { type Batch, lineOf, type Range } from './batch.ts';
import { type Corpus, CorpusBuilder } from './corpus.ts';
import { say } from './messages.ts';
import { keepRanges } from './select.ts';

export const DROP_REPEATS = flag(say('dropRepeatsHelp'));

/** Many people give the same short answer, so a paragraph that is a whole document must be longer to count. */
const [LEAST_TOKENS, LEAST_TOKENS_ALONE] = [4, 20];
/** Less of the text than this is not worth a note. */
const NOTED_SHARE = 0.005;
/** Beyond this many, paragraphs that have come only once are forgotten. */
const MAX_REMEMBERED = 500_000;

interface Repeat {
  documents: number;
  copies: number;
  tokens: number;
  lastDocument: number;
  text: string;
}

/** Counts the copies of each paragraph, batch after batch. */
export class RepeatCounter {
  /** By a paragraph's hash, the one document that has had it, or else its repeats. */
  private readonly once = new Map<number, number>();
  private readonly repeats = new Map<number, Repeat>();
  private documents = 0;
  private tokens = 0;

  /** Visits each paragraph that is long enough, with a hash of 53 bits. */
  private forEachParagraph(batch: Batch, visit: (hash: number, range: Range, document: number) => void): void {
    const { tokens, paragraphStarts, documentStarts } = batch;
    const hashes = new Int32Array(batch.types.map(({ surface }) => hashText(surface)));
    for (let paragraph = 0, next = 0; paragraph + 1 < paragraphStarts.length; paragraph++) {
      const [from, to] = [paragraphStarts[paragraph], paragraphStarts[paragraph + 1]];
      while (documentStarts[next] <= from) next++;
      const isAlone = documentStarts[next - 1] === from && documentStarts[next] === to;
      if (to - from >= (isAlone ? LEAST_TOKENS_ALONE : LEAST_TOKENS))
        visit(hashOf(tokens, hashes, from, to), [from, to], next);
    }
  }

  add(batch: Batch): void {
    const { once, repeats } = this;
    // One long document has nothing to repeat.
    if (this.documents + batch.documents.length > 1)
      this.forEachParagraph(batch, (hash, [from, to], index) => {
        const [document, first] = [this.documents + index, once.get(hash)];
        if (first === undefined && !repeats.has(hash)) return void once.set(hash, document);
        const text = (): string => shorten(lineOf(batch, from, Math.min(to, from + 40)), 40);
        const repeat = repeats.get(hash) ?? {
          documents: 1,
          copies: 1,
          tokens: to - from,
          lastDocument: first as number,
          text: text(),
        };
        Object.assign(repeat, {
          documents: repeat.documents + Number(repeat.lastDocument !== document),
          lastDocument: document,
        });
        repeat.copies++;
        repeats.set(hash, repeat);
      });
    if (once.size > MAX_REMEMBERED) once.clear();
    for (const [hash, { documents }] of repeats.size > MAX_REMEMBERED ? repeats : [])
      if (documents < this.least) repeats.delete(hash);
    this.documents += batch.documents.length;
    this.tokens += batch.tokens.length;
  }

  /** How many documents are many: one in fifty, but from 3 to 10. */
  private get least(): number {
    return Math.max(3, Math.min(10, Math.ceil(this.documents / 50)));
  }

  private boilerplate(): [hash: number, repeat: Repeat][] {
    return [...this.repeats]
      .filter(([, { documents }]) => documents >= this.least)
      .sort(([, a], [, b]) => b.copies * b.tokens - a.copies * a.tokens);
  }

  notes(): string[] {
    const found = this.boilerplate().map(([, repeat]) => repeat);
    const share = found.reduce((sum, { copies, tokens }) => sum + copies * tokens, 0) / this.tokens;
    return share < NOTED_SHARE
      ? []
      : [
          say('repeatsFound', {
            text: found[0].text,
            count: found[0].copies,
            percent: Math.max(1, Math.round(100 * share)),
          }),
        ];
  }

  /** The corpus with only the first copy of each, and a note of what was done. Every document stays. */
  static drop(corpus: Corpus): { corpus: Corpus; note: string } {
    const counter = new RepeatCounter();
    counter.add(corpus);
    const found = counter.boilerplate();
    if (found.length === 0) return { corpus, note: say('noRepeats', { least: counter.least }) };
    const isMet = new Map(found.map(([hash]) => [hash, false]));
    const dropped: Range[] = [];
    counter.forEachParagraph(corpus, (hash, range) => {
      if (isMet.get(hash)) dropped.push(range);
      else if (isMet.has(hash)) isMet.set(hash, true);
    });
    const kept = [...dropped, [corpus.tokens.length]].map(([to], index): Range => [dropped[index - 1]?.[1] ?? 0, to]);
    let [passed, lost] = [0, 0];
    const documentStarts = corpus.documentStarts.map((start) => {
      for (; dropped[passed]?.[1] <= start; passed++) lost += dropped[passed][1] - dropped[passed][0];
      return start - lost;
    });
    const builder = new CorpusBuilder();
    builder.add({
      ...corpus,
      ...keepRanges(corpus, kept),
      documentStarts,
      recipe: corpus.recipe && { ...corpus.recipe, dropRepeats: true },
    });
    return {
      corpus: builder.finish(),
      note: say('repeatsDropped', { copies: dropped.length, paragraphs: found.length, text: found[0][1].text }),
    };
  }
}

function hashOf(tokens: Uint32Array, hashes: Int32Array, from: number, to: number): number {
  let [high, low] = [0, 0];
  for (let token = from; token < to; token++) {
    high = Math.imul(high ^ hashes[tokens[token]], 0x9e3779b1);
    low = (Math.imul(low, 0x01000193) + (high >>> 13)) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
