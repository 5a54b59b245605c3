export * from './classify.ts';
export * from './fit.ts';
export * from './parse.ts';
export * from './predict.ts';
export * from './stats.ts';
export * from './tokenize.ts';
export * from './vectors.ts';
