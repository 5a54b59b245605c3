import { concatenate, orderByDescending, ranksOf } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import type { Executor } from '../base/job.ts';
import { memo } from '../base/memo.ts';
import { type Document, type Passage, passagesOfDocument, passagesOfText } from '../formats/document.ts';
import type { Tokenizer } from '../tokenize/tokenizer.ts';
import { type Batch, type Context, documentsOfUnits, spaceBefore, startsOf, textOf } from './batch.ts';
import { layersOfPieces } from './layers.ts';
import { say } from './messages.ts';
import { tokenizePassages } from './tokenize.ts';
import { TypeIndex } from './type-index.ts';

/** One batch that holds everything, with its types sorted from the commonest down. */
export type Corpus = Batch;

/** A saved corpus has to fit in one array. */
const MAX_TOKENS = 400_000_000;
export const streamingAdvice = (): string => say('streamingAdvice');

/** Joins batches and renumbers their types. */
export class CorpusBuilder {
  private readonly index = new TypeIndex();
  private readonly counts: number[] = [];
  private readonly parts: { batch: Omit<Batch, 'types' | 'typeCounts'>; ids: Uint32Array; offset: number }[] = [];
  private tokenCount = 0;

  add({ types, typeCounts, ...batch }: Batch): void {
    const ids = new Uint32Array(types.length);
    for (let type = 0; type < types.length; type++) {
      if (typeCounts[type] === 0) continue;
      const id = this.index.idOf(types[type]);
      this.counts[id] = (id < this.counts.length ? this.counts[id] : 0) + typeCounts[type];
      ids[type] = id;
    }
    this.parts.push({ batch, ids, offset: this.tokenCount });
    this.tokenCount += batch.tokens.length;
    if (this.tokenCount > MAX_TOKENS) {
      throw new InputError(say('tooManyTokens', { limit: MAX_TOKENS, advice: streamingAdvice() }));
    }
  }

  finish(): Corpus {
    const { parts, tokenCount } = this;
    const order = orderByDescending(this.counts);
    const ranks = ranksOf(order);
    const tokens = new Uint32Array(tokenCount);
    const rareSpaces = new Map<number, string>();
    for (const { batch, ids, offset } of parts) {
      translate(
        batch.tokens,
        ids.map((id) => ranks[id]),
        tokens.subarray(offset),
      );
      for (const [token, space] of batch.rareSpaces) rareSpaces.set(offset + token, space);
    }
    const joinStarts = (startsOf: (batch: (typeof parts)[number]['batch']) => Uint32Array): Uint32Array =>
      concatenate(Uint32Array, [
        ...parts.map(({ batch, offset }) =>
          startsOf(batch)
            .subarray(0, -1)
            .map((start) => start + offset),
        ),
        [tokenCount],
      ]);
    return {
      types: Array.from(order, (id) => this.index.types[id]),
      typeCounts: order.map((id) => this.counts[id]),
      tokens,
      spaces: concatenate(
        Uint8Array,
        parts.map(({ batch }) => batch.spaces),
      ),
      rareSpaces,
      sentenceStarts: joinStarts((batch) => batch.sentenceStarts),
      paragraphStarts: joinStarts((batch) => batch.paragraphStarts),
      documentStarts: joinStarts((batch) => batch.documentStarts),
      documents: parts.flatMap(({ batch }) => batch.documents),
      layers: layersOfPieces(
        parts.map(({ batch, offset }) => ({ layers: batch.layers, range: [0, batch.tokens.length], offset })),
      ),
      recipe: parts[0]?.batch.recipe,
      spellings: parts[0]?.batch.spellings,
    };
  }
}

function translate(tokens: Uint32Array, ids: Uint32Array, into: Uint32Array): void {
  for (let token = 0; token < tokens.length; token++) into[token] = ids[tokens[token]];
}

export async function joinBatches(batches: AsyncIterable<Batch>): Promise<Corpus> {
  const builder = new CorpusBuilder();
  // A saved corpus that comes alone is used as it is, so the first batch waits to see whether another follows.
  let first: Batch | undefined;
  let count = 0;
  for await (const batch of batches) {
    if (count++ === 0) first = batch;
    else {
      if (first) builder.add(first);
      first = undefined;
      builder.add(batch);
    }
  }
  if (first?.typeCounts.every((tokens, type, all) => tokens > 0 && tokens >= (all[type + 1] ?? 0))) return first;
  if (first) builder.add(first);
  return builder.finish();
}

/** Tokenizes texts into a corpus. */
export function buildCorpus(
  documents: Iterable<string | Document>,
  tokenizer: Tokenizer,
  execute?: Executor,
): Promise<Corpus> {
  function* passages(): Generator<Passage[]> {
    let number = 0;
    for (const document of typeof documents === 'string' ? [documents] : documents) {
      yield passagesOfDocument(typeof document === 'string' ? { text: document } : document, String(++number));
    }
  }
  return joinBatches(tokenizePassages(passages(), tokenizer, execute));
}

/** A document's text as it was given, up to the end of its last token. */
export function documentText(corpus: Corpus, document: number): string {
  const [from, to] = corpus.documentStarts.subarray(document, document + 2);
  return from === to ? '' : spaceBefore(corpus, from) + textOf(corpus, from, to);
}

/** A corpus's text, to be tokenized again. */
export function* passagesOfCorpus(corpus: Corpus): Generator<Passage[]> {
  for (const [index, document] of corpus.documents.entries())
    yield passagesOfText(documentText(corpus, index), document);
}

const views = memo<Corpus, Corpus>();

/** The same text with each paragraph or sentence as a document, which has its document's columns and its name with a number. */
export function asDocuments(corpus: Corpus, context: Context): Corpus {
  if (context === 'document') return corpus;
  return views(corpus, context, () => {
    const owners = documentsOfUnits(corpus, context);
    let first = 0;
    const documents = Array.from(owners, (owner, unit) => {
      if (owner !== owners[first]) first = unit;
      return { ...corpus.documents[owner], name: `${corpus.documents[owner].name}#${unit - first + 1}` };
    });
    return { ...corpus, documents, documentStarts: startsOf(corpus, context) };
  });
}
