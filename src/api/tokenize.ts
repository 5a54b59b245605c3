export { InputError, UsageError } from '../base/errors.ts';
export { type Locale, setLocale } from '../base/locale.ts';
export { type DictionaryLocation, loadDictionary, loadEntityFinder, loadTokenizer } from '../formats/load.ts';
export { graphemes } from '../tokenize/characters.ts';
export type { Dictionary } from '../tokenize/dictionary/dictionary.ts';
export type { UserWord, UserWordOptions } from '../tokenize/dictionary/user.ts';
export type { Ruby } from '../tokenize/furigana.ts';
export type { Language } from '../tokenize/layout.ts';
export { createMecab, type MecabOptions } from '../tokenize/mecab/printer.ts';
export type { Entity, EntityFinder } from '../tokenize/names/entity-finder.ts';
export {
  characterNgrams,
  difference,
  intersection,
  jaccard,
  sequenceNgrams,
  union,
  wordNgrams,
} from '../tokenize/ngrams.ts';
export type { Recipe } from '../tokenize/recipe.ts';
export type { WordClass } from '../tokenize/tags.ts';
export type { Sentence, Tokenizer, TokenizerOptions } from '../tokenize/tokenizer.ts';
export type { Token, WordType } from '../tokenize/types.ts';
