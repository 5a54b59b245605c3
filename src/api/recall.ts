export {
  type DueCards,
  dueCards,
  evaluateRecall,
  type ForgettingCurves,
  fitRecall,
  forgettingCurves,
  type RecallEvaluation,
} from '../recall/analyses.ts';
export type { Review, ReviewLog } from '../recall/log.ts';
export { openRecallModel, packRecallModel, type RecallModel } from '../recall/model.ts';
export { readReviews } from '../recall/read.ts';
