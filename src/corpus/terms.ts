// The compounds and names of a text, by the C-value of Frantzi, Ananiadou and Mima (2000).

import { lastAtMost, sum } from '../base/arrays.ts';
import { memo } from '../base/memo.ts';
import { integer } from '../base/options.ts';
import { lowerCase } from '../tokenize/characters.ts';
import { is } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';
import { type Range, textOf } from './batch.ts';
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

/** An adjective is part of a term if at least this share of its uses is before one noun, and at most the other is before none. */
const [LEAST_BOUND, MOST_FREE] = [0.1, 0.3];

const isEnglishNoun = ({ language, wordClass }: WordType): boolean => language === 'en' && /NOUN|PROPN/.test(wordClass);
const isEnglishAdjective = ({ language, wordClass }: WordType): boolean => language === 'en' && wordClass === 'ADJ';

/** The pairs in which an English adjective names a kind of thing and passes no judgement: front desk, but not great location. */
export function boundAdjectives({ types, tokens }: Corpus, leastCount = 1): Set<string> {
  const uses = new Map<string, { all: number; free: number; before: Map<string, number> }>();
  const isAdjective = Uint8Array.from(types, (type) => Number(isEnglishAdjective(type)));
  for (let token = 0; token + 1 < tokens.length; token++) {
    if (isAdjective[tokens[token]] === 0) continue;
    const [{ normal }, next] = [types[tokens[token]], types[tokens[token + 1]]];
    const use = uses.get(normal) ?? { all: 0, free: 0, before: new Map() };
    uses.set(normal, use);
    use.all++;
    if (isEnglishNoun(next) || isEnglishAdjective(next))
      use.before.set(next.normal, (use.before.get(next.normal) ?? 0) + 1);
    else use.free++;
  }
  return new Set(
    [...uses].flatMap(([adjective, { all, free, before }]) =>
      [...before].flatMap(([next, count]) =>
        free <= MOST_FREE * all && count >= Math.max(leastCount, LEAST_BOUND * all) ? `${adjective} ${next}` : [],
      ),
    ),
  );
}

/** The runs of nouns, each as its first token and the one after its last. English ones may have adjectives. */
function runsOf(corpus: Corpus): Range[] {
  const { types, tokens, spaces, sentenceStarts } = corpus;
  const isPart = Uint8Array.from(types, (type) =>
    Number(
      (is(type, 'termPart') || isEnglishNoun(type) || isEnglishAdjective(type)) &&
        !LOOSE.test(type.lemma) &&
        !isStopWord(type),
    ),
  );
  const bound = boundAdjectives(corpus);
  const follows = (token: number): boolean => {
    const [before, type] = [types[tokens[token - 1]], types[tokens[token]]];
    if (type.language !== before.language) return false;
    if (type.language === 'ja') return spaces[token] === 0;
    if (before.wordClass !== 'ADJ') return type.wordClass !== 'ADJ' && !/['’]s$/.test(before.surface);
    return (
      bound.has(`${before.normal} ${type.normal}`) || (/^\p{Lu}/u.test(before.surface) && type.wordClass === 'PROPN')
    );
  };
  const runs: Range[] = [];
  for (let sentence = 0; sentence + 1 < sentenceStarts.length; sentence++) {
    const end = sentenceStarts[sentence + 1];
    for (let from = sentenceStarts[sentence], to = from; from < end; from = Math.max(to, from + 1)) {
      for (to = from; to < end && isPart[tokens[to]] === 1 && (to === from || follows(to)); ) to++;
      if (to - from > 1) runs.push([from, to]);
    }
  }
  return runs;
}

/** An English term has its last word in its dictionary form, and capitals only where a name has them. */
function spellingOf(corpus: Corpus, from: number, to: number): string {
  const { types, tokens } = corpus;
  if (types[tokens[from]].language === 'ja') return textOf(corpus, from, to);
  const isName = types[tokens[to - 1]].wordClass === 'PROPN';
  return Array.from(tokens.subarray(from, to), (id, at) => {
    const { surface, lemma } = types[id];
    return from + at + 1 === to ? lemma : isName || lemma !== lemma.toLowerCase() ? surface : surface.toLowerCase();
  }).join(' ');
}

const found = memo<Corpus, Term[]>();

/** The best first. A term is a run of nouns that stands alone at least twice. */
export function findTerms(corpus: Corpus): Term[] {
  return found(corpus, '', () => {
    const { types, tokens, documentStarts } = corpus;
    const runs = runsOf(corpus);
    /** For each term in lower case, how often it stands alone in each spelling. */
    const alone = new Map<string, Map<string, number>>();
    const isWhole = (from: number, to: number): boolean =>
      !is(types[tokens[from]], 'suffix') &&
      !is(types[tokens[to - 1]], 'prefix') &&
      !isEnglishAdjective(types[tokens[to - 1]]);
    for (const [from, to] of runs) {
      if (to - from > MAX_TOKENS || !isWhole(from, to)) continue;
      const text = spellingOf(corpus, from, to);
      const spellings = alone.get(lowerCase(text)) ?? new Map<string, number>();
      alone.set(lowerCase(text), spellings.set(text, (spellings.get(text) ?? 0) + 1));
    }
    const usualSpellings = new Map<string, string>();
    for (const [key, spellings] of alone)
      if (sum([...spellings.values()]) >= 2)
        usualSpellings.set(key, [...spellings].sort(([, a], [, b]) => b - a)[0][0]);
    const terms = new Map<string, Term & { size: number; within: Set<Term> }>();
    for (const [first, last] of runs) {
      const here: { from: number; to: number; term: Term }[] = [];
      for (let from = first; from + 1 < last; from++) {
        for (let to = Math.min(last, from + MAX_TOKENS); to > from + 1; to--) {
          const text = usualSpellings.get(lowerCase(spellingOf(corpus, from, to)));
          if (text === undefined) continue;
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
    }
    return Array.from(terms.values(), ({ size, within, ...term }) => {
      const nested = [...within].reduce((total, longer) => total + longer.starts.length, 0) / (within.size || 1);
      const documents = new Set(term.starts.map((start) => lastAtMost(documentStarts, start))).size;
      return { ...term, documents, score: Math.log2(size) * (term.starts.length - nested) };
    }).sort((a, b) => b.score - a.score || (a.term < b.term ? -1 : 1));
  });
}
