// Why a word's concordance, its row in the word list and a plain search of the text give different numbers.

import { lastAtMost, sum } from '../base/arrays.ts';
import { someOf } from '../base/lists.ts';
import { lineOf } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Matches } from '../corpus/matcher.ts';
import { searchPlainly } from '../corpus/plain-search.ts';
import { carriesMeaning } from '../corpus/stop-words.ts';
import { contentWordsOf } from '../corpus/vocabulary.ts';
import { foldWord, type Lists, WordLists } from '../corpus/word-lists.ts';
import { say } from './messages.ts';

const EXAMPLES = 3;

/** Counts things, and names the commonest. */
class Examples {
  private readonly counts = new Map<string, number>();

  add(text: string): void {
    this.counts.set(text, (this.counts.get(text) ?? 0) + 1);
  }

  get total(): number {
    return sum([...this.counts.values()]);
  }

  toString(): string {
    return someOf(
      [...this.counts].sort(([, a], [, b]) => b - a).map(([text]) => text),
      EXAMPLES,
    );
  }
}

function againstWordList(corpus: Corpus, word: string, { starts, ends }: Matches, lists: Lists): [number, string[]] {
  const { vocabulary, wordIds } = contentWordsOf(corpus, { all: false, unit: 'word', defaultStop: true, ...lists });
  const own = vocabulary.find(new WordLists(lists).synonymOf({ lemma: word, surface: word }) ?? foldWord(word));
  const [pieces, others] = [new Examples(), new Examples()];
  let [counted, stopped, dependent] = [0, 0, 0];
  starts.forEach((start, match) => {
    const type = corpus.tokens[start];
    if (ends[match] > start + 1)
      pieces.add(
        Array.from(corpus.tokens.subarray(start, ends[match]), (piece) => corpus.types[piece].surface).join('/'),
      );
    else if (wordIds[type] === own) counted++;
    else if (wordIds[type] >= 0) others.add(vocabulary.wordAt(wordIds[type]));
    else if (carriesMeaning(corpus.types[type])) stopped++;
    else dependent++;
  });
  const reasons = [
    dependent > 0 && say('functionWords', { count: dependent }),
    stopped > 0 && say('stopWords', { count: stopped }),
    others.total > 0 && say('otherWords', { count: others.total, words: others }),
    pieces.total > 0 && say('cutInPieces', { count: pieces.total, pieces }),
  ].filter(Boolean);
  const note = say('wordListCounts', {
    counted,
    matches: starts.length,
    word,
    reasons: reasons.join(say('reasonSeparator')),
  });
  return [counted, reasons.length > 0 ? [note] : []];
}

function againstPlainSearch(corpus: Corpus, word: string, { starts, ends }: Matches): [number, string[]] {
  const [within, respelled] = [new Examples(), new Examples()];
  const isFound = new Uint8Array(starts.length);
  searchPlainly(corpus, word, (from, to) => {
    const match = lastAtMost(starts, from);
    if (match >= 0 && to <= ends[match] && isFound[match] === 0) isFound[match] = 1;
    else within.add(lineOf(corpus, from, to));
  });
  starts.forEach((start, match) => {
    if (isFound[match] === 0) respelled.add(lineOf(corpus, start, ends[match]));
  });
  const found = starts.length - respelled.total + within.total;
  const reasons = [
    respelled.total > 0 && say('searchMisses', { count: respelled.total, spellings: respelled }),
    within.total > 0 &&
      say('searchAdds', {
        count: within.total,
        words: within,
        advice: /^[ァ-ヺー]+$/.test(word) ? say('splitAdvice') : '',
      }),
  ].filter(Boolean);
  return [
    found,
    reasons.length > 0 ? [say('plainSearchFinds', { word, found, reasons: reasons.join(say('clauseSeparator')) })] : [],
  ];
}

/** The other two counts of a word, with the reasons where they differ from its matches. */
export function reconcile(
  corpus: Corpus,
  word: string,
  matches: Matches,
  { stop, synonyms }: Lists,
): { inWordList?: number; inPlainSearch?: number; notes: string[] } {
  if (new WordLists({ stop, synonyms }).stops({ surface: word, lemma: word }))
    return { notes: [say('isStopWord', { word })] };
  const [inWordList, listNotes] = againstWordList(corpus, word, matches, { stop, synonyms });
  const [inPlainSearch, searchNotes] = againstPlainSearch(corpus, word, matches);
  return { inWordList, inPlainSearch, notes: [...listNotes, ...searchNotes] };
}
