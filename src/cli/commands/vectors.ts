import type { Command } from 'commander';
import { UsageError } from '../../base/errors.ts';
import { splitNames } from '../../base/lists.ts';
import { names, SEED } from '../../base/options.ts';
import { listedIn } from '../../corpus/analysis.ts';
import { openBytes, readAllBytes } from '../../formats/bytes.ts';
import { inputFile, readNamedText } from '../../node/files.ts';
import { allowUpdate } from '../../node/ledger.ts';
import { analogy, cosines, evaluateVectors, similar } from '../../vectors/ask.ts';
import { BUILD_OPTIONS, buildVectors, checkMergeable, mergeVectors, RANDOM, settingsOf } from '../../vectors/build.ts';
import { vectorsOfCounts } from '../../vectors/from-counts.ts';
import { readVectors } from '../../vectors/load.ts';
import { compareVectors, MAP_OPTIONS, mapWords } from '../../vectors/map.ts';
import { vectorParts, type WordVectors } from '../../vectors/model.ts';
import { writeWord2vec } from '../../vectors/word2vec.ts';
import { addFlags, note } from '../flags.ts';
import { addInput, countFolderIn, type InputFlags, openWhole, readOptions } from '../input.ts';
import { say } from '../messages.ts';
import { addOutput, type OutputFlags, topOf, writeChart, writeResult } from '../output.ts';
import { write } from '../targets.ts';
import { DICTIONARY_FLAG, dictionaryOf, type UserWordFlags } from '../user-words.ts';

type Flags = OutputFlags & UserWordFlags & { model: string };
const OUTPUT = ['-o, --output <MODEL>', say('saveHelp')] as const;

async function readModel(path: string, flags: UserWordFlags = {}): Promise<WordVectors> {
  return readVectors(
    await readAllBytes((await openBytes(inputFile(path))).chunks, path, 2 ** 32 - 1),
    path,
    dictionaryOf(flags),
  );
}

const writeScores = (flags: OutputFlags, scores: object): Promise<void> =>
  writeResult(flags, Object.keys(scores), { rows: [scores], summary: scores, options: {} });

function addQuestions(command: Command): void {
  const question = (name: string, description: string, plots = false): Command => {
    const asked = command
      .command(name)
      .description(description)
      .requiredOption('-m, --model <MODEL>', say('vectorModelHelp'))
      .option(...DICTIONARY_FLAG);
    addOutput(asked, { plots });
    return asked;
  };
  question('similar', say('similarCommand'))
    .argument('<WORD>')
    .action(async (word: string, flags: Flags) =>
      writeResult(flags, ['word', 'score'], similar(await readModel(flags.model, flags), word, { top: topOf(flags) })),
    );
  question('analogy', say('analogyCommand'))
    .arguments('<A> <B> <C>')
    .action(async (a: string, b: string, c: string, flags: Flags) =>
      writeResult(
        flags,
        ['word', 'score'],
        analogy(await readModel(flags.model, flags), [a, b, c], { top: topOf(flags) }),
      ),
    );
  question('cosines', say('cosinesCommand'))
    .argument('<WORD...>')
    .action(async (words: string[], flags: Flags) =>
      writeResult(
        flags,
        ['word', 'other', 'score'],
        cosines(await readModel(flags.model, flags), words.flatMap(splitNames)),
      ),
    );
  question('eval', say('vectorsEvalCommand'))
    .argument('<PAIRS.tsv>')
    .action(async (path: string, flags: Flags) =>
      writeScores(flags, evaluateVectors(await readModel(flags.model, flags), await readNamedText(path))),
    );

  const map = question('map', say('mapCommand'), true)
    .argument('<WORD...>')
    .option('--dendrogram <FILE.svg>', say('dendrogramHelp'));
  addFlags(map, MAP_OPTIONS);
  map.action(async (words: string[], flags: Flags & Parameters<typeof mapWords>[2] & { dendrogram?: string }) => {
    const { clusters, clustering, seed, plot, dendrogram } = flags;
    const result = mapWords(await readModel(flags.model, flags), words.flatMap(splitNames), {
      clusters,
      clustering,
      seed,
    });
    await writeChart(plot, (charts) => charts.mapChart(result));
    await writeChart(dendrogram, (charts) => charts.dendrogramChart(result));
    await writeResult(flags, ['word', 'x', 'y', 'cluster'], result);
  });
}

export function configure(command: Command): void {
  const build = command
    .command('build')
    .description(say('vectorsBuildCommand'))
    .requiredOption(...OUTPUT)
    .option('--add-to <MODEL>', say('addToHelp'));
  // With --add-to, the method is the earlier model's.
  addFlags(build, { ...BUILD_OPTIONS, random: RANDOM });
  addInput(build);
  build.action(async (paths: string[], flags: InputFlags & OutputFlags & { addTo?: string; dim?: number }) => {
    if (flags.addTo !== undefined) allowUpdate(flags.addTo);
    const earlier = flags.addTo === undefined ? undefined : await readModel(flags.addTo);
    if (earlier) checkMergeable(earlier);
    const settings = earlier && settingsOf(earlier);
    const counts = await countFolderIn(paths, flags);
    const built = counts
      ? await vectorsOfCounts(counts, { ...settings, ...(await readOptions(flags, BUILD_OPTIONS)).values })
      : await openWhole(paths, { ...flags, recipe: earlier?.recipe }, BUILD_OPTIONS).then(({ corpus, values }) => {
          const listed = listedIn(values);
          const joined = listed.join(corpus);
          listed.notes().forEach(note);
          return buildVectors(joined, { ...settings, ...values });
        });
    const model = earlier ? mergeVectors(earlier, built) : built;
    await write(flags.output, vectorParts(model));
    if (model.settings.method === 'svd' && model.dimensions < (flags.dim ?? 0))
      note(say('fewerDimensions', { dimensions: model.dimensions }));
    note(say('savedVectors', { path: flags.output, words: model.words.length, dimensions: model.dimensions }));
  });

  command
    .command('merge')
    .description(say('mergeCommand'))
    .argument('<MODEL...>')
    .requiredOption(...OUTPUT)
    .action(async (paths: string[], flags: OutputFlags) =>
      write(flags.output, vectorParts((await Promise.all(paths.map((path) => readModel(path)))).reduce(mergeVectors))),
    );

  addQuestions(command);

  const compare = command.command('compare').description(say('vectorsCompareCommand')).arguments('<MODEL> <OTHER>');
  addFlags(compare, { of: names(say('mappedWordsHelp')), seed: SEED });
  addOutput(compare);
  compare.action(async (first: string, second: string, flags: OutputFlags & { of?: string[]; seed?: number }) => {
    if (!flags.of) throw new UsageError(say('compareNeedsWords'));
    await writeScores(
      flags,
      compareVectors(await readModel(first), await readModel(second), flags.of, { seed: flags.seed }),
    );
  });

  command
    .command('export')
    .description(say('vectorsExportCommand'))
    .requiredOption('-m, --model <MODEL>')
    .requiredOption('-o, --output <FILE>')
    .action(async (flags: Flags) => {
      await write(
        flags.output,
        writeWord2vec(await readModel(flags.model, flags), flags.output?.endsWith('.bin') ? 'binary' : 'text'),
      );
    });
}
