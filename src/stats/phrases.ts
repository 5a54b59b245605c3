import { shareOut, type Table, tableOf, withNotes } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findMatches } from '../corpus/matcher.ts';
import { keepPlaces } from '../corpus/places.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { LIST_OPTIONS, type Lists, WordLists } from '../corpus/word-lists.ts';
import { requireHeadroom } from '../formats/memory.ts';
import { lowerCase } from '../tokenize/characters.ts';
import { GroupedCounter } from './grouped-counts.ts';
import { GROUP_OPTIONS, isGrouped, withinGroup } from './groups.ts';
import { PATTERN } from './kwic.ts';

/** With groups, `score` is G² against the other groups. */
type PhraseRow = { group?: string; phrase: string; count: number; score?: number; pAdjusted?: number };

/** Gives some tokens as written, but with each synonym under its name. */
function phraseReader({ types, tokens, spaces }: Corpus, choice: Lists): (start: number, end: number) => string {
  const lists = new WordLists(choice);
  const spellings = types.map((type) => lists.synonymOf(type) ?? type.surface);
  return (start, end) => {
    let phrase = spellings[tokens[start]];
    for (let token = start + 1; token < end; token++)
      phrase += (spaces[token] === 0 ? '' : ' ') + spellings[tokens[token]];
    return phrase;
  };
}

/** Letter case is ignored, but for a name that is spelt like a common word: US is not us. */
function keyOf({ types, tokens }: Corpus, phrase: string, start: number, end: number): string {
  let key = lowerCase(phrase);
  for (let token = start; token < end; token++) {
    const { language, normal } = types[tokens[token]];
    if (language === 'en' && normal !== lowerCase(normal)) key += `\t${token - start}`;
  }
  return key;
}

/** The matches of a pattern, as written but in any letter case, from the commonest down. */
export const phrases = defineAnalysis({
  name: 'phrases',
  argument: 'pattern',
  options: { pattern: PATTERN, ...GROUP_OPTIONS, ...LIST_OPTIONS },
  compute(corpus, options): Table<PhraseRow, { matches: number; phrases: number }> {
    const { starts, ends } = findMatches(corpus, options.pattern as string, options);
    const phraseAt = phraseReader(corpus, options);
    const grouped = isGrouped(options) ? new GroupedCounter(corpus, options) : undefined;
    const texts = new Vocabulary({}, 'words');
    const counts = texts.tokenCounts();
    starts.forEach((start, match) => {
      const phrase = phraseAt(start, ends[match]);
      const id = texts.add(phrase, 1, keyOf(corpus, phrase, start, ends[match]));
      if (match % 500_000 === 499_999) requireHeadroom();
      grouped?.add(id, start);
    });
    const summary = { matches: starts.length, phrases: counts.length };
    if (!grouped) {
      const rows = counts.map((count, id) => ({ phrase: texts.wordAt(id), count })).sort((a, b) => b.count - a.count);
      return tableOf(['phrase', 'count'], rows, summary);
    }
    const rows = shareOut(grouped.lists(1), options.top).map(({ group, item, count, score, pAdjusted }) => ({
      group,
      phrase: texts.wordAt(item),
      count,
      score,
      pAdjusted,
    }));
    return withNotes(tableOf(['group', 'phrase', 'count', 'score', 'pAdjusted'], rows, summary), grouped.notes);
  },
  evidence: {
    keys: ({ by }) => (by === undefined ? ['phrase'] : ['group', 'phrase']),
    places(corpus, options, { group, phrase }) {
      const phraseAt = phraseReader(corpus, options);
      const places = findMatches(corpus, options.pattern as string, options);
      const keyAt = (start: number, end: number): string => keyOf(corpus, phraseAt(start, end), start, end);
      const { starts, ends } = keepPlaces(places, (start, end) => phraseAt(start, end) === phrase);
      const key = starts.length > 0 ? keyAt(starts[0], ends[0]) : lowerCase(String(phrase));
      return withinGroup(
        corpus,
        options,
        group,
        keepPlaces(places, (start, end) => keyAt(start, end) === key),
      );
    },
  },
});
