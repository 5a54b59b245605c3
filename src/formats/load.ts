import { refuseUnknown } from '../base/options.ts';
import { type Dictionary, openDictionary } from '../tokenize/dictionary/dictionary.ts';
import { addUserWords, readUserWords, type UserWordOptions } from '../tokenize/dictionary/user.ts';
import { openLemmas } from '../tokenize/lemmas.ts';
import { createTokenizer, type Tokenizer, type TokenizerOptions } from '../tokenize/tokenizer.ts';
import { assetLoader } from './assets.ts';

export interface DictionaryLocation {
  /** The path or URL of a compiled dictionary, which may be gzipped. By default the package's own IPADIC. */
  dictionary?: string | URL;
}

const readDictionary = assetLoader('dictionary', openDictionary);
const readLemmas = assetLoader('lemmas', openLemmas);

/** A dictionary with the user's words added, for analysing exactly as MeCab does. */
export async function loadDictionary(options: DictionaryLocation & UserWordOptions = {}): Promise<Dictionary> {
  const dictionary = await readDictionary(options.dictionary);
  return addUserWords(dictionary, readUserWords(dictionary, options));
}

export async function loadTokenizer(
  options: DictionaryLocation & TokenizerOptions & { lemmas?: string | URL } = {},
): Promise<Tokenizer> {
  refuseUnknown(options, ['dictionary', 'lemmas', 'words', 'userDict', 'lang']);
  const [dictionary, lemmas] = await Promise.all([readDictionary(options.dictionary), readLemmas(options.lemmas)]);
  return createTokenizer({ dictionary, lemmas }, options);
}
