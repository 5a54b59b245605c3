import { ByteCache, type ByteWriter } from '../base/bytes.ts';
import type { Job } from '../base/job.ts';
import type { TaggedSentence } from '../formats/lattice.ts';
import { type Dictionary, featuresOf } from '../tokenize/dictionary/dictionary.ts';
import { ENTRY, WORD_SIZE } from '../tokenize/lattice.ts';
import { MecabPrinter } from '../tokenize/mecab/printer.ts';
import { ParserEngine } from './engine.ts';
import {
  formatConll,
  formatLattice,
  formatTree,
  formatWords,
  formatXml,
  type PrintedChunk,
  type PrintedWord,
} from './formats.ts';
import { MecabWords } from './mecab-words.ts';
import type { ParserModel } from './model.ts';
import { nameTagger } from './name-tags.ts';
import { mainWordsIn, roleOf, type WordRole } from './trees.ts';

/** CaboCha's -f, and its -O: 1 is tagged, 2 chunked and 4 parsed. */
export interface CabochaOptions {
  outputFormat: number;
  outputLayer: number;
  /** -n1 or -n2. */
  tagsNames?: boolean;
}

const FORMATS = [
  formatTree,
  formatLattice,
  (chunks: PrintedChunk[]): string => formatTree(chunks) + formatLattice(chunks),
  formatXml,
  formatConll,
];
const LATTICE = 1;
const PARSED = 4;
/** Scores are given to two places, so that their text can be kept and copied. */
const SCORE_STEPS = 100;
const CACHED_NUMBERS = 4096;

type Tagged = { words: PrintedWord[]; chunks: TaggedSentence['chunks'] };

/** Returns a function that parses words that are already tagged, and perhaps chunked, and prints them as CaboCha does. */
export function taggedPrinter(engine: ParserEngine, options: CabochaOptions): (sentence: Tagged) => string {
  const withNames = options.tagsNames ? nameTagger() : undefined;
  return (sentence) => printTagged(engine, sentence, withNames?.(sentence.words) ?? sentence.words, options);
}

function printTagged(
  engine: ParserEngine,
  { words, chunks: given }: Tagged,
  shown: PrintedWord[],
  { outputFormat, outputLayer }: CabochaOptions,
): string {
  if (outputLayer === 1) return `${formatWords(shown)}EOS\n`;
  const count = engine.parse(
    words.length,
    (word) => engine.table.placeOf(words[word]),
    given.length > 0 ? given.map((chunk) => chunk.start) : undefined,
  );
  const chunks = Array.from({ length: count }, (_, chunk) => ({
    tokens: shown.slice(engine.chunkStarts[chunk], engine.chunkStarts[chunk + 1]),
    head: engine.heads[chunk],
    score: Math.round(engine.margins[chunk] * SCORE_STEPS) / SCORE_STEPS,
  }));
  if (outputLayer === PARSED) return FORMATS[outputFormat](chunks);
  return `${chunks.map(({ tokens }, chunk) => `* ${chunk} -1D \n${formatWords(tokens)}`).join('')}EOS\n`;
}

/** Numbers in one wording, each encoded once. */
function numberWriter(output: ByteWriter, spell: (number: number) => string): (number: number) => void {
  const cache = new ByteCache(CACHED_NUMBERS);
  return (number) => {
    if (number < CACHED_NUMBERS && cache.copyTo(output, number)) return;
    if (number < CACHED_NUMBERS) cache.set(number, spell(number));
    output.write(spell(number));
  };
}

/** Prints what CaboCha prints for raw text, one sentence a line. */
function startPrinter(
  dictionary: Dictionary,
  model: ParserModel,
  options: CabochaOptions,
): (text: string) => Uint8Array {
  const printer = new MecabPrinter(dictionary);
  const { analyser, output } = printer;
  const engine = new ParserEngine(model);
  const known = new MecabWords(dictionary, engine.table);
  const printed: PrintedWord[] = [];
  const roleOfType: WordRole[] = [];
  const roles: WordRole[] = [];
  const [writeId, writeHead, writeHeadWord, writeFunctionWord, writeScore, writeEnd] = [
    (id: number): string => `* ${id} `,
    (headPlusOne: number): string => `${headPlusOne - 1}D `,
    (offset: number): string => `${offset}/`,
    (offset: number): string => `${offset} `,
    (steps: number): string => `${(steps / SCORE_STEPS).toFixed(6)}\n`,
    (): string => 'EOS\n',
  ].map((spell) => numberWriter(output, spell));

  // The lattice format is the one that large files are run through, so it is written with no string made.
  const printLattice = (text: string, first: number, last: number): void => {
    const count = engine.parse(last - first, (word) => {
      const id = known.idOf(text, analyser.words, first + word);
      if (id === roleOfType.length) roleOfType.push(roleOf(known.types[id]));
      roles[word] = roleOfType[id];
      return known.places[id];
    });
    const { chunkStarts, heads, margins } = engine;
    for (let chunk = 0; chunk < count; chunk++) {
      const from = chunkStarts[chunk];
      const to = chunkStarts[chunk + 1];
      const { headIndex, functionIndex } = mainWordsIn(roles, from, to);
      writeId(chunk);
      writeHead(heads[chunk] + 1);
      writeHeadWord(headIndex);
      writeFunctionWord(functionIndex);
      writeScore(Math.round(margins[chunk] * SCORE_STEPS));
      printer.printWords(text, 0, analyser.words, first + from, first + to);
    }
    writeEnd(0);
  };

  const print = taggedPrinter(engine, options);
  const printOther = (text: string, first: number, last: number): void => {
    const words = Array.from({ length: last - first }, (_, index) => {
      const id = known.idOf(text, analyser.words, first + index);
      const type = known.types[id];
      printed[id] ??= {
        ...type,
        features: featuresOf(dictionary, analyser.words[(first + index) * WORD_SIZE + ENTRY], type.surface),
      };
      return printed[id];
    });
    output.write(print({ words, chunks: [] }));
  };

  const printSentence =
    options.outputFormat === LATTICE && options.outputLayer === PARSED && !options.tagsNames
      ? printLattice
      : printOther;
  return (text) => {
    const starts = analyser.analyseLines(text);
    for (let line = 0; line + 1 < starts.length; line++) printSentence(text, starts[line], starts[line + 1]);
    return output.take();
  };
}

export const cabochaJob: Job<
  { dictionary: Dictionary; model: ParserModel; options: CabochaOptions },
  string,
  Uint8Array
> = {
  name: 'cabocha',
  sizeOf: (text) => text.length,
  start: ({ dictionary, model, options }) => startPrinter(dictionary, model, options),
};
