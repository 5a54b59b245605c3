import type { Command } from 'commander';
import { UsageError } from '../../base/errors.ts';
import { choice, refuseGiven } from '../../base/options.ts';
import { LatticeReader, type TaggedSentence } from '../../formats/lattice.ts';
import { type CabochaOptions, cabochaJob, printTagged } from '../../parse/cabocha.ts';
import { ParserEngine } from '../../parse/engine.ts';
import { loadParserModel } from '../../parse/parser.ts';
import { addUserDictionaryFlags, type DictionaryFlags, loadFlaggedDictionary, refuseFlags } from '../drop-in.ts';
import { addFlags } from '../flags.ts';
import { filesOrStdin, filterLines, LINE_OPTIONS, type LineFlags, linesOf } from '../lines.ts';
import { write } from '../targets.ts';

interface Flags extends DictionaryFlags, LineFlags {
  outputFormat?: string;
  inputLayer?: string;
  outputLayer?: string;
  parserModel?: string;
}

const LACKING = [
  '-M, --chunker-model <FILE>',
  '-N, --ne-model <FILE>',
  '-P, --posset <NAME>',
  '-t, --charset <NAME>',
  '-T, --charset-file <FILE>',
  '-r, --rcfile <FILE>',
  '-b, --mecabrc <FILE>',
  '-d, --mecab-dicdir <DIR>',
];

async function* printLattices(paths: string[], flags: Flags, options: CabochaOptions): AsyncGenerator<string> {
  const engine = new ParserEngine(await loadParserModel(flags.parserModel));
  const print = (sentences: TaggedSentence[]): string =>
    sentences
      .map(({ words, chunks }) =>
        printTagged(engine, { words, chunks: flags.inputLayer === '2' ? chunks : [] }, options),
      )
      .join('');
  for (const file of filesOrStdin(paths)) {
    const reader = new LatticeReader(file.name);
    for await (const block of linesOf(file, flags)) yield print(reader.read(block));
    yield print(reader.finish());
  }
}

export function configure(command: Command): void {
  command.argument('[FILE...]', 'text with a sentence on each line; none is standard input');
  addFlags(command, {
    outputFormat: { ...choice('tree, lattice, both, XML or CoNLL', ['0', '1', '2', '3', '4']), short: 'f' },
    inputLayer: { ...choice('raw, tagged or chunked', ['0', '1', '2']), short: 'I' },
    outputLayer: { ...choice('parsed, tagged or chunked', ['4', '1', '2']), short: 'O' },
    ne: { ...choice('named entities are not tagged', ['0']), short: 'n' },
    ...LINE_OPTIONS,
  });
  command
    .option('-m, --parser-model <FILE>', 'a model from `kotolab parser train`')
    .option('-o, --output <FILE>', 'write to a file');
  addUserDictionaryFlags(command);
  command.version('cabocha of 0.69 (kotolab)', '-v, --version', 'show the version of CaboCha that this follows');
  refuseFlags(command, 'CaboCha', LACKING);
  command.action(async (paths: string[], flags: Flags) => {
    const options = { outputFormat: Number(flags.outputFormat ?? 0), outputLayer: Number(flags.outputLayer ?? 4) };
    if (options.outputLayer !== 4 && options.outputFormat > 2)
      throw new UsageError('XML and CoNLL need the parsed layer, -O4.');
    if (options.outputLayer === 1) refuseGiven(flags, ['parserModel'], 'when the output is only tagged');
    if ((flags.inputLayer ?? '0') !== '0') {
      refuseGiven(flags, ['dictionary', 'words', 'userDict', 'userdic'], 'on input that is already tagged');
      return write(flags.output, printLattices(paths, flags, options));
    }
    const [dictionary, model] = await Promise.all([loadFlaggedDictionary(flags), loadParserModel(flags.parserModel)]);
    await filterLines(cabochaJob, { dictionary, model, options }, paths, flags);
  });
}
