export { readArpa, writeArpa } from '../predict/arpa.ts';
export { evaluatePredictor, type PredictionScores } from '../predict/evaluate.ts';
export { loadPredictor, type PredictorOptions } from '../predict/load.ts';
export { type LanguageModel, packLanguageModel } from '../predict/model.ts';
export type { Predictor, Suggestion } from '../predict/predictor.ts';
export { trainLanguageModel } from '../predict/train.ts';
export type { Lesson } from '../predict/user.ts';
