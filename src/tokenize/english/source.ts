import { TokenList, TypeTable, type WordType } from '../types.ts';
import { Lemmas } from './lemmas.ts';
import { EnglishScanner } from './scanner.ts';

/** What a model needs of a tokenizer. */
export interface WordSource {
  freshScanner(): {
    types: WordType[];
    tokens: TokenList;
    scan(text: string, wrapped: false, findSentences: false): void;
  };
}

/** English words with no dictionary loaded. */
export function englishSource(keepsTags = false): WordSource {
  const start = (): ReturnType<WordSource['freshScanner']> => {
    const [table, tokens] = [new TypeTable(), new TokenList()];
    const english = new EnglishScanner(new Lemmas(new Uint8Array()), table, [], keepsTags);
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
