import { KERNELS } from '#kernels';

const PAGE = 1 << 16;
const ALIGNMENT = 16;

/** One block of memory with a kernel that works in it. The kernel can see only arrays from `floats` and `integers`. */
export class Arena {
  readonly kernel: Record<string, (...addresses: number[]) => void>;
  private readonly buffer: ArrayBuffer;
  private used = ALIGNMENT;

  /** `numbers` is how many will be asked for in all. */
  constructor(kernel: string, numbers: number) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil((4 * numbers) / PAGE) + 1 });
    this.kernel = new WebAssembly.Instance(new WebAssembly.Module(KERNELS[kernel]), { env: { memory } })
      .exports as never;
    this.buffer = memory.buffer;
  }

  floats(length: number): Float32Array {
    const start = this.used;
    this.used += ALIGNMENT * Math.ceil((4 * length) / ALIGNMENT);
    return new Float32Array(this.buffer, start, length);
  }

  integers(length: number): Uint32Array {
    return new Uint32Array(this.buffer, this.floats(length).byteOffset, length);
  }
}
