import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { InputError } from '../base/errors.ts';
import type { Executor } from '../base/job.ts';

export interface WorkerSetup {
  job: string;
  setup: unknown;
}
/** An error's class does not survive the trip between threads, so bad input travels as a message. */
export type WorkerReply<Message> = { message: Message } | { inputError: string };

/** Less text than this is done before a thread would have started. */
const MIN_CHARACTERS = 600_000;
/** Tasks wait at each worker, so that it need not wait while this thread is busy with one of its own. */
const TASKS_PER_WORKER = 3;
const WORKER = '../../dist/js/worker.js';

interface Slot<Message> {
  message?: Message;
  done: Promise<void>;
}

/** A thread that answers its tasks one by one, in order. */
class Helper<Message> {
  readonly waiting: { resolve(message: Message): void; reject(error: unknown): void }[] = [];
  readonly worker: Worker;

  constructor(workerData: WorkerSetup) {
    const threads = process.getBuiltinModule('node:worker_threads');
    this.worker = new threads.Worker(new URL(WORKER, import.meta.url), { workerData, execArgv: [] });
    this.worker.on('message', (reply: WorkerReply<Message>) => {
      const task = this.waiting.shift();
      if ('inputError' in reply) task?.reject(new InputError(reply.inputError));
      else task?.resolve(reply.message);
    });
    this.worker.on('error', (error) => {
      for (const task of this.waiting) task.reject(error);
    });
  }

  send(input: unknown): Slot<Message> {
    const answer = new Promise<Message>((resolve, reject) => this.waiting.push({ resolve, reject }));
    const slot: Slot<Message> = {
      done: answer.then((message) => {
        slot.message = message;
      }),
    };
    // An error is thrown when the slot's turn comes.
    slot.done.catch(() => {});
    this.worker.postMessage(input);
    return slot;
  }
}

/** Runs jobs on this thread and up to `threads - 1` others, each started only when there is work for it. */
export function withThreads(threads = availableParallelism()): Executor {
  return async function* (job, setup, inputs) {
    type Message = Parameters<typeof job.unpack>[0];
    const run = job.start(setup);
    const iterator = inputs[Symbol.asyncIterator]();
    const helpers: Helper<Message>[] = [];
    const queue: Slot<Message>[] = [];
    let characters = 0;

    const freeHelper = (): Helper<Message> | undefined => {
      const free = helpers.find((helper) => helper.waiting.length < TASKS_PER_WORKER);
      if (free || helpers.length + 1 >= threads || characters < MIN_CHARACTERS) return free;
      helpers.push(new Helper({ job: job.name, setup }));
      return helpers.at(-1);
    };

    try {
      let reading: ReturnType<typeof iterator.next> | undefined = iterator.next();
      while (reading || queue.length > 0) {
        reading?.catch(() => {});
        const [first] = queue;
        if (first?.message !== undefined) {
          queue.shift();
          yield job.unpack(first.message);
          continue;
        }
        // Waiting for input alone would hold back answers that a program at the other end of a pipe is waiting for.
        const hasRoom = queue.length < 8 * threads * TASKS_PER_WORKER;
        const next = await Promise.race([
          ...(first ? [first.done] : []),
          ...(reading !== undefined && hasRoom ? [reading] : []),
        ]);
        if (!next) continue;
        if (next.done) {
          reading = undefined;
          continue;
        }
        characters += job.sizeOf(next.value);
        // A turn of the event loop takes in replies and signals.
        await new Promise(setImmediate);
        const helper = freeHelper();
        if (helper) queue.push(helper.send(next.value));
        else if (queue.length === 0) yield run(next.value);
        else queue.push({ message: job.pack(run(next.value)).message, done: Promise.resolve() });
        reading = iterator.next();
      }
    } finally {
      for (const { worker } of helpers) worker.terminate();
    }
  };
}
