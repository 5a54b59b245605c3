/** Work that can be split: the same function, applied to input after input. */
export interface Job<Setup, Input, Output, Message = Output> {
  /** Threads find the job by this name. */
  name: string;
  /** An output of bytes may borrow memory that the next call reuses. */
  start(setup: Setup): (input: Input) => Output;
  /** The input's length in characters, which decides whether threads would pay. */
  sizeOf(input: Input): number;
  /** The two ends of a line between threads, for outputs that are cheaper to copy in another form. */
  packer?(): (output: Output) => Message;
  unpacker?(): (message: Message) => Output;
}

/** Runs a job and yields its outputs in input order, each as soon as it is ready. Bytes are valid until the next. */
export type Executor = <Setup, Input, Output, Message>(
  job: Job<Setup, Input, Output, Message>,
  setup: Setup,
  inputs: AsyncIterable<Input>,
) => AsyncIterable<Output>;

export const runInline: Executor = async function* (job, setup, inputs) {
  const run = job.start(setup);
  for await (const input of inputs) yield run(input);
};
