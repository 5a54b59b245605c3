export * from './stats.ts';
export * from './tokenize.ts';
