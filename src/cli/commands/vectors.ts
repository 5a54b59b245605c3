import type { Command } from 'commander';
import { listedIn } from '../../corpus/analysis.ts';
import { inputFile } from '../../node/files.ts';
import { allowUpdate } from '../../node/ledger.ts';
import { BUILD_OPTIONS, buildVectors, checkMergeable, mergeVectors, RANDOM, settingsOf } from '../../vectors/build.ts';
import { vectorsOfCounts } from '../../vectors/from-counts.ts';
import { vectorsInFile } from '../../vectors/load.ts';
import { vectorParts, type WordVectors } from '../../vectors/model.ts';
import { writeWord2vec } from '../../vectors/word2vec.ts';
import { addFlags, note } from '../flags.ts';
import { addInput, countFolderIn, type InputFlags, openWhole, readOptions } from '../input.ts';
import { say } from '../messages.ts';
import type { OutputFlags } from '../output.ts';
import { write } from '../targets.ts';

type Flags = OutputFlags & { model: string };
const OUTPUT = ['-o, --output <MODEL>', say('saveHelp')] as const;

const readModel = (path: string): Promise<WordVectors> => vectorsInFile(inputFile(path));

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

  command
    .command('export')
    .description(say('vectorsExportCommand'))
    .requiredOption('-m, --model <MODEL>')
    .requiredOption('-o, --output <FILE>')
    .action(async (flags: Flags) => {
      await write(
        flags.output,
        writeWord2vec(await readModel(flags.model), flags.output?.endsWith('.bin') ? 'binary' : 'text'),
      );
    });
}
