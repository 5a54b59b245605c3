import { type Format, openContainer, packContainer } from '../store/container.ts';
import { FIRST_RECIPE, type Recipe } from '../tokenize/recipe.ts';
import { say } from './messages.ts';

/** Version 1 had no recipe and no classes. */
const PARSER_FORMAT: Format = { kind: 'parser model', version: 2 };

/** The hidden units of two networks, side by side. These sizes are also in kernels/parser.ts. */
export const HIDDEN = 64;
export const MAX_KNOWN_FACTS = 27000;
/** A fact's top bits choose its slot among the vectors, and a feature's its slot among the weights. */
export const VECTOR_BITS = 16;
export const FEATURE_BITS = 24;
export const WEIGHT_BITS = 19;

interface Meta {
  /** What one step of each score is worth, in log odds. */
  weightUnit: number;
  networkUnit: number;
  recipe: Recipe;
}

interface Sections {
  /** A linear model: each slot has a weight in its high byte, and the rest of its feature's hash below. */
  weights: Int16Array;
  /** Networks with one hidden layer: the facts that they know, a vector for each, and for each question the output weights. */
  knownFacts: Int32Array;
  vectors: Int8Array;
  outputs: Int16Array;
  /** The sorted hashes of some lemmas, and each one's class. Both are empty if it was trained with no other text. */
  classKeys: Int32Array;
  classes: Uint8Array;
}

/** Models that err in different ways. Their scores are averaged. */
export interface ParserModel extends Meta, Sections {}

export const NO_CLASSES = { classKeys: new Int32Array() as Int32Array, classes: new Uint8Array() as Uint8Array };

export const packParserModel = ({ weightUnit, networkUnit, recipe, ...sections }: ParserModel): Uint8Array =>
  packContainer(PARSER_FORMAT, { meta: { weightUnit, networkUnit, recipe }, sections });

export function openParserModel(bytes: Uint8Array, name = say('theModel')): ParserModel {
  const { meta, sections } = openContainer<Meta, Sections>(PARSER_FORMAT, bytes, name);
  return {
    ...meta,
    recipe: meta.recipe ?? FIRST_RECIPE,
    ...NO_CLASSES,
    ...(sections as Omit<Sections, keyof typeof NO_CLASSES>),
  };
}
