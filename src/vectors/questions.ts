import { UsageError } from '../base/errors.ts';
import { names, SEED, text } from '../base/options.ts';
import { defineQuestion, scoresAnswer, withColumns } from '../base/question.ts';
import type { InputFile } from '../formats/bytes.ts';
import { readText } from '../formats/text.ts';
import { analogy, cosines, evaluateVectors, similar } from './ask.ts';
import { vectorsInFile } from './load.ts';
import { compareVectors, MAP_OPTIONS, mapWords } from './map.ts';
import { say } from './messages.ts';
import type { WordVectors } from './model.ts';

const WORD = text(say('wordHelp'), 'WORD');
const WORDS = { ...names(say('wordsHelp')), placeholder: 'WORD' };

const SCORES = ['word', 'score'];

export const similarQuestion = defineQuestion({
  options: { word: WORD },
  arguments: ['word'],
  answer: ([model]: [WordVectors], { word = '' }, { top }) => withColumns(SCORES, similar(model, word, { top })),
});

export const analogyQuestion = defineQuestion({
  options: { a: { ...WORD, placeholder: 'A' }, b: { ...WORD, placeholder: 'B' }, c: { ...WORD, placeholder: 'C' } },
  arguments: ['a', 'b', 'c'],
  answer: ([model]: [WordVectors], { a = '', b = '', c = '' }, { top }) =>
    withColumns(SCORES, analogy(model, [a, b, c], { top })),
});

export const cosinesQuestion = defineQuestion({
  options: { words: WORDS },
  arguments: ['words'],
  answer: ([model]: [WordVectors], { words = [] }) => withColumns(['word', 'other', 'score'], cosines(model, words)),
});

export const mapQuestion = defineQuestion({
  options: { words: WORDS, ...MAP_OPTIONS },
  arguments: ['words'],
  answer: ([model]: [WordVectors], { words = [], ...options }) =>
    withColumns(['word', 'x', 'y', 'cluster'], mapWords(model, words, options)),
});

export const scoringQuestion = defineQuestion({
  options: {},
  answer: async ([model, file]: [WordVectors, InputFile]) =>
    scoresAnswer(evaluateVectors(model, { name: file.name, text: await readText(file) })),
});

export const comparingQuestion = defineQuestion({
  options: { of: names(say('mappedWordsHelp')), seed: SEED },
  async answer([files]: [InputFile[]], { of = [], seed }) {
    if (of.length === 0) throw new UsageError(say('compareNeedsWords'));
    if (files.length !== 2) throw new UsageError(say('compareNeedsTwo'));
    return scoresAnswer(compareVectors(await vectorsInFile(files[0]), await vectorsInFile(files[1]), of, { seed }));
  },
});
