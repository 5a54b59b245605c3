import { UsageError } from '../base/errors.ts';
import type { Option } from '../base/options.ts';
import type { Batch } from '../corpus/batch.ts';
import { type Annotator, layerOf } from '../corpus/layers.ts';
import { TREES, type Trees } from '../corpus/tree-layer.ts';
import { assetLoader } from '../formats/assets.ts';
import { loadTokenizer } from '../formats/load.ts';
import type { Tokenizer, TokenizerOptions } from '../tokenize/tokenizer.ts';
import type { Token, WordType } from '../tokenize/types.ts';
import { ParserEngine } from './engine.ts';
import { say } from './messages.ts';
import { openParserModel, type ParserModel } from './model.ts';
import { findTrees, mainWordsOf } from './trees.ts';

/** A bunsetsu: a content word with the function words that follow it. */
export interface Chunk<Word extends WordType = Token> {
  text: string;
  tokens: Word[];
  /** The index of the chunk that it depends on, which is always to its right; -1 for the root. */
  head: number;
  dependents: number[];
  headWord: Word;
  /** The last particle or auxiliary after the head word, if there is one. */
  functionWord: Word | undefined;
  /** How far its head was ahead of the next best, in log odds; 0 if there was no other. */
  score: number;
}

export interface ParsedSentence<Word extends WordType = Token> {
  text: string;
  chunks: Chunk<Word>[];
}

/** Completes chunks that have their tokens and heads. */
export function makeChunks<Word extends WordType>(
  parts: { text: string; tokens: Word[]; head: number; score: number }[],
): Chunk<Word>[] {
  const chunks = parts.map(({ text, tokens, head, score }): Chunk<Word> => {
    const { headIndex, functionIndex } = mainWordsOf(tokens);
    return {
      text,
      tokens,
      head,
      dependents: [],
      headWord: tokens[headIndex],
      functionWord: functionIndex > headIndex ? tokens[functionIndex] : undefined,
      score,
    };
  });
  for (const [index, { head }] of chunks.entries()) chunks[head]?.dependents.push(index);
  return chunks;
}

/** Splits Japanese sentences into chunks and finds each one's head, in time linear in their length. */
export class Parser implements Annotator<Trees> {
  readonly layerName = TREES;
  readonly tokenizer: Tokenizer;
  private readonly model: ParserModel;
  private engine: ParserEngine;

  constructor(model: ParserModel, tokenizer: Tokenizer) {
    this.model = model;
    this.engine = new ParserEngine(model);
    this.tokenizer = tokenizer;
  }

  parse(text: string): ParsedSentence[] {
    let first = 0;
    return this.tokenizer.sentences(text).map(({ text: sentence, tokens }) => {
      first += tokens.length;
      return { text: sentence, chunks: this.chunksOf(text, tokens, first - tokens.length) };
    });
  }

  /** Takes the whole text for one sentence. */
  parseSentence(text: string): ParsedSentence {
    return { text, chunks: this.chunksOf(text, this.tokenizer.tokenize(text), 0) };
  }

  /** `first` is the place of the first token in the tokenizer's last scan, whose types keep their traits from call to call. */
  private chunksOf(text: string, tokens: Token[], first: number): Chunk[] {
    const scanner = this.tokenizer.lastScanner();
    const engine = this.freshEngine();
    const count = engine.parse(tokens.length, (word) =>
      engine.table.placeOf(scanner.types[scanner.tokens.typeIds[first + word]]),
    );
    const parts = Array.from({ length: count }, (_, chunk) => {
      const own = tokens.slice(engine.chunkStarts[chunk], engine.chunkStarts[chunk + 1]);
      return {
        text: text.slice(own[0].start, own[own.length - 1].end),
        tokens: own,
        head: engine.heads[chunk],
        score: engine.margins[chunk],
      };
    });
    return makeChunks(parts);
  }

  annotate(batch: Batch): Trees {
    return findTrees(this.freshEngine(), batch);
  }

  /** A batch's trees. If only some sentences are wanted and it came with none, only those are parsed. */
  treesOf(batch: Batch, wanted?: (from: number, to: number) => boolean): Trees {
    return wanted && !batch.layers[TREES] ? findTrees(this.freshEngine(), batch, wanted) : layerOf(batch, this);
  }

  /** Starts afresh now and then, so that a long-running program does not grow with the words that it has met. */
  private freshEngine(): ParserEngine {
    if (this.engine.table.traits.length > 1 << 23) this.engine = new ParserEngine(this.model);
    return this.engine;
  }
}

export const loadParserModel = assetLoader('parser', openParserModel);

/** `model` is the path or URL of one from `parser train`, which splits text as it did in training unless told otherwise. */
export async function loadParser({
  model: location,
  ...options
}: TokenizerOptions & { model?: string | URL } = {}): Promise<Parser> {
  const model = await loadParserModel(location);
  return new Parser(
    model,
    await loadTokenizer({ recipe: location === undefined ? undefined : model.recipe, ...options }),
  );
}

/** For an analysis that needs trees. Each interface supplies it in its own way. */
export const PARSER: Option<Parser | undefined> = {
  description: say('parserHelp'),
  default: undefined,
  input: 'parser',
  expects: (value) => (value instanceof Parser ? undefined : say('loadedParser')),
};

export function requireParser(parser: Parser | undefined): Parser {
  if (!parser) throw new UsageError(say('needsParser'));
  return parser;
}
