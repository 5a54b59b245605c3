import { UsageError } from '../base/errors.ts';
import { graphemes } from './characters.ts';
import { say } from './messages.ts';

/** Each run of `n` neighbours in a sequence. */
export function sequenceNgrams<T>(items: Iterable<T>, n: number): T[][] {
  if (!Number.isInteger(n) || n < 1) throw new UsageError(say('badNgramLength', { n }));
  const all = [...items];
  return Array.from({ length: Math.max(0, all.length - n + 1) }, (_, start) => all.slice(start, start + n));
}

/** Each run of `n` characters, where a character is a grapheme cluster, as a reader counts them. */
export function characterNgrams(text: string, n: number): string[] {
  return sequenceNgrams(graphemes(text), n).map((gram) => gram.join(''));
}

/** Each run of `n` words, joined by one space. A string is split at whitespace. */
export function wordNgrams(words: string | Iterable<string>, n: number): string[] {
  return sequenceNgrams(typeof words === 'string' ? (words.match(/\S+/g) ?? []) : words, n).map((gram) =>
    gram.join(' '),
  );
}

// Set operations on n-grams. Arrays count as equal when their items are, so `sequenceNgrams` works here too.

function byValue<T>(grams: Iterable<T>): Map<unknown, T> {
  return new Map(Array.from(grams, (gram) => [Array.isArray(gram) ? JSON.stringify(gram) : gram, gram]));
}

function keep<T>(a: Iterable<T>, b: Iterable<T>, shared: boolean): Set<T> {
  const others = byValue(b);
  return new Set([...byValue(a)].flatMap(([key, gram]) => (others.has(key) === shared ? [gram] : [])));
}

export const union = <T>(a: Iterable<T>, b: Iterable<T>): Set<T> => new Set(byValue([...a, ...b]).values());
export const intersection = <T>(a: Iterable<T>, b: Iterable<T>): Set<T> => keep(a, b, true);
export const difference = <T>(a: Iterable<T>, b: Iterable<T>): Set<T> => keep(a, b, false);

/** The share of all distinct n-grams that both have; 1 if neither has any. */
export function jaccard<T>(a: Iterable<T>, b: Iterable<T>): number {
  const [first, second] = [[...a], [...b]];
  const all = union(first, second).size;
  return all === 0 ? 1 : intersection(first, second).size / all;
}
