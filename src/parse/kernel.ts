import { KERNELS } from '#kernels';
import { HIDDEN, MAX_KNOWN_FACTS, type ParserModel, VECTOR_BITS, WEIGHT_BITS } from './model.ts';

// The parser decides by facts, such as "the head word is 見る". Each is a well-mixed number, so the sum of two or three
// is a hash of their combination: a feature. kernels/parser.ts does the arithmetic, in the memory laid out here.

const VALUES = 0;
const FACTS = 1024;
const FEATURES = 2048;
/** For each question, 1024 bytes of templates. */
const TEMPLATES = 3072;
const ZEROS = 5120;
const SHARED_SUMS = ZEROS + 2 * HIDDEN;
const SUMS = SHARED_SUMS + 2 * HIDDEN;
const OUTPUTS = SUMS + 2 * HIDDEN;
const SLOTS = 8192;
const WEIGHTS = SLOTS + (4 << VECTOR_BITS);
const VECTORS = WEIGHTS + (2 << WEIGHT_BITS);
const PAGE = 1 << 16;
const PLACES_PER_QUESTION = 96;

const memory = new WebAssembly.Memory({ initial: Math.ceil((VECTORS + (MAX_KNOWN_FACTS + 1) * HIDDEN) / PAGE) });
const kernel = new WebAssembly.Instance(new WebAssembly.Module(KERNELS.parser), { env: { memory } }).exports as Record<
  string,
  (...addresses: number[]) => number
>;
const { mixFacts, addVectors, networkScore, findFeatures, linearScore } = kernel;

/** What is known about the decision at hand, by place; and the same as facts. Fact 0 stays 0, and pads the shorter templates. */
export const values = new Int32Array(memory.buffer, VALUES, 256);
export const facts = new Int32Array(memory.buffer, FACTS, 256);
export const features = new Int32Array(memory.buffer, FEATURES, 256);

/** A kind of decision: where its facts are, and how many combinations of them are its features. */
export interface Question {
  index: number;
  firstFact: number;
  factCount: number;
  /** The first facts may be the same for all the rows of a decision. */
  sharedCount: number;
  featureCount: number;
}

/** In `templates`, facts are joined by `+`, and `a+b|c` is short for `a+b a+c`. `at` has each fact's place. */
export function defineQuestion<const Name extends string>(
  index: number,
  shared: readonly Name[],
  own: readonly Name[],
  templates: string,
): { question: Question; at: Readonly<Record<Name, number>> } {
  const names = [...shared, ...own];
  const firstFact = 1 + index * PLACES_PER_QUESTION;
  const placeOf = (name: string): number => {
    if (!names.includes(name as Name)) throw new Error(`A template names the unknown fact ${name}.`);
    return firstFact + names.indexOf(name as Name);
  };
  const expand = (template: string): number[] =>
    template
      .split('+')
      .reduce(
        (packed, part) => packed.flatMap((others) => part.split('|').map((name) => (others << 8) | placeOf(name))),
        [0],
      );
  const packed = templates.trim().split(/\s+/).flatMap(expand);
  new Int32Array(memory.buffer, TEMPLATES + 1024 * index, 256).set(packed);
  return {
    question: { index, firstFact, factCount: names.length, sharedCount: shared.length, featureCount: packed.length },
    at: Object.fromEntries(names.map((name) => [name, placeOf(name)])) as Record<Name, number>,
  };
}

/** The same question without its last facts and features, which are those of word classes. */
export const shortened = (question: Question, facts: number, features: number): Question => ({
  ...question,
  factCount: question.factCount - facts,
  featureCount: question.featureCount - features,
});

/** A copy of the facts that the values make. */
export function factsOf({ firstFact, factCount }: Question): Int32Array {
  mixFacts(VALUES + 4 * firstFact, FACTS + 4 * firstFact, factCount);
  return facts.slice(firstFact, firstFact + factCount);
}

/** Fills `features` from `facts`. */
export function combineFacts({ index, featureCount }: Question): void {
  findFeatures(FACTS, TEMPLATES + 1024 * index, featureCount, FEATURES);
}

let loaded: ParserModel | undefined;

/** Makes this the model that scores. */
export function useModel(model: ParserModel): void {
  if (model === loaded) return;
  const slots = new Int32Array(memory.buffer, SLOTS, 1 << VECTOR_BITS).fill(0);
  model.knownFacts.forEach((fact, index) => {
    slots[fact >>> (32 - VECTOR_BITS)] = ((index + 1) << 16) | (fact & 0xffff);
  });
  new Int8Array(memory.buffer, VECTORS + HIDDEN).set(model.vectors);
  new Int16Array(memory.buffer, OUTPUTS).set(model.outputs);
  new Int16Array(memory.buffer, WEIGHTS).set(model.weights);
  loaded = model;
}

/** Takes in the facts that all the rows of a decision share. */
export const shareFacts = ({ firstFact, sharedCount }: Question): void => {
  mixFacts(VALUES + 4 * firstFact, FACTS + 4 * firstFact, sharedCount);
  addVectors(FACTS + 4 * firstFact, sharedCount, SLOTS, VECTORS, ZEROS, SHARED_SUMS);
};

/** In steps of the model's `networkUnit`. */
export const scoreByNetwork = ({ index, firstFact, factCount, sharedCount }: Question): number => {
  const first = 4 * (firstFact + sharedCount);
  return networkScore(
    VALUES + first,
    FACTS + first,
    factCount - sharedCount,
    SLOTS,
    VECTORS,
    sharedCount > 0 ? SHARED_SUMS : ZEROS,
    SUMS,
    OUTPUTS + 2 * HIDDEN * index,
  );
};

/** In steps of the model's `weightUnit`. */
export const scoreByWeights = ({ index, firstFact, factCount, featureCount }: Question): number => {
  mixFacts(VALUES + 4 * firstFact, FACTS + 4 * firstFact, factCount);
  return linearScore(FACTS, TEMPLATES + 1024 * index, featureCount, FEATURES, WEIGHTS);
};
