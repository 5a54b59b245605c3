import { isWordList, type Option, wordList } from '../base/options.ts';
import { normalise } from '../tokenize/characters.ts';
import type { WordType } from '../tokenize/types.ts';
import { say } from './messages.ts';

export const LIST_OPTIONS = {
  stop: wordList(say('stopHelp')),
  synonyms: {
    description: say('synonymsHelp'),
    default: [],
    input: 'synonym list',
    placeholder: 'FILE',
    expects: (value) => (Array.isArray(value) && value.every(isWordList) ? undefined : say('listOfLists')),
  } as Option<string[][]>,
};

export interface Lists {
  stop?: string[];
  synonyms?: string[][];
}

export const entriesOf = ({ stop = [], synonyms = [] }: Lists): string[] => [...stop, ...synonyms.flat()];

/** Words compare in this form, whatever their letter case, width and spacing. */
export const foldWord = (word: string): string =>
  /^[a-zぁ-ゖァ-ヺー\u4e00-\u9fff々]*$/.test(word) ? word : normalise(word).toLowerCase().replace(/\s+/g, ' ');

/** The user's stop words and synonyms, which name a type by its lemma or its surface, in any letter case. */
export class WordLists {
  private readonly stop: Set<string>;
  private readonly names = new Map<string, string>();

  constructor({ stop = [], synonyms = [] }: Lists) {
    this.stop = new Set(stop.map(foldWord));
    for (const group of synonyms) {
      // Groups that share a word are one group.
      const names = new Set(group.flatMap((word) => this.names.get(foldWord(word)) ?? []));
      const [name = group[0]] = names;
      if (names.size > 1) for (const [word, old] of this.names) if (names.has(old)) this.names.set(word, name);
      for (const word of group) this.names.set(foldWord(word), name);
    }
  }

  synonymOf({ lemma, surface }: Pick<WordType, 'lemma' | 'surface'>): string | undefined {
    return this.names.size === 0 ? undefined : (this.names.get(foldWord(lemma)) ?? this.names.get(foldWord(surface)));
  }

  stops(type: Pick<WordType, 'lemma' | 'surface'>): boolean {
    return (
      this.stop.size > 0 &&
      [type.lemma, type.surface, this.synonymOf(type) ?? ''].some((word) => this.stop.has(foldWord(word)))
    );
  }
}
