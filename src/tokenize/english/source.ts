import { TokenList, TypeTable, type WordType } from '../types.ts';

import { EnglishScanner, type Keeps } from './scanner.ts';

/** What a model needs of a tokenizer. */
export interface WordSource {
  freshScanner(): {
    types: WordType[];
    tokens: TokenList;
    scan(text: string, wrapped: false, findSentences: false): void;
  };
}

const NO_LEMMAS = new Uint8Array();

/** English words with no dictionary loaded. */
export function englishSource(keeps: Keeps = {}): WordSource {
  const start = (): ReturnType<WordSource['freshScanner']> => {
    const [table, tokens] = [new TypeTable(), new TokenList()];
    const english = new EnglishScanner(() => NO_LEMMAS, table, [], keeps);
    return { types: table.types, tokens, scan: (text) => english.scan(text, 0, text.length, tokens) };
  };
  let scanner = start();
  return {
    freshScanner() {
      if (scanner.types.length > 1 << 18) scanner = start();
      scanner.tokens.count = 0;
      return scanner;
    },
  };
}
