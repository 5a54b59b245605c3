import type { Call, Methods, Reply } from './worker/main.ts';

interface Pending {
  call: Call;
  since: number;
  isAbandoned: boolean;
  resolve(value: never): void;
  reject(error: Error): void;
  onShare?(share: number): void;
}

export interface Task<Value> {
  done: Promise<Value>;
  /** The answer is no longer wanted. */
  abandon(): void;
  cancel(): void;
}

export type ValueOf<Method extends keyof Methods> = Awaited<ReturnType<Methods[Method]>>;

/** Work that nobody waits for may hold up the next call this long. */
const PATIENCE = 700;

/** A worker. A long loop cannot be interrupted, so cancelling ends the worker; the next finds its state in IndexedDB. */
export class Client {
  private worker: Worker | undefined;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private language = '';

  call<Method extends keyof Methods>(
    method: Method,
    parameters: Parameters<Methods[Method]>,
    onShare?: Pending['onShare'],
  ): Task<ValueOf<Method>> {
    if (this.language !== document.documentElement.lang) this.restart();
    const call = { id: ++this.lastId, method, parameters };
    const done = new Promise<ValueOf<Method>>((resolve, reject) => {
      this.pending.set(call.id, { call, since: performance.now(), isAbandoned: false, resolve, reject, onShare });
    });
    this.send(call);
    const abandon = (): void => void Object.assign(this.pending.get(call.id) ?? {}, { isAbandoned: true });
    const [first] = this.pending.values();
    const overtake = (): unknown => first.isAbandoned && this.pending.has(first.call.id) && this.restart();
    if (first.isAbandoned) setTimeout(overtake, first.since + PATIENCE - performance.now());
    return {
      done,
      abandon,
      cancel: () => {
        abandon();
        if (this.pending.has(call.id)) this.restart();
      },
    };
  }

  ask<Method extends keyof Methods>(
    method: Method,
    ...parameters: Parameters<Methods[Method]>
  ): Promise<ValueOf<Method>> {
    return this.call(method, parameters).done;
  }

  private send(call: Call): void {
    if (!this.worker) {
      this.language = document.documentElement.lang;
      this.worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module', name: this.language });
      this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.receive(data);
      this.worker.onerror = (): void => {
        for (const id of this.pending.keys()) this.receive({ id, error: 'The worker has stopped. Reload the page.' });
        this.restart();
      };
    }
    this.worker.postMessage(call);
  }

  private receive(reply: Reply): void {
    const pending = this.pending.get(reply.id);
    if ('share' in reply) pending?.onShare?.(reply.share);
    else {
      this.pending.delete(reply.id);
      if ('error' in reply) pending?.reject(new Error(reply.error));
      else pending?.resolve(reply.value as never);
    }
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const [id, pending] of this.pending) {
      pending.since = performance.now();
      if (pending.isAbandoned) this.pending.delete(id);
      else this.send(pending.call);
    }
  }
}

/** Typing has a worker of its own, so that no long analysis holds it up. */
export const [corpusWorker, typingWorker] = [new Client(), new Client()];
