import { InputError } from '../base/errors.ts';
import { refuseUnknown } from '../base/options.ts';
import { type Dictionary, openDictionary } from '../tokenize/dictionary/dictionary.ts';
import { addUserWords, readUserWords, type UserWordOptions } from '../tokenize/dictionary/user.ts';
import { type EnglishData, openEnglish, SHIPPED_ENGLISH } from '../tokenize/english/data.ts';
import { EntityFinder } from '../tokenize/names/entity-finder.ts';
import { NAME_MODELS } from '../tokenize/names/models.ts';
import { IPADIC, isShipped, MODERN, type Recipe } from '../tokenize/recipe.ts';
import { createTokenizer, type Tokenizer, type TokenizerOptions } from '../tokenize/tokenizer.ts';
import { assetLoader, fetchResident } from './assets.ts';
import { say } from './messages.ts';

export type DictionaryLocation = Pick<TokenizerOptions, 'dictionary'>;

/** The options that change how text is split. */
export const SPLITTING_OPTIONS = ['dictionary', 'words', 'userDict', 'lang'] as const;

const [readModern, readIpadic] = [assetLoader('modern', openDictionary), assetLoader('ipadic', openDictionary)];
const readEnglish = assetLoader('lemmas', openEnglish);
const readDictionary = (location: string | URL = IPADIC): Promise<Dictionary> =>
  location === MODERN ? readModern() : readIpadic(location === IPADIC ? undefined : location);

export const loadSpellings = async (): Promise<Uint16Array | undefined> => (await readModern()).spellings;

/** A dictionary with the user's words added, for analysing exactly as MeCab does. */
export async function loadDictionary(options: DictionaryLocation & UserWordOptions = {}): Promise<Dictionary> {
  const dictionary = await readDictionary(options.dictionary);
  return addUserWords(dictionary, readUserWords(dictionary, options));
}

/** Nothing, if the package's own can wait until it is needed. A file of version 1 has no tagger, so the package's stands in. */
async function loadEnglish(location?: string | URL): Promise<EnglishData | undefined> {
  const given = location === undefined ? undefined : await readEnglish(location);
  if (given?.weights) return given;
  await fetchResident(SHIPPED_ENGLISH);
  return undefined;
}

/** The one place where options, a recipe or both become a tokenizer. */
export async function loadTokenizer(options: TokenizerOptions = {}): Promise<Tokenizer> {
  refuseUnknown(options, [...SPLITTING_OPTIONS, 'lemmas', 'recipe']);
  const { recipe } = options;
  const {
    dictionary: location = recipe?.dictionary ?? MODERN,
    words = recipe?.words,
    userDict = recipe?.userDict,
    lang = recipe?.lang,
  } = options;
  const [dictionary, english] = await Promise.all([
    readDictionary(location),
    lang === 'ja' ? undefined : loadEnglish(options.lemmas),
  ]);
  const { checksum } = dictionary;
  if (options.dictionary === undefined && (recipe?.checksum ?? checksum) !== checksum)
    throw new InputError(say('otherDictionary', { location }));
  const source = {
    dictionary: String(location),
    ...(!isShipped(location) && { checksum }),
    ...((!recipe || recipe.tagsEnglish) && { tagsEnglish: true }),
  };
  return createTokenizer({ dictionary, english }, source, { words, userDict, lang });
}

/** A model's own tokenizer. `dictionary` may say where its dictionary is now, but cannot give it another. */
export function modelTokenizer(recipe: Recipe, dictionary: string | URL = recipe.dictionary): Promise<Tokenizer> {
  if (dictionary !== recipe.dictionary && (isShipped(dictionary) || isShipped(recipe.dictionary)))
    throw new InputError(say('modelDictionary', { dictionary: recipe.dictionary }));
  return loadTokenizer({ recipe: { ...recipe, dictionary: String(dictionary) } });
}

/** In a browser, this must have finished before a pattern or an analysis asks for names. */
export async function loadEntityFinder(options: TokenizerOptions = {}): Promise<EntityFinder> {
  const tokenizer = await loadTokenizer(options);
  const { lang } = tokenizer.recipe;
  await Promise.all([lang !== 'ja' && fetchResident(NAME_MODELS.en), lang !== 'en' && fetchResident(NAME_MODELS.ja)]);
  return new EntityFinder(tokenizer);
}
