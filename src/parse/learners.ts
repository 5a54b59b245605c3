import { orderByDescending } from '../base/arrays.ts';
import { shuffle } from '../math/random.ts';
import { combineFacts, facts, features, type Question } from './kernel.ts';
import { FEATURE_BITS, HIDDEN, MAX_KNOWN_FACTS, type ParserModel, VECTOR_BITS, WEIGHT_BITS } from './model.ts';

/** A choice among rows of facts. A yes or no is one row, against a second that scores 0. */
export interface Decision {
  question: Question;
  rows: Int32Array;
  answer: number;
  /** 0, or which auxiliary corpus it is from. */
  corpus: number;
}

export interface Course {
  decisions: Decision[];
  corpusCount: number;
  epochs: number;
  random(): number;
}

const MAX_ROWS = 16;
const gradients = new Float64Array(MAX_ROWS);
const NEGLIGIBLE = 0.003;

/** Turns the scores in `gradients` into the gradients of the log of the answer's softmax probability. */
function findGradients(rowCount: number, answer: number): void {
  let total = rowCount === 1 ? 1 : 0;
  for (let row = 0; row < rowCount; row++) {
    gradients[row] = Math.exp(Math.min(gradients[row], 500));
    total += gradients[row];
  }
  for (let row = 0; row < rowCount; row++) gradients[row] = (row === answer ? 1 : 0) - gradients[row] / total;
}

const LINEAR_RATE = 0.1;
/** The linear model's scores come out flatter than the networks', and are stretched to match. */
const LINEAR_SAY = 1.5;
/** An auxiliary corpus's own weights learn faster than the shared ones, so its quirks end up in them. */
const AUXILIARY_PULL = 2;

/** Fits the linear model by AdaGrad. Of the features that want a slot, the one with the largest weight gets it. */
export function learnWeights({
  decisions,
  corpusCount,
  epochs,
  random,
}: Course): Pick<ParserModel, 'weights' | 'weightUnit'> {
  // Each weight stands beside its sum of squared gradients.
  const tables = Array.from({ length: Math.min(2, corpusCount) }, () => new Float32Array(2 << FEATURE_BITS));
  const [shared, auxiliary] = tables;
  const places = new Int32Array(MAX_ROWS * 256);
  const step = (table: Float32Array, at: number, gradient: number): void => {
    table[at + 1] += gradient * gradient;
    table[at] += (LINEAR_RATE * gradient) / Math.sqrt(1 + table[at + 1]);
  };
  const learn = ({ question, rows, answer, corpus }: Decision): void => {
    const { firstFact, factCount, featureCount: width } = question;
    const rowCount = rows.length / factCount;
    const own = (at: number): number => at ^ (corpus << 10);
    for (let row = 0; row < rowCount; row++) {
      for (let fact = 0; fact < factCount; fact++) facts[firstFact + fact] = rows[row * factCount + fact];
      combineFacts(question);
      gradients[row] = 0;
      for (let index = 0; index < width; index++) {
        const at = 2 * features[index];
        places[row * width + index] = at;
        gradients[row] += shared[at] + (corpus > 0 ? auxiliary[own(at)] : 0);
      }
    }
    findGradients(rowCount, answer);
    for (let row = 0; row < rowCount; row++) {
      for (let index = 0; index < width && Math.abs(gradients[row]) > NEGLIGIBLE; index++) {
        step(shared, places[row * width + index], gradients[row]);
        if (corpus > 0) step(auxiliary, own(places[row * width + index]), AUXILIARY_PULL * gradients[row]);
      }
    }
  };
  for (let epoch = 0; epoch < epochs; epoch++) for (const decision of shuffle(decisions, random)) learn(decision);

  let largest = 1e-9;
  for (let at = 0; at < shared.length; at += 2) largest = Math.max(largest, Math.abs(shared[at]));
  const weights = new Int16Array(1 << WEIGHT_BITS);
  const sharing = 1 << (FEATURE_BITS - WEIGHT_BITS);
  for (let feature = 0; feature < 1 << FEATURE_BITS; feature++) {
    const weight = Math.round((127 * shared[2 * feature]) / largest);
    const slot = Math.floor(feature / sharing);
    if (Math.abs(weight) > Math.abs(weights[slot] >> 8)) weights[slot] = (weight << 8) | (feature % sharing);
  }
  return { weights, weightUnit: (LINEAR_SAY * largest) / 127 };
}

const NETWORK_RATE = 0.06;
/** Each update hides this share of the facts, so that none is relied on alone. */
const DROPOUT = 0.15;
const MIN_FACT_COUNT = 5;
/** Rarer facts start at zero, where they do no harm until they have learned something. */
const COMMON_FACT_COUNT = 200;
const MEMBERS = 2;
const UNITS = HIDDEN / MEMBERS;

/** The commonest facts, at most one for each slot, with their counts. */
function chooseFacts(decisions: Decision[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { rows } of decisions) for (const fact of rows) counts.set(fact, (counts.get(fact) ?? 0) + 1);
  const all = [...counts];
  const taken = new Set<number>();
  const chosen = Array.from(orderByDescending(all.map(([, count]) => count)), (index) => all[index]).filter(
    ([fact, count]) => {
      const slot = fact >>> (32 - VECTOR_BITS);
      return count >= MIN_FACT_COUNT && !taken.has(slot) && taken.add(slot);
    },
  );
  return new Map(chosen.slice(0, MAX_KNOWN_FACTS));
}

function addScaled(target: Float32Array, at: number, source: Float32Array, from: number, factor: number): void {
  for (let unit = 0; unit < UNITS; unit++) target[at + unit] += factor * source[from + unit];
}

