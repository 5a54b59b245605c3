// Warm-ups on strings. A character here is what a reader would call one, so no accent or emoji comes apart.
import { characterNgrams, difference, graphemes, intersection, union, wordNgrams } from 'kotolab/tokenize';

export const reverse = (text: string): string => graphemes(text).reverse().join('');

export const everyOther = (text: string, first = 0): string =>
  graphemes(text)
    .filter((_, index) => index % 2 === first)
    .join('');

export function interleave(odd: string, even: string): string {
  const others = graphemes(even);
  return graphemes(odd)
    .map((character) => character + (others.shift() ?? ''))
    .concat(others)
    .join('');
}

const wordsOf = (sentence: string): string[] => sentence.match(/\p{L}+/gu) ?? [];

export const wordLengths = (sentence: string): number[] => wordsOf(sentence).map((word) => word.length);

/** Each word of a mnemonic gives an element's symbol: two letters, or one at the listed places. */
export const elements = (mnemonic: string, short: number[]): Map<string, number> =>
  new Map(wordsOf(mnemonic).map((word, index) => [word.slice(0, short.includes(index + 1) ? 1 : 2), index + 1]));

export function compareBigrams(first: string, second: string): Record<string, string[]> {
  const [a, b] = [characterNgrams(first, 2), characterNgrams(second, 2)];
  return { union: [...union(a, b)], both: [...intersection(a, b)], firstOnly: [...difference(a, b)] };
}

export const report = (hour: number, what: string, value: number): string => `${hour}時の${what}は${value}`;

/** Its own inverse: a becomes z, and z becomes a. */
export const cipher = (text: string): string =>
  text.replace(/[a-z]/g, (letter) => String.fromCharCode(219 - letter.charCodeAt(0)));

/** Shuffles the inside of each word of more than four letters. */
export const scramble = (text: string, random = Math.random): string =>
  text.replace(/(?<!\p{L})(\p{L})(\p{L}{3,})(\p{L})/gu, (_, first, inside, last) => {
    const letters = graphemes(inside);
    return (
      first +
      Array.from({ length: letters.length }, () => letters.splice(Math.floor(random() * letters.length), 1)).join('') +
      last
    );
  });

console.log(
  reverse('drawer'),
  everyOther('さくくるらま'),
  interleave('さくら', 'くるま'),
  wordLengths('May I have a large container of coffee?'),
);
console.log(elements('Happy Henry Likes Berries But Cannot Name One Fruit Neatly', [1, 5, 6, 7, 8, 9]));
console.log(wordNgrams('we like green tea', 2), compareBigrams('banana', 'bandana'));
console.log(
  report(12, '気温', 22.4),
  cipher('Meet me at noon'),
  scramble('Scrambled sentences remain surprisingly readable'),
);
