import { delMany, get, set, setMany } from 'idb-keyval';
import { InputError } from '../../src/base/errors.ts';
import { flagOf } from '../../src/base/options.ts';
import { listedIn } from '../../src/corpus/analysis.ts';
import type { Batch } from '../../src/corpus/batch.ts';
import { columnNames } from '../../src/corpus/columns.ts';
import { type Corpus, joinBatches } from '../../src/corpus/corpus.ts';
import { groupDocuments } from '../../src/corpus/groups.ts';
import { readBatches, splitAgain, withSpellings } from '../../src/corpus/read.ts';
import { corpusParts, openCorpus } from '../../src/corpus/store.ts';
import { TREES } from '../../src/corpus/tree-layer.ts';
import { openBytes } from '../../src/formats/bytes.ts';
import { refuseUnapplied } from '../../src/formats/contents.ts';
import { findColumn } from '../../src/formats/document.ts';
import type { Reading as FileReading } from '../../src/formats/reading-options.ts';
import { parseSynonyms, parseWordList } from '../../src/formats/word-lists.ts';
import { evidentGrouping } from '../../src/report/analyze.ts';
import { containerKind } from '../../src/store/container.ts';
import type { UserWord, UserWordOptions } from '../../src/tokenize/dictionary/user.ts';
import { IPADIC, MODERN } from '../../src/tokenize/recipe.ts';
import { pathOf } from './command.ts';
import { type GivenFile, inputFiles, readableFiles, reporter, topNames } from './files.ts';
import { say } from './messages.ts';

export type ListName = 'words' | 'stop' | 'synonyms';
/** The three word lists as typed, and any dictionary that the server was given. */
export type Lists = Record<ListName, string> & { dictionary?: { name: string; url: string } };
export type Reading = FileReading & { text?: string; by?: string; terms?: number };

/** What the page knows of the open corpus. */
export interface Source {
  id: string;
  names: string[];
  reading: Reading;
  /** The columns that make groups. */
  columns: string[];
  notes: string[];
}

/** The open corpus under the user's lists, and how a command would get the same. */
export interface Session {
  source: Source;
  corpus: Corpus;
  /** For what takes no stop words or synonyms, and so must not have them joined. */
  unjoined: Corpus;
  lists: { stop: string[]; synonyms: string[][] };
  userWords: UserWordOptions & { dictionary?: string };
  paths: string[];
  flags: string[];
  /** Without the word lists. */
  readingFlags: string[];
}

/** `words` is the list that the corpus was split with, and `own` are those that its file came with. */
type Split = { words: string; own?: UserWord[] };
type Stored = Split & { bytes: Blob };
let held: (Split & { source: Source; corpus: Corpus }) | undefined;

const stored = ({ corpus, words, own }: NonNullable<typeof held>): Stored => ({
  bytes: new Blob(corpusParts(corpus) as BlobPart[]),
  words,
  own,
});
const keyOf = ({ words, dictionary = '' }: Session['userWords']): string => JSON.stringify(words ?? null) + dictionary;

export const listFlags = (typed: Lists, names: ListName[]): string[] => [
  ...(typed.dictionary ? ['--dictionary', typed.dictionary.name] : []),
  ...names.flatMap((list) => (typed[list].trim() ? [flagOf(list), `${list}.txt`] : [])),
];

export function readLists(typed: Lists): Pick<Session, 'lists' | 'userWords'> {
  const lists = {
    stop: parseWordList({ name: 'stop.txt', text: typed.stop }),
    synonyms: parseSynonyms({ name: 'synonyms.txt', text: typed.synonyms }),
  };
  const words = typed.words.trim() === '' ? undefined : [{ name: 'words.txt', text: typed.words }];
  return { lists, userWords: { words, dictionary: typed.dictionary?.url } };
}

/** The corpus that was open stays so until the new one has been read and stored. */
export async function openFiles(id: string, files: GivenFile[], reading: Reading, typed: Lists): Promise<Source> {
  const { userWords } = readLists(typed);
  const notes: string[] = [];
  const inputs = inputFiles(await readableFiles(files, (note) => notes.push(note)));
  // A saved corpus opens as it is, so that its own words come back when the list is emptied.
  const isSaved = files.length === 1 && containerKind((await openBytes(inputFiles(files)[0])).head) === 'corpus';
  const splitting = isSaved ? {} : userWords;
  const options = { ...reading, ...splitting, applied: new Set<string>(), onNote: (note: string) => notes.push(note) };
  const corpus = await joinBatches(readBatches(inputs, options));
  refuseUnapplied(reading, options.applied);
  const all = columnNames(corpus);
  const columns = all.filter((column) => groupDocuments(corpus, column).names.length > 1);
  const by = columns[findColumn(columns, all[findColumn(all, reading.by ?? '')] ?? '')] ?? evidentGrouping(corpus);
  const source = { id, names: topNames(files), reading: { ...reading, by }, columns, notes };
  const opened = { source, corpus, words: keyOf(splitting), own: isSaved ? corpus.recipe?.words : undefined };
  await setMany([
    ['source', source],
    ['corpus', stored(opened)],
  ]);
  held = opened;
  return source;
}

export const currentSource = (): Promise<Source | undefined> => get('source');

export async function closeCorpus(): Promise<void> {
  held = undefined;
  await delMany(['source', 'corpus', 'predictor']);
}

async function* withProgress(batches: AsyncIterable<Batch>, tokens: number): AsyncGenerator<Batch> {
  let done = 0;
  for await (const batch of batches) {
    yield batch;
    done += batch.tokens.length;
    reporter.report(Math.min(1, done / tokens));
  }
}

export async function sessionFor(typed: Lists): Promise<Session> {
  const { lists, userWords } = readLists(typed);
  if (!held) {
    const [source, saved] = [await currentSource(), await get<Stored>('corpus')];
    if (!source || !saved) throw new InputError(say('noText'));
    held = {
      source,
      corpus: await withSpellings(openCorpus(new Uint8Array(await saved.bytes.arrayBuffer()))),
      words: saved.words,
      own: saved.own,
    };
  }
  // Text that came already analysed is never split again.
  if (held.words !== keyOf(userWords) && !held.corpus.layers[TREES]) {
    // A dictionary that an earlier server had is gone with it.
    const {
      dictionary = held.corpus.recipe?.dictionary.startsWith('http') || held.words.endsWith(IPADIC)
        ? MODERN
        : undefined,
    } = userWords;
    const batches = splitAgain(held.corpus, { words: userWords.words ?? held.own ?? [], dictionary });
    held = {
      ...held,
      corpus: await joinBatches(withProgress(batches, held.corpus.tokens.length)),
      words: keyOf(userWords),
    };
    // Another tab may have opened something else meanwhile.
    if ((await currentSource())?.id === held.source.id)
      // With no room for it, the stored one is split again after a reload.
      await set('corpus', stored(held)).catch(() => {});
  }
  const { source } = held;
  const corpus = listedIn(lists).join(held.corpus);
  const { by: _, ...reading } = source.reading;
  const readingFlags = Object.entries(reading).flatMap(([name, value]) =>
    value === true ? flagOf(name) : value ? [flagOf(name), String(value)] : [],
  );
  const flags = [...readingFlags, ...listFlags(typed, ['words', 'stop', 'synonyms'])];
  return {
    source,
    corpus,
    unjoined: held.corpus,
    lists,
    userWords,
    paths: source.names.map(pathOf),
    flags,
    readingFlags,
  };
}
