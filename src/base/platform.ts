export type Asset =
  | 'modern'
  | 'ipadic'
  | 'lemmas'
  | 'parser'
  | 'englishNames'
  | 'japaneseNames'
  | 'englishModel'
  | 'japaneseModel'
  | 'verbs'
  | 'sqlite'
  | 'cmaps';

/** What the portable code asks of Node or of a browser. It imports the right one as `#platform`. */
export interface Platform {
  /** Where a file that ships with the package is. */
  locateAsset(asset: Asset): URL;
  /** A whole file by its path or URL, in memory that threads can share where they exist. */
  readAsset(location: string | URL): Promise<Uint8Array>;
  /** Where a file can be read without waiting. */
  readAssetNow: ((location: string | URL) => Uint8Array) | undefined;
  /** How many more bytes objects and strings may take, of how many in all, and how many typed arrays may. */
  freeMemory(): { objects: number; heap: number; arrays: number };
  gunzip(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
}
