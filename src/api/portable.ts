export * from './parse.ts';
export * from './predict.ts';
export * from './stats.ts';
export * from './tokenize.ts';
