import { integer, resolveOptions, SEED, type ValuesOf } from '../base/options.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { seededRandom } from '../math/random.ts';
import type { Dictionary } from '../tokenize/dictionary/dictionary.ts';
import { START, WORD_SIZE } from '../tokenize/lattice.ts';
import { MecabAnalyser } from '../tokenize/mecab/analyser.ts';
import type { Tokenizer } from '../tokenize/tokenizer.ts';
import { type Annotated, alignChunks, textOfAnnotated } from './annotated.ts';
import { ArcState, candidates } from './arcs.ts';
import { describeBoundary, mayStartChunk, nextChunkState } from './boundaries.ts';
import { learnClasses } from './classes.ts';
import { questionsOf } from './engine.ts';
import { factsOf } from './kernel.ts';
import { type Decision, learnVectors, learnWeights } from './learners.ts';
import { MecabWords } from './mecab-words.ts';
import { say } from './messages.ts';
import { NO_CLASSES, type ParserModel } from './model.ts';
import { FLAGS, styleOf, TraitTable } from './traits.ts';

export const TRAIN_OPTIONS = { epochs: integer(say('epochsHelp'), 7, 1, 1000), seed: SEED };

function collectDecisions(
  corpora: Annotated[][],
  tokenizer: Tokenizer,
  plain: Dictionary,
  classes: typeof NO_CLASSES,
): Decision[] {
  const [table, { arc, boundary }] = [new TraitTable(classes), questionsOf(classes)];
  const analyser = new MecabAnalyser(plain);
  const mecabWords = new MecabWords(analyser.dictionary, table);
  const state = new ArcState();
  const decisions: Decision[] = [];

  // The parser will meet words as MeCab splits them and as the tokenizer does, so it learns from both.
  const split = (text: string, asMecab: boolean): { places: number[]; starts: number[] } => {
    if (asMecab) {
      const words = Array.from({ length: analyser.analyse(text, 0, text.length) }, (_, word) => word);
      return {
        places: words.map((word) => mecabWords.places[mecabWords.idOf(text, analyser.words, word)]),
        starts: words.map((word) => analyser.words[word * WORD_SIZE + START]),
      };
    }
    const scanner = tokenizer.freshScanner();
    scanner.scan(text, false, false);
    const { count, typeIds, starts } = scanner.tokens;
    return {
      places: Array.from(typeIds.subarray(0, count), (id) => table.placeOf(scanner.types[id])),
      starts: [...starts.subarray(0, count)],
    };
  };

  const learnFrom = (sentence: Annotated, corpus: number, asMecab: boolean): void => {
    const { places, starts } = split(textOfAnnotated(sentence), asMecab);
    if (places.length === 0) return;
    const words = Int32Array.from(places);
    const style = styleOf(table.traits, words, words.length);
    const { chunkStarts, heads } = alignChunks(sentence, starts);
    for (let word = 1, chunkState = nextChunkState(0, table.traits[words[0] + FLAGS]); word < words.length; word++) {
      describeBoundary(table.traits, words, word, words.length, chunkState, style);
      const isStart = chunkStarts.includes(word);
      if (mayStartChunk(table.traits, words[word]))
        decisions.push({ question: boundary, rows: factsOf(boundary), answer: isStart ? 0 : 1, corpus });
      chunkState = nextChunkState(isStart ? 0 : chunkState, table.traits[words[word] + FLAGS]);
    }
    state.start(table.traits, words, Int32Array.from(chunkStarts), heads.length, style);
    for (let chunk = heads.length - 2; chunk >= 0; chunk--) {
      const count = state.describeDependent(chunk);
      const rows = new Int32Array(count * arc.factCount);
      for (let rank = 0; rank < count; rank++) {
        state.describeCandidate(chunk, rank);
        rows.set(factsOf(arc), rank * arc.factCount);
      }
      const answer = candidates.subarray(0, count).indexOf(heads[chunk]);
      if (answer >= 0 && count > 1) decisions.push({ question: arc, rows, answer, corpus });
      state.attach(chunk, Math.max(heads[chunk], chunk + 1));
    }
  };
  corpora.forEach((sentences, corpus) => {
    for (const sentence of sentences) for (const asMecab of [true, false]) learnFrom(sentence, corpus, asMecab);
  });
  return decisions;
}

/**
 * Trains a model. `auxiliary` corpora follow other conventions: each gets extra weights of its own, which soak up
 * the differences and are then thrown away. Word classes are learned from `classesFrom`, which needs no trees.
 */
export function trainParser(
  sentences: Annotated[],
  tokenizer: Tokenizer,
  {
    auxiliary = [],
    classesFrom,
    mecabDictionary = tokenizer.setup.dictionary,
    ...options
  }: Partial<ValuesOf<typeof TRAIN_OPTIONS>> & {
    auxiliary?: Annotated[][];
    classesFrom?: Corpus;
    mecabDictionary?: Dictionary;
  } = {},
): ParserModel {
  const { epochs, seed } = resolveOptions(TRAIN_OPTIONS, options);
  const classes = classesFrom ? learnClasses(classesFrom) : NO_CLASSES;
  const decisions = collectDecisions([sentences, ...auxiliary], tokenizer, mecabDictionary, classes);
  const course = { decisions, corpusCount: 1 + auxiliary.length, epochs, random: seededRandom(seed) };
  return { ...learnWeights(course), ...learnVectors(course), ...classes, recipe: tokenizer.recipe };
}
