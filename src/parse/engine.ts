import { withRoom } from '../base/arrays.ts';
import { ARC, ARC_WITHOUT_CLASSES, ArcState, candidates, MAX_CANDIDATES } from './arcs.ts';
import { BOUNDARY, BOUNDARY_WITHOUT_CLASSES, describeBoundary, mayStartChunk, nextChunkState } from './boundaries.ts';
import { type Question, scoreByNetwork, scoreByWeights, shareFacts, useModel } from './kernel.ts';
import type { ParserModel } from './model.ts';
import { FLAGS, styleOf, TraitTable } from './traits.ts';

/** The linear model is asked only when the network's answer leads by less than this, in log odds. */
const DOUBT = 2;
const scores = new Float64Array(MAX_CANDIDATES);

export const questionsOf = ({ classes }: Pick<ParserModel, 'classes'>): Record<'arc' | 'boundary', Question> =>
  classes.length > 0
    ? { arc: ARC, boundary: BOUNDARY }
    : { arc: ARC_WITHOUT_CLASSES, boundary: BOUNDARY_WITHOUT_CLASSES };

/**
 * Parses one sentence at a time in reused arrays: first a yes or no at each gap between words, then each chunk's head
 * from right to left, as the best of the few that would cross no arc. Both take constant time a step.
 */
export class ParserEngine {
  readonly table: TraitTable;
  private readonly arc: Question;
  private readonly boundary: Question;
  private words = new Int32Array(256);
  /** The first word of each chunk, and then the number of words. */
  chunkStarts = new Int32Array(257);
  heads = new Int32Array(256);
  /** How far each head was ahead of the next best, in log odds; 0 if there was no other. */
  margins = new Float32Array(256);
  private readonly model: ParserModel;
  private style = 0;
  private readonly state = new ArcState();

  constructor(model: ParserModel) {
    this.model = model;
    this.table = new TraitTable(model);
    ({ arc: this.arc, boundary: this.boundary } = questionsOf(model));
  }

  /** Returns the number of chunks. `placeOf` says where each word's traits are; `given` may fix where the chunks start. */
  parse(wordCount: number, placeOf: (word: number) => number, given?: number[]): number {
    this.reserve(wordCount);
    for (let word = 0; word < wordCount; word++) this.words[word] = placeOf(word);
    useModel(this.model);
    this.style = styleOf(this.table.traits, this.words, wordCount);
    if (given) this.chunkStarts.set([...given, wordCount]);
    const count = given?.length ?? this.chunk(wordCount);
    this.link(count);
    return count;
  }

  private reserve(wordCount: number): void {
    if (wordCount <= this.words.length) return;
    this.words = withRoom(this.words, wordCount);
    this.chunkStarts = new Int32Array(this.words.length + 1);
    this.heads = new Int32Array(this.words.length);
    this.margins = new Float32Array(this.words.length);
  }

  /** Fills `chunkStarts` and returns the number of chunks. */
  private chunk(wordCount: number): number {
    const { words, chunkStarts } = this;
    const { traits } = this.table;
    let count = 0;
    let state = 0;
    for (let word = 0; word < wordCount; word++) {
      if (word === 0 || (mayStartChunk(traits, words[word]) && this.startsChunk(word, wordCount, state))) {
        chunkStarts[count++] = word;
        state = 0;
      }
      state = nextChunkState(state, traits[words[word] + FLAGS]);
    }
    chunkStarts[count] = wordCount;
    return count;
  }

  /** Fills `heads` and `margins`. */
  private link(chunkCount: number): void {
    if (chunkCount === 0) return;
    this.state.start(this.table.traits, this.words, this.chunkStarts, chunkCount, this.style);
    this.heads[chunkCount - 1] = -1;
    this.margins[chunkCount - 1] = 0;
    for (let chunk = chunkCount - 2; chunk >= 0; chunk--) this.linkChunk(chunk);
  }

  private startsChunk(word: number, wordCount: number, state: number): boolean {
    describeBoundary(this.table.traits, this.words, word, wordCount, state, this.style);
    const score = scoreByNetwork(this.boundary) * this.model.networkUnit;
    return score + (Math.abs(score) < DOUBT ? scoreByWeights(this.boundary) * this.model.weightUnit : 0) > 0;
  }

  private linkChunk(chunk: number): void {
    const { state } = this;
    const { networkUnit, weightUnit } = this.model;
    const count = state.describeDependent(chunk);
    if (count > 1) shareFacts(this.arc);
    for (let rank = 0; count > 1 && rank < count; rank++) {
      state.describeCandidate(chunk, rank);
      scores[rank] = scoreByNetwork(this.arc) * networkUnit;
    }
    let best = this.chooseBest(chunk, count);
    if (count > 1 && this.margins[chunk] < DOUBT) {
      const floor = scores[best] - DOUBT;
      for (let rank = 0; rank < count; rank++) {
        state.describeCandidate(chunk, rank);
        scores[rank] = scores[rank] > floor ? (scores[rank] + scoreByWeights(this.arc) * weightUnit) / 2 : -Infinity;
      }
      best = this.chooseBest(chunk, count);
    }
    this.heads[chunk] = candidates[best];
    state.attach(chunk, candidates[best]);
  }

  private chooseBest(chunk: number, count: number): number {
    let best = 0;
    let second = -Infinity;
    for (let rank = 1; rank < count; rank++) {
      second = Math.max(second, Math.min(scores[best], scores[rank]));
      if (scores[rank] > scores[best]) best = rank;
    }
    this.margins[chunk] = second === -Infinity ? 0 : scores[best] - second;
    return best;
  }
}
