export const [HOUR, DAY] = [3_600_000, 86_400_000];

export interface Review {
  card: string;
  /** In milliseconds since 1970. */
  time: number;
  /** As in Anki: 1 is wrong; 2, 3 and 4 are hard, good and easy. */
  rating: number;
  /** How long the answer took, in milliseconds; 0 if not known. */
  duration: number;
  /** Only the order is known, so the review is learned from but never scored. */
  isEstimated?: boolean;
  /** The card was reset before this. */
  startsAgain?: boolean;
}

export type Start = { time: number; days: number };

export interface CardInfo {
  /** What the card shows. */
  label?: string;
  /** Suspended, reset or deleted, and so never due. */
  isPaused?: boolean;
  /** What was known when the history began: when it was last seen, and how many days its next interval was. */
  start?: Start;
  /** The times after that at which it was begun afresh. */
  restarts?: Start[];
}

/** A learner's history. */
export interface ReviewLog {
  reviews: Review[];
  /** Reviews of cards whose learning the log does not show. They say when a card is due, but no model learns from them. */
  untrained?: Review[];
  cards?: Map<string, CardInfo>;
  /** When the learner's day starts, in milliseconds after midnight UTC. By default, in the quietest five hours. */
  dayStart?: number;
}

/** The reviews by time, without repeats. Ties are broken so that the order of the rows does not matter. */
export function inOrder(reviews: Review[]): Review[] {
  const compare = (a: Review, b: Review): number =>
    a.time - b.time || (a.card < b.card ? -1 : Number(a.card > b.card)) || a.rating - b.rating;
  return reviews
    .toSorted(compare)
    .filter((review, index, sorted) => index === 0 || compare(sorted[index - 1], review) !== 0);
}

export function quietestHour(reviews: Review[]): number {
  const counts = new Array<number>(24).fill(0);
  for (const { time } of reviews) counts[((Math.floor(time / HOUR) % 24) + 24) % 24]++;
  const windows = counts.map((_, first) =>
    [0, 1, 2, 3, 4].reduce((total, hour) => total + counts[(first + hour) % 24], 0),
  );
  return ((windows.indexOf(Math.min(...windows)) + 2.5) % 24) * HOUR;
}
