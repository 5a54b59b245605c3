import { concatenate } from '../base/arrays.ts';
import type { DictionaryLocation } from '../formats/load.ts';
import { ClassWeights } from '../learn/class-weights.ts';
import { softmax } from '../learn/logistic.ts';
import { containerParts, type Format, openContainer } from '../store/container.ts';
import { fromUnits, toUnits } from '../store/strings.ts';
import type { UserWordOptions } from '../tokenize/dictionary/user.ts';
import { englishSource, type WordSource } from '../tokenize/english/source.ts';
import { FIRST_RECIPE, type Recipe } from '../tokenize/recipe.ts';
import { say } from './messages.ts';
import { COLUMN, type FeatureChoice, PAIR, type Text, Vectoriser, WORD } from './vectoriser.ts';

/** Version 1 had no stop words or synonyms, and in place of a recipe said this. */
type FirstMeta = { isJapanese?: boolean; userWords?: UserWordOptions };
const CLASSIFIER_FORMAT: Format = { kind: 'classifier', version: 2 };

export interface ClassifierMeta extends FeatureChoice {
  labels: string[];
  /** The factor on the scores that makes the probabilities calibrated. */
  sharpness: number;
  /** None for a model of English alone, which needs no dictionary. */
  recipe?: Recipe;
}

export interface Contribution {
  label: string;
  feature: string;
  weight: number;
}

const asText = (text: string | Text): Text => (typeof text === 'string' ? { text } : text);

/** A trained model with its own vectoriser, so that features cannot drift between training and use. */
export class Classifier {
  readonly meta: ClassifierMeta;
  readonly vectoriser: Vectoriser;
  readonly weights: Float32Array;
  private readonly model: ClassWeights;

  constructor(meta: ClassifierMeta, vectoriser: Vectoriser, weights: Float32Array) {
    this.meta = meta;
    this.vectoriser = vectoriser;
    this.model = new ClassWeights(weights.length / meta.labels.length, meta.labels.length);
    this.weights = this.model.weights;
    this.weights.set(weights);
  }

  /** In the order of `meta.labels`. */
  probabilities(text: string | Text): Float64Array {
    const { vectoriser, meta } = this;
    vectoriser.read(asText(text));
    return softmax(new Float64Array(this.model.take(vectoriser, 0, vectoriser.length).score()), meta.sharpness);
  }

  predict(text: string | Text): { label: string; probability: number } {
    const shares = this.probabilities(text);
    let best = 0;
    for (let label = 1; label < shares.length; label++) if (shares[label] > shares[best]) best = label;
    return { label: this.meta.labels[best], probability: shares[best] };
  }

  /** For each class, its `count` highest and lowest words, pairs and column values; character n-grams only if there is nothing else. */
  topWeights(count = 10): Contribution[] {
    const names = this.vectoriser.names.values;
    const readable = [...names.keys()].filter(
      (feature) => feature > 0 && (this.meta.features === 'chars' || [WORD, PAIR, COLUMN].includes(names[feature][0])),
    );
    return this.meta.labels.flatMap((label, index) => {
      const weights = Float32Array.from(readable, (feature) => this.weightOf(feature, index));
      const sorted = weights.toSorted();
      const [low, high] = [sorted[Math.min(count, sorted.length) - 1], sorted[Math.max(0, sorted.length - count)]];
      const extremes = [...weights.keys()]
        .filter((at) => weights[at] <= low || weights[at] >= high)
        .sort((a, b) => weights[b] - weights[a]);
      return extremes
        .filter((_, place) => place < count || place >= extremes.length - count)
        .map((at) => ({ label, feature: names[readable[at]].slice(1).replace('\t', ' '), weight: weights[at] }));
    });
  }

  /** What each word adds to the log odds of the predicted class. Its character n-grams and half of each of its pairs count as its own. */
  explain(text: string | Text): Contribution[] {
    const { vectoriser } = this;
    const { label } = this.predict(text);
    const index = this.meta.labels.indexOf(label);
    const uses = new Map<number, string[][]>([[0, [['(intercept)']]]]);
    vectoriser.read(asText(text), (feature, owners) => uses.get(feature)?.push(owners) ?? uses.set(feature, [owners]));
    const totals = new Map<string, number>();
    for (let at = 0; at < vectoriser.length; at++) {
      const all = uses.get(vectoriser.columns[at]) as string[][];
      const each = (vectoriser.values[at] * this.weightOf(vectoriser.columns[at], index)) / all.length;
      for (const owners of all)
        for (const owner of owners) totals.set(owner, (totals.get(owner) ?? 0) + each / owners.length);
    }
    return Array.from(totals, ([feature, weight]) => ({ label, feature, weight })).sort((a, b) => b.weight - a.weight);
  }

  /** Against the mean of the other classes. */
  private weightOf(feature: number, label: number): number {
    const classCount = this.meta.labels.length;
    let others = 0;
    for (let other = 0; other < classCount; other++)
      others += other === label ? 0 : this.weights[feature * classCount + other];
    return this.meta.sharpness * (this.weights[feature * classCount + label] - others / (classCount - 1));
  }
}

/** A compact file has 8-bit weights, for a quarter of the size. */
export function packClassifier({ meta, vectoriser, weights }: Classifier, { compact = false } = {}): Uint8Array {
  const step = compact
    ? weights.subarray(meta.labels.length).reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 1e-9) / 127
    : 1;
  const sections = {
    names: toUnits(vectoriser.names.values.join('\n')),
    idf: vectoriser.idf as Float32Array,
    intercepts: weights.subarray(0, meta.labels.length),
    weights: compact ? new Int8Array(weights.map((weight) => Math.round(weight / step))) : weights,
  };
  return concatenate(Uint8Array, containerParts(CLASSIFIER_FORMAT, { meta: { ...meta, step }, sections }));
}

export async function openClassifier(
  bytes: Uint8Array,
  name = say('theModel'),
  { dictionary }: DictionaryLocation = {},
): Promise<Classifier> {
  type Sections = {
    names: Uint16Array;
    idf: Float32Array;
    intercepts: Float32Array;
    weights: Float32Array | Int8Array;
  };
  const {
    meta: { step, isJapanese, userWords, ...meta },
    sections,
  } = openContainer<ClassifierMeta & FirstMeta & { step: number }, Sections>(CLASSIFIER_FORMAT, bytes, name);
  const weights =
    sections.weights instanceof Float32Array
      ? sections.weights
      : new Float32Array(sections.weights).map((weight) => weight * step);
  weights.set(sections.intercepts);
  let source: WordSource = englishSource();
  if (meta.recipe || isJapanese) {
    const { loadTokenizer, modelTokenizer } = await import('../formats/load.ts');
    meta.recipe ??= (await loadTokenizer({ recipe: FIRST_RECIPE, ...userWords })).recipe;
    source = await modelTokenizer(meta.recipe, dictionary);
  }
  return new Classifier(
    meta,
    new Vectoriser(source, meta, { names: fromUnits(sections.names).split('\n'), idf: sections.idf }),
    weights,
  );
}
