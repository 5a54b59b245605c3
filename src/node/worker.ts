import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../base/errors.ts';
import type { Job } from '../base/job.ts';
import { shareBytes, type WorkerReply, type WorkerSetup, type WorkerTask } from './threads.ts';

const JOBS: Record<string, () => Promise<unknown>> = {
  cabocha: async () => (await import('../parse/cabocha.ts')).cabochaJob,
  mecab: async () => (await import('../tokenize/mecab/printer.ts')).mecabJob,
  tokenize: async () => (await import('../corpus/tokenize.ts')).tokenizeJob,
};

const { job: name, setup }: WorkerSetup = workerData;
const job = (await JOBS[name]()) as Job<unknown, unknown, unknown, unknown>;
const run = job.start(setup);
const pack = job.packer?.();

function answer({ input, spare }: WorkerTask): WorkerReply<unknown> {
  try {
    const output = run(input);
    return { message: output instanceof Uint8Array ? shareBytes(output, spare) : (pack?.(output) ?? output) };
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}

parentPort?.on('message', (task: WorkerTask) => parentPort?.postMessage(answer(task)));
