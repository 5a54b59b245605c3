import { type InputFile, openBytes, readAllBytes } from '../formats/bytes.ts';
import { type DictionaryLocation, modelTokenizer } from '../formats/load.ts';
import { isContainer } from '../store/container.ts';
import { is } from '../tokenize/tags.ts';
import type { Token } from '../tokenize/types.ts';
import { openVectors, type WordVectors } from './model.ts';
import { readWord2vec } from './word2vec.ts';

/** Lets a model find an inflected word under its lemma, and 配置された under 配置. */
export async function withLemmas(model: WordVectors, { dictionary }: DictionaryLocation = {}): Promise<WordVectors> {
  const tokenizer = await modelTokenizer(model.recipe, dictionary);
  model.formsOf = (word) => {
    const [first, ...rest] = tokenizer.tokenize(word);
    const isEnding = (token: Token): boolean => is(token, 'functionWord') || token.lemma === 'する';
    return first && rest.every(isEnding) ? [first.lemma] : [];
  };
  return model;
}

/** A model from the bytes of our own format or either of word2vec's. */
export const readVectors = (bytes: Uint8Array, name?: string, options?: DictionaryLocation): Promise<WordVectors> =>
  withLemmas(isContainer(bytes) ? openVectors(bytes, name) : readWord2vec(bytes, name), options);

export async function vectorsInFile(file: InputFile, location: DictionaryLocation = {}): Promise<WordVectors> {
  return readVectors(await readAllBytes((await openBytes(file)).chunks, file.name, 2 ** 32 - 1), file.name, location);
}
