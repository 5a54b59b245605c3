/** Work that can be split: the same function, applied to input after input. */
export interface Job<Setup, Input, Output, Message = Output> {
  /** Threads find the job by this name. */
  name: string;
  /** An output may borrow memory that the next call reuses. */
  start(setup: Setup): (input: Input) => Output;
  /** The input's length in characters, which decides whether threads would pay. */
  sizeOf(input: Input): number;
  /** An output in a form that owns its memory and is cheap to send to another thread. */
  pack(output: Output): { message: Message; transfer: ArrayBuffer[] };
  unpack(message: Message): Output;
}

/** Runs a job and yields its outputs in input order, each as soon as it is ready. */
export type Executor = <Setup, Input, Output, Message>(
  job: Job<Setup, Input, Output, Message>,
  setup: Setup,
  inputs: AsyncIterable<Input>,
) => AsyncIterable<Output>;

export const runInline: Executor = async function* (job, setup, inputs) {
  const run = job.start(setup);
  for await (const input of inputs) yield run(input);
};

/** The parts of a job from lines of text to bytes of output that all such jobs share. */
export const TEXT_TO_BYTES: Pick<Job<never, string, Uint8Array>, 'sizeOf' | 'pack' | 'unpack'> = {
  sizeOf: (text) => text.length,
  pack(output) {
    const message = output.slice();
    return { message, transfer: [message.buffer] };
  },
  unpack: (message) => message,
};
