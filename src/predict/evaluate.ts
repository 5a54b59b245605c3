import { textOf } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { UNKNOWN_ID } from './model.ts';
import type { Position, Predictor } from './predictor.ts';
import { isSuggestible } from './words.ts';

export interface PredictionScores {
  words: number;
  /** The share of the words that were the first suggestion, or among the three, before any letter was typed. */
  top1: number;
  top3: number;
  keystrokesSaved: number;
  /** Of the n-gram model and any user model, over the words and signs that the model knows. */
  perplexity: number;
}

/** The word's place among the first three suggestions or -1, and the keys that it takes to type. */
function typeWord(predictor: Predictor, position: Position, ending: number): { place: number; keys: number } {
  const { id, keys } = position.words[position.end];
  const passedOver = new Set<string>();
  for (let typed = 0; typed < keys.length + ending - 1 || typed === 0; typed++) {
    const offered = predictor
      .rank(position, keys.slice(0, typed), 3, (word) => passedOver.has(word.id))
      .map(({ word }) => word.id);
    if (offered.includes(id)) return { place: typed === 0 ? offered.indexOf(id) : -1, keys: typed + 1 };
    if (offered.length === 0) break;
    for (const other of offered) passedOver.add(other);
  }
  return { place: -1, keys: keys.length + ending };
}

/**
 * Types a corpus word by word. A word costs its letters and a space (in Japanese, its kana). One key picks one of
 * three suggestions and adds the space, and one that was passed over is not offered again for that word.
 */
export function evaluatePredictor(predictor: Predictor, corpus: Corpus, { learn = false } = {}): PredictionScores {
  const { model } = predictor;
  const ending = model.isJapanese ? 0 : 1;
  const totals = { words: 0, top1: 0, top3: 0, keys: 0, fullKeys: 0, known: 0, logProbability: 0 };
  for (let paragraph = 0; paragraph + 1 < corpus.paragraphStarts.length; paragraph++) {
    const text = textOf(corpus, corpus.paragraphStarts[paragraph], corpus.paragraphStarts[paragraph + 1]).replace(
      /\s+/g,
      ' ',
    );
    const words = predictor.wordsOf(text);
    const ids = words.map((word) => model.idOf(word));
    for (let end = 1; end < words.length; end++) {
      const position = predictor.positionAt(words, ids, end);
      if (ids[end] !== UNKNOWN_ID) {
        totals.known++;
        totals.logProbability += Math.log(predictor.probability(position, words[end], ids[end]));
      }
      if (!isSuggestible(words[end].id)) continue;
      const { place, keys } = typeWord(predictor, position, ending);
      totals.words++;
      totals.top1 += place === 0 ? 1 : 0;
      totals.top3 += place >= 0 ? 1 : 0;
      totals.keys += keys;
      totals.fullKeys += words[end].keys.length + ending;
    }
    // As the keyboard does: a paragraph is learned when it is finished, without what looks private.
    if (learn) predictor.learn(text);
  }
  return {
    words: totals.words,
    top1: totals.top1 / totals.words || 0,
    top3: totals.top3 / totals.words || 0,
    keystrokesSaved: 1 - totals.keys / totals.fullKeys || 0,
    perplexity: Math.exp(-totals.logProbability / Math.max(1, totals.known)),
  };
}
