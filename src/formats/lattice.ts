import { lineError } from '../base/errors.ts';
import { splitRow } from '../tokenize/dictionary/source.ts';
import { typeFromFeatures, type WordType } from '../tokenize/types.ts';
import { say } from './messages.ts';

/** A line of MeCab's output. */
export interface TaggedWord extends WordType {
  features: string;
}

export interface TaggedSentence {
  words: TaggedWord[];
  /** In CaboCha's output: each chunk's first word and its head, which is -1 for the root. */
  chunks: { start: number; head: number }[];
}

const CHUNK_LINE = /^\* (\d+) (-?\d+)[A-Z](?: |$)/;

/** Reads the output of MeCab, or of CaboCha with -f1, in blocks of whole lines. */
export class LatticeReader {
  private readonly name: string;
  /** Equal lines share one word. */
  private readonly words = new Map<string, TaggedWord>();
  private sentence: TaggedSentence = { words: [], chunks: [] };
  private chunkLines: number[] = [];
  private line = 0;

  constructor(name: string) {
    this.name = name;
  }

  /** The sentences that end in this block, empty ones too. */
  read(block: string): TaggedSentence[] {
    const sentences: TaggedSentence[] = [];
    for (const line of block.replace(/\r*\n$/, '').split(/\r*\n/)) {
      this.line++;
      const word = this.words.get(line);
      if (word) this.sentence.words.push(word);
      else if (line.trimEnd() === 'EOS') sentences.push(this.endSentence());
      else if (line.includes('\t')) this.addWord(line);
      else if (line.trim() !== '') this.addChunk(line);
    }
    return sentences;
  }

  /** The last sentence, if its EOS is missing. */
  finish(): TaggedSentence[] {
    return this.sentence.words.length + this.sentence.chunks.length > 0 ? [this.endSentence()] : [];
  }

  private addWord(line: string): void {
    const [surface, features, third] = line.split('\t');
    // CaboCha may add a named-entity tag in a third column.
    if (surface === '' || features === '' || (third !== undefined && !features.includes(','))) {
      throw lineError(this.name, this.line, say('badMecabLine'));
    }
    const word = { ...typeFromFeatures(surface, splitRow(features)), features };
    this.words.set(line, word);
    this.sentence.words.push(word);
  }

  private addChunk(line: string): void {
    const { words, chunks } = this.sentence;
    const [, id, head] = CHUNK_LINE.exec(line) ?? [];
    const refuse = (problem: string): never => {
      throw lineError(this.name, this.line, problem);
    };
    if (id === undefined) refuse(say('badLatticeLine'));
    if (Number(id) !== chunks.length) refuse(say('wrongChunkNumber', { expected: chunks.length, found: id }));
    if (chunks.length === 0 && words.length > 0) refuse(say('wordsBeforeChunk'));
    chunks.push({ start: words.length, head: Number(head) });
    this.chunkLines.push(this.line);
  }

  private endSentence(): TaggedSentence {
    const { sentence, chunkLines } = this;
    const { words, chunks } = sentence;
    chunks.forEach(({ start, head }, index) => {
      if (start === (chunks[index + 1]?.start ?? words.length))
        throw lineError(this.name, chunkLines[index], say('emptyChunk'));
      if (head !== -1 && (head <= index || head >= chunks.length)) {
        throw lineError(this.name, chunkLines[index], say('badHead', { chunks: chunks.length, head }));
      }
    });
    this.sentence = { words: [], chunks: [] };
    this.chunkLines = [];
    return sentence;
  }
}

/** The sentences in MeCab's or CaboCha's output. */
export function readLattice(text: string, name = say('theText')): TaggedSentence[] {
  const reader = new LatticeReader(name);
  return [...reader.read(text), ...reader.finish()].filter((sentence) => sentence.words.length > 0);
}
