import { Labeller } from '../../learn/labeller.ts';
import { type EnglishData, SHIPPED_ENGLISH } from '../english/data.ts';
import { hasEnglishWord } from '../english/scanner.ts';
import { englishTraits, styleReader } from '../english/traits.ts';
import type { WordType } from '../types.ts';
import { ENGLISH_NAMES, JAPANESE_NAMES, japaneseTraits } from './designs.ts';
import { forEachName } from './labels.ts';
import { NAME_MODELS } from './models.ts';

/** A name's first token, the one after its last, and its place in NAME_TYPES. */
export interface NameSpan {
  from: number;
  to: number;
  type: number;
}

export type Tokens = Int32Array | Uint32Array;

/** Finds the names in sentences of tokens, each sentence by itself. A language's model is read when its first word comes. */
export class NameFinder {
  private readonly types: WordType[];
  private readonly englishData: EnglishData | undefined;
  private readonly styleOf: ReturnType<typeof styleReader>;
  private japanese: Labeller | undefined;
  private english: Labeller | undefined;

  constructor(types: WordType[], english?: EnglishData) {
    this.types = types;
    this.styleOf = styleReader(types);
    this.englishData = english;
  }

  /** Appends the names of the sentence from token `from` to before `to`. */
  find(tokens: Tokens, from: number, to: number, names: NameSpan[]): void {
    const { types } = this;
    for (let start = from, end = from; start < to; start = end) {
      const { language } = types[tokens[start]];
      while (end < to && types[tokens[end]].language === language) end++;
      const labels =
        language === 'ja' ? this.japaneseLabels(tokens, start, end) : this.englishLabels(tokens, start, end);
      if (labels)
        forEachName(labels, end - start, (first, last, type) =>
          names.push({ from: start + first, to: start + last, type }),
        );
    }
  }

  private japaneseLabels(tokens: Tokens, from: number, to: number): Uint8Array {
    if (!this.japanese) {
      const model = NAME_MODELS.ja.get();
      this.japanese = new Labeller(JAPANESE_NAMES, model, (type) => japaneseTraits(model, this.types[type]));
    }
    return this.japanese.label(tokens, from, to, 0);
  }

  private englishLabels(tokens: Tokens, from: number, to: number): Uint8Array | undefined {
    const { types } = this;
    if (!hasEnglishWord(types, tokens, from, to)) return undefined;
    if (!this.english) {
      const facts = this.englishData ?? SHIPPED_ENGLISH.get();
      this.english = new Labeller(ENGLISH_NAMES, NAME_MODELS.en.get(), (type) =>
        englishTraits(facts, types[type].surface),
      );
    }
    return this.english.label(tokens, from, to, this.styleOf(tokens, from, to));
  }
}
