import { flag } from '../base/options.ts';
import { defineQuestion, scoresAnswer } from '../base/question.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Language } from '../tokenize/layout.ts';
import { evaluatePredictor } from './evaluate.ts';
import { say } from './messages.ts';
import type { Predictor } from './predictor.ts';

export const scoringQuestion = defineQuestion({
  options: { learn: flag(say('adaptHelp')) },
  answer: async ([predictorFor, corpus]: [(language: Language) => Promise<Predictor>, Corpus], { learn = false }) =>
    scoresAnswer(evaluatePredictor(await predictorFor(corpus.types[0].language), corpus, { learn }), { learn }),
});
