import type { DocumentInfo } from '../formats/document.ts';
import type { Recipe } from '../tokenize/recipe.ts';
import type { WordType } from '../tokenize/types.ts';
import type { Layers } from './layers.ts';

/** The whitespace that usually stands before a token, by its code in `spaces`. */
export const COMMON_SPACES = [
  '',
  ' ',
  '\n',
  '\n\u3000',
  '\u3000',
  '\r\n',
  '\r\n\u3000',
  '\n\n',
  '\r\n\r\n',
  '  ',
  '\t',
  '\n\n\u3000',
];
export const RARE_SPACE = 255;

/** Tokens as arrays: a few megabytes of text, or a whole corpus. Surfaces and spaces together are the text. */
export interface Batch {
  types: WordType[];
  typeCounts: Uint32Array;
  /** Each token's index in `types`. */
  tokens: Uint32Array;
  spaces: Uint8Array;
  /** By token, for those whose code is RARE_SPACE. */
  rareSpaces: Map<number, string>;
  /** Each of these three lists first tokens, and then the number of tokens. */
  sentenceStarts: Uint32Array;
  paragraphStarts: Uint32Array;
  /** Tokens before the first start belong to the last document of an earlier batch. */
  documentStarts: Uint32Array;
  documents: DocumentInfo[];
  /** Those that the text came with, such as CaboCha's trees. `layerOf` makes others. */
  layers: Layers;
  /** How it was made, unless another tool or an early kotolab made it. */
  recipe?: Recipe;
  /** Its dictionary's normal spellings, by which a word that the user names finds its other spellings. It is not saved. */
  spellings?: Uint16Array;
  /** Only after `withNames`: each type's place in NAME_LABELS. */
  nameLabels?: number[];
}

/** A first token, and the one after the last. */
export type Range = [from: number, to: number];

export function spaceBefore({ spaces, rareSpaces }: Batch, token: number): string {
  return spaces[token] === RARE_SPACE ? (rareSpaces.get(token) as string) : COMMON_SPACES[spaces[token]];
}

/** The text from the start of token `from` to the end of the token before `to`, exactly as written. */
export function textOf(batch: Batch, from: number, to: number): string {
  let text = '';
  for (let token = from; token < to; token++) {
    text += (token > from ? spaceBefore(batch, token) : '') + batch.types[batch.tokens[token]].surface;
  }
  return text;
}

/** The same text on one line, with single spaces. */
export function lineOf(batch: Batch, from: number, to: number): string {
  return textOf(batch, from, to).replace(/\s+/g, ' ');
}

/** Visits each document's tokens in a batch. The index is -1 for those that continue an earlier document. */
export function forEachDocument(batch: Batch, visit: (index: number, from: number, to: number) => void): void {
  const starts = batch.documentStarts;
  if (starts[0] > 0) visit(-1, 0, starts[0]);
  for (let index = 0; index + 1 < starts.length; index++) visit(index, starts[index], starts[index + 1]);
}

export function countTypes(tokens: Uint32Array, typeCount: number): Uint32Array {
  const counts = new Uint32Array(typeCount);
  for (let token = 0; token < tokens.length; token++) counts[tokens[token]]++;
  return counts;
}

export const CONTEXTS = ['sentence', 'paragraph', 'document'] as const;
/** The same, for an analysis that counts documents unless it is told otherwise. */
export const UNITS = ['document', 'paragraph', 'sentence'] as const;
export type Context = (typeof CONTEXTS)[number];
export const startsOf = (batch: Batch, context: Context): Uint32Array => batch[`${context}Starts`];

/** The document of each sentence, paragraph or document of a whole corpus. */
export function documentsOfUnits(corpus: Batch, context: Context): Uint32Array {
  let document = 0;
  return startsOf(corpus, context)
    .slice(0, -1)
    .map((start, unit) => {
      while (context !== 'document' && corpus.documentStarts[document + 1] <= start) document++;
      return context === 'document' ? unit : document;
    });
}
