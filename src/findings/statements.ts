// What each sentence says of what, from its links.

import { type Range, textOf } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { negationMark, unmarked } from '../corpus/negation.ts';
import { boundAdjectives } from '../corpus/terms.ts';
import { contentWordsOf, type WordChoice } from '../corpus/vocabulary.ts';
import { isQuality, type Link, type LinkEnd, nameOfEnd, sentenceLinks, spanOf } from '../parse/links.ts';
import type { Parser } from '../parse/parser.ts';
import { isUsuallyNoun } from '../tokenize/english/data.ts';
import { is } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';

export interface Statement {
  subject: string;
  predicate: string;
  range: Range;
}

const [MAX_COMPOUND, LEAST_TERM_USES] = [5, 20];
const ORDERING = /^(?:last|next|past|first|second|third|previous|present|current|recent|former|whole|entire|\d.*)$/;

class StatementReader {
  private readonly corpus: Corpus;
  private readonly wordIds: Int32Array;
  private readonly wordAt: (id: number) => string;
  private readonly countsNegation: boolean;
  private terms: Set<string> | undefined;

  constructor(corpus: Corpus, choice: WordChoice) {
    const { vocabulary, wordIds } = contentWordsOf(corpus, choice);
    const words: string[] = [];
    this.corpus = corpus;
    this.wordIds = wordIds;
    this.wordAt = (id): string => (words[id] ??= vocabulary.wordAt(id));
    this.countsNegation = choice.negation === 'apart';
  }

  private typeAt(token: number): WordType {
    return this.corpus.types[this.corpus.tokens[token]];
  }

  /** Nothing for a word that is left out of the counts. */
  private nameAt(token: number): string | undefined {
    const id = this.wordIds[this.corpus.tokens[token]];
    return id < 0 ? undefined : this.wordAt(id);
  }

  /** A Japanese subject is its whole compound: 来客数, and not 来客. */
  private subjectOf({ key, range }: LinkEnd): string | undefined {
    const [type, name] = [this.typeAt(key), this.nameAt(key)];
    if (name === undefined || is(type, 'adverbialNoun') || type.wordClass === 'PRON' || type.conjugation)
      return undefined;
    let [from, to] = [key, key + 1];
    while (
      from > range[0] &&
      key - from < MAX_COMPOUND &&
      is(this.typeAt(from - 1), 'termPart') &&
      !/^[おご御]$/.test(this.typeAt(from - 1).lemma)
    )
      from--;
    while (to < range[1] && is(this.typeAt(to), 'suffix') && !/^(?:等|ら|たち|達|自体)$/.test(this.typeAt(to).lemma))
      to++;
    let subject = '';
    for (let token = from; token < to; token++) subject += unmarked(this.nameAt(token) ?? this.typeAt(token).lemma);
    return subject;
  }

  private predicateOf(end: LinkEnd, subject: LinkEnd): string | undefined {
    const [{ key, range }, type] = [end, this.typeAt(end.key)];
    // The negation of 問題はありません is marked on its subject.
    if (/^(?:ある|有る|ござる|ない|無い)$/.test(type.lemma))
      return this.countsNegation && (type.negated || this.typeAt(subject.key).negated)
        ? 'ない'
        : is(type, 'adjective')
          ? 'ない'
          : 'ある';
    const before = key > range[0] ? this.typeAt(key - 1) : undefined;
    if (type.lemma === 'なる' && before && is(before, 'adjective')) {
      const name = this.nameAt(key - 1);
      return (
        name &&
        `${unmarked(name).slice(0, -1).replace(/^い$/, 'よ')}くなる${name === unmarked(name) ? '' : negationMark(type)}`
      );
    }
    const name = this.nameAt(key);
    if (name === undefined) return undefined;
    // In 宣言が解除された it is not the subject that acts.
    const passive = [key + 1, key + 2].find((token) => token < range[1] && /^ら?れる$/.test(this.typeAt(token).lemma));
    if (passive === undefined) return nameOfEnd(this.corpus, end, name);
    const stem = is(type, 'verb')
      ? textOf(this.corpus, key, passive)
      : unmarked(name) + textOf(this.corpus, key + 1, passive);
    return stem + this.typeAt(passive).lemma + name.slice(unmarked(name).length);
  }

  /** An adjective says nothing of its noun in a name (Great Britain), a term (fiscal year, front desk), a place in a row (last year) or a denial (no hot water). */
  private isJudgement({ dependent, head }: Link): boolean {
    const [adjective, next, noun] = [dependent.key, dependent.key + 1, head.key].map((token) => this.typeAt(token));
    this.terms ??= boundAdjectives(this.corpus, LEAST_TERM_USES);
    return !(
      noun.negated ||
      noun.wordClass === 'PROPN' ||
      adjective.lemma !== adjective.lemma.toLowerCase() ||
      isUsuallyNoun(adjective.lemma) ||
      ORDERING.test(adjective.lemma) ||
      this.terms.has(`${adjective.normal} ${next.normal}`)
    );
  }

  statementsOf(links: Link[]): Statement[] {
    // In このホテルは部屋が狭い, it is the room that is small.
    const isTopic = ({ dependent, head }: Link): boolean =>
      this.typeAt(dependent.range[1] - 1).lemma !== 'が' &&
      links.some(
        (other) =>
          other.kind === 'subject' &&
          other.head.key === head.key &&
          this.typeAt(other.dependent.range[1] - 1).lemma === 'が',
      );
    return links.flatMap((link) => {
      const type = this.typeAt(link.dependent.key);
      // A clause that has its own subject, as in 部屋が広いホテル, says nothing of the noun after it.
      const describes =
        link.kind === 'describes' &&
        (type.language === 'en' ? this.isJudgement(link) : isQuality(type)) &&
        !links.some((other) => other.kind === 'subject' && other.head.key === link.dependent.key);
      if (!describes && (link.kind !== 'subject' || isTopic(link))) return [];
      const [noun, said] = describes ? [link.head, link.dependent] : [link.dependent, link.head];
      const subject = this.subjectOf(noun);
      const predicate = subject && this.predicateOf(said, noun);
      if (!subject || !predicate) return [];
      return { subject, predicate, range: spanOf(link) };
    });
  }
}

/** In the order of the text. The corpus must have its negated uses marked. */
export function* findStatements(
  corpus: Corpus,
  parser: Parser,
  choice: WordChoice,
  wanted?: (from: number, to: number) => boolean,
): Generator<Statement> {
  const reader = new StatementReader(corpus, choice);
  for (const { links } of sentenceLinks(corpus, parser, wanted))
    yield* reader.statementsOf(links).sort((a, b) => a.range[0] - b.range[0]);
}
