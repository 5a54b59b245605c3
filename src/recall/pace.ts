/** How much of the difference from the allowed gap each answer removes. */
const GAIN = 0.5;
const WINDOW = 60_000;

/** A feedback loop on the gap between requests. It settles where those that remain just fill the time until the limit resets. */
export class Pacer {
  private gap = 0;

  /** How many milliseconds to wait after this answer. */
  waitAfter(status: number, headers: Headers, now: number): number {
    const [limit, remaining, reset] = ['Limit', 'Remaining', 'Reset'].map((name) =>
      Number(headers.get(`RateLimit-${name}`) ?? NaN),
    );
    // The server's clock is the one that counts, but it is told only to the second.
    const told = Date.parse(headers.get('Date') ?? '');
    const left = Math.max(0, Math.min(WINDOW + 1000, 1000 * reset - (Math.abs(told - now) > 2000 ? told : now)));
    if (status === 429 || remaining <= 0)
      return Math.max(1000 * Number(headers.get('Retry-After')) || 0, Number.isNaN(left) ? WINDOW / 4 : left + 50);
    const allowed = left / remaining || WINDOW / (limit || 60);
    this.gap += GAIN * (allowed - this.gap);
    return this.gap;
  }
}
