import type { Command } from 'commander';
import { loadDictionary, loadTokenizer } from '../../formats/load.ts';
import { readCorpus } from '../../node/corpus.ts';
import { readNamedText } from '../../node/files.ts';
import { type Annotated, readAnnotated } from '../../parse/annotated.ts';
import { packParserModel } from '../../parse/model.ts';
import { TRAIN_OPTIONS, trainParser } from '../../parse/train.ts';
import { addFlags, note, repeated } from '../flags.ts';
import { say } from '../messages.ts';
import { write } from '../targets.ts';

import { addUserWordFlags, readUserWordFlags, type UserWordFlags } from '../user-words.ts';

const FILES = ['<FILE...>', say('annotatedHelp')] as const;

const readAll = (paths: string[]): Promise<Annotated[][]> =>
  Promise.all(paths.map(async (path) => readAnnotated(await readNamedText(path))));

export function configure(command: Command): void {
  const train = command
    .command('train')
    .description(say('trainCommand'))
    .argument(...FILES)
    .requiredOption('-o, --output <MODEL>', say('saveHelp'))
    .option('--auxiliary <FILE>', say('auxiliaryHelp'), repeated)
    .option('--classes-from <INPUT>', say('classesFromHelp'), repeated);
  addFlags(train, TRAIN_OPTIONS);
  addUserWordFlags(train);
  train.action(
    async (
      paths: string[],
      flags: UserWordFlags & {
        output: string;
        auxiliary?: string[];
        classesFrom?: string[];
        epochs?: number;
        seed?: number;
      },
    ) => {
      const { output, auxiliary = [], epochs, seed } = flags;
      const sentences = (await readAll(paths)).flat();
      const words = await readUserWordFlags(flags);
      const [tokenizer, mecabDictionary] = await Promise.all([
        loadTokenizer({ lang: 'ja', ...words }),
        loadDictionary(words),
      ]);
      const classesFrom =
        flags.classesFrom && (await readCorpus(flags.classesFrom, { recipe: tokenizer.recipe, onNote: note }));
      await write(output, [
        packParserModel(
          trainParser(sentences, tokenizer, {
            auxiliary: await readAll(auxiliary),
            classesFrom,
            mecabDictionary,
            epochs,
            seed,
          }),
        ),
      ]);
      note(say('savedParser', { path: output, sentences: sentences.length }));
    },
  );
}
