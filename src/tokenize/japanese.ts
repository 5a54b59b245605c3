import { linkEnd, numberEnd, startsTag, tagEnd, wordEnd } from './atoms.ts';
import {
  COMPLEX,
  clusterEnd,
  DIGIT,
  dictionaryForm,
  graphemes,
  hasJapanese,
  JAPANESE,
  kindAt,
  kindOfUnit,
  LETTER,
  normalise,
  SYMBOL,
  toKatakana,
  WHITESPACE,
} from './characters.ts';
import {
  type CharacterClass,
  type Dictionary,
  entryCount,
  featureValuesOf,
  systemEntryCount,
} from './dictionary/dictionary.ts';
import { GROUP_COUNT_MASK, GROUP_SHIFT } from './dictionary/entries.ts';
import {
  cellOf,
  cells,
  END,
  ENTRY,
  JOINED,
  type Lattice,
  latticeOf,
  path,
  progress,
  START,
  WINDOW,
  WORD_SIZE,
} from './lattice.ts';
import { Mender } from './mending.ts';
import { readFeatures } from './profiles.ts';
import { usualKanji } from './radicals.ts';
import { absorbStretching, MAY_BE_STRETCHED, STRETCHING } from './stretching.ts';
import { is, TAGS } from './tags.ts';
import { posOfLevels, type TokenList, type TypeTable, typeOf, type WordType } from './types.ts';

/** A flag on a cell whose text is not spelt as the dictionary spells it. */
const RESPELT = 1 << 27;
/** A flag on a cell that ends in marks which only stretch it, and one on a cell that may be such a mark. */
const STRETCHED = 1 << 28;
const MARK = 1 << 29;
/** Where each cell starts in the text. */
const offsets = new Int32Array(WINDOW + 1);
/** A longer word or number is one cell; a shorter one has a cell a character, so that entries such as Ｔシャツ match. */
const MAX_ATOM_CELLS = 32;

type ClassName = 'space' | 'kanji' | 'word' | 'number' | 'symbol';

export const toDictionaryForm = (text: string): string =>
  /^[ぁ-ゖァ-ヺー\u4e00-\u9fff]*$/.test(text) ? text : graphemes(text).map(dictionaryForm).join('');

/**
 * Japanese words, right by default. The lattice sees a cell for each grapheme cluster, spelt as IPADIC would spell
 * it, and may not cut a number, a link or a word in an alphabet.
 */
export class JapaneseScanner {
  private readonly dictionary: Dictionary;
  private readonly lattice: Lattice;
  private readonly table: TypeTable;
  private readonly classes: Record<ClassName, number>;
  /** The cells of the units that stand alone, once met. */
  private readonly cellOfUnit = new Int32Array(0x10000);
  /** For each entry, one more than the id of its type as the dictionary spells it. */
  private readonly typeOfEntry: Int32Array;
  /** Only the modern dictionary has one. With any other, text is split as it always was, for the models that were made so. */
  private readonly mender: Mender | undefined;
  /** Where in `path` the word is that is being described. */
  private word = 0;
  private text = '';
  private length = 0;
  private flags = 0;

  constructor(dictionary: Dictionary, table: TypeTable) {
    const classes = [...dictionary.classes];
    const indexOf = (name: string): number =>
      Math.max(
        0,
        classes.findIndex((other) => other.name === name),
      );
    const single = (model: CharacterClass, invoke: boolean): number =>
      classes.push({ ...model, kinds: 0, invoke, group: false, length: 1 }) - 1;
    const alpha = classes[indexOf('ALPHA')];
    // Of IPADIC's guesses for such a word the first in the group is an interjection, which would hide it from word lists.
    const nouns = (alpha.entries & GROUP_COUNT_MASK) > 1 ? alpha.entries + (1 << GROUP_SHIFT) - 1 : alpha.entries;
    this.classes = {
      space: dictionary.classOfUnit[0x20],
      kanji: indexOf('KANJI'),
      word: single({ ...alpha, entries: nouns }, true),
      number: single(classes[indexOf('NUMERIC')], true),
      symbol: single(classes[indexOf('DEFAULT')], false),
    };
    this.dictionary = { ...dictionary, classes };
    this.lattice = latticeOf(dictionary);
    this.table = table;
    this.mender = dictionary.readings && new Mender(dictionary, table);
    this.typeOfEntry = new Int32Array(entryCount(dictionary));
  }

