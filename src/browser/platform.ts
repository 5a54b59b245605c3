import { InputError } from '../base/errors.ts';
import type { Platform } from '../base/platform.ts';
import { say } from './messages.ts';

// Written out, since bundlers find and copy only the files that are named like this.
const ASSETS = {
  modern: (): URL => new URL('../../assets/built/modern.bin', import.meta.url),
  ipadic: (): URL => new URL('../../assets/built/ipadic.bin', import.meta.url),
  lemmas: (): URL => new URL('../../assets/built/english.bin', import.meta.url),
  parser: (): URL => new URL('../../assets/models/parser.bin', import.meta.url),
  englishNames: (): URL => new URL('../../assets/models/english-names.bin', import.meta.url),
  japaneseNames: (): URL => new URL('../../assets/models/japanese-names.bin', import.meta.url),
  englishModel: (): URL => new URL('../../assets/models/english.bin', import.meta.url),
  japaneseModel: (): URL => new URL('../../assets/models/japanese.bin', import.meta.url),
  verbs: (): URL => new URL('../../assets/built/verbs.bin', import.meta.url),
  cmaps: (): URL => new URL('../../assets/built/cmaps.zip', import.meta.url),
  sqlite: (): URL => new URL('../../assets/built/sqlite.wasm', import.meta.url),
};

export const locateAsset: Platform['locateAsset'] = (asset) => ASSETS[asset]();

export const readAsset: Platform['readAsset'] = async (location) => {
  const response = await fetch(location).catch((cause: unknown) => {
    throw new InputError(say('fetchFailed', { location }), { cause });
  });
  if (!response.ok) throw new InputError(say('fetchRefused', { location, status: response.status }));
  return new Uint8Array(await response.arrayBuffer());
};

export const readAssetNow: Platform['readAssetNow'] = undefined;

export const gunzip: Platform['gunzip'] = async function* (chunks) {
  const iterator = chunks[Symbol.asyncIterator]();
  const packed = new ReadableStream({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream('gzip')).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
};

/** Browsers do not say. */
export const freeMemory: Platform['freeMemory'] = () => ({ objects: Infinity, heap: Infinity, arrays: Infinity });
