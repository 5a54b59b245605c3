import { toHiragana } from '../tokenize/characters.ts';
import { is } from '../tokenize/tags.ts';
import type { Tokenizer } from '../tokenize/tokenizer.ts';
import type { Token } from '../tokenize/types.ts';
import { fitsPattern } from './grammar.ts';
import { isHiragana, KANJI, soundOf } from './kana.ts';
import type { KnownVerb, Lexicon } from './lexicon.ts';
import { endsLikeVerb, refinePattern, ruleFor } from './rules.ts';

/** What a spelling in the dictionary form may be. */
export interface Candidate extends KnownVerb {
  source: 'dictionary' | 'compound' | 'rule';
  /** For a compound, the verb that it ends in. */
  last?: KnownVerb;
}

const HAS_KANJI = new RegExp(`[${KANJI}]`, 'u');
const STARTS_WITH_KANJI = new RegExp(`^[${KANJI}]`, 'u');
const NOT_KANJI = new RegExp(`[^${KANJI}]`, 'gu');
const LONGEST_LAST_VERB = 8;
/** A verb that is usually written in kanji is this much less likely when it comes in kana. */
const KANJI_WEIGHT = 0.1;

/** Tells which verbs a spelling can be: from the dictionary, else by its last verb, else by the rules of thumb. */
export class VerbFinder {
  readonly lexicon: Lexicon;
  readonly tokenizer: Tokenizer;
  /** Only real verbs are kept, so it cannot outgrow the lexicon. */
  private readonly found = new Map<string, Candidate[]>();

  constructor(lexicon: Lexicon, tokenizer: Tokenizer) {
    this.lexicon = lexicon;
    this.tokenizer = tokenizer;
  }

  /** Likeliest first; none if the spelling is some other word. */
  identify(spelling: string): Candidate[] {
    if (/^[ァ-ヺー]+$/.test(spelling))
      return this.lexicon.hasOtherWord(spelling) ? [] : this.known(toHiragana(spelling));
    if (!endsLikeVerb(spelling)) return [];
    const known = this.known(spelling);
    if (known.length > 0 || this.isOtherWord(spelling)) return known;
    if (/[いきしちにみりえけせめれ]うる$/.test(spelling))
      return [
        {
          spelling,
          reading: this.readingOf(spelling),
          pattern: 'uru',
          count: 0,
          source: 'compound',
          last: this.known('得る')[0],
        },
      ];
    const compounds = this.compounds(spelling);
    // 死ぬ is the only modern verb in ぬ, and a long vowel ends nouns.
    if (compounds.length > 0 || /ぬ$|[ゃゅょっ]う$|^[んっー]/.test(spelling)) return compounds;
    const reading = this.readingOf(spelling);
    const pattern = refinePattern(ruleFor(spelling, reading).pattern, spelling, reading);
    return [{ spelling, reading, pattern, count: 0, source: 'rule' }];
  }

  known(spelling: string): Candidate[] {
    const remembered = this.found.get(spelling);
    if (remembered) return remembered;
    const verbs = isHiragana(spelling)
      ? byKanji(this.lexicon.sounding(spelling).filter((verb) => verb.spelling !== '為る' || verb.pattern !== 'suru'))
      : this.lexicon.spelled(spelling);
    const candidates = verbs.map((verb): Candidate => ({ ...verb, source: 'dictionary' }));
    if (candidates.length > 0) this.found.set(spelling, candidates);
    return candidates;
  }

  /** In hiragana; empty if a kanji in it is not known. */
  readingOf(text: string): string {
    if (!HAS_KANJI.test(text)) return text;
    const reading = this.tokenizer
      .tokenize(text)
      .map((token) => (HAS_KANJI.test(token.surface) && token.reading ? toHiragana(token.reading) : token.surface))
      .join('');
    return HAS_KANJI.test(reading) ? '' : reading;
  }

  /** Whether a text is a form of an adjective or of です, which end much as verbs do. */
  isAdjectiveOrCopula(text: string): boolean {
    const tokens = this.tokenizer.tokenize(text);
    const isEnding = (token: Token): boolean =>
      is(token, 'particle') || is(token, 'auxiliary') || is(token, 'adjective');
    if (tokens.some((token) => is(token, 'verb'))) return false;
    return (
      tokens.some(({ lemma, surface }) => lemma === 'です' || /^だ[っろ]/.test(surface)) ||
      ((is(tokens[0], 'adjective') || is(tokens[0], 'adjectivalNoun')) && tokens.slice(1).every(isEnding))
    );
  }

  private isOtherWord(spelling: string): boolean {
    if (/(?:です|[しなた]く)$/.test(spelling) && this.isAdjectiveOrCopula(spelling)) return true;
    if (!/[ぁ-ヺ\p{sc=Han}]./u.test(spelling) && !spelling.endsWith('る')) return true;
    return this.lexicon.hasOtherWord(isHiragana(spelling) ? soundOf(spelling) : spelling);
  }

  private compounds(spelling: string): Candidate[] {
    for (let cut = Math.max(1, spelling.length - LONGEST_LAST_VERB); cut < spelling.length - 1; cut++) {
      const [start, rest] = [spelling.slice(0, cut), spelling.slice(cut)];
      const lasts = canStandAfter(start, rest) ? this.known(rest) : [];
      if (lasts.length === 0) continue;
      const startReading = this.readingOf(start);
      // A last verb in kana stands for the likeliest verb of each pattern.
      const distinct = lasts.filter(
        (last, index) => lasts.findIndex((other) => other.pattern === last.pattern) === index,
      );
      return (rest === 'する' ? distinct.slice(0, 1) : distinct)
        .map((last): Candidate => {
          const reading = startReading && startReading + last.reading;
          return { spelling, reading, pattern: last.pattern, count: 0, source: 'compound', last };
        })
        .filter(({ pattern }) => fitsPattern(spelling, pattern));
    }
    return [];
  }
}

/** Kana after a kanji are its okurigana, and two kana are too few to be a verb by more than chance. */
function canStandAfter(start: string, rest: string): boolean {
  if (STARTS_WITH_KANJI.test(rest)) return !/^[^ぁ-ゖ]する$/.test(rest) || !HAS_KANJI.test(start.slice(-1));
  // べんきょうする is a noun and する, though it ends in the sound of 供する.
  if (rest.endsWith('する')) return rest === 'する';
  if (HAS_KANJI.test(start.slice(-1))) return rest.length > 3;
  return (
    rest.length > 2 ||
    (start.length > 1 &&
      (/[てでがにをともは]$/.test(start) || (rest === 'きる' && /[いきしちみりえけせめれ]$/.test(start))))
  );
}

/** The verbs of one sound under their kanji. A spelling with more kana than another only lends it its count. */
function byKanji(verbs: KnownVerb[]): KnownVerb[] {
  const kanjiOf = ({ spelling }: KnownVerb): string => spelling.replace(NOT_KANJI, '');
  const weighted = verbs.map((verb) => ({ ...verb, count: verb.count * (kanjiOf(verb) === '' ? 1 : KANJI_WEIGHT) }));
  return weighted
    .toSorted((a, b) => kanjiOf(a).length - kanjiOf(b).length || a.count - b.count)
    .filter((verb, index, sorted) => {
      const fuller = sorted.findLast(
        (other, at) => at > index && other.pattern === verb.pattern && kanjiOf(other).includes(kanjiOf(verb)),
      );
      if (fuller) fuller.count += verb.count;
      return !fuller;
    })
    .reverse()
    .sort((a, b) => b.count - a.count);
}
