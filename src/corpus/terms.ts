// The compounds and names of a text, by the C-value of Frantzi, Ananiadou and Mima (2000).
import { lastAtMost } from '../base/arrays.ts';
import { memo } from '../base/memo.ts';
import { integer } from '../base/options.ts';
import { is } from '../tokenize/tags.ts';
import { textOf } from './batch.ts';
import type { Corpus } from './corpus.ts';
import { say } from './messages.ts';
import { isStopWord } from './stop-words.ts';

export const TERMS = integer(say('termsHelp'), 0, 0, 100_000);

/** `starts` and `ends` are its places, those inside longer terms too. */
export type Term = { term: string; documents: number; score: number; starts: number[]; ends: number[] };

const MAX_TOKENS = 6;
/** Affixes that go with any noun, and make no new thing of it. */
const LOOSE =
  /^(?:等|ら|たち|達|方|様|ごと|毎|共|ども|以[上下外内前後降]|[おご御各約同全両計]|向け|自体|自身|さ|内|側|的)$/;

/** The runs of nouns, each as its first token and the one after its last. */
function forEachRun(
  { types, tokens, spaces, sentenceStarts }: Corpus,
  visit: (from: number, to: number) => void,
): void {
  const isPart = Uint8Array.from(types, (type) =>
    Number(is(type, 'termPart') && !LOOSE.test(type.lemma) && !isStopWord(type)),
  );
  for (let sentence = 0; sentence + 1 < sentenceStarts.length; sentence++) {
    for (
      let from = sentenceStarts[sentence], to = from;
      from < sentenceStarts[sentence + 1];
      from = Math.max(to, from + 1)
    ) {
      for (
        to = from;
        to < sentenceStarts[sentence + 1] && isPart[tokens[to]] === 1 && (to === from || spaces[to] === 0);
      )
        to++;
      if (to - from > 1) visit(from, to);
    }
  }
}

const found = memo<Corpus, Term[]>();

/** The best first. A term is a run of nouns that stands alone at least twice. */
export function findTerms(corpus: Corpus): Term[] {
  return found(corpus, '', () => {
    const { types, tokens, documentStarts } = corpus;
    const alone = new Map<string, number>();
    const isWhole = (from: number, to: number): boolean =>
      !is(types[tokens[from]], 'suffix') && !is(types[tokens[to - 1]], 'prefix');
    forEachRun(corpus, (from, to) => {
      const text = to - from <= MAX_TOKENS && isWhole(from, to) ? textOf(corpus, from, to) : '';
      if (text) alone.set(text, (alone.get(text) ?? 0) + 1);
    });
    const terms = new Map<string, Term & { size: number; within: Set<Term> }>();
    forEachRun(corpus, (first, last) => {
      const here: { from: number; to: number; term: Term }[] = [];
      for (let from = first; from + 1 < last; from++) {
        for (let to = Math.min(last, from + MAX_TOKENS); to > from + 1; to--) {
          const text = textOf(corpus, from, to);
          if ((alone.get(text) ?? 0) < 2) continue;
          const term = terms.get(text) ?? {
            term: text,
            documents: 0,
            score: 0,
            starts: [],
            ends: [],
            size: to - from,
            within: new Set(),
          };
          if (from < (term.ends.at(-1) ?? 0)) continue;
          terms.set(text, term);
          term.starts.push(from);
          term.ends.push(to);
          for (const longer of here.slice(-MAX_TOKENS * MAX_TOKENS)) if (longer.to >= to) term.within.add(longer.term);
          here.push({ from, to, term });
        }
      }
    });
    return Array.from(terms.values(), ({ size, within, ...term }) => {
      const nested = [...within].reduce((total, longer) => total + longer.starts.length, 0) / (within.size || 1);
      const documents = new Set(term.starts.map((start) => lastAtMost(documentStarts, start))).size;
      return { ...term, documents, score: Math.log2(size) * (term.starts.length - nested) };
    }).sort((a, b) => b.score - a.score || (a.term < b.term ? -1 : 1));
  });
}
