import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../base/errors.ts';
import type { Job } from '../base/job.ts';
import type { WorkerReply, WorkerSetup } from './threads.ts';

const JOBS: Record<string, () => Promise<Job<never, never, unknown, unknown>>> = {
  mecab: async () => (await import('../tokenize/mecab/printer.ts')).mecabJob,
  tokenize: async () => (await import('../corpus/tokenize.ts')).tokenizeJob,
};

const { job: name, setup }: WorkerSetup = workerData;
const job = await JOBS[name]();
const run = job.start(setup as never);

function reply(answer: WorkerReply<unknown>, transfer: ArrayBuffer[] = []): void {
  parentPort?.postMessage(answer, transfer);
}

parentPort?.on('message', (input: unknown) => {
  try {
    const { message, transfer } = job.pack(run(input as never));
    reply({ message }, transfer);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reply({ inputError: error.message });
  }
});
