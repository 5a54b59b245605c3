import { type Dictionary, entryCount, featureValuesOf } from './dictionary/dictionary.ts';
import { GROUP_SHIFT } from './dictionary/entries.ts';
import { END, ENTRY, START, WORD_SIZE } from './lattice.ts';
import { MecabAnalyser } from './mecab/analyser.ts';

/** kuromoji's token. */
export interface KuromojiToken {
  word_id: number;
  word_type: 'KNOWN' | 'UNKNOWN';
  /** From 1, in code points. */
  word_position: number;
  surface_form: string;
  pos: string;
  pos_detail_1: string;
  pos_detail_2: string;
  pos_detail_3: string;
  conjugated_type: string;
  conjugated_form: string;
  basic_form: string;
  reading?: string;
  pronunciation?: string;
}

/** An entry's surface, then its feature columns. */
type Columns = string[];

/** kuromoji's tokenizer, with words split as MeCab splits them. Whitespace is a token, as it is in kuromoji. */
export class KuromojiTokenizer {
  private readonly dictionary: Dictionary;
  private readonly analyser: MecabAnalyser;
  private readonly spaceEntry: number;
  /** For each entry met so far, one more than its place in `described`. */
  private readonly places: Int32Array;
  private readonly described: Columns[] = [];

  constructor(dictionary: Dictionary) {
    this.dictionary = dictionary;
    this.analyser = new MecabAnalyser(dictionary);
    this.spaceEntry = dictionary.classes[dictionary.classOfUnit[0x20]].entries >>> GROUP_SHIFT;
    this.places = new Int32Array(entryCount(dictionary));
  }

  /** Each line is analysed on its own, as MeCab would. */
  readonly tokenize = (text: string): KuromojiToken[] => {
    const tokens: KuromojiToken[] = [];
    const hasPairs = /[\ud800-\udbff]/.test(text);
    let done = 0;
    let position = 1;
    const push = (entry: number, end: number): void => {
      const token = this.tokenOf(entry, text, done, end, position);
      position += hasPairs ? [...token.surface_form].length : end - done;
      done = end;
      tokens.push(token);
    };
    const size = WORD_SIZE * (this.analyser.analyseLines(text).at(-1) as number);
    const { words } = this.analyser;
    for (let word = 0; word < size; word += WORD_SIZE) {
      if (words[word + START] > done) push(this.spaceEntry, words[word + START]);
      push(words[word + ENTRY], words[word + END]);
    }
    if (done < text.length) push(this.spaceEntry, text.length);
    return tokens;
  };

  /** With `tokens`, it appends to them and counts positions on from the last. */
  readonly tokenizeForSentence = (text: string, tokens?: KuromojiToken[]): KuromojiToken[] => {
    if (!tokens) return this.tokenize(text);
    const last = tokens.at(-1);
    const offset = last ? last.word_position - 1 + [...last.surface_form].length : 0;
    for (const token of this.tokenize(text)) tokens.push({ ...token, word_position: token.word_position + offset });
    return tokens;
  };

  private tokenOf(entry: number, text: string, start: number, end: number, position: number): KuromojiToken {
    if (this.places[entry] === 0) this.describe(entry, text.slice(start, end));
    const columns = this.described[this.places[entry] - 1];
    // Two whole literals, since adding properties afterwards would take longer than the analysis.
    if (entry < this.dictionary.unknownCount) {
      return {
        word_id: entry,
        word_type: 'UNKNOWN',
        word_position: position,
        surface_form: text.slice(start, end),
        pos: columns[1],
        pos_detail_1: columns[2],
        pos_detail_2: columns[3],
        pos_detail_3: columns[4],
        conjugated_type: columns[5],
        conjugated_form: columns[6],
        basic_form: columns[7],
      };
    }
    return {
      word_id: entry,
      word_type: 'KNOWN',
      word_position: position,
      surface_form: columns[0],
      pos: columns[1],
      pos_detail_1: columns[2],
      pos_detail_2: columns[3],
      pos_detail_3: columns[4],
      conjugated_type: columns[5],
      conjugated_form: columns[6],
      basic_form: columns[7],
      reading: columns[8],
      pronunciation: columns[9],
    };
  }

  private describe(entry: number, surface: string): void {
    this.places[entry] = this.described.push([surface, ...featureValuesOf(this.dictionary, entry, surface)]);
  }
}
