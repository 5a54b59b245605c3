import { names, text } from '../base/options.ts';
import { defineQuestion } from '../base/question.ts';
import { analogy, cosines, similar } from './ask.ts';
import { MAP_OPTIONS, mapWords } from './map.ts';
import { say } from './messages.ts';
import type { WordVectors } from './model.ts';

const WORD = text(say('wordHelp'), 'WORD');
const WORDS = { ...names(say('wordsHelp')), placeholder: 'WORD' };

export const similarQuestion = defineQuestion({
  options: { word: WORD },
  arguments: ['word'],
  answer: (model: WordVectors, { word = '' }, { top }) => similar(model, word, { top }),
  columns: () => ['word', 'score'],
});

export const analogyQuestion = defineQuestion({
  options: { a: { ...WORD, placeholder: 'A' }, b: { ...WORD, placeholder: 'B' }, c: { ...WORD, placeholder: 'C' } },
  arguments: ['a', 'b', 'c'],
  answer: (model: WordVectors, { a = '', b = '', c = '' }, { top }) => analogy(model, [a, b, c], { top }),
  columns: () => ['word', 'score'],
});

export const cosinesQuestion = defineQuestion({
  options: { words: WORDS },
  arguments: ['words'],
  answer: (model: WordVectors, { words }) => cosines(model, words),
  columns: () => ['word', 'other', 'score'],
});

export const mapQuestion = defineQuestion({
  options: { words: WORDS, ...MAP_OPTIONS },
  arguments: ['words'],
  answer: (model: WordVectors, { words, ...options }) => mapWords(model, words, options),
  columns: () => ['word', 'x', 'y', 'cluster'],
});
