import type { Command } from 'commander';
import { integer } from '../../base/options.ts';
import type { Dictionary } from '../../tokenize/dictionary/dictionary.ts';
import { MAX_NBEST, type MecabOptions, mecabJob } from '../../tokenize/mecab/printer.ts';
import { addUserDictionaryFlags, type DictionaryFlags, loadFlaggedDictionary, refuseFlags } from '../drop-in.ts';
import { addFlags } from '../flags.ts';
import { filterLines, LINE_OPTIONS, type LineFlags } from '../lines.ts';
import { say } from '../messages.ts';
import { write } from '../targets.ts';

interface Flags extends MecabOptions, DictionaryFlags, LineFlags {
  dictionaryInfo?: boolean;
}

const LACKING = [
  '-r, --rcfile <FILE>',
  '-l, --lattice-level <N>',
  '-a, --all-morphs',
  '-p, --partial',
  '-m, --marginal',
  '-M, --max-grouping-size <N>',
  '-x, --unk-feature <STR>',
  '-P, --dump-config',
  '-C, --allocate-sentence',
  '-t, --theta <N>',
  '-c, --cost-factor <N>',
];

function describe(
  dictionary: Dictionary,
  { dictionary: named = 'ipadic (built in)', dicdir = named, userdic = [], userDict = [] }: Flags,
): string {
  const block = (filename: string, type: number, size: number): string =>
    `filename:\t${filename}\nversion:\t102\ncharset:\tUTF-8\ntype:\t${type}\nsize:\t${size}\nleft size:\t${dictionary.rightIdCount}\nright size:\t${dictionary.leftIdCount}\n\n`;
  return (
    block(dicdir, 0, dictionary.wordCount) +
    (dictionary.user ? block([...userdic, ...userDict].join(), 1, dictionary.user.features.length) : '')
  );
}

export function configure(command: Command): void {
  command
    .argument('[FILE...]', say('sentenceLinesHelp'))
    .option('-O, --output-format-type <TYPE>', say('mecabFormatHelp'))
    .option('-F, --node-format <STR>', say('nodeFormatHelp'))
    .option('-U, --unk-format <STR>', say('unknownFormatHelp'))
    .option('-B, --bos-format <STR>', say('beforeSentenceHelp'))
    .option('-E, --eos-format <STR>', say('afterSentenceHelp'))
    .option('-S, --eon-format <STR>', say('afterNbestHelp'))
    .option('-o, --output <FILE>', say('fileOutputHelp'))
    .option('-d, --dicdir <FILE>', say('mecabDictionaryHelp'))
    .option('-D, --dictionary-info', say('dictionaryInfoHelp'));
  const inputBufferSize = { ...integer(say('bufferSizeHelp'), 0, 0), default: undefined, short: 'b' };
  addFlags(command, {
    nbest: { ...integer(say('nbestHelp'), 1, 1, MAX_NBEST), short: 'N' },
    inputBufferSize,
    ...LINE_OPTIONS,
  });
  addUserDictionaryFlags(command);
  command.version('mecab of 0.996 (kotolab)', '-v, --version', say('mecabVersionHelp'));
  refuseFlags(command, 'MeCab', LACKING);

  command.action(async (paths: string[], flags: Flags) => {
    const dictionary = await loadFlaggedDictionary(flags);
    if (flags.dictionaryInfo) return write(flags.output, [describe(dictionary, flags)]);
    await filterLines(mecabJob, { dictionary, options: flags }, paths, flags);
  });
}
