import { withRoom } from '../base/arrays.ts';
import { type Executor, type Job, runInline } from '../base/job.ts';
import type { DocumentInfo, Passage } from '../formats/document.ts';
import { type Scanner, Tokenizer, type TokenizerSetup } from '../tokenize/tokenizer.ts';
import type { WordType } from '../tokenize/types.ts';
import { type Batch, COMMON_SPACES, countTypes, RARE_SPACE } from './batch.ts';
import { type PackedTypes, packTypes, unpackTypes } from './type-index.ts';

/** The text of one batch. Metadata stays behind, since threads have no use for it. */
interface Task {
  texts: string[];
  wrapped: boolean[];
  startsDocument: boolean[];
}

/** A batch between threads. Each type is sent once, and by its number from then on. */
interface Message {
  batch: Omit<Batch, 'types'>;
  typeIds: Uint32Array;
  fresh: PackedTypes;
  /** The numbering starts again, so that neither end grows with a long stream. */
  startsAgain: boolean;
}

const BATCH_CHARACTERS = 1 << 19;
const MAX_SENT_TYPES = 1 << 19;

export const tokenizeJob: Job<TokenizerSetup, Task, Batch, Message> = {
  name: 'tokenize',
  start(setup) {
    const tokenizer = new Tokenizer(setup);
    return (task) => toBatch(tokenizer.freshScanner(), task);
  },
  sizeOf: (task) => task.texts.reduce((size, text) => size + text.length, 0),
  packer() {
    const sent = new Map<WordType, number>();
    return ({ types, ...batch }) => {
      const startsAgain = sent.size > MAX_SENT_TYPES;
      if (startsAgain) sent.clear();
      const fresh: WordType[] = [];
      const typeIds = new Uint32Array(types.length);
      for (let type = 0; type < types.length; type++) {
        typeIds[type] = sent.get(types[type]) ?? sent.size;
        if (typeIds[type] < sent.size) continue;
        sent.set(types[type], sent.size);
        fresh.push(types[type]);
      }
      return { batch, typeIds, fresh: packTypes(fresh), startsAgain };
    };
  },
  unpacker() {
    const received: WordType[] = [];
    return ({ batch, typeIds, fresh, startsAgain }) => {
      if (startsAgain) received.length = 0;
      for (const type of unpackTypes(fresh)) received.push(type);
      const types: WordType[] = [];
      for (let type = 0; type < typeIds.length; type++) types.push(received[typeIds[type]]);
      return { ...batch, types };
    };
  },
};

function toBatch(scanner: Scanner, { texts, wrapped, startsDocument }: Task): Batch {
  const documentStarts: number[] = [];
  const rareSpaces = new Map<number, string>();
  const firstTokens = texts.map((text, index) => {
    const first = scanner.tokens.count;
    if (startsDocument[index]) documentStarts.push(first);
    scanner.scan(text, wrapped[index], true);
    return first;
  });
  const { count } = scanner.tokens;
  const { types, tokens } = renumber(scanner);
  const lengths = Int32Array.from(types.map((type) => type.surface.length));
  const spaces = new Uint8Array(count);
  texts.forEach((text, index) => {
    const { starts } = scanner.tokens;
    const last = firstTokens[index + 1] ?? count;
    for (let token = firstTokens[index], end = 0; token < last; token++) {
      const start = starts[token];
      if (start > end)
        spaces[token] =
          start === end + 1 && text.charCodeAt(end) === 0x20 ? 1 : spaceCode(text.slice(end, start), token, rareSpaces);
      end = start + lengths[tokens[token]];
    }
  });
  const closed = (starts: number[]): Uint32Array => new Uint32Array(starts.concat(count));
  return {
    types,
    typeCounts: countTypes(tokens, types.length),
    tokens,
    spaces,
    rareSpaces,
    sentenceStarts: closed(scanner.sentenceStarts),
    paragraphStarts: closed(scanner.paragraphStarts),
    documentStarts: closed(documentStarts),
    documents: [],
    layers: {},
  };
}

function spaceCode(space: string, token: number, rareSpaces: Map<number, string>): number {
  const code = COMMON_SPACES.indexOf(space);
  if (code >= 0) return code;
  rareSpaces.set(token, space);
  return RARE_SPACE;
}

let batchIds = new Int32Array(1024);

/** The scanner's ids depend on what its thread saw earlier; a batch's ids are in order of first sight within it. */
function renumber({ types: known, tokens: { typeIds, count } }: Scanner): { types: WordType[]; tokens: Uint32Array } {
  batchIds = withRoom(batchIds, known.length);
  const ids = batchIds.fill(-1, 0, known.length);
  const types: WordType[] = [];
  const tokens = new Uint32Array(count);
  for (let token = 0; token < count; token++) {
    const typeId = typeIds[token];
    if (ids[typeId] < 0) ids[typeId] = types.push(known[typeId]) - 1;
    tokens[token] = ids[typeId];
  }
  return { types, tokens };
}

/** Tokenizes passages into batches, in order. */
export async function* tokenizePassages(
  passages: AsyncIterable<Passage[]> | Iterable<Passage[]>,
  tokenizer: Tokenizer,
  execute: Executor = runInline,
): AsyncGenerator<Batch> {
  const waiting: DocumentInfo[][] = [];
  const taskOf = (group: Passage[]): Task => {
    waiting.push(group.flatMap((passage) => passage.document ?? []));
    return {
      texts: group.map((passage) => passage.text),
      wrapped: group.map((passage) => passage.wrapped),
      startsDocument: group.map((passage) => passage.document !== undefined),
    };
  };
  async function* tasks(): AsyncGenerator<Task> {
    let group: Passage[] = [];
    let size = 0;
    for await (const some of passages) {
      for (const passage of some) {
        group.push(passage);
        size += passage.text.length + 1;
        if (size < BATCH_CHARACTERS) continue;
        yield taskOf(group);
        group = [];
        size = 0;
      }
    }
    if (group.length > 0) yield taskOf(group);
  }
  for await (const batch of execute(tokenizeJob, tokenizer.setup, tasks())) {
    yield {
      ...batch,
      documents: waiting.shift() as DocumentInfo[],
      recipe: tokenizer.recipe,
      spellings: tokenizer.setup.dictionary.spellings,
    };
  }
}
