import { InputError, UsageError } from '../base/errors.ts';
import { say } from './messages.ts';
import { Pacer } from './pace.ts';
import { applySnapshot, emptySyncLog, type Snapshot, type SyncLog } from './snapshots.ts';

const WANIKANI = 'https://api.wanikani.com/v2';

export interface SyncOptions {
  token: string;
  /** The only origin that ever gets the token. */
  api?: string;
  sleep?(milliseconds: number): Promise<void>;
}

interface Item {
  id: number;
  data_updated_at: string;
  data: Record<string, string & number>;
}
interface Page {
  data: Item[];
  data_updated_at: string | null;
  pages?: { next_url: string | null };
}

const ATTEMPTS = 6;
const MAX_PAGES = 1000;
/** Changes are asked for from a little before the last one seen; seeing one twice does no harm. */
const OVERLAP = 60_000;

class Client {
  private readonly options: Required<SyncOptions>;
  private readonly pacer = new Pacer();
  private wait = 0;

  constructor({
    token,
    api = WANIKANI,
    sleep = (time) => new Promise((resolve) => setTimeout(resolve, time)),
  }: SyncOptions) {
    if (
      !URL.canParse(api) ||
      !/^(?:https:|http:\/\/(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$)/.test(new URL(api).origin)
    )
      throw new UsageError(say('needsHttps'));
    if (!/^[!-~]+$/.test(token.trim())) throw new UsageError(say('badToken'));
    this.options = { token: token.trim(), api: api.replace(/\/$/, ''), sleep };
  }

  /** Messages never quote a reply, which might echo the token. */
  async get<Body>(path: string): Promise<Body> {
    const { token, api, sleep } = this.options;
    const url = new URL(path, `${api}/`);
    if (url.origin !== new URL(api).origin) throw new InputError(say('otherHost'));
    let problem = '';
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      await sleep(this.wait);
      this.wait = 250 * 2 ** attempt;
      const headers = { Authorization: `Bearer ${token}`, 'Wanikani-Revision': '20170710' };
      const response = await fetch(url, { headers, redirect: 'manual', signal: AbortSignal.timeout(30_000) }).catch(
        () => undefined,
      );
      const body = await response?.json().catch(() => undefined);
      problem = response && !response.ok ? say('answered', { status: response.status }) : say('connectionFailed');
      if (!response) continue;
      const paced = this.pacer.waitAfter(response.status, response.headers, Date.now());
      this.wait = response.ok && body?.data ? paced : Math.max(paced, this.wait);
      if (response.ok && body?.data) return body;
      if (response.status === 401) throw new InputError(say('tokenRefused'));
      if (!response.ok && response.status !== 429 && response.status < 500) break;
    }
    throw new InputError(say('unreachable', { problem }));
  }

  /** The items that changed after the log's cursor, which is then moved on. */
  async changed(collection: string, cursors: SyncLog['cursors']): Promise<Item[]> {
    const items: Item[] = [];
    let next: string | null | undefined =
      collection + (cursors[collection] ? `?updated_after=${cursors[collection]}` : '');
    for (let count = 0; next; count++) {
      const page: Page = await this.get(next);
      if (count === MAX_PAGES || !Array.isArray(page.data) || !page.data.every((item) => item?.data instanceof Object))
        throw unexpected();
      // What changes while later pages are read is later than this.
      const latest = Date.parse(page.data_updated_at ?? '');
      if (count === 0 && latest) cursors[collection] = new Date(latest - OVERLAP).toISOString();
      items.push(...page.data);
      next = page.pages?.next_url;
    }
    return items;
  }
}

const unexpected = (): InputError => new InputError(say('unknownAnswer'));

function checked<Numbers extends Record<string, number>>({ data }: Item, numbers: Numbers): [string, Numbers] {
  if (![data.subject_id, ...Object.values(numbers)].every(Number.isFinite)) throw unexpected();
  return [String(data.subject_id), numbers];
}

/** The log brought up to date, as a new one. Nothing counts until every page has come. */
export async function fetchChanges(before: SyncLog | undefined, options: SyncOptions): Promise<SyncLog> {
  const client = new Client(options);
  const user = String((await client.get<{ data: { id: string } }>('user')).data.id);
  if (before && before.user !== user) throw new InputError(say('otherAccount'));
  const log = structuredClone(before) ?? emptySyncLog(user);
  const hidden: string[] = [];
  const changed = async (collection: string): Promise<Item[]> => {
    const items = await client.changed(collection, log.cursors);
    for (const { id, data } of items) if (data.hidden || data.hidden_at) hidden.push(String(data.subject_id ?? id));
    return items;
  };
  const counts = (await changed('review_statistics')).map((item) => {
    const {
      meaning_correct,
      meaning_incorrect,
      meaning_current_streak,
      reading_correct,
      reading_incorrect = 0,
      reading_current_streak,
    } = item.data;
    const streak = Math.min(meaning_current_streak, reading_correct ? reading_current_streak : Infinity);
    return checked(item, {
      time: Date.parse(item.data_updated_at),
      reviews: meaning_correct,
      mistakes: Number(meaning_incorrect) + reading_incorrect,
      streak,
    });
  });
  const assignments = (await changed('assignments')).map((item) =>
    checked(item, {
      stage: Math.min(9, item.data.srs_stage),
      startedAt: Math.max(Date.parse(item.data.started_at) || 0, Date.parse(item.data.resurrected_at) || 0),
      time: Date.parse(item.data_updated_at),
    }),
  );
  const labels = (await changed('subjects')).map(({ id, data }): [string, string] => [
    String(id),
    data.characters ?? data.slug,
  ]);
  const snapshot: Snapshot = {
    counts: new Map(counts),
    assignments: new Map(assignments),
    labels: new Map(labels),
    hidden,
  };
  applySnapshot(log, snapshot, !before);
  return log;
}
