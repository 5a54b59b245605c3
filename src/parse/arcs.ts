import { withRoom } from '../base/arrays.ts';
import { defineQuestion, shortened, values } from './kernel.ts';
import {
  CASE_SHIFT,
  CLASS,
  CLOSES,
  FLAGS,
  IS_COMMA,
  IS_FUNCTION,
  IS_PREDICATE,
  IS_STOP,
  IS_SYMBOL,
  IS_TOPIC,
  IS_VERB,
  LAST_CHARACTER,
  LEMMA,
  MAJOR_POS,
  OPENS,
  POS,
  ROLE,
  SHAPE,
  SURFACE,
  TAG,
} from './traits.ts';

// Facts about a dependent (d), a candidate for its head (h), and what lies around them.
const { question, at: AT } = defineQuestion(
  0,
  [
    'dWord',
    'dPos',
    'dLast',
    'dEnding',
    'dTail',
    'dEndWord',
    'dFirst',
    'dBefore',
    'dNext',
    'dCase',
    'dPlace',
    'dBeforePos',
    'dNextPos',
    'root',
    'style',
  ],
  [
    'hWord',
    'hPos',
    'hLast',
    'hEnding',
    'hTail',
    'hKind',
    'hFirst',
    'hFirstPos',
    'hMain',
    'hChild',
    'hCases',
    'hHead',
    'distance',
    'rank',
    'between',
    'brackets',
    'likeness',
    'parallel',
    'passed',
    'previous',
    'taken',
    'hBefore',
    'previousEnding',
    'dClass',
    'hClass',
  ],
  `dEnding+hWord|hPos|hEnding|hTail|hKind|hFirst|hMain|hChild|hCases|hLast|distance|between|passed|taken|brackets
  dEnding+hEnding+distance|between|hHead|hPos|dPos|previous|dBefore|passed|hChild
  dEnding+hKind+rank|taken|previous|dNext|hFirstPos|dPlace|dPos|hHead
  dEnding+likeness+hKind|distance|parallel|dPos
  dEnding+dPos+hPos|distance|hWord|hFirstPos
  dEnding+dWord+hKind|distance|hPos|hEnding
  dEnding+dLast+hLast|hKind|rank
  dCase+hMain+dWord|taken|distance|dPos
  dTail+hKind|hEnding|distance|hTail|hPos
  dEndWord+hEnding|rank|hWord
  dFirst+hFirst|hKind dFirst+dEnding+rank
  dWord+hWord hWord+distance hEnding+distance+hHead hEnding+hPos+rank hFirst+rank hEnding+brackets likeness+parallel+rank
  dPos|dCase+hKind|hPos|hEnding|hFirstPos|hCases+distance|between dCase+hKind|rank|passed|hMain|hTail|hChild
  dEnding+hClass dCase+dClass+hClass dEnding+dClass+hKind|rank dCase+hClass+taken`,
);
export const ARC = question;
export const ARC_WITHOUT_CLASSES = shortened(ARC, 2, 5);

// A chunk's record.
const SIZE = 16;
const HEAD_WORD = 0;
/** The last word that is no symbol, and the first. */
const END_WORD = 1;
const FIRST_WORD = 2;
/** The word that governs particles: 勉強 in 勉強する, and 見 in 見ること. */
const MAIN = 3;
/** How it ends, which says what it can depend on: its last word's role, and any comma. */
const ENDING = 4;
/** All of its function words. */
const TAIL = 5;
/** The flags of all its words. */
const ALL_FLAGS = 6;
/** Counts over the chunks before it. */
const COMMAS_BEFORE = 7;
const TOPICS_BEFORE = 8;
const DEPTH_BEFORE = 9;
const DEPTH_AFTER = 10;
/** Its head or -1, and its leftmost dependent so far or -1, and the case particles of all of them. */
const HEAD = 11;
const CHILD = 12;
const CHILD_CASES = 13;
const KIND = 14;

/** A chunk may depend on the next, on that one's head, and so on. The nearest of these and the root are tried. */
export const MAX_CANDIDATES = 10;
export const candidates = new Int32Array(MAX_CANDIDATES);

const same = (traits: Int32Array, a: number, b: number, trait: number): number =>
  traits[a + trait] === traits[b + trait] ? 1 : 0;
const bucket = (count: number): number => (count < 4 ? count : count < 6 ? 4 : count < 10 ? 5 : 6);

/** A sentence's chunks while their heads are found, from the last to the first. */
export class ArcState {
  private records = new Int32Array(64 * SIZE);
  private traits: Int32Array = new Int32Array();
  private count = 0;
  /** Flags of the candidates that have been passed over, and how many were verbs. */
  private passedFlags = 0;
  private passedVerbs = 0;

