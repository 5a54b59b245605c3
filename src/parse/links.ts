// Which word goes with which, and how: from the trees in Japanese, and from the parts of speech in English.
import type { Range } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { is, isAdverbial, isAttributive } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';
import { englishLinks } from './english-links.ts';
import { wordsOf } from './mining.ts';
import type { Parser } from './parser.ts';
import { rangeOf, sentenceTrees, type TreeNode } from './trees.ts';

/** One end of a link: its word's token, and the tokens of its phrase. */
export interface LinkEnd {
  key: number;
  range: Range;
}

export interface Link {
  /** `subject`, `object`, `describes`, `modifies`, `adverb`, `and`, or else a particle or a preposition. */
  kind: string;
  dependent: LinkEnd;
  head: LinkEnd;
}

const KIND_OF_PARTICLE: Record<string, string> = { が: 'subject', の: 'subject', を: 'object' };

/** A chunk's last word that can stand alone; in 勉強する that is the noun. */
function keyWordOf({ words }: TreeNode): number {
  const last = words.findLastIndex((word) => is(word, 'content'));
  return last > 0 && /^(?:する|できる)$/.test(words[last].lemma) && is(words[last - 1], 'noun') ? last - 1 : last;
}

const isPredicate = ({ words }: TreeNode): boolean => words.some((word) => is(word, 'predicate'));

function relationOf(dependent: TreeNode, key: WordType, head: TreeNode, headKey: WordType): string | undefined {
  const words = wordsOf(dependent);
  const last = words[words.length - 1];
  // In 朝食は最高です the noun is a predicate, though it may still have a の of its own.
  const isSaidOf = /^[がはも]$/.test(last.lemma) && head.words.some((word) => is(word, 'auxiliary'));
  const hasNounHead = is(headKey, 'noun') && !isPredicate(head) && !isSaidOf;
  if (!is(last, 'particle') || is(last, 'adverbialParticle')) {
    if (hasNounHead) return isPredicate(dependent) && isAttributive(last) ? 'describes' : undefined;
    return is(key, 'adverb') ||
      is(last, 'adverbialParticle') ||
      (last === key && is(key, 'adjective') && isAdverbial(key))
      ? 'adverb'
      : undefined;
  }
  if (!is(key, 'noun') || dependent.words.some((word) => word.conjugation !== '')) return undefined;
  if (hasNounHead) return is(last, 'listingParticle') ? 'and' : last.lemma === 'の' ? 'modifies' : undefined;
  // は and も stand in for が, unless they follow another particle, as in には.
  const particle =
    words.findLast((word) => is(word, 'caseParticle'))?.lemma ?? (/^[はも]$/.test(last.lemma) ? 'が' : undefined);
  return particle && (KIND_OF_PARTICLE[particle] ?? particle);
}

export const isQuality = (word: WordType | undefined): boolean =>
  word?.wordClass === 'ADJ' && is(word, 'predicate') && !/^[な無]い$/.test(word.lemma);
const leadsOn = (chunk: TreeNode): boolean => /^[てで]$/.test(wordsOf(chunk).at(-1)?.surface ?? '');

function japaneseLinks(tree: TreeNode[]): Link[] {
  const keys = tree.map(keyWordOf);
  const endAt = (index: number): LinkEnd => ({ key: tree[index].start + keys[index], range: rangeOf([tree[index]]) });
  const links = tree.flatMap(({ head, words }, index) => {
    if (head < 0 || keys[index] < 0 || keys[head] < 0) return [];
    const kind = relationOf(tree[index], words[keys[index]], tree[head], tree[head].words[keys[head]]);
    return kind === undefined ? [] : { kind, dependent: endAt(index), head: endAt(head) };
  });
  // In 部屋は広くて清潔だった the subject has one head, and two things are said of it.
  for (const [index, { head, words }] of tree.entries()) {
    if (head < 0 || !isQuality(words[keys[index]]) || !isQuality(tree[head].words[keys[head]]) || !leadsOn(tree[index]))
      continue;
    const [own, other] = [index, head].map((chunk) =>
      links.filter((link) => link.kind === 'subject' && link.head.key === endAt(chunk).key),
    );
    if (own.length === 0 || other.length === 0)
      for (const link of [...own, ...other])
        if (link.dependent.key < tree[index].start)
          links.push({ ...link, head: endAt(own.length === 0 ? index : head) });
  }
  return links;
}

/** The links of each wanted sentence. */
export function* sentenceLinks(
  corpus: Corpus,
  parser: Parser,
  wanted?: (from: number, to: number) => boolean,
): Generator<{ sentence: Range; links: Link[] }> {
  for (const tree of sentenceTrees(corpus, parser.treesOf(corpus, wanted), wanted)) {
    const isEnglish = tree.length === 1 && tree[0].words[0].language === 'en';
    yield {
      sentence: rangeOf(tree),
      links: isEnglish ? englishLinks(tree[0].words, tree[0].start) : japaneseLinks(tree),
    };
  }
}

/** The tokens from one end of a link to the other. */
export const spanOf = ({ dependent, head }: Link): Range => [
  Math.min(dependent.range[0], head.range[0]),
  Math.max(dependent.range[1], head.range[1]),
];

/** A word as a row prints it, with する after a noun that is used as a verb. */
export function nameOfEnd({ types, tokens }: Corpus, { key, range }: LinkEnd, word: string): string {
  const isVerbal = key + 1 < range[1] && is(types[tokens[key]], 'noun') && types[tokens[key + 1]].lemma === 'する';
  return isVerbal ? word.replace(/\(否定\)$|$/, 'する$&') : word;
}
