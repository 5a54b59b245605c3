import { type DictionaryLocation, loadDictionary } from '../formats/load.ts';
import type { UserWordOptions } from '../tokenize/dictionary/user.ts';
import { type KuromojiToken, KuromojiTokenizer } from '../tokenize/kuromoji.ts';

export type { KuromojiToken, KuromojiToken as IpadicFeatures, KuromojiTokenizer as Tokenizer };

export interface KuromojiOptions extends DictionaryLocation, UserWordOptions {
  /** kuromoji's own dictionary folder is not needed, and is ignored. A path that ends in `.bin` or `.bin.gz` is loaded. */
  dicPath?: string;
}

async function load({ dicPath, ...options }: KuromojiOptions): Promise<KuromojiTokenizer> {
  return new KuromojiTokenizer(
    await loadDictionary({ dictionary: /\.bin(?:\.gz)?$/.test(dicPath ?? '') ? dicPath : undefined, ...options }),
  );
}

export interface Builder {
  build(callback: (error: Error | null, tokenizer: KuromojiTokenizer) => void): void;
}

/** kuromoji's entry point. */
export function builder(options: KuromojiOptions = {}): Builder {
  return {
    build(callback) {
      load(options).then(
        (tokenizer) => callback(null, tokenizer),
        (error) => callback(error, undefined as never),
      );
    },
  };
}

let last: { key: unknown[]; tokenizer: Promise<KuromojiTokenizer> } | undefined;

/** kuromojin's shared tokenizer. It is built again only when the options change. */
export function getTokenizer(options: KuromojiOptions = {}): Promise<KuromojiTokenizer> {
  const key = [options.dicPath, options.dictionary, options.words, options.userDict];
  if (!last?.key.every((part, index) => part === key[index])) {
    last = { key, tokenizer: load(options) };
    last.tokenizer.catch(() => {
      last = undefined;
    });
  }
  return last.tokenizer;
}

/** kuromojin's `tokenize`. */
export async function tokenize(text: string, options?: KuromojiOptions): Promise<KuromojiToken[]> {
  return (await getTokenizer(options)).tokenize(text);
}

export default { builder, getTokenizer, tokenize };
