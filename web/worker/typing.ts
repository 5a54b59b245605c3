import { del, get, set, update } from 'idb-keyval';
import { InputError } from '../../src/base/errors.ts';
import { tableOf } from '../../src/base/result.ts';
import { HEADER, historyLines } from '../../src/predict/history-file.ts';
import { checkLessons, withoutWord } from '../../src/predict/lessons.ts';
import { loadPredictor } from '../../src/predict/load.ts';
import { openModel, packLanguageModel } from '../../src/predict/model.ts';
import type { Predictor, Suggestion } from '../../src/predict/predictor.ts';
import { trainLanguageModel } from '../../src/predict/train.ts';
import type { Lesson } from '../../src/predict/user.ts';
import { UNKNOWN } from '../../src/predict/words.ts';
import { commandLine } from './command.ts';
import type { Query } from './query.ts';
import { type Lists, listFlags, sessionFor } from './session.ts';

/** `en`, `ja`, or the id of the corpus that a model was trained on. */
type ModelName = string;
const predictors = new Map<ModelName, Predictor>();

const storedLessons = async (): Promise<Lesson[]> => checkLessons((await get('lessons')) ?? []);

async function predictorFor(name: ModelName): Promise<Predictor> {
  if (!predictors.has(name)) {
    const own = name === 'en' || name === 'ja' ? undefined : await get<Uint8Array>('predictor');
    if (!own && name !== 'en' && name !== 'ja') throw new InputError('No text is open.');
    const choice = own ? { model: openModel(own) } : { lang: name as 'en' | 'ja' };
    predictors.set(name, await loadPredictor({ ...choice, history: await storedLessons() }));
  }
  return predictors.get(name) as Predictor;
}

/** Trains on the open corpus, and returns the command that does the same. */
export async function trainPredictor(typed: Lists): Promise<string> {
  const { unjoined, paths, readingFlags } = await sessionFor(typed);
  await set('predictor', packLanguageModel(trainLanguageModel(unjoined)));
  return commandLine('predict train', paths, [...readingFlags, ...listFlags(typed, ['words']), '-o', 'own.lm']);
}

export const suggest = async (name: ModelName, text: string): Promise<Suggestion[]> =>
  (await predictorFor(name)).suggest(text);

export const accept = async (name: ModelName, text: string, suggestion: Suggestion): Promise<string> =>
  (await predictorFor(name)).accept(text, suggestion);

export async function learn(name: ModelName, text: string): Promise<void> {
  const lessons = (await predictorFor(name)).learn(text);
  for (const other of predictors.keys()) if (other !== name) predictors.delete(other);
  // In one transaction, so that two tabs lose nothing of each other's.
  await update<Lesson[]>('lessons', (earlier = []) => [...earlier, ...lessons]);
}

/** Forgets one word, or everything. */
export async function eraseLessons(word?: string): Promise<void> {
  predictors.clear();
  await (word === undefined
    ? del('lessons')
    : update<Lesson[]>('lessons', (lessons = []) => withoutWord(lessons, word).lessons));
}

/** The file that `predict --user` reads. */
export const exportLessons = async (): Promise<string> => HEADER + historyLines(await storedLessons());

export const TYPING_QUERIES: Record<string, Query> = {
  lessons: {
    options: {},
    async answer() {
      const spelled = ({ words }: Lesson): string =>
        words.map((word) => word.split('\t')[0].replace(UNKNOWN, '…')).join(' ');
      const rows = (await storedLessons()).toReversed().map((lesson) => ({ text: spelled(lesson) }));
      return {
        table: tableOf(['text'], rows, {}),
        commands: [commandLine('predict type', [], ['--user', 'typing.history'])],
      };
    },
  },
};
