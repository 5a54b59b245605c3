import { InputError } from '../base/errors.ts';
import type { CardInfo, Review, ReviewLog } from './log.ts';
import { say } from './messages.ts';

// WaniKani keeps counts, not reviews. A review is the difference between two snapshots of a subject's counts.

export interface Counts {
  time: number;
  /** Every review ends with the right meaning, so this is how many there have been. */
  reviews: number;
  mistakes: number;
  streak: number;
}

/** The snapshot and the reviews are saved in one file, so that a kill cannot part them. */
export interface SyncLog {
  format: typeof FORMAT;
  version: number;
  user: string;
  /** For each collection, from when on changes have to be asked for. */
  cursors: Record<string, string>;
  counts: Record<string, Counts>;
  /** One that `isReset` waits for its lesson again. */
  cards: Record<string, CardInfo & { isReset?: boolean }>;
  reviews: Review[];
}

const FORMAT = 'kotolab review history';
const VERSION = 2;
/** How long each stage lasts. A burned item is never asked again, and is taken to last twice the longest. */
const STAGE_HOURS = [0, 4, 8, 23, 47, 167, 335, 719, 2879, 5758];

export const emptySyncLog = (user: string): SyncLog => ({
  format: FORMAT,
  version: VERSION,
  user,
  cursors: {},
  counts: {},
  cards: {},
  reviews: [],
});

export const isSyncLog = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 60)).includes(`"format":"${FORMAT}"`);

export function openSyncLog(bytes: Uint8Array, name: string): SyncLog {
  let log: SyncLog | undefined;
  try {
    log = isSyncLog(bytes) ? JSON.parse(new TextDecoder().decode(bytes)) : undefined;
  } catch {}
  if (log && log.version > VERSION) throw new InputError(say('newerLog', { name }));
  if (!log?.counts || !log.cards || !Array.isArray(log.reviews)) throw new InputError(say('damagedLog', { name }));
  // Version 1 did not note hidden or restarted items, so all assignments are asked for once more.
  if (log.version < 2) delete log.cursors.assignments;
  return { ...log, version: VERSION };
}

export const reviewLogOf = ({ reviews, cards }: SyncLog): ReviewLog => ({
  reviews,
  cards: new Map(Object.entries(cards)),
});

/** Of several reviews between two snapshots only the last has a known time. The streak tells which was the last wrong one. */
function reviewsBetween(card: string, before: Counts, after: Counts): Review[] {
  const count = after.reviews - before.reviews;
  const lastWrong = after.mistakes > before.mistakes ? Math.max(0, count - Math.max(1, after.streak)) : -1;
  return Array.from({ length: Math.max(0, count) }, (_, index) => ({
    card,
    time: Math.round(before.time + ((after.time - before.time) * (index + 1)) / count),
    rating: index === lastWrong ? 1 : 3,
    duration: 0,
    ...(count > 1 && { isEstimated: true }),
  }));
}

export interface Snapshot {
  counts: Map<string, Counts>;
  /** `startedAt` is the last lesson or resurrection, or 0. */
  assignments: Map<string, { stage: number; startedAt: number; time: number }>;
  labels: Map<string, string>;
  /** Items that WaniKani has withdrawn. */
  hidden: string[];
}

/** Adds what has happened since the log's last snapshot. On the first sync, nothing has. */
export function applySnapshot(log: SyncLog, { counts, assignments, labels, hidden }: Snapshot, isFirst: boolean): void {
  for (const [card, label] of labels) log.cards[card] = { ...log.cards[card], label };
  for (const [card, { stage, startedAt, time }] of assignments) {
    const known = log.cards[card] ?? {};
    log.cards[card] = Object.assign(known, { isPaused: stage === 0 });
    const lesson = { time: startedAt || time, days: STAGE_HOURS[1] / 24 };
    const last = known.restarts?.at(-1) ?? known.start;
    if (stage > 0 && !last)
      known.start = isFirst
        ? { time: Math.max(startedAt, counts.get(card)?.time ?? time), days: STAGE_HOURS[stage] / 24 }
        : lesson;
    else if (stage > 0 && last && (known.isReset || startedAt > last.time))
      known.restarts = [...(known.restarts ?? []), lesson];
    known.isReset = (stage === 0 && last !== undefined) || undefined;
  }
  for (const card of hidden) log.cards[card] = { ...log.cards[card], isPaused: true };
  for (const [card, after] of counts) {
    const [known, { start, restarts } = {}] = [log.counts[card], log.cards[card]];
    if (after.time < known?.time) continue;
    const begun = restarts?.at(-1)?.time ?? 0;
    // A reset may put the counts back to nothing.
    const before =
      known?.reviews <= after.reviews
        ? known
        : { time: known?.time ?? start?.time ?? after.time - after.reviews, reviews: 0, mistakes: 0, streak: 0 };
    const time = begun < after.time ? Math.max(before.time, begun) : before.time;
    if (!isFirst) log.reviews.push(...reviewsBetween(card, { ...before, time }, after));
    log.counts[card] = after;
  }
}