  start(traits: Int32Array, words: Int32Array, chunkStarts: Int32Array, count: number, style: number): void {
    if ((count + 1) * SIZE > this.records.length) this.records = withRoom(this.records, (count + 1) * SIZE);
    this.traits = traits;
    this.count = count;
    values[AT.style] = style;
    this.records.fill(0, COMMAS_BEFORE, DEPTH_BEFORE + 1);
    for (let chunk = 0; chunk < count; chunk++)
      this.summarise(words, chunkStarts[chunk], chunkStarts[chunk + 1], chunk * SIZE);
  }

  private summarise(words: Int32Array, from: number, to: number, at: number): void {
    const { records, traits } = this;
    let headWord = words[from];
    let endWord = headWord;
    let firstWord = 0;
    let main = 0;
    let tail = 0;
    let allFlags = 0;
    let trailing = 0;
    let depth = records[at + DEPTH_BEFORE];
    for (let index = from; index < to; index++) {
      const word = words[index];
      const flags = traits[word + FLAGS];
      allFlags |= flags;
      if ((flags & IS_SYMBOL) !== 0) {
        trailing |= flags;
        depth = Math.max(0, depth + (flags & OPENS ? 1 : flags & CLOSES ? -1 : 0));
        continue;
      }
      if ((flags & IS_FUNCTION) !== 0) tail = (Math.imul(tail, 31) + traits[word + SURFACE]) | 0;
      else {
        const isLightVerb = (flags & IS_VERB) !== 0 && firstWord !== 0 && endWord === headWord;
        if (!isLightVerb) main = word;
        headWord = word;
        tail = 0;
      }
      firstWord ||= word;
      endWord = word;
      trailing = 0;
    }
    const punctuation = trailing & (IS_COMMA | IS_STOP);
    records[at + HEAD_WORD] = headWord;
    records[at + END_WORD] = endWord;
    records[at + FIRST_WORD] = firstWord;
    records[at + MAIN] = main;
    records[at + ENDING] = traits[endWord + ROLE] + punctuation;
    records[at + TAIL] = tail + traits[endWord + TAG] + punctuation;
    records[at + ALL_FLAGS] = (allFlags & ~IS_COMMA) | punctuation;
    records[at + KIND] =
      (allFlags & (IS_VERB | IS_PREDICATE)) +
      punctuation +
      ((traits[endWord + FLAGS] & IS_FUNCTION) !== 0 ? traits[endWord + MAJOR_POS] : traits[endWord + TAG]);
    records[at + DEPTH_AFTER] = depth;
    records[at + HEAD] = -1;
    records[at + CHILD] = -1;
    records[at + CHILD_CASES] = 0;
    records[at + SIZE + COMMAS_BEFORE] = records[at + COMMAS_BEFORE] + (punctuation & IS_COMMA ? 1 : 0);
    records[at + SIZE + TOPICS_BEFORE] = records[at + TOPICS_BEFORE] + (traits[endWord + FLAGS] & IS_TOPIC ? 1 : 0);
    records[at + SIZE + DEPTH_BEFORE] = depth;
  }

  /** Describes a dependent, fills `candidates`, and returns how many there are. */
  describeDependent(chunk: number): number {
    const { records, traits } = this;
    const at = chunk * SIZE;
    const headWord = records[at + HEAD_WORD];
    values[AT.dWord] = traits[headWord + LEMMA];
    values[AT.dClass] = traits[headWord + CLASS];
    values[AT.dPos] = traits[headWord + POS];
    values[AT.dLast] = traits[headWord + LAST_CHARACTER];
    values[AT.dEnding] = records[at + ENDING];
    values[AT.dTail] = records[at + TAIL];
    values[AT.dEndWord] = traits[records[at + END_WORD] + SURFACE] + (records[at + ALL_FLAGS] & IS_COMMA);
    values[AT.dCase] = traits[records[at + END_WORD] + ROLE];
    values[AT.dFirst] = traits[records[at + FIRST_WORD] + LEMMA];
    values[AT.dBefore] = chunk > 0 ? records[at - SIZE + ENDING] : 0;
    values[AT.dNext] = records[at + SIZE + ENDING];
    values[AT.dPlace] =
      Math.min(chunk, 2) * 4 + Math.min(records[at + TOPICS_BEFORE], 1) * 2 + Math.min(records[at + COMMAS_BEFORE], 1);
    const wordBefore = chunk > 0 ? records[at - SIZE + HEAD_WORD] : 0;
    values[AT.dBeforePos] = traits[wordBefore + POS];
    values[AT.dNextPos] = traits[records[at + SIZE + HEAD_WORD] + POS];
    values[AT.root] = records[(this.count - 1) * SIZE + KIND];
    let count = 0;
    for (let head = chunk + 1; head >= 0; head = records[head * SIZE + HEAD]) {
      if (count === MAX_CANDIDATES - 1) head = this.count - 1;
      candidates[count++] = head;
    }
    return count;
  }

