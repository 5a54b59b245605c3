import { FSRS6_DEFAULT_WEIGHTS, FSRS6_MODEL_BOUNDS, FSRS6Algorithm } from 'ts-fsrs/models/fsrs-6';
import { requireHeap } from '../formats/memory.ts';
import { DAY, inOrder, quietestHour, type Review, type ReviewLog, type Start } from './log.ts';
import { say } from './messages.ts';

/** ts-fsrs is bundled, so our declarations cannot name its types. */
type FSRSState = { stability: number; difficulty: number };

const fsrs = new FSRS6Algorithm([...FSRS6_DEFAULT_WEIGHTS], true, FSRS6_MODEL_BOUNDS);
export const logit = (share: number): number => Math.log((share + 1e-4) / (1 - share + 1e-4));

/** FSRS's estimate with its default parameters. */
export const fsrsRecall = (days: number, stability: number): number => fsrs.forgetting_curve(days, stability);

/** All that the model knows when it is asked about a card. None of it changes as time passes. */
export interface Facts {
  stability: number;
  /** How many days before its last review each of its latest right answers was. */
  practice: number[];
  inputs: Float64Array;
}

/** A review on a later day than its card's last one, with what was known before it. */
export interface Target extends Facts {
  review: Review;
  /** Its place among all the reviews. */
  index: number;
  days: number;
  /** What FSRS says, counting in whole days as it does. */
  fsrs: number;
  recalled: number;
}

/** A card's past. */
export class Memory {
  time = 0;
  state: FSRSState | null = null;
  /** Of the first answers of each day: how many were right and wrong, and the last few as bits, with 1 for wrong. */
  rights = 0;
  lapses = 0;
  recentLapses = 0;
  streak = 0;
  lastRating = 3;
  lastGap = 0;
  lastDuration = 0;
  wrongToday = 0;
  wrongEver = 0;
  /** How much better than FSRS expected it has done. */
  surprise = 0;
  rightTimes: number[] = [];
  longestSurvived = 0;
  /** Its latest answer times against the learner's usual, fading. */
  slowness = 0;
  isTimeKnown = true;
}

const memoryAt = ({ time, days }: Start): Memory =>
  Object.assign(new Memory(), {
    time,
    state: { stability: days, difficulty: 5 },
    lastGap: days / 2,
    rightTimes: [7 / 8, 3 / 4, 1 / 2, 0].map((before) => time - before * days * DAY),
  });

/** The shares of the past that each of the learner's running averages forgets with an answer. */
const RATES = [1 / 8, 1 / 50, 1 / 400];
const USUAL_RECALL = 0.9;

/** How the learner has been doing of late, on all cards. */
class Form {
  private readonly right = RATES.map(() => USUAL_RECALL);
  private readonly expected = RATES.map(() => USUAL_RECALL);
  private count = 0;
  logDuration = 0;

  add({ recalled, fsrs: expected, review }: Target): void {
    this.count++;
    RATES.forEach((slowest, at) => {
      // While the history is short, the average is over all of it and twenty usual answers.
      const rate = Math.max(slowest, 1 / (this.count + 20));
      this.right[at] += rate * (recalled - this.right[at]);
      this.expected[at] += rate * (expected - this.expected[at]);
    });
    if (review.duration > 0)
      this.logDuration += (Math.log(review.duration) - this.logDuration) / Math.min(this.count, 200);
  }

  inputs(): number[] {
    const softened = (share: number): number => logit(0.005 + 0.99 * share);
    return [
      3 * (this.right[0] - this.expected[0] - this.right[1] + this.expected[1]),
      softened(this.right[1]) - softened(this.expected[1]),
      softened(this.right[2]) - softened(this.expected[2]),
      softened(this.right[1]) - softened(USUAL_RECALL),
    ];
  }
}

function factsOf(memory: Memory, form: Form): Facts {
  const { stability, difficulty } = memory.state as FSRSState;
  const { rights, lapses, lastRating } = memory;
  const inputs = Float64Array.of(
    ...form.inputs(),
    (Math.log(stability) - 2) / 2,
    (difficulty - 5) / 3,
    Math.log1p(rights) - 1,
    Math.log1p(lapses),
    Math.log1p(memory.streak) - 1,
    Math.log1p(memory.lastGap) / 2 - 0.5,
    Number(rights + lapses === 0),
    Number(lastRating === 1),
    Number(lastRating === 2),
    Number(lastRating === 4),
    Math.log1p(memory.wrongToday),
    Math.log1p(memory.wrongEver),
    memory.surprise,
    memory.lastDuration,
    memory.slowness / 2,
    Math.log1p(memory.longestSurvived) / 2 - 0.5,
    (3 * memory.wrongEver) / (memory.wrongEver + memory.rightTimes.length + 1),
  );
  return { stability, practice: memory.rightTimes.map((time) => (memory.time - time) / DAY), inputs };
}

