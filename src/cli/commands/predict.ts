import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { choice, integer, refuseGiven } from '../../base/options.ts';
import { textOf } from '../../corpus/batch.ts';
import { requireHeap } from '../../formats/memory.ts';
import { lineBlocks, textChunks } from '../../formats/text.ts';
import { inputFile } from '../../node/files.ts';
import { appendHistory, forgetInHistory } from '../../node/history.ts';
import { writeArpa } from '../../predict/arpa.ts';
import { languageModelOfCounts } from '../../predict/from-counts.ts';
import { modelParts } from '../../predict/model.ts';
import { SecretFilter } from '../../predict/privacy.ts';
import { PREDICT_TRAIN_OPTIONS, trainLanguageModel } from '../../predict/train.ts';
import { hasJapanese } from '../../tokenize/characters.ts';
import type { Language } from '../../tokenize/layout.ts';
import { addFlags, MODEL_FLAG, note, valuesOf } from '../flags.ts';
import { addInput, countFolderIn, type InputFlags, openWhole } from '../input.ts';
import { say } from '../messages.ts';
import type { OutputFlags } from '../output.ts';
import { predictorsOf } from '../predictors.ts';
import { write } from '../targets.ts';
import { DICTIONARY_FLAG } from '../user-words.ts';

interface Flags extends InputFlags, OutputFlags {
  model?: string;
  user?: string;
  keepPrivate?: boolean;
}

/** Years of typing. A history is replayed whenever it is loaded. */
const MAX_LEARNED_TOKENS = 3_000_000;
const BYTES_PER_LEARNED_TOKEN = 600;
const USER_FLAG = ['--user <FILE>', say('historyHelp')] as const;
const LANG = {
  lang: { ...choice(say('shippedModelHelp'), ['en', 'ja']), default: undefined },
};

const languageOf = (text: string): Language => (hasJapanese(text.slice(-20)) ? 'ja' : 'en');

function withModelChoice(command: Command): Command {
  addFlags(command.option(...MODEL_FLAG).option(...DICTIONARY_FLAG), LANG);
  return command.hook('preAction', () => {
    if (command.opts().model) refuseGiven(command.opts(), ['lang'], say('besideOwnModel'));
    else refuseGiven(command.opts(), ['dictionary'], say('onShippedModels'));
  });
}

export function configure(command: Command): void {
  const train = command
    .command('train')
    .description(say('trainCommand'))
    .requiredOption('-o, --output <MODEL>', say('saveHelp'));
  addFlags(train, PREDICT_TRAIN_OPTIONS);
  addInput(train);
  train.action(async (paths: string[], flags: Flags) => {
    const counts = await countFolderIn(paths, flags);
    const options = valuesOf(PREDICT_TRAIN_OPTIONS, flags);
    const model = counts
      ? await languageModelOfCounts(counts, options, note)
      : trainLanguageModel((await openWhole(paths, flags)).corpus, options);
    await write(flags.output, flags.output?.endsWith('.arpa') ? writeArpa(model) : modelParts(model));
    note(
      say('savedLanguageModel', {
        path: flags.output,
        sizes: model.levels.map(({ words }, index) => `${words.length} ${index + 1}-grams`).join(', '),
      }),
    );
  });

  const next = command.command('next').description(say('nextCommand')).argument('[TEXT]');
  addFlags(withModelChoice(next).option(...USER_FLAG), { top: integer(say('wordCountHelp'), 3, 1, 100) });
  next.action(async (text: string | undefined, flags: Flags) => {
    const predictorFor = predictorsOf(flags);
    const answer = async (line: string): Promise<string> =>
      `${(await predictorFor(languageOf(line))).next(line, flags.top).join('\t')}\n`;
    async function* answers(): AsyncGenerator<string> {
      if (flags.model) await predictorFor('en');
      for await (const block of lineBlocks(textChunks(inputFile('-'), { encoding: 'utf-8' }), 'standard input')) {
        let output = '';
        for (const line of block.replace(/\r?\n$/, '').split(/\r?\n/)) output += await answer(line);
        yield output;
      }
    }
    await write(undefined, text === undefined ? answers() : [await answer(text)]);
  });

  const learn = command
    .command('learn')
    .description(say('learnCommand'))
    .requiredOption(...USER_FLAG)
    .option(...MODEL_FLAG);
  addInput(learn.option('--keep-private', say('keepPrivateHelp')));
  learn.action(async (paths: string[], flags: Flags & { user: string }) => {
    const predictorFor = predictorsOf(flags);
    const { corpus } = await openWhole(paths, flags);
    if (corpus.tokens.length > MAX_LEARNED_TOKENS)
      throw new InputError(say('tooMuchToLearn', { limit: MAX_LEARNED_TOKENS }));
    requireHeap(BYTES_PER_LEARNED_TOKEN * corpus.tokens.length, say('learningAll'), say('makeModelAdvice'));
    const lessons = [];
    const learning = { keepsPrivate: flags.keepPrivate, secrets: new SecretFilter() };
    for (let paragraph = 0; paragraph + 1 < corpus.paragraphStarts.length; paragraph++) {
      const text = textOf(corpus, corpus.paragraphStarts[paragraph], corpus.paragraphStarts[paragraph + 1]).replace(
        /\s+/g,
        ' ',
      );
      lessons.push(...(await predictorFor(hasJapanese(text) ? 'ja' : 'en')).learn(text, learning));
    }
    await appendHistory(flags.user, lessons);
    const withheld = corpus.paragraphStarts.length - 1 - lessons.length;
    note(say('learned', { count: lessons.length }));
    if (withheld > 0) note(say('withheldSecrets', { withheld }));
  });

  command
    .command('forget')
    .description(say('forgetCommand'))
    .argument('<WORD>')
    .requiredOption(...USER_FLAG)
    .action(async (word: string, flags: { user: string }) =>
      note(say('removedUses', { count: await forgetInHistory(flags.user, word) })),
    );

  const type = command.command('type').description(say('typeCommand'));
  withModelChoice(type).option(...USER_FLAG);
  type.action(async (flags: Flags) => {
    const predictor = await predictorsOf(flags)('en');
    for await (const line of (await import('../keyboard.ts')).typeLines(predictor)) {
      const lessons = predictor.learn(line);
      if (flags.user !== undefined) await appendHistory(flags.user, lessons);
      await write(undefined, [`${line}\n`]);
    }
  });

  const save = command
    .command('export')
    .description(say('arpaCommand'))
    .option('-o, --output <FILE.arpa>', say('writeHelp'));
  withModelChoice(save);
  save.action(async (flags: Flags) => {
    await write(flags.output, writeArpa((await predictorsOf(flags)('en')).model));
  });
}
