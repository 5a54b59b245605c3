import type { Command } from 'commander';
import { integer } from '../../base/options.ts';
import type { Dictionary } from '../../tokenize/dictionary/dictionary.ts';
import { MAX_NBEST, type MecabOptions, mecabJob } from '../../tokenize/mecab/printer.ts';
import { addUserDictionaryFlags, type DictionaryFlags, loadFlaggedDictionary, refuseFlags } from '../drop-in.ts';
import { addFlags } from '../flags.ts';
import { filterLines, LINE_OPTIONS, type LineFlags } from '../lines.ts';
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
    .argument('[FILE...]', 'text with a sentence on each line; none is standard input')
    .option('-O, --output-format-type <TYPE>', 'wakati, yomi, chasen, simple, or another format of the dictionary')
    .option('-F, --node-format <STR>', 'the format of a word')
    .option('-U, --unk-format <STR>', 'the format of an unknown word')
    .option('-B, --bos-format <STR>', 'what to print before a sentence')
    .option('-E, --eos-format <STR>', 'what to print after a sentence')
    .option('-S, --eon-format <STR>', 'what to print after an n-best list')
    .option('-o, --output <FILE>', 'write to a file')
    .option('-d, --dicdir <FILE>', 'a dictionary from `kotolab dict build` (default: IPADIC)')
    .option('-D, --dictionary-info', 'describe the dictionary and exit');
  const inputBufferSize = { ...integer('accepted, though lines are never cut', 0, 0), default: undefined, short: 'b' };
  addFlags(command, {
    nbest: { ...integer('print this many of the best analyses', 1, 1, MAX_NBEST), short: 'N' },
    inputBufferSize,
    ...LINE_OPTIONS,
  });
  addUserDictionaryFlags(command);
  command.version('mecab of 0.996 (kotolab)', '-v, --version', 'show the version of MeCab that this follows');
  refuseFlags(command, 'MeCab', LACKING);

  command.action(async (paths: string[], flags: Flags) => {
    const dictionary = await loadFlaggedDictionary(flags);
    if (flags.dictionaryInfo) return write(flags.output, [describe(dictionary, flags)]);
    await filterLines(mecabJob, { dictionary, options: flags }, paths, flags);
  });
}
