import { InputError } from '../base/errors.ts';
import type { Executor } from '../base/job.ts';
import { resolveOptions } from '../base/options.ts';
import type { InputFile } from '../formats/bytes.ts';
import { fileInfo } from '../formats/content.ts';
import { openContents } from '../formats/contents.ts';
import type { DocumentInfo, Passage } from '../formats/document.ts';
import { LatticeReader, type TaggedSentence } from '../formats/lattice.ts';
import { loadSpellings, loadTokenizer } from '../formats/load.ts';
import { requireHeadroom } from '../formats/memory.ts';
import { briefNotes } from '../formats/notes.ts';
import { type PassageOptions, passagesOfContent } from '../formats/passages.ts';
import { type ReadOptions, readingOf } from '../formats/reading-options.ts';
import { lineBlocks } from '../formats/text.ts';
import { MODERN, type Recipe, splitsAlike } from '../tokenize/recipe.ts';
import { normalOf } from '../tokenize/spellings.ts';
import type { TokenizerOptions } from '../tokenize/tokenizer.ts';
import { type Batch, COMMON_SPACES, countTypes } from './batch.ts';
import { type Corpus, joinBatches, passagesOfCorpus } from './corpus.ts';
import { ListedWords } from './joining.ts';
import { say } from './messages.ts';
import { DROP_REPEATS, RepeatCounter } from './repeats.ts';
import { checkedWhere, DocumentFilter, type Where } from './select.ts';
import { openCorpus } from './store.ts';
import { findTerms, TERMS } from './terms.ts';
import { tokenizePassages } from './tokenize.ts';
import { TREES, treeLayer } from './tree-layer.ts';
import { TypeIndex } from './type-index.ts';

export interface BatchOptions extends ReadOptions, TokenizerOptions {
  /** Keep only the documents with these values. */
  where?: Where;
  /** Keep this many of the text's best terms whole. All the text is then read before the first batch. */
  terms?: number;
  /** Keep one copy of each paragraph that many documents repeat. This too reads all the text first. */
  dropRepeats?: boolean;
  execute?: Executor;
  /** See `openContents`. */
  applied?: Set<string>;
}

const LATTICE_BATCH_SENTENCES = 20000;

/** Batches of tokens from files of any kind that kotolab reads, in order. */
export async function* readBatches(files: InputFile[], options: BatchOptions = {}): AsyncGenerator<Batch> {
  const { terms, dropRepeats } = resolveOptions(
    { terms: TERMS, dropRepeats: DROP_REPEATS },
    { terms: options.terms, dropRepeats: options.dropRepeats },
  );
  if (terms) {
    const corpus = await joinBatches(readBatches(files, { ...options, terms: undefined }));
    const found = findTerms(corpus)
      .slice(0, terms)
      .map(({ term }) => ({ surface: term, isOptional: true }));
    return yield* splitAgain(
      corpus,
      { words: [...(corpus.recipe?.words ?? []), ...found], lemmas: options.lemmas },
      options.execute,
    );
  }
  if (dropRepeats) {
    const { corpus, note } = RepeatCounter.drop(await joinBatches(selectedBatches(files, options)));
    options.onNote?.(note);
    return yield corpus;
  }
  const repeats = options.onNote && new RepeatCounter();
  for await (const batch of selectedBatches(files, options)) {
    repeats?.add(batch);
    yield batch;
  }
  for (const note of repeats?.notes() ?? []) options.onNote?.(note);
}

