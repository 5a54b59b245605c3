import { ByteCache, ByteWriter } from '../../base/bytes.ts';
import { UsageError } from '../../base/errors.ts';
import type { Job } from '../../base/job.ts';
import { connectionCost, costsOf, type Dictionary, entryCount, featuresOf } from '../dictionary/dictionary.ts';
import { END, ENTRY, START, WORD_SIZE } from '../lattice.ts';
import { say } from '../messages.ts';
import { forEachLine, MecabAnalyser } from './analyser.ts';
import { nBest } from './nbest.ts';
import { compileTemplate, type Printed, type Template, utf8Length } from './template.ts';

/** MeCab's output options, under their long names. */
export interface MecabOptions {
  /** `wakati`, or a format that the dictionary's dicrc defines, such as `yomi`, `chasen` or `simple`. */
  outputFormatType?: string;
  nodeFormat?: string;
  unkFormat?: string;
  bosFormat?: string;
  eosFormat?: string;
  eonFormat?: string;
  nbest?: number;
}

export const MAX_NBEST = 512;
const PARTS = ['node', 'unk', 'bos', 'eos', 'eon'] as const;
type Part = (typeof PARTS)[number];
const BUILT_IN: Record<string, string> = {
  'node-format-wakati': '%m ',
  'unk-format-wakati': '%m ',
  'eos-format-wakati': '\\n',
  'node-format-none': '',
};
const DEFAULTS: Partial<Record<Part, string>> = { node: '%m\\t%H\\n', eos: 'EOS\\n' };
const [KNOWN, UNKNOWN, SENTENCE_START, SENTENCE_END] = [0, 1, 2, 3];

function chooseTemplates({ settings }: Dictionary, options: MecabOptions): Record<Part, Template> {
  const named = { ...settings, ...BUILT_IN };
  const type = options.outputFormatType ?? settings['output-format-type'] ?? '';
  if (type !== '' && !(`node-format-${type}` in named)) {
    const types = Object.keys(named).flatMap((key) => /^node-format-(.+)/.exec(key)?.[1] ?? []);
    throw new UsageError(say('unknownOutputFormat', { type, types: types.join(', ') }));
  }
  const formatOf = (part: Part): string => {
    const format =
      type === ''
        ? (options[`${part}Format`] ?? settings[`${part}-format`] ?? DEFAULTS[part])
        : named[`${part}-format-${type}`];
    // A named format with nothing for unknown words leaves them out, as `simple` does in MeCab.
    return format ?? (part === 'unk' && type === '' ? formatOf('node') : '');
  };
  return Object.fromEntries(PARTS.map((part) => [part, compileTemplate(formatOf(part))])) as Record<Part, Template>;
}

/** Prints what MeCab prints. */
export class MecabPrinter {
  readonly analyser: MecabAnalyser;
  readonly output = new ByteWriter();
  private readonly dictionary: Dictionary;
  private readonly templates: Record<Part, Template>;
  private readonly nbest: number;
  private readonly showsPlace: boolean;
  /** The printed form of each known word that has occurred; two more keys stand for the sentence boundaries. */
  private readonly cache: ByteCache;
  private readonly unknownFeatures: string[] = [];
  private readonly printed: Printed = {
    sentence: '',
    surface: '',
    spaceBefore: '',
    features: '',
    status: KNOWN,
    category: 0,
    startByte: 0,
    wordCost: 0,
    connectionCost: 0,
    pathCost: 0,
  };
  private rightId = 0;

  constructor(dictionary: Dictionary, options: MecabOptions = {}) {
    this.nbest = options.nbest ?? 1;
    if (!Number.isInteger(this.nbest) || this.nbest < 1 || this.nbest > MAX_NBEST) {
      throw new UsageError(say('badNbest', { limit: MAX_NBEST }));
    }
    this.dictionary = dictionary;
    this.analyser = new MecabAnalyser(dictionary);
    this.templates = chooseTemplates(dictionary, options);
    this.showsPlace = Object.values(this.templates).some((template) => template.showsPlace);
    this.cache = new ByteCache(entryCount(dictionary) + 2);
  }

  /** The output for each line of the text, as UTF-8 that is valid until the next call. */
  print(text: string): Uint8Array {
    this.output.length = 0;
    const { analyser } = this;
    if (this.nbest > 1) forEachLine(text, (from, to) => this.printNBest(text.slice(from, to)));
    else {
      // All the lines are analysed before any is printed, so that the two kinds of work do not fight over the cache.
      const wordEnds = analyser.analyseLines(text);
      forEachLine(text, (from, to, line) => {
        this.printSentence(text, from, to, analyser.words, wordEnds[line], wordEnds[line + 1]);
      });
    }
    return this.output.take();
  }