/** Fits one network by AdaGrad, and averages it over the later epochs. An auxiliary corpus is one more fact. */
function learnNetwork(
  { decisions, corpusCount, epochs, random }: Course,
  known: Map<number, number>,
): { vectors: Float32Array; outputs: Float32Array } {
  const knownFacts = Int32Array.from(known.keys());
  const vectorOfSlot = new Int32Array(1 << VECTOR_BITS).fill(-1);
  const vectorCount = knownFacts.length + corpusCount;
  const outputsAt = vectorCount * UNITS;
  // The vectors, then each question's output weights.
  const parameters = new Float32Array(outputsAt + 2 * UNITS).map((_, at) => {
    if (at >= outputsAt) return at % 2 === 0 ? 0.5 : -0.5;
    return (known.get(knownFacts[Math.floor(at / UNITS)]) ?? 0) >= COMMON_FACT_COUNT ? 0.3 * (random() - 0.5) : 0;
  });
  for (const [vector, fact] of knownFacts.entries()) vectorOfSlot[fact >>> (32 - VECTOR_BITS)] = vector;
  const squares = new Float32Array(vectorCount + 2 * UNITS).fill(0.1);
  const hidden = new Float32Array(MAX_ROWS * UNITS);
  const slopes = new Float32Array(UNITS);
  const active = new Int32Array(MAX_ROWS * 64);
  const isShown = new Uint8Array(64);
  const activeCounts = new Int32Array(MAX_ROWS);

  const forward = ({ question, rows, corpus }: Decision, row: number): number => {
    let count = 0;
    if (corpus > 0) active[row * 64 + count++] = knownFacts.length + corpus;
    for (let place = 0; place < question.factCount; place++) {
      const fact = rows[row * question.factCount + place];
      const vector = vectorOfSlot[fact >>> (32 - VECTOR_BITS)];
      if (vector >= 0 && knownFacts[vector] === fact && isShown[place] === 1) active[row * 64 + count++] = vector;
    }
    activeCounts[row] = count;
    hidden.fill(0, row * UNITS, (row + 1) * UNITS);
    for (let index = 0; index < count; index++)
      addScaled(hidden, row * UNITS, parameters, active[row * 64 + index] * UNITS, 1);
    let score = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      hidden[row * UNITS + unit] = Math.max(0, hidden[row * UNITS + unit]);
      score += hidden[row * UNITS + unit] * parameters[outputsAt + question.index * UNITS + unit];
    }
    return score;
  };
  const backward = (firstOutput: number, row: number): void => {
    let meanSquare = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const output = firstOutput + unit;
      const change = gradients[row] * hidden[row * UNITS + unit];
      slopes[unit] = change === 0 ? 0 : gradients[row] * parameters[outputsAt + output];
      meanSquare += slopes[unit] ** 2 / UNITS;
      squares[vectorCount + output] += change * change;
      parameters[outputsAt + output] += (NETWORK_RATE * change) / Math.sqrt(squares[vectorCount + output]);
    }
    for (let index = 0; index < activeCounts[row]; index++) {
      const vector = active[row * 64 + index];
      squares[vector] += meanSquare;
      addScaled(parameters, vector * UNITS, slopes, 0, NETWORK_RATE / Math.sqrt(squares[vector]));
    }
  };

  const mean = new Float32Array(parameters.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const decision of shuffle(decisions, random)) {
      const { question, rows, answer } = decision;
      const rowCount = rows.length / question.factCount;
      for (let place = 0; place < question.factCount; place++) isShown[place] = random() < DROPOUT ? 0 : 1;
      for (let row = 0; row < rowCount; row++) gradients[row] = forward(decision, row);
      findGradients(rowCount, answer);
      for (let row = 0; row < rowCount; row++)
        if (Math.abs(gradients[row]) > NEGLIGIBLE) backward(question.index * UNITS, row);
    }
    const averaged = Math.max(1, epoch + 1 - (epochs >> 1));
    for (let at = 0; at < mean.length; at++) mean[at] += (parameters[at] - mean[at]) / averaged;
  }
  return { vectors: mean.subarray(0, knownFacts.length * UNITS), outputs: mean.subarray(outputsAt) };
}

/** Fits networks apart, and lays their units side by side as whole numbers, so that one pass scores them all. */
export function learnVectors(
  course: Course,
): Omit<ParserModel, 'weights' | 'weightUnit' | 'recipe' | 'classKeys' | 'classes'> {
  const known = chooseFacts(course.decisions);
  const members = Array.from({ length: MEMBERS }, () => learnNetwork(course, known));
  const quantise = (parts: Float32Array[], limit: number): { numbers: Float32Array; step: number } => {
    const joined = new Float32Array(MEMBERS * parts[0].length).map(
      (_, at) => parts[Math.floor(at / UNITS) % MEMBERS][Math.floor(at / HIDDEN) * UNITS + (at % UNITS)],
    );
    const step = joined.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-9) / limit;
    return { numbers: joined.map((value) => Math.round(value / step)), step };
  };
  const vectors = quantise(
    members.map((member) => member.vectors),
    127,
  );
  const outputs = quantise(
    members.map((member) => member.outputs),
    1023,
  );
  return {
    knownFacts: Int32Array.from(known.keys()),
    vectors: Int8Array.from(vectors.numbers),
    outputs: Int16Array.from(outputs.numbers),
    networkUnit: (vectors.step * outputs.step * (1 - DROPOUT)) / MEMBERS,
  };
}