export const INPUT_COUNT = 21;
const MAX_PRACTICE = 20;
const BYTES_PER_REVIEW = 1200;

/** A log replayed in order: the targets, and where it leaves each card. */
export class History {
  readonly reviews: Review[];
  readonly targets: Target[] = [];
  readonly memories = new Map<string, Memory>();
  private readonly form = new Form();
  private readonly dayStart: number;

  /** A restart after `until` has not happened yet. */
  constructor(log: ReviewLog, until = Infinity) {
    requireHeap(
      BYTES_PER_REVIEW * log.reviews.length,
      say('learningFromReviews', { count: log.reviews.length }),
      say('fewerDecksAdvice'),
    );
    this.reviews = inOrder(log.reviews);
    this.dayStart = log.dayStart ?? quietestHour(this.reviews);
    const cards = [...(log.cards ?? [])];
    for (const [card, { start }] of cards) if (start) this.memories.set(card, memoryAt(start));
    const restarts = cards
      .flatMap(([card, { restarts = [] }]) => restarts.map((start) => ({ card, ...start })))
      .sort((a, b) => b.time - a.time);
    const restartUntil = (time: number): void => {
      for (let next = restarts.at(-1); next && next.time <= time; next = restarts.at(-1)) {
        this.memories.set(next.card, memoryAt(next));
        restarts.pop();
      }
    };
    let seen = 0;
    this.reviews.forEach((review, index) => {
      // An answer counts towards the learner's form only once the clock has moved on.
      for (; seen < this.targets.length && this.targets[seen].review.time < review.time; seen++)
        this.form.add(this.targets[seen]);
      restartUntil(review.time);
      this.add(review, index);
    });
    restartUntil(until);
    for (const target of this.targets.slice(seen)) this.form.add(target);
  }

  factsNow(memory: Memory): Facts {
    return factsOf(memory, this.form);
  }

  private add(review: Review, index: number): void {
    const memory = (review.startsAgain ? undefined : this.memories.get(review.card)) ?? new Memory();
    this.memories.set(review.card, memory);
    const dayOf = (time: number): number => Math.floor((time - this.dayStart) / DAY);
    const wholeDays = memory.state ? Math.max(0, dayOf(review.time) - dayOf(memory.time)) : 0;
    const recalled = Number(review.rating > 1);
    if (memory.state && wholeDays > 0) {
      const days = (review.time - memory.time) / DAY;
      const expected = fsrsRecall(wholeDays, memory.state.stability);
      if (memory.isTimeKnown && !review.isEstimated)
        this.targets.push({ ...factsOf(memory, this.form), review, index, days, fsrs: expected, recalled });
      memory.rights += recalled;
      memory.lapses += 1 - recalled;
      memory.recentLapses = (memory.recentLapses << 1) | (1 - recalled);
      memory.streak = recalled * (memory.streak + 1);
      memory.surprise = 0.7 * memory.surprise + recalled - expected;
      memory.lastGap = days;
      memory.longestSurvived = Math.max(memory.longestSurvived, recalled * days);
    }
    if (!memory.state || wholeDays > 0) {
      memory.lastRating = review.rating;
      memory.wrongToday = 0;
    }
    const isTimed = review.duration > 0 && this.form.logDuration > 0;
    memory.lastDuration = isTimed ? Math.max(-2, Math.min(2, Math.log(review.duration) - this.form.logDuration)) : 0;
    memory.slowness = 0.6 * memory.slowness + memory.lastDuration;
    if (recalled && memory.rightTimes.push(review.time) > MAX_PRACTICE) memory.rightTimes.shift();
    memory.wrongToday += 1 - recalled;
    memory.wrongEver += 1 - recalled;
    memory.state = fsrs.next_state(memory.state, wholeDays, review.rating);
    memory.time = review.time;
    memory.isTimeKnown = !review.isEstimated;
  }
}