  /** Prints words `first` to before `last`. Whatever space lies before them starts at `from`. */
  printWords(text: string, from: number, words: Int32Array, first: number, last: number): void {
    const { cache, output } = this;
    const { showsSpace } = this.templates.node;
    let previousEnd = from;
    for (let word = first * WORD_SIZE; word < last * WORD_SIZE; word += WORD_SIZE) {
      const entry = words[word + ENTRY];
      const isPlain = !(showsSpace && words[word + START] > previousEnd);
      if (!(isPlain && cache.copyTo(output, entry))) {
        const printed = this.renderWord(
          entry,
          text.slice(previousEnd, words[word + START]),
          text.slice(words[word + START], words[word + END]),
        );
        if (isPlain && !this.showsPlace && entry >= this.dictionary.unknownCount) cache.set(entry, printed);
        output.write(printed);
      }
      previousEnd = words[word + END];
    }
  }

  private printNBest(line: string): void {
    for (const { words } of nBest(this.analyser, line, this.nbest)) {
      const packed = Int32Array.from(words.flatMap(({ entry, start, end }) => [entry, start, end]));
      this.printSentence(line, 0, line.length, packed, 0, words.length);
    }
    this.output.write(this.templates.eon.render(this.printed));
  }

  private printSentence(text: string, from: number, to: number, words: Int32Array, first: number, last: number): void {
    if (this.showsPlace) this.printed.sentence = text.slice(from, to);
    this.printBoundary(SENTENCE_START);
    this.printWords(text, from, words, first, last);
    this.printBoundary(SENTENCE_END);
  }

  private printBoundary(status: number): void {
    const key = entryCount(this.dictionary) + status - SENTENCE_START;
    if (this.cache.copyTo(this.output, key)) return;
    const { printed, dictionary } = this;
    const isStart = status === SENTENCE_START;
    const connection = isStart ? 0 : connectionCost(dictionary, this.rightId, 0);
    Object.assign(printed, {
      surface: '',
      spaceBefore: '',
      features: dictionary.settings['bos-feature'] ?? 'BOS/EOS',
      status,
      category: 0,
      startByte: isStart ? 0 : utf8Length(printed.sentence),
      wordCost: 0,
      connectionCost: connection,
      pathCost: isStart ? 0 : printed.pathCost + connection,
    });
    this.rightId = 0;
    const text = this.templates[isStart ? 'bos' : 'eos'].render(printed);
    if (!this.showsPlace) this.cache.set(key, text);
    this.output.write(text);
  }

  /** The running offsets and costs hold only if every word passes here, as all do when a template shows them. */
  private renderWord(entry: number, spaceBefore: string, surface: string): string {
    const { printed, dictionary } = this;
    const { leftId, rightId, cost } = costsOf(dictionary, entry);
    const isUnknown = entry < dictionary.unknownCount;
    if (this.showsPlace) printed.startByte += utf8Length(printed.surface + spaceBefore);
    if (isUnknown) this.unknownFeatures[entry] ??= featuresOf(dictionary, entry, surface);
    printed.surface = surface;
    printed.spaceBefore = spaceBefore;
    printed.features = isUnknown ? this.unknownFeatures[entry] : featuresOf(dictionary, entry, surface);
    printed.status = isUnknown ? UNKNOWN : KNOWN;
    printed.category = dictionary.classes[dictionary.classOfUnit[surface.charCodeAt(0)]].category;
    printed.wordCost = cost;
    printed.connectionCost = connectionCost(dictionary, this.rightId, leftId);
    printed.pathCost += printed.connectionCost + cost;
    this.rightId = rightId;
    return (isUnknown ? this.templates.unk : this.templates.node).render(printed);
  }
}

export const mecabJob: Job<{ dictionary: Dictionary; options: MecabOptions }, string, Uint8Array> = {
  name: 'mecab',
  sizeOf: (text) => text.length,
  start({ dictionary, options }) {
    const printer = new MecabPrinter(dictionary, options);
    return (text) => printer.print(text);
  },
};

/** What `mecab` prints for a text, one sentence a line. */
export function createMecab(dictionary: Dictionary, options?: MecabOptions): (text: string) => string {
  const printer = new MecabPrinter(dictionary, options);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return (text) => decoder.decode(printer.print(text));
}
