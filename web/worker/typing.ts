import { del, get, set, update } from 'idb-keyval';
import { InputError } from '../../src/base/errors.ts';
import { tableOf } from '../../src/base/result.ts';
import { HEADER, historyLines } from '../../src/predict/history-file.ts';
import { checkLessons, withoutWord } from '../../src/predict/lessons.ts';
import { loadPredictor } from '../../src/predict/load.ts';
import { openModel, packLanguageModel } from '../../src/predict/model.ts';
import type { Predictor, Suggestion } from '../../src/predict/predictor.ts';
import { SecretFilter } from '../../src/predict/privacy.ts';
import { trainLanguageModel } from '../../src/predict/train.ts';
import type { Lesson } from '../../src/predict/user.ts';
import { UNKNOWN } from '../../src/predict/words.ts';
import { commandLine } from './command.ts';
import { say } from './messages.ts';
import type { Query } from './query.ts';
import { type Lists, listFlags, sessionFor } from './session.ts';

/** `en`, `ja`, or the id of the corpus that a model was trained on. */
type ModelName = string;
const predictors = new Map<ModelName, Predictor>();

/** Other tabs change the lessons too. `changed` is renewed at every change, and `erased` when something is taken away. */
type Stamp = 'changed' | 'erased';
const stampOf = (name: Stamp): Promise<number | undefined> => get(`lessons ${name}`);
let seen: number | undefined;

async function renew(name: Stamp): Promise<number> {
  const stamp = Math.random();
  await set(`lessons ${name}`, stamp);
  return stamp;
}

async function followOtherTabs(): Promise<void> {
  const stamp = await stampOf('changed');
  if (stamp !== seen) predictors.clear();
  seen = stamp;
}

const storedLessons = async (): Promise<Lesson[]> => checkLessons((await get('lessons')) ?? []);

async function predictorFor(name: ModelName): Promise<Predictor> {
  if (!predictors.has(name)) {
    const own = name === 'en' || name === 'ja' ? undefined : await get<Uint8Array>('predictor');
    if (!own && name !== 'en' && name !== 'ja') throw new InputError(say('noText'));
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

export const suggest = async (name: ModelName, text: string): Promise<Suggestion[]> => {
  await followOtherTabs();
  return (await predictorFor(name)).suggest(text);
};

export const accept = async (name: ModelName, text: string, suggestion: Suggestion): Promise<string> =>
  (await predictorFor(name)).accept(text, suggestion);

/** Learns the lines that have a model. The others are only there to show where a secret is announced. */
export async function learn(lines: { text: string; model?: ModelName }[]): Promise<void> {
  await followOtherTabs();
  const [erased, secrets, lessons] = [await stampOf('erased'), new SecretFilter(), [] as Lesson[]];
  const used = new Set(lines.flatMap(({ model }) => model ?? []));
  try {
    for (const { text, model } of lines) {
      if (model === undefined) secrets.withholds(text);
      else lessons.push(...(await predictorFor(model)).learn(text, { secrets }));
    }
    if (erased !== (await stampOf('erased'))) throw new InputError(say('erasedMeanwhile'));
    // In one transaction, so that two tabs lose nothing of each other's.
    await update<Lesson[]>('lessons', (earlier = []) => [...earlier, ...lessons]);
  } catch (error) {
    predictors.clear();
    throw error;
  }
  await followOtherTabs();
  seen = await renew('changed');
  for (const name of predictors.keys()) if (used.size > 1 || !used.has(name)) predictors.delete(name);
}

/** Forgets one word, or everything. */
export async function eraseLessons(word?: string): Promise<void> {
  predictors.clear();
  await (word === undefined
    ? del('lessons')
    : update<Lesson[]>('lessons', (lessons = []) => withoutWord(lessons, word).lessons));
  await Promise.all([renew('erased'), renew('changed')]);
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
