import { withRoom } from './arrays.ts';

const encoder = new TextEncoder();
/** Copies move whole blocks, so they may touch this many bytes past their end. */
const SLACK = 64;

/** No eight bytes of UTF-8 spell a NaN, so moving them as floats is exact. */
const move16 = (from: DataView, start: number, to: DataView, at: number): void => {
  to.setFloat64(at, from.getFloat64(start, true), true);
  to.setFloat64(at + 8, from.getFloat64(start + 8, true), true);
};

const DIGIT_PAIRS = Uint16Array.from({ length: 100 }, (_, pair) => 0x3030 + (Math.floor(pair / 10) << 8) + (pair % 10));
const digitsOf = (small: number): number => (small < 100 ? (small < 10 ? 1 : 2) : small < 1000 ? 3 : 4);

/** A growing buffer of UTF-8. */
export class ByteWriter {
  length = 0;
  private bytes = new Uint8Array(1 << 16);
  private view = new DataView(this.bytes.buffer);

  write(text: string): void {
    this.reserve(3 * text.length);
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  writeByte(byte: number): void {
    this.reserve(1);
    this.bytes[this.length++] = byte;
  }

  /** Appends a whole number from 0 to 2³² − 1, two digits at a time. */
  writeNumber(value: number): void {
    this.reserve(0);
    let rest = value >>> 0;
    this.length += rest < 1e4 ? digitsOf(rest) : rest < 1e8 ? 4 + digitsOf(rest / 1e4) : 8 + digitsOf(rest / 1e8);
    let at = this.length;
    while (rest >= 10) {
      const hundreds = (rest / 100) >>> 0;
      at -= 2;
      this.view.setUint16(at, DIGIT_PAIRS[rest - 100 * hundreds]);
      if (hundreds === 0) return;
      rest = hundreds;
    }
    this.bytes[at - 1] = 0x30 + rest;
  }

  /** Appends part of another writer. */
  copy(source: ByteWriter, start: number, length: number): void {
    this.reserve(length);
    const from = source.view;
    const to = this.view;
    const at = this.length;
    // Too much is copied so that the number of steps is nearly always the same, and can be predicted.
    if (length <= 16) move16(from, start, to, at);
    else {
      for (let i = 0; i < length; i += 64) {
        move16(from, start + i, to, at + i);
        move16(from, start + i + 16, to, at + i + 16);
        move16(from, start + i + 32, to, at + i + 32);
        move16(from, start + i + 48, to, at + i + 48);
      }
    }
    this.length = at + length;
  }

  /** Empties the writer and returns what it held, which is valid until the next write. */
  take(): Uint8Array {
    const taken = this.bytes.subarray(0, this.length);
    this.length = 0;
    return taken;
  }

  private reserve(length: number): void {
    if (this.length + length + SLACK <= this.bytes.length) return;
    this.bytes = withRoom(this.bytes, this.length + length + SLACK);
    this.view = new DataView(this.bytes.buffer);
  }
}

/** Texts by number, encoded once and then only copied. */
export class ByteCache {
  private readonly texts = new ByteWriter();
  /** For each key, its start and its length plus one. */
  private readonly places: Int32Array;

  constructor(keyCount: number) {
    this.places = new Int32Array(2 * keyCount);
  }

  set(key: number, text: string): void {
    const start = this.texts.length;
    this.texts.write(text);
    this.places[2 * key] = start;
    this.places[2 * key + 1] = this.texts.length - start + 1;
  }

  /** Appends the key's text to `output`, or returns false if it has none. */
  copyTo(output: ByteWriter, key: number): boolean {
    const length = this.places[2 * key + 1] - 1;
    if (length < 0) return false;
    output.copy(this.texts, this.places[2 * key], length);
    return true;
  }
}
