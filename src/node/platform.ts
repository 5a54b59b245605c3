import type { Platform } from '../base/platform.ts';
import { fileError } from './errors.ts';
import { recordRead } from './ledger.ts';

// Importing node:fs as a module would load all its streams, which costs a tenth of the time to the first token.
const fs = process.getBuiltinModule('node:fs');

const ASSETS = {
  modern: 'built/modern.bin',
  ipadic: 'built/ipadic.bin',
  lemmas: 'built/english.bin',
  parser: 'models/parser.bin',
  englishNames: 'models/english-names.bin',
  japaneseNames: 'models/japanese-names.bin',
  englishModel: 'models/english.bin',
  japaneseModel: 'models/japanese.bin',
  verbs: 'built/verbs.bin',
  cmaps: 'built/cmaps.zip',
  sqlite: 'built/sqlite.wasm',
};
const FOLDER = '../../assets/';
/** The part of the heap that only holds objects for a moment. */
const YOUNG_BYTES = 48 * 2 ** 20;

export const locateAsset: Platform['locateAsset'] = (asset) => new URL(FOLDER + ASSETS[asset], import.meta.url);

export const readAsset: Platform['readAsset'] = async (location) => readFile(location);
export const readAssetNow: Platform['readAssetNow'] = readFile;

function readFile(location: string | URL): Uint8Array {
  recordRead(location);
  try {
    const descriptor = fs.openSync(location, 'r');
    try {
      const bytes = new Uint8Array(new SharedArrayBuffer(fs.fstatSync(descriptor).size));
      let filled = 0;
      for (let count = 1; count > 0 && filled < bytes.length; filled += count) {
        count = fs.readSync(descriptor, bytes, filled, Math.min(bytes.length - filled, 1 << 30), filled);
      }
      return bytes.subarray(0, filled);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (error) {
    throw fileError('read', location, error);
  }
}

export const gunzip: Platform['gunzip'] = (chunks) => {
  const unpacker = process.getBuiltinModule('node:zlib').createGunzip({ chunkSize: 1 << 16 });
  // Whoever reads the unpacker gets any error.
  return process.getBuiltinModule('node:stream').pipeline(chunks, unpacker, () => {});
};

export const freeMemory: Platform['freeMemory'] = () => {
  const v8 = process.getBuiltinModule('node:v8');
  // The young part differs between versions of Node, so a limit that was set by hand is the surer figure.
  const [, set] =
    /.*--max[-_]old[-_]space[-_]size=(\d+)(?!\S)/.exec(`${process.env.NODE_OPTIONS} ${process.execArgv.join(' ')}`) ??
    [];
  const old = Number(set) * 2 ** 20 || v8.getHeapStatistics().heap_size_limit - YOUNG_BYTES;
  const used = v8
    .getHeapSpaceStatistics()
    .reduce((total, space) => total + (space.space_name === 'new_space' ? 0 : space.space_used_size), 0);
  // What the system calls free leaves out its caches on macOS, so the whole is the steadier guide.
  const whole = Math.min(process.constrainedMemory() || Infinity, process.getBuiltinModule('node:os').totalmem());
  return { objects: old - used, heap: old + YOUNG_BYTES, arrays: whole - process.memoryUsage.rss() };
};
