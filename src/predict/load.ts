import { refuseUnknown } from '../base/options.ts';
import { assetLoader } from '../formats/assets.ts';
import { englishSource } from '../tokenize/english-source.ts';
import type { Language } from '../tokenize/layout.ts';
import { type LanguageModel, openModel } from './model.ts';
import { Predictor } from './predictor.ts';
import type { Lesson } from './user.ts';

export interface PredictorOptions {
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
  refuseUnknown(options, ['lang', 'model', 'history']);
  const { lang = 'en', model, history } = options;
  const loaded = typeof model === 'object' && 'levels' in model ? model : await LOADERS[lang](model);
  return new Predictor(
    loaded,
    loaded.isJapanese ? await (await import('../formats/load.ts')).loadTokenizer() : englishSource(),
    history,
  );
}
