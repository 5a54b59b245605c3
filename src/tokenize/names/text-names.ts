import { lastAtMost } from '../../base/arrays.ts';
import type { EnglishData } from '../english/data.ts';
import type { WordType } from '../types.ts';
import { NameAgreement } from './agreement.ts';
import { NameFinder, type NameSpan, type Tokens } from './finder.ts';
import { isHonorific, isTitle, NAME_TYPES } from './labels.ts';

/** A kanji that stands before this share of a person's uses, and before this many, is part of the name. */
const [USUAL_SHARE, LEAST_USES] = [0.8, 4];

/** The dictionary may cut a rare name so that its first kanji looks like a word: 苦 and 沙弥. */
function completeNames(types: WordType[], tokens: Tokens, names: NameSpan[]): void {
  const usesOfName = new Map<number, NameSpan[]>();
  for (const [index, name] of names.length < LEAST_USES ? [] : names.entries()) {
    if (name.type !== NAME_TYPES.indexOf('person') || name.to - name.from > 1 || names[index - 1]?.to === name.from)
      continue;
    if (!usesOfName.get(tokens[name.from])?.push(name)) usesOfName.set(tokens[name.from], [name]);
  }
  for (const uses of usesOfName.values()) {
    const before = ({ from }: NameSpan): string => types[tokens[from - 1]]?.surface ?? '';
    const kanji = before(uses[uses.length >> 1]);
    const longer = /^[一-龥]$/.test(kanji) ? uses.filter((use) => before(use) === kanji) : [];
    if (longer.length >= Math.max(LEAST_USES, USUAL_SHARE * uses.length)) for (const use of longer) use.from--;
  }
}

/** Takes a person's titles off, and says whether anything is left. */
function trim(types: WordType[], tokens: Tokens, name: NameSpan): boolean {
  if (NAME_TYPES[name.type] !== 'person') return true;
  if (isHonorific(types[tokens[name.to - 1]])) name.to--;
  if (isTitle(types[tokens[name.from]])) name.from += types[tokens[name.from + 1]]?.surface === '.' ? 2 : 1;
  return name.from < name.to;
}

/** The names of whole texts whose tokens share one list of types. */
export class TextNames {
  readonly types: WordType[];
  private readonly finder: NameFinder;
  private readonly agreement: NameAgreement;

  constructor(types: WordType[], english?: EnglishData) {
    this.types = types;
    this.finder = new NameFinder(types, english);
    this.agreement = new NameAgreement(types);
  }

  /** `sentenceStarts` has the first token of each of the text's sentences, and then the one after its last. */
  find(tokens: Tokens, sentenceStarts: ArrayLike<number>): NameSpan[] {
    const found: NameSpan[] = [];
    const last = sentenceStarts.length - 1;
    for (let sentence = 0; sentence < last; sentence++)
      this.finder.find(tokens, sentenceStarts[sentence], sentenceStarts[sentence + 1], found);
    const names = found.filter((name) => trim(this.types, tokens, name));
    completeNames(this.types, tokens, names);
    const sentenceEnd = (token: number): number => sentenceStarts[lastAtMost(sentenceStarts, token) + 1];
    return names.length === 0
      ? names
      : this.agreement.settle(tokens, sentenceStarts[0], sentenceStarts[last], names, sentenceEnd);
  }
}
