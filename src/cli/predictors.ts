import { openBytes, readAllBytes } from '../formats/bytes.ts';
import { lineBlocks, textChunks } from '../formats/text.ts';
import { inputFile } from '../node/files.ts';
import { readHistory } from '../node/history.ts';
import { readArpa } from '../predict/arpa.ts';
import { loadPredictor } from '../predict/load.ts';
import { type LanguageModel, openModel } from '../predict/model.ts';
import type { Predictor } from '../predict/predictor.ts';
import { isContainer } from '../store/container.ts';
import type { Language } from '../tokenize/layout.ts';
import type { InputFlags } from './input.ts';
import { dictionaryOf } from './user-words.ts';

async function readModel(path: string): Promise<LanguageModel> {
  const { head, chunks } = await openBytes(inputFile(path));
  if (isContainer(head)) return openModel(await readAllBytes(chunks, path, Infinity), path);
  return readArpa(lineBlocks(textChunks({ name: path, chunks: () => chunks }), path), path);
}

/** Returns a predictor for each language, loaded when first asked for; a named model or language serves for both. */
export function predictorsOf(
  flags: InputFlags & { model?: string; user?: string },
): (language: Language) => Promise<Predictor> {
  const history = flags.user === undefined ? [] : readHistory(flags.user);
  const loaded: Partial<Record<Language, Promise<Predictor>>> = {};
  return (language) => {
    const lang = flags.model ? 'en' : (flags.lang ?? language);
    loaded[lang] ??= (async () =>
      loadPredictor({
        history,
        ...(flags.model && dictionaryOf(flags)),
        ...(flags.model ? { model: await readModel(flags.model) } : { lang }),
      }))();
    return loaded[lang];
  };
}
