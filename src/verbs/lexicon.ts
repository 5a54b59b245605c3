import { lastAtMost } from '../base/arrays.ts';
import { hashText } from '../math/random.ts';
import { type Format, openContainer, packContainer } from '../store/container.ts';
import { fromUnits, toUnits } from '../store/strings.ts';
import type { AdjectiveClass, Pattern } from './grammar.ts';
import { soundOf } from './kana.ts';
import { say } from './messages.ts';

export interface KnownVerb {
  spelling: string;
  /** In hiragana. */
  reading: string;
  pattern: Pattern;
  /** How often it occurred in the texts that were counted. */
  count: number;
}

interface Sections {
  /** A line for each verb, from the commonest down. */
  lines: Uint16Array;
  starts: Uint32Array;
  /** The hashes of spellings and sounds in ascending order, and the verb of each. */
  keys: Int32Array;
  verbOfKey: Uint32Array;
  /** The ascending hashes of other words that could be taken for verbs. */
  otherWords: Int32Array;
}

const FORMAT: Format = { kind: 'verb lexicon', version: 1 };

/** The pattern of a verb from IPADIC's name for its conjugation; none for the classical ones. */
export function patternOfConjugation(conjugation: string): Pattern | undefined {
  const patterns: [RegExp, Pattern][] = [
    [/^五段・カ行促音便/, 'iku'],
    [/^五段・ラ行特殊/, 'nasaru'],
    [/^五段/, 'godan'],
    [/^一段(?!・得ル)/, 'ichidan'],
    [/^カ変/, 'kuru'],
    [/^サ変・スル/, 'suru'],
    [/^サ変/, 'aisuru'],
  ];
  return patterns.find(([name]) => name.test(conjugation))?.[1];
}

export const suruNounKey = (kana: string): string => `${soundOf(kana)}+`;

export const adjectiveKey = (word: string, kind: AdjectiveClass): string => `${word} ${kind}`;

export function packLexicon(verbs: KnownVerb[], otherWords: Iterable<string>): Uint8Array {
  const sorted = verbs.toSorted((a, b) => b.count - a.count);
  const lines = sorted.map(({ spelling, reading, pattern, count }) => [spelling, reading, pattern, count].join('\t'));
  const starts = new Uint32Array(lines.length + 1);
  for (const [index, line] of lines.entries()) starts[index + 1] = starts[index] + line.length;
  const keys = sorted
    .flatMap(({ spelling, reading }, verb) =>
      [...new Set([spelling, soundOf(reading)])].map((key) => [hashText(key), verb]),
    )
    .sort(([a], [b]) => a - b);
  const sections: Sections = {
    lines: toUnits(lines.join('')),
    starts,
    keys: Int32Array.from(keys, ([hash]) => hash),
    verbOfKey: Uint32Array.from(keys, ([, verb]) => verb),
    otherWords: Int32Array.from(new Set(otherWords), (word) => hashText(word)).sort(),
  };
  return packContainer(FORMAT, { meta: {}, sections });
}

/** The known verbs, searched in place. */
export class Lexicon {
  private readonly sections: Sections;

  constructor(bytes: Uint8Array, name = say('theLexicon')) {
    this.sections = openContainer<object, Sections>(FORMAT, bytes, name).sections;
  }

  spelled(spelling: string): KnownVerb[] {
    return this.under(spelling).filter((verb) => verb.spelling === spelling);
  }

  sounding(kana: string): KnownVerb[] {
    const sound = soundOf(kana);
    return this.under(sound).filter((verb) => soundOf(verb.reading) === sound);
  }

  /** Whether this is the spelling or the sound of a noun, an adverb or the like. */
  hasOtherWord(word: string): boolean {
    const { otherWords } = this.sections;
    return otherWords[lastAtMost(otherWords, hashText(word))] === hashText(word);
  }

  /** Whether a noun of this sound makes a verb with する. */
  hasSuruNoun(kana: string): boolean {
    return this.hasOtherWord(suruNounKey(kana));
  }

  hasAdjective(spelling: string, kind: AdjectiveClass): boolean {
    return this.hasOtherWord(adjectiveKey(spelling, kind));
  }

  private under(key: string): KnownVerb[] {
    const { lines, starts, keys, verbOfKey } = this.sections;
    const hash = hashText(key);
    const verbs: KnownVerb[] = [];
    for (let at = lastAtMost(keys, hash); at >= 0 && keys[at] === hash; at--) {
      const [spelling, reading, pattern, count] = fromUnits(
        lines.subarray(starts[verbOfKey[at]], starts[verbOfKey[at] + 1]),
      ).split('\t');
      verbs.unshift({ spelling, reading, pattern: pattern as Pattern, count: Number(count) });
    }
    return verbs;
  }
}
