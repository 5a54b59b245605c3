import { refuseUnknown } from '../base/options.ts';
import { assetLoader } from '../formats/assets.ts';
import type { DictionaryLocation } from '../formats/load.ts';
import { englishSource } from '../tokenize/english/source.ts';
import type { Language } from '../tokenize/layout.ts';
import { FIRST_RECIPE, IPADIC, MODERN, splitsAlike } from '../tokenize/recipe.ts';
import { type LanguageModel, openModel } from './model.ts';
import { Predictor } from './predictor.ts';
import type { Lesson } from './user.ts';

export interface PredictorOptions extends DictionaryLocation {
  /** Which of the shipped models to use; English by default. */
  lang?: Language;
  /** A model instead, or the path or URL of one. */
  model?: LanguageModel | string | URL;
  /** An earlier predictor's `history`. */
  history?: Lesson[];
}

const LOADERS = { en: assetLoader('englishModel', openModel), ja: assetLoader('japaneseModel', openModel) };

/** Only a Japanese model needs the dictionary. */
export async function loadPredictor(options: PredictorOptions = {}): Promise<Predictor> {
  refuseUnknown(options, ['lang', 'model', 'history', 'dictionary']);
  const { lang = 'en', model, history, dictionary } = options;
  const loaded = typeof model === 'object' && 'levels' in model ? model : await LOADERS[lang](model);
  const isModern = loaded.recipe.dictionary === MODERN;
  return new Predictor(
    loaded,
    loaded.isJapanese ||
      dictionary ||
      !splitsAlike(
        { ...loaded.recipe, dictionary: isModern ? IPADIC : loaded.recipe.dictionary, tagsEnglish: undefined },
        FIRST_RECIPE,
      )
      ? await (await import('../formats/load.ts')).modelTokenizer(loaded.recipe, dictionary)
      : englishSource({ tags: isModern, ampersands: loaded.recipe.tagsEnglish }),
    history,
  );
}
