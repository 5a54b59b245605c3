import { InputError } from '../base/errors.ts';
import { readLattice } from '../formats/lattice.ts';
import { type NamedText, readLines } from '../tokenize/dictionary/source.ts';
import { say } from './messages.ts';

/** A sentence as annotated: each chunk's text, and the index of its head or -1. */
export type Annotated = { text: string; head: number }[];

/** Reads JSON Lines of `{"chunks": [{"text", "head"}]}`, or CaboCha's lattice format. Real corpora have a few heads that are no chunk; they teach nothing. */
export function readAnnotated(file: NamedText): Annotated[] {
  const sentences: Annotated[] = [];
  if (!/^\s*\{/.test(file.text)) {
    for (const { words, chunks } of readLattice(file.text, file.name)) {
      const textOf = (chunk: number): string =>
        words
          .slice(chunks[chunk].start, chunks[chunk + 1]?.start)
          .map((word) => word.surface)
          .join('');
      if (chunks.length > 0) sentences.push(chunks.map(({ head }, chunk) => ({ text: textOf(chunk), head })));
    }
  } else {
    readLines(file, (line) => {
      const chunks = chunksOf(line);
      if (!chunks) return say('badAnnotation');
      sentences.push(chunks);
      return undefined;
    });
  }
  if (sentences.length === 0) throw new InputError(say('noAnnotations', { name: file.name }));
  return sentences;
}

function chunksOf(line: string): Annotated | undefined {
  try {
    const chunks: Annotated = JSON.parse(line).chunks;
    const isValid = chunks.every(({ text, head }) => typeof text === 'string' && Number.isInteger(head));
    return isValid && chunks.length > 0 ? chunks : undefined;
  } catch {
    return undefined;
  }
}

export const textOfAnnotated = (sentence: Annotated): string => sentence.map((chunk) => chunk.text).join('');

/**
 * The annotation in terms of words, given by their starts in the text. Chunks whose boundary lies inside a word
 * become one, which takes the head of its last member that points outside it.
 */
export function alignChunks(sentence: Annotated, wordStarts: number[]): { chunkStarts: number[]; heads: number[] } {
  const text = textOfAnnotated(sentence);
  const wordAt = new Map(wordStarts.map((start, word) => [start, word]));
  const chunkStarts = [0];
  let offset = 0;
  const mergedInto = sentence.map((chunk) => {
    let start = offset;
    while (!wordAt.has(start) && /\s/.test(text.charAt(start))) start++;
    const word = wordAt.get(start) ?? 0;
    if (word > chunkStarts[chunkStarts.length - 1]) chunkStarts.push(word);
    offset += chunk.text.length;
    return chunkStarts.length - 1;
  });
  const heads = chunkStarts.map(() => -1);
  sentence.forEach(({ head }, chunk) => {
    if (head in mergedInto && mergedInto[head] !== mergedInto[chunk]) heads[mergedInto[chunk]] = mergedInto[head];
  });
  return { chunkStarts: [...chunkStarts, wordStarts.length], heads };
}

/** Precision and recall together, of chunks and of arcs. An arc is right if both its chunks are; whitespace is ignored. */
export function scoreParses(gold: Annotated[], parsed: Annotated[]): { chunkF1: number; dependencyF1: number } {
  const itemsOf = (sentences: Annotated[]): string[][] => {
    const [chunks, arcs]: string[][] = [[], []];
    sentences.forEach((sentence, index) => {
      let end = 0;
      const spans = sentence.map(({ text }) => {
        const start = end;
        end += text.replace(/\s/g, '').length;
        return end > start ? `${index}:${start}-${end}` : '';
      });
      chunks.push(...spans.filter(Boolean));
      arcs.push(
        ...sentence.flatMap(({ head }, chunk) => (head >= 0 && spans[chunk] ? [`${spans[chunk]}>${spans[head]}`] : [])),
      );
    });
    return [chunks, arcs];
  };
  const found = itemsOf(parsed);
  const [chunkF1, dependencyF1] = itemsOf(gold).map((items, kind) => {
    const right = new Set(items);
    return (2 * found[kind].filter((item) => right.has(item)).length) / Math.max(1, items.length + found[kind].length);
  });
  return { chunkF1, dependencyF1 };
}
