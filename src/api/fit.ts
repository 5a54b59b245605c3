export { exportModel } from '../fit/export.ts';
export { type FitResult, type FittedModel, fit } from '../fit/fit.ts';
