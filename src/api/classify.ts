import { readAsset } from '#platform';
import { type Classifier, openClassifier } from '../classify/classifier.ts';
import type { DictionaryLocation } from '../formats/load.ts';

export { type Classifier, openClassifier, packClassifier } from '../classify/classifier.ts';
export { type Evaluation, evaluateClassifier } from '../classify/evaluate.ts';
export { readExamples } from '../classify/read.ts';
export { type Example, splitExamples } from '../classify/split.ts';
export { compareSettings, trainClassifier } from '../classify/train.ts';

/** A saved or exported model, by its path or URL. */
export const loadClassifier = async (location: string | URL, options?: DictionaryLocation): Promise<Classifier> =>
  openClassifier(await readAsset(location), String(location), options);