  /** Describes a candidate. They must be described in order. */
  describeCandidate(chunk: number, rank: number): void {
    const { records, traits } = this;
    if (rank === 0) {
      this.passedFlags = 0;
      this.passedVerbs = 0;
    }
    const head = candidates[rank];
    const from = chunk * SIZE;
    const at = head * SIZE;
    const headWord = records[at + HEAD_WORD];
    const ownWord = records[from + HEAD_WORD];
    const child = records[at + CHILD];
    const grandHead = records[at + HEAD];
    const isRoot = grandHead < 0 ? 1 : 0;
    values[AT.hWord] = traits[headWord + LEMMA];
    values[AT.hClass] = traits[records[at + MAIN] + CLASS];
    values[AT.hPos] = traits[headWord + POS];
    values[AT.hLast] = traits[headWord + LAST_CHARACTER];
    values[AT.hEnding] = records[at + ENDING] ^ isRoot;
    values[AT.hTail] = records[at + TAIL] ^ isRoot;
    values[AT.hKind] = records[at + KIND] ^ isRoot;
    values[AT.hFirst] = traits[records[at + FIRST_WORD] + LEMMA];
    values[AT.hFirstPos] = traits[records[at + FIRST_WORD] + POS];
    values[AT.hMain] = traits[records[at + MAIN] + LEMMA];
    values[AT.hChild] = child < 0 ? 0 : records[child * SIZE + ENDING];
    values[AT.hCases] = records[at + CHILD_CASES] * 2 + (records[at + ALL_FLAGS] & IS_PREDICATE ? 1 : 0);
    values[AT.hHead] = isRoot ? 0 : records[grandHead * SIZE + KIND] + (grandHead === head + 1 ? 1 : 0);
    values[AT.distance] = bucket(head - chunk) * 2 + isRoot;
    values[AT.rank] = Math.min(rank, 4) * 2 + isRoot;
    const commas = records[at + COMMAS_BEFORE] - records[from + SIZE + COMMAS_BEFORE];
    const topics = records[at + TOPICS_BEFORE] - records[from + SIZE + TOPICS_BEFORE];
    values[AT.between] = Math.min(commas, 2) * 2 + Math.min(topics, 1);
    const depth = records[from + DEPTH_AFTER];
    values[AT.brackets] =
      Math.sign(records[at + DEPTH_BEFORE] - depth) * 16 +
      Math.sign(records[at + DEPTH_AFTER] - depth) * 4 +
      (records[from + ALL_FLAGS] & CLOSES ? 1 : 0);
    const sameFirst = same(traits, records[at + FIRST_WORD], records[from + FIRST_WORD], LEMMA);
    values[AT.likeness] =
      same(traits, headWord, ownWord, LEMMA) +
      2 * same(traits, headWord, ownWord, POS) +
      4 * same(traits, headWord, ownWord, LAST_CHARACTER) +
      8 * same(traits, headWord, ownWord, SHAPE) +
      16 * sameFirst +
      (records[at + TAIL] === records[from + TAIL] ? 32 : 0);
    const echoes = chunk > 0 && head > chunk + 1 && records[from - SIZE + ENDING] === records[at - SIZE + ENDING];
    const echoesWord =
      echoes && traits[records[from - SIZE + HEAD_WORD] + POS] === traits[records[at - SIZE + HEAD_WORD] + POS];
    values[AT.parallel] =
      (echoes ? 1 : 0) +
      (echoesWord ? 2 : 0) +
      (child < 0 ? 4 : 0) +
      (chunk > 0 ? records[from - SIZE + ALL_FLAGS] & IS_COMMA : IS_COMMA) * 8;
    const ownCase = traits[records[from + END_WORD] + FLAGS] >> CASE_SHIFT;
    values[AT.taken] = ((records[at + CHILD_CASES] & ownCase) !== 0 ? 8 : 0) + (records[at + CHILD_CASES] & 7);
    values[AT.passed] = (this.passedFlags & (IS_PREDICATE | IS_COMMA | IS_TOPIC)) + Math.min(this.passedVerbs, 3);
    values[AT.previous] = rank === 0 ? 0 : records[candidates[rank - 1] * SIZE + KIND];
    const previous = rank === 0 ? -1 : candidates[rank - 1] * SIZE;
    values[AT.previousEnding] = previous < 0 ? 0 : records[previous + ENDING];
    values[AT.hBefore] = records[at - SIZE + ENDING];
    this.passedFlags |= records[at + ALL_FLAGS];
    if ((records[at + ALL_FLAGS] & IS_VERB) !== 0) this.passedVerbs++;
  }

  attach(chunk: number, head: number): void {
    const { records } = this;
    records[chunk * SIZE + HEAD] = head;
    records[head * SIZE + CHILD] = chunk;
    records[head * SIZE + CHILD_CASES] |= this.traits[records[chunk * SIZE + END_WORD] + FLAGS] >> CASE_SHIFT;
  }
}
