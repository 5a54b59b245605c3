import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { InputError } from '../base/errors.ts';
import type { Executor, Job } from '../base/job.ts';
import { currentLocale } from '../base/locale.ts';
import { outOfHeap } from '../formats/memory.ts';
import { say } from './messages.ts';

export interface WorkerSetup {
  job: string;
  setup: unknown;
}
export interface WorkerTask {
  input: unknown;
  spare: ArrayBufferLike | undefined;
}
/** An error's class does not survive the trip between threads, so bad input travels as a message. */
export type WorkerReply<Message> = { message: Message } | { inputError: string };

/** Less text than this is done before a thread would have started. */
const MIN_CHARACTERS = 600_000;
/** Tasks wait at each worker, so that it need not wait while this thread is busy with one of its own. */
const TASKS_PER_WORKER = 3;
const WORKER = '../../dist/js/worker.js';

/**
 * Copies bytes into shared memory, reusing the spare if it is large enough. Nothing is ever transferred between
 * threads: once any buffer has been detached, every typed array in that thread is slower.
 */
export function shareBytes(bytes: Uint8Array, spare: ArrayBufferLike | undefined): Uint8Array {
  const buffer =
    spare && spare.byteLength >= bytes.length ? spare : new SharedArrayBuffer(Math.ceil(1.25 * bytes.length));
  const shared = new Uint8Array(buffer, 0, bytes.length);
  shared.set(bytes);
  return shared;
}

interface Slot<Output> {
  output?: Output;
  done: Promise<void>;
}

/** A thread that answers its tasks one by one, in order. */
class Helper<Output, Message> {
  readonly waiting: { resolve(output: Output): void; reject(error: unknown): void }[] = [];
  readonly worker: Worker;

  constructor(workerData: WorkerSetup, unpack = (message: Message): Output => message as never) {
    const threads = process.getBuiltinModule('node:worker_threads');
    this.worker = new threads.Worker(new URL(WORKER, import.meta.url), {
      workerData,
      execArgv: [],
      env: { ...process.env, KOTOLAB_LOCALE: currentLocale() },
    });
    this.worker.on('message', (reply: WorkerReply<Message>) => {
      const task = this.waiting.shift();
      if ('inputError' in reply) task?.reject(new InputError(reply.inputError));
      else task?.resolve(unpack(reply.message));
    });
    this.worker.on('error', (error: NodeJS.ErrnoException) => {
      const isFull = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      for (const task of this.waiting) task.reject(isFull ? outOfHeap(say('readingOn'), say('usePartOfInput')) : error);
    });
  }

  send(task: WorkerTask): Slot<Output> {
    const answer = new Promise<Output>((resolve, reject) => this.waiting.push({ resolve, reject }));
    const slot: Slot<Output> = {
      done: answer.then((output) => {
        slot.output = output;
      }),
    };
    // An error is thrown when the slot's turn comes.
    slot.done.catch(() => {});
    this.worker.postMessage(task);
    return slot;
  }
}

/** Runs jobs on this thread and up to `threads - 1` others, each started only when there is work for it. Knowing the input's size lets them start at once. */
export function withThreads(threads = availableParallelism(), expectedBytes = 0): Executor {
  return async function* <Setup, Input, Output, Message>(
    job: Job<Setup, Input, Output, Message>,
    setup: Setup,
    inputs: AsyncIterable<Input>,
  ) {
    const run = job.start(setup);
    const iterator = inputs[Symbol.asyncIterator]();
    const helpers: Helper<Output, Message>[] = [];
    const queue: Slot<Output>[] = [];
    const spares: ArrayBufferLike[] = [];
    const keep = (output: Output): Output =>
      output instanceof Uint8Array ? (shareBytes(output, spares.pop()) as Output) : output;
    let characters = expectedBytes / 4;

    const freeHelper = (): Helper<Output, Message> | undefined => {
      const free = helpers.find((helper) => helper.waiting.length < TASKS_PER_WORKER);
      if (free || helpers.length + 1 >= threads || characters < MIN_CHARACTERS) return free;
      helpers.push(new Helper({ job: job.name, setup }, job.unpacker?.()));
      return helpers.at(-1);
    };

    try {
      let reading: ReturnType<typeof iterator.next> | undefined = iterator.next();
      while (reading || queue.length > 0) {
        reading?.catch(() => {});
        const [first] = queue;
        if (first?.output !== undefined) {
          queue.shift();
          yield first.output;
          if (first.output instanceof Uint8Array) spares.push(first.output.buffer);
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
        if (helper) queue.push(helper.send({ input: next.value, spare: spares.pop() }));
        else if (queue.length === 0) yield run(next.value);
        else queue.push({ output: keep(run(next.value)), done: Promise.resolve() });
        reading = iterator.next();
      }
    } finally {
      for (const { worker } of helpers) worker.terminate();
    }
  };
}