  scan(text: string, from: number, to: number, tokens: TokenList): void {
    const first = tokens.count;
    this.text = text;
    for (let start = from; start < to; start = offsets[progress.settledCells]) {
      const end = this.fillCells(text, start, to);
      if ((this.flags & MARK) !== 0 && MAY_BE_STRETCHED.test(text.slice(start, end))) {
        this.length = absorbStretching(this.dictionary, text, offsets, this.length, STRETCHED | RESPELT);
        this.flags |= RESPELT;
      }
      this.pushPath(text, this.lattice.search(this.dictionary, this.length, start === from, end === to), tokens);
    }
    this.text = '';
    this.mender?.mend(text, tokens, first);
  }

  private fillCells(text: string, from: number, to: number): number {
    const { cellOfUnit } = this;
    let length = 0;
    let flags = 0;
    let at = from;
    while (at < to && length < WINDOW - MAX_ATOM_CELLS) {
      const cell = cellOfUnit[text.charCodeAt(at)];
      if (cell !== 0) {
        cells[length] = cell;
        offsets[length++] = at++;
        flags |= cell;
      } else {
        this.length = length;
        at = this.fillUnusual(text, at, to);
        length = this.length;
        flags |= RESPELT | cells[length - 1];
      }
    }
    offsets[length] = at;
    this.length = length;
    this.flags = flags;
    return at;
  }

  /** Fills the cells for whatever starts at `at`, and returns where that ends. */
  private fillUnusual(text: string, at: number, to: number): number {
    const unit = text.charCodeAt(at);
    if (kindOfUnit(unit) === COMPLEX && this.length > 0) {
      // A mark belongs to the cell before, which was taken to stand alone.
      const previous = offsets[this.length - 1];
      const end = previous === at - 1 && kindAt(text, previous) !== WHITESPACE ? clusterEnd(text, previous, to) : at;
      if (end > at) {
        cells[this.length - 1] = this.cellOfCluster(text.slice(previous, end)) | (cells[this.length - 1] & JOINED);
        return end;
      }
    }
    const kind = kindAt(text, at);
    if (kind === LETTER || kind === DIGIT) return this.fillAtom(text, at, to, kind);
    const maybeTag = this.mender && startsTag(unit);
    const tag = maybeTag ? tagEnd(text, at, to) : at;
    if (tag > at) {
      this.pushCell(cellOf(this.dictionary, 0, this.classes.word), at);
      return tag;
    }
    const end = kind === WHITESPACE ? at + 1 : clusterEnd(text, at, to);
    const cell = this.cellOfCluster(text.slice(at, end));
    if (end === at + 1 && kindOfUnit(unit) === kind && !maybeTag) this.cellOfUnit[unit] = cell;
    this.pushCell(cell, at);
    return end;
  }

  private fillAtom(text: string, start: number, to: number, kind: number): number {
    const end = kind === LETTER ? wordEnd(text, start, to) : numberEnd(text, start, to);
    const link = linkEnd(text, start, end, to);
    const cell = cellOf(this.dictionary, 0, kind === DIGIT && link === start ? this.classes.number : this.classes.word);
    if (link > start || end - start > MAX_ATOM_CELLS) {
      this.pushCell(cell, start);
      return Math.max(link, end);
    }
    for (let at = start, next = at; at < end; at = next) {
      next = clusterEnd(text, at, end);
      this.pushCell(cell | this.spellingOf(text.slice(at, next)) | (at > start ? JOINED : 0), at);
    }
    return end;
  }

  private pushCell(cell: number, offset: number): void {
    cells[this.length] = cell;
    offsets[this.length++] = offset;
  }

  private readonly spellings = new Map<string, number>();

  /** The code of a cluster's dictionary form, or 0, which matches no word; with RESPELT if that is another spelling. */
  private spellingOf(cluster: string): number {
    let spelling = this.spellings.get(cluster);
    if (spelling === undefined) {
      const form = this.formOf(cluster);
      spelling =
        (form.length === 1 ? this.dictionary.codeOfUnit[form.charCodeAt(0)] : 0) | (form === cluster ? 0 : RESPELT);
      if (cluster.length <= 2) this.spellings.set(cluster, spelling);
    }
    return spelling;
  }

