import type { Command } from 'commander';
import { UsageError } from '../../base/errors.ts';
import { choice, refuseGiven } from '../../base/options.ts';
import { LatticeReader, type TaggedSentence } from '../../formats/lattice.ts';
import { type CabochaOptions, cabochaJob, taggedPrinter } from '../../parse/cabocha.ts';
import { ParserEngine } from '../../parse/engine.ts';
import { loadParserModel } from '../../parse/parser.ts';
import { addUserDictionaryFlags, type DictionaryFlags, loadFlaggedDictionary, refuseFlags } from '../drop-in.ts';
import { addFlags } from '../flags.ts';
import { filesOrStdin, filterLines, LINE_OPTIONS, type LineFlags, linesOf } from '../lines.ts';
import { say } from '../messages.ts';
import { write } from '../targets.ts';

interface Flags extends DictionaryFlags, LineFlags {
  outputFormat?: string;
  inputLayer?: string;
  outputLayer?: string;
  parserModel?: string;
  ne?: string;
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
  const printOne = taggedPrinter(new ParserEngine(await loadParserModel(flags.parserModel)), options);
  const print = (sentences: TaggedSentence[]): string =>
    sentences.map(({ words, chunks }) => printOne({ words, chunks: flags.inputLayer === '2' ? chunks : [] })).join('');
  for (const file of filesOrStdin(paths)) {
    const reader = new LatticeReader(file.name);
    for await (const block of linesOf(file, flags)) yield print(reader.read(block));
    yield print(reader.finish());
  }
}

export function configure(command: Command): void {
  command.argument('[FILE...]', say('sentenceLinesHelp'));
  addFlags(command, {
    outputFormat: { ...choice(say('cabochaFormatHelp'), ['0', '1', '2', '3', '4']), short: 'f' },
    inputLayer: { ...choice(say('inputLayerHelp'), ['0', '1', '2']), short: 'I' },
    outputLayer: { ...choice(say('outputLayerHelp'), ['4', '1', '2']), short: 'O' },
    ne: { ...choice(say('namedEntityHelp'), ['0', '1', '2']), short: 'n' },
    ...LINE_OPTIONS,
  });
  command
    .option('-m, --parser-model <FILE>', say('parserModelHelp'))
    .option('-o, --output <FILE>', say('fileOutputHelp'));
  addUserDictionaryFlags(command);
  command.version('cabocha of 0.69 (kotolab)', '-v, --version', say('cabochaVersionHelp'));
  refuseFlags(command, 'CaboCha', LACKING);
  command.action(async (paths: string[], flags: Flags) => {
    const options = {
      outputFormat: Number(flags.outputFormat ?? 0),
      outputLayer: Number(flags.outputLayer ?? 4),
      tagsNames: Number(flags.ne) > 0,
    };
    if (options.outputLayer !== 4 && options.outputFormat > 2) throw new UsageError(say('needsParsedLayer'));
    if (options.outputLayer === 1) refuseGiven(flags, ['parserModel'], say('whenOnlyTagged'));
    if ((flags.inputLayer ?? '0') !== '0') {
      refuseGiven(flags, ['dictionary', 'words', 'userDict', 'userdic'], say('onTaggedInput'));
      return write(flags.output, printLattices(paths, flags, options));
    }
    const [dictionary, model] = await Promise.all([loadFlaggedDictionary(flags), loadParserModel(flags.parserModel)]);
    await filterLines(cabochaJob, { dictionary, model, options }, paths, flags);
  });
}
