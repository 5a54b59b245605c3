import { concatenate } from '../base/arrays.ts';
import { InputError, UsageError } from '../base/errors.ts';
import type { PlainCode } from '../base/locale.ts';
import { containerKind, nameOfKind } from '../store/container.ts';
import { type InputFile, MAX_WHOLE_BYTES, openBytes, tooLarge } from './bytes.ts';
import { lineTooLong, MAX_LINE_CHARACTERS } from './document.ts';
import { say } from './messages.ts';

export interface DecodeOptions {
  /** Any name that `TextDecoder` knows. By default it is detected. */
  encoding?: string;
  keepBom?: boolean;
  /** Let invalid bytes become U+FFFD. */
  lenient?: boolean;
  /** Hears which encoding is used, as soon as that is known. */
  onEncoding?(encoding: string): void;
}

/** Windows-1252 fits any bytes, so it is a candidate only beside words in Latin letters. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'cp932', 'euc-jp', 'iso-2022-jp'];
const NEARBY_BYTES = 1024;
const EVIDENCE_BYTES = 1 << 14;

const SIGNATURES: [start: RegExp, what: PlainCode<typeof say>][] = [
  [/^%PDF-\d/, 'pdf'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*)/s, 'image'],
  [/^(?:RIFF.{4}(?:WAVE|AVI )|ID3[\x02-\x04]|OggS\0|\0.{3}ftyp)/s, 'media'],
  [/^PK\x03\x04.*word\//s, 'wordDocument'],
  [/^PK[\x03\x05]/, 'zipArchive'],
  [/^\{\\rtf1/, 'rtfDocument'],
  [/^(?:BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|\(\xb5\/\xfd|.{257}ustar)/s, 'otherArchive'],
  [/^SQLite format 3\0/, 'sqliteDatabase'],
];

/** What a file that is not text is, judged by its first bytes. */
function describeBinary(head: Uint8Array): string | undefined {
  const kind = containerKind(head);
  if (kind) return say('ownFile', { kind: nameOfKind(kind) });
  const start = String.fromCharCode(...head.subarray(0, 4096));
  const what = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  return what && say(what);
}

function decoderFor(encoding: string, { keepBom = false, lenient }: DecodeOptions): TextDecoder {
  try {
    return new TextDecoder(encoding.replace(/^cp932$/i, 'shift_jis').replace(/-sig$/i, ''), {
      fatal: !lenient,
      ignoreBOM: keepBom,
    });
  } catch {
    throw new UsageError(say('unknownEncoding', { encoding }));
  }
}

async function detectEncoding(bytes: Uint8Array, from: number): Promise<string | null> {
  const { chardet } = await import('jschardet');
  const nearby = String.fromCharCode(...bytes.subarray(Math.max(0, from - NEARBY_BYTES), from + NEARBY_BYTES));
  const likeliest = /[a-z]{2}/i.test(nearby) ? 'windows-1252' : 'cp932';
  const options = { includeEncodings: [...ENCODINGS, likeliest], noMatchEncoding: likeliest };
  return chardet.detect(bytes.subarray(from, from + EVIDENCE_BYTES), options).encoding;
}

/** Turns bytes into text as they come. ASCII reads the same in every candidate, so detection waits for the first other byte. */
export async function* decode(
  chunks: AsyncIterable<Uint8Array>,
  name: string,
  options: DecodeOptions,
): AsyncGenerator<string> {
  let decoder = options.encoding === undefined ? undefined : decoderFor(options.encoding, options);
  let held = new Uint8Array();
  const read = async (bytes: Uint8Array, stream: boolean): Promise<string> => {
    const firstOther = decoder ? -1 : firstNonAscii(bytes);
    if (firstOther >= 0) {
      const found = await detectEncoding(bytes, firstOther);
      // The detector has one name for both byte orders.
      decoder = decoderFor(found === 'UTF-16' && bytes[firstOther] === 0xfe ? 'utf-16be' : (found ?? 'utf-8'), options);
      options.onEncoding?.(decoder.encoding);
    }
    try {
      const text = (decoder ?? new TextDecoder()).decode(bytes, { stream: decoder !== undefined });
      return stream ? text : text + (decoder?.decode() ?? '');
    } catch {
      throw new InputError(say('invalidEncoding', { name, encoding: decoder?.encoding }));
    }
  };
  for await (const chunk of chunks) {
    const bytes = held.length > 0 ? concatenate(Uint8Array, [held, chunk]) : chunk;
    // The detector is shown whole lines.
    const isEarly =
      !decoder && bytes.at(-1) !== 0x0a && firstNonAscii(bytes) > Math.max(-1, bytes.length - EVIDENCE_BYTES);
    held = isEarly ? bytes.slice() : new Uint8Array();
    if (!isEarly) yield await read(bytes, true);
  }
  yield await read(held, false);
  options.onEncoding?.(decoder?.encoding ?? 'utf-8');
}

/** ISO-2022-JP leaves ASCII with an escape and $. */
function firstNonAscii(bytes: Uint8Array): number {
  for (let index = 0; index < bytes.length; index++)
    if (bytes[index] > 0x7f || (bytes[index] === 0x1b && bytes[index + 1] === 0x24)) return index;
  return -1;
}

export function notText(name: string, what: string): InputError {
  return new InputError(say('notText', { name, what }));
}

/** Control characters are rare in text, and about a tenth of any other data. */
function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  return (sample.match(/[\0-\b\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0) > Math.max(8, sample.length / 16);
}

/** A file's text in chunks; a file that is no text is refused for what it is. */
export async function* textChunks(file: InputFile, options: DecodeOptions = {}): AsyncGenerator<string> {
  const { head, chunks } = await openBytes(file);
  if (String.fromCharCode(...head.subarray(0, 4)) === '\xd0\xcf\x11\xe0')
    throw new InputError(say('oldOfficeFile', { name: file.name }));
  const what = describeBinary(head);
  if (what) throw notText(file.name, what);
  let isFirst = true;
  for await (const text of decode(chunks, file.name, options)) {
    if (isFirst && looksBinary(text)) throw notText(file.name, say('binaryData'));
    isFirst = false;
    if (text !== '') yield text;
  }
}

export async function joinText(chunks: AsyncIterable<string>, name: string): Promise<string> {
  let text = '';
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > MAX_WHOLE_BYTES) throw tooLarge(name);
  }
  return text;
}

export const readText = (file: InputFile, options?: DecodeOptions): Promise<string> =>
  joinText(textChunks(file, options), file.name);

/** Regroups text so that every block ends with a line; each is passed on as soon as it is complete. */
export async function* lineBlocks(chunks: AsyncIterable<string>, name: string): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) {
      yield rest + chunk.slice(0, end);
      rest = '';
    }
    rest += chunk.slice(end);
    if (rest.length > MAX_LINE_CHARACTERS) throw lineTooLong(name);
  }
  if (rest !== '') yield `${rest}\n`;
}
