import { InputError } from '../base/errors.ts';
import type { Executor } from '../base/job.ts';
import type { InputFile } from '../formats/bytes.ts';
import { openContents } from '../formats/contents.ts';
import type { DocumentInfo, Passage } from '../formats/document.ts';
import { LatticeReader, type TaggedSentence } from '../formats/lattice.ts';
import { requireHeadroom } from '../formats/memory.ts';
import { type Content, fileInfo, passagesOfFile, passagesOfSheet, type ReadOptions } from '../formats/source.ts';
import { lineBlocks } from '../formats/text.ts';
import type { Tokenizer } from '../tokenize/tokenizer.ts';
import { type Batch, COMMON_SPACES, countTypes } from './batch.ts';
import { passagesOfCorpus } from './corpus.ts';
import { ListedWords } from './joining.ts';
import { checkedWhere, DocumentFilter, type Where } from './select.ts';
import { openCorpus } from './store.ts';
import { tokenizePassages } from './tokenize.ts';
import { TypeIndex } from './type-index.ts';

export interface BatchOptions extends ReadOptions {
  /** Called only if there is text to split. */
  tokenizer(): Promise<Tokenizer>;
  /** Split the text of saved corpora again, as when the user's words have changed. */
  retokenize?: boolean;
  where?: Where;
  execute?: Executor;
  /** See `openContents`. */
  applied?: Set<string>;
}

const LATTICE_BATCH_SENTENCES = 20000;

/** Batches of tokens from files of any kind that kotolab reads, in order. */
export async function* readBatches(files: InputFile[], options: BatchOptions): AsyncGenerator<Batch> {
  const conditions = Object.keys(checkedWhere(options.where ?? {}));
  const filter = conditions.length > 0 ? new DocumentFilter(options.where as Where) : undefined;
  let tokenCount = 0;
  let listed: ListedWords | undefined;
  const tokenizer = async (): Promise<Tokenizer> => {
    const loaded = await options.tokenizer();
    listed ??= new ListedWords(loaded.setup.listed);
    return loaded;
  };
  const columns = [...(options.columns ?? []), ...conditions];
  for await (const batch of allBatches(files, { ...options, tokenizer, columns })) {
    listed?.meet(batch);
    tokenCount += batch.tokens.length;
    // Whoever keeps words or documents needs some room beyond this batch, to grow their tables and to finish.
    if (tokenCount > batch.tokens.length) requireHeadroom();
    yield filter ? filter.apply(batch) : batch;
  }
  if (tokenCount === 0) {
    throw new InputError(
      `${files.length === 1 ? `${files[0].name} is` : 'The input files are'} empty: there is no text to analyse.`,
    );
  }
  filter?.check();
  for (const note of [filter, listed].flatMap((one) => one?.notes() ?? [])) options.onNote?.(note);
}

async function* allBatches(files: InputFile[], options: BatchOptions): AsyncGenerator<Batch> {
  const contents = openContents(files, options);
  const open = async (): Promise<{ name: string; content: Content } | undefined> => (await contents.next()).value;
  const hasTokens = ({ kind }: Content): boolean => kind === 'lattice' || (kind === 'corpus' && !options.retokenize);
  let current = await open();

  // One stream serves all the texts in a row, so that small files share batches and threads.
  async function* passages(): AsyncGenerator<Passage[]> {
    for (; current && !hasTokens(current.content); current = await open()) {
      const { name, content } = current;
      if (content.kind === 'corpus') yield* passagesOfCorpus(openCorpus(content.bytes, name));
      else if (content.kind === 'sheet') yield* passagesOfSheet(content.sheet, options);
      else yield* passagesOfFile(name, content.head, content.chunks, options);
    }
  }

  while (current) {
    const { name, content } = current;
    if (content.kind === 'lattice') yield* latticeBatches(content.chunks, name);
    else if (content.kind === 'corpus' && hasTokens(content)) yield openCorpus(content.bytes, name);
    else {
      yield* tokenizePassages(passages(), await options.tokenizer(), options.execute);
      continue;
    }
    current = await open();
  }
}

async function* latticeBatches(chunks: AsyncIterable<string>, name: string): AsyncGenerator<Batch> {
  const reader = new LatticeReader(name);
  let documents = [fileInfo(name)];
  let sentences: TaggedSentence[] = [];
  for await (const block of lineBlocks(chunks, name)) {
    for (const sentence of reader.read(block)) sentences.push(sentence);
    if (sentences.length < LATTICE_BATCH_SENTENCES) continue;
    yield batchOfSentences(sentences, documents);
    documents = [];
    sentences = [];
  }
  yield batchOfSentences([...sentences, ...reader.finish()], documents);
}

/** Each sentence becomes a line of one document. */
function batchOfSentences(all: TaggedSentence[], documents: DocumentInfo[]): Batch {
  const sentences = all.filter((sentence) => sentence.words.length > 0);
  const index = new TypeIndex();
  const ids: number[] = [];
  const starts: number[] = [];
  const chunkStarts: number[] = [];
  const headDistances: number[] = [];
  for (const { words, chunks } of sentences) {
    starts.push(ids.length);
    chunks.forEach(({ start, head }, chunk) => {
      chunkStarts.push(ids.length + start);
      headDistances.push(head < 0 ? 0 : head - chunk);
    });
    for (const word of words) ids.push(index.idOf(word));
  }
  const tokens = new Uint32Array(ids);
  const spaces = new Uint8Array(ids.length);
  for (const start of starts.slice(documents.length)) spaces[start] = COMMON_SPACES.indexOf('\n');
  const sentenceStarts = new Uint32Array([...starts, ids.length]);
  const hasTrees = sentences.every((sentence) => sentence.chunks.length > 0);
  return {
    types: index.types,
    typeCounts: countTypes(tokens, index.types.length),
    tokens,
    spaces,
    rareSpaces: new Map(),
    sentenceStarts,
    paragraphStarts: sentenceStarts,
    documentStarts: new Uint32Array([...documents.map(() => 0), ids.length]),
    documents,
    ...(hasTrees && {
      trees: {
        chunkStarts: new Uint32Array([...chunkStarts, ids.length]),
        headDistances: new Int32Array(headDistances),
      },
    }),
  };
}
