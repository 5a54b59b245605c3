import { existsSync, statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { InputError, UsageError } from '../../base/errors.ts';
import { integer } from '../../base/options.ts';
import { loadDictionary } from '../../formats/load.ts';
import type { Dictionary } from '../../tokenize/dictionary/dictionary.ts';
import { MAX_NBEST, type MecabOptions, mecabJob } from '../../tokenize/mecab/printer.ts';
import { addFlags, repeated } from '../flags.ts';
import { filterLines, LINE_OPTIONS, type LineFlags } from '../lines.ts';
import { checkTargets, write } from '../output.ts';
import { addUserWordFlags, readUserWordFlags, type UserWordFlags } from '../user-words.ts';

interface Flags extends MecabOptions, UserWordFlags, LineFlags {
  dicdir?: string;
  userdic?: string[];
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

function describe(dictionary: Dictionary, { dicdir = 'ipadic (built in)', userDict = [] }: Flags): string {
  const block = (filename: string, type: number, size: number): string =>
    `filename:\t${filename}\nversion:\t102\ncharset:\tUTF-8\ntype:\t${type}\nsize:\t${size}\nleft size:\t${dictionary.rightIdCount}\nright size:\t${dictionary.leftIdCount}\n\n`;
  return (
    block(dicdir, 0, dictionary.wordCount) +
    (dictionary.user ? block(userDict.join(), 1, dictionary.user.features.length) : '')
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
    .option('-u, --userdic <FILE>', "user dictionaries in MeCab's CSV form, with commas between", repeated)
    .option('-D, --dictionary-info', 'describe the dictionary and exit');
  const inputBufferSize = { ...integer('accepted, though lines are never cut', 0, 0), default: undefined, short: 'b' };
  addFlags(command, {
    nbest: { ...integer('print this many of the best analyses', 1, 1, MAX_NBEST), short: 'N' },
    inputBufferSize,
    ...LINE_OPTIONS,
  });
  addUserWordFlags(command);
  command.version('mecab of 0.996 (kotolab)', '-v, --version', 'show the version of MeCab that this follows');
  for (const names of LACKING) {
    const option = new Option(names).hideHelp();
    command.addOption(option).on(`option:${option.name()}`, () => {
      throw new UsageError(
        `MeCab's flag ${option.short} (${option.long}) is not supported. 'kotolab mecab --help' lists those that are.`,
      );
    });
  }

  command.action(async (paths: string[], given: Flags) => {
    const userdic = given.userdic?.flatMap((list) => (existsSync(list) ? list : list.split(','))) ?? [];
    const flags = { ...given, userDict: [...userdic, ...(given.userDict ?? [])] };
    checkTargets(flags, paths);
    const compiled = userdic.find((path) => path.endsWith('.dic'));
    if (compiled)
      throw new InputError(
        `${compiled} is a dictionary that MeCab compiled. Give -u the CSV file that it was made from; no compiling is needed.`,
      );
    if (flags.dicdir && statSync(flags.dicdir, { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(
        `${flags.dicdir} is a folder. Compile the dictionary's source once with 'kotolab dict build DIR -o FILE', and give that file to -d.`,
      );
    }
    const dictionary = await loadDictionary({ dictionary: flags.dicdir, ...(await readUserWordFlags(flags)) });
    if (flags.dictionaryInfo) return write(flags.output, [describe(dictionary, flags)]);
    await filterLines(mecabJob, { dictionary, options: flags }, paths, flags);
  });
}