async function* selectedBatches(files: InputFile[], options: BatchOptions): AsyncGenerator<Batch> {
  const conditions = Object.keys(checkedWhere(options.where ?? {}));
  const filter = conditions.length > 0 ? new DocumentFilter(options.where as Where) : undefined;
  let tokenCount = 0;
  let [first, isMixed]: [Recipe | undefined, boolean] = [undefined, false];
  let listed: ListedWords | undefined;
  const columns = [...(options.columns ?? []), ...conditions];
  const notes = options.onNote && briefNotes(options.onNote);
  const onRespelled = filter?.respell.bind(filter);
  for await (const batch of allBatches(files, { ...options, columns, onNote: notes?.add, onRespelled })) {
    if (options.words)
      listed ??= new ListedWords(
        batch.recipe?.words.flatMap(({ surface, isOptional }) => (isOptional ? [] : surface)) ?? [],
      );
    listed?.meet(batch);
    first ??= batch.recipe;
    isMixed ||=
      first !== undefined && batch.recipe !== undefined && batch.recipe !== first && !splitsAlike(first, batch.recipe);
    tokenCount += batch.tokens.length;
    // Whoever keeps words or documents needs some room beyond this batch, to grow their tables and to finish.
    if (tokenCount > batch.tokens.length) requireHeadroom();
    yield filter ? filter.apply(batch) : batch;
  }
  notes?.finish();
  if (tokenCount === 0) {
    throw new InputError(
      say('emptyInput', { subject: files.length === 1 ? say('fileIs', { name: files[0].name }) : say('filesAre') }),
    );
  }
  filter?.check();
  if (isMixed) options.onNote?.(say('mixedRecipes'));
  for (const note of [filter, listed].flatMap((one) => one?.notes() ?? [])) options.onNote?.(note);
}

/** A batch that was saved, or that another tool made. If it has no normal spellings of its own, it gets today's. */
export async function withSpellings(batch: Batch): Promise<Batch> {
  const { recipe, types } = batch;
  if (batch.spellings || (recipe && recipe.dictionary !== MODERN) || types.every(({ language }) => language === 'en'))
    return batch;
  const spellings = await loadSpellings();
  return {
    ...batch,
    spellings,
    types: recipe ? types : types.map((type) => ({ ...type, normal: normalOf(spellings, type.lemma) })),
  };
}

/** A corpus as the options would split it. What they do not name stays as it was, and if nothing changes it is not split again. */
export async function* splitAgain(
  corpus: Corpus,
  options: TokenizerOptions,
  execute?: Executor,
): AsyncGenerator<Batch> {
  const { dictionary, words, userDict, lang, lemmas } = options;
  const { recipe } = corpus;
  const tokenizer =
    (dictionary ?? words ?? userDict ?? lang) !== undefined &&
    (await loadTokenizer({ recipe, dictionary, words, userDict, lang, lemmas }));
  if (!tokenizer || (recipe && splitsAlike(recipe, tokenizer.recipe))) return yield await withSpellings(corpus);
  const made = {
    ...tokenizer.recipe,
    ...(recipe?.reading && { reading: recipe.reading }),
    ...(recipe?.where && { where: recipe.where }),
    ...(recipe?.dropRepeats && { dropRepeats: true }),
  };
  for await (const batch of tokenizePassages(passagesOfCorpus(corpus), tokenizer, execute))
    yield { ...batch, recipe: made };
}

async function* allBatches(files: InputFile[], options: BatchOptions & PassageOptions): AsyncGenerator<Batch> {
  const { recipe, dictionary, words, userDict, lang, lemmas, text, execute } = options;
  const contents = openContents(files, options);
  let { value: current } = await contents.next();

  // One stream serves all the texts in a row, so that small files share batches and threads.
  async function* passages(): AsyncGenerator<Passage[]> {
    for (; current; current = (await contents.next()).value) {
      const { name, content } = current;
      if (content.kind === 'corpus' || content.kind === 'lattice') return;
      yield* passagesOfContent(name, content, options);
    }
  }

  while (current) {
    const { name, content } = current;
    if (content.kind === 'lattice')
      for await (const batch of latticeBatches(content.chunks, name)) yield await withSpellings(batch);
    else if (content.kind === 'corpus') yield* splitAgain(openCorpus(content.bytes, name), options, execute);
    else {
      const tokenizer = await loadTokenizer({ recipe, dictionary, words, userDict, lang, lemmas });
      const reading = readingOf({ ...options, text: text && [text].flat() });
      const made = { ...tokenizer.recipe, ...(Object.keys(reading).length > 0 && { reading }) };
      for await (const batch of tokenizePassages(passages(), tokenizer, execute)) yield { ...batch, recipe: made };
      continue;
    }
    current = (await contents.next()).value;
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
    layers: hasTrees
      ? {
          [TREES]: treeLayer(new Uint32Array([...chunkStarts, ids.length]), {
            headDistances: new Int32Array(headDistances),
          }),
        }
      : {},
  };
}