  private formOf(cluster: string): string {
    return dictionaryForm(this.mender ? usualKanji(cluster) : cluster);
  }

  /** The word that is being described, as the search saw it. */
  private spelling(): string {
    let spelt = '';
    for (let cell = path[this.word + START]; cell < path[this.word + END]; cell++) {
      const cluster = this.text.slice(offsets[cell], offsets[cell + 1]);
      spelt += this.formOf((cells[cell] & STRETCHED) === 0 ? cluster : cluster.replace(STRETCHING, ''));
    }
    return spelt;
  }

  private cellOfCluster(cluster: string): number {
    const { dictionary, classes } = this;
    const kind = kindAt(cluster, 0);
    let classIndex = kind === WHITESPACE ? classes.space : classes.symbol;
    if (kind === JAPANESE) {
      classIndex = dictionary.classOfUnit[normalise(this.mender ? usualKanji(cluster) : cluster).charCodeAt(0)];
      // IPADIC's table takes 々 and the rarer kanji for symbols.
      if (/DEFAULT|SYMBOL/.test(dictionary.classes[classIndex].name) && cluster !== '〇') classIndex = classes.kanji;
    }
    return (
      cellOf(dictionary, 0, classIndex) |
      this.spellingOf(cluster) |
      (this.mender && /^[ーｰ〜～ぁぃぅぇぉ]$/.test(cluster) ? MARK : 0)
    );
  }

  private pushPath(text: string, count: number, tokens: TokenList): void {
    const { typeOfEntry } = this;
    const mayBeRespelt = (this.flags & RESPELT) !== 0;
    for (let word = 0; word < count * WORD_SIZE; word += WORD_SIZE) {
      const entry = path[word + ENTRY];
      const start = offsets[path[word + START]];
      const asInDictionary = !(mayBeRespelt && isRespelt(path[word + START], path[word + END]));
      let typeId = asInDictionary ? typeOfEntry[entry] - 1 : -1;
      if (typeId < 0) {
        this.word = word;
        typeId = this.table.idOf(entry, text, start, offsets[path[word + END]], this.describe);
        if (asInDictionary && entry >= this.dictionary.unknownCount) typeOfEntry[entry] = typeId + 1;
      }
      tokens.push(typeId, start);
    }
  }

  private readonly describe = (entry: number, surface: string): WordType => {
    const { dictionary } = this;
    const source =
      entry < dictionary.unknownCount ? 'guess' : entry < systemEntryCount(dictionary) ? 'dictionary' : 'user';
    const type = this.typeOfWord(entry, surface, source === 'guess');
    return this.mender?.complete(type, source) ?? type;
  };

  private typeOfWord(entry: number, surface: string, isUnknown: boolean): WordType {
    const spelt = isRespelt(path[this.word + START], path[this.word + END]) ? this.spelling() : surface;
    const features = readFeatures(featureValuesOf(this.dictionary, entry, isUnknown ? '' : spelt));
    const tagged = { pos: posOfLevels(features.levels) };
    if (isSymbolic(surface) || (isUnknown && isLink(surface))) {
      const pos =
        is(tagged, 'symbol') && !is(tagged, 'letter') ? tagged.pos : surface === '、' ? TAGS.comma : TAGS.symbol;
      return typeOf(surface, normalise(surface.replaceAll('～', '〜')), pos);
    }
    const lemma = normalise(features.lemma || (this.mender && hasJapanese(surface) ? spelt : surface));
    if (isUnknown && /^[ぁ-ゖァ-ヺー]+$/.test(lemma)) features.reading = toKatakana(lemma);
    return typeOf(surface, lemma, is(tagged, 'letter') ? TAGS.commonNoun : tagged.pos, features);
  }
}

function isRespelt(start: number, end: number): boolean {
  let flags = 0;
  for (let cell = start; cell < end; cell++) flags |= cells[cell];
  return (flags & RESPELT) !== 0;
}

const isLink = (surface: string): boolean => /[@/]|^www\./i.test(surface);

function isSymbolic(surface: string): boolean {
  for (let at = 0; at < surface.length; at = clusterEnd(surface, at, surface.length)) {
    if (kindAt(surface, at) !== SYMBOL && !'ーｰ'.includes(surface[at])) return false;
  }
  return true;
}
