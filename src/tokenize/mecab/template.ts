import { InputError, UsageError } from '../../base/errors.ts';
import { splitRow } from '../dictionary/source.ts';
import { say } from '../messages.ts';

/** What a format string can ask about a word or a sentence boundary. */
export interface Printed {
  sentence: string;
  surface: string;
  spaceBefore: string;
  features: string;
  /** 0 known, 1 unknown, 2 sentence start, 3 sentence end. */
  status: number;
  category: number;
  startByte: number;
  wordCost: number;
  connectionCost: number;
  pathCost: number;
}

export interface Template {
  render(word: Printed): string;
  /** Whether it prints the space before a word, and whether anything else that the word's entry does not decide. */
  showsSpace: boolean;
  showsPlace: boolean;
}

type Part = (word: Printed) => string | number;

export function utf8Length(text: string): number {
  let bytes = 0;
  for (const character of text)
    bytes += character.length > 1 ? 4 : character < '\x80' ? 1 : character < '\u0800' ? 2 : 3;
  return bytes;
}

const ENTRY_MACROS: Record<string, Part> = {
  '%': () => '%',
  m: (word) => word.surface,
  H: (word) => word.features,
  c: (word) => word.wordCost,
  pw: (word) => word.wordCost,
  s: (word) => word.status,
  t: (word) => word.category,
  pl: (word) => utf8Length(word.surface),
};
const SPACE_MACROS: Record<string, Part> = {
  M: (word) => word.spaceBefore + word.surface,
  pS: (word) => word.spaceBefore,
  pL: (word) => utf8Length(word.spaceBefore + word.surface),
};
const PLACE_MACROS: Record<string, Part> = {
  S: (word) => word.sentence,
  L: (word) => utf8Length(word.sentence),
  ps: (word) => word.startByte,
  pe: (word) => word.startByte + utf8Length(word.surface),
  pc: (word) => word.pathCost,
  pC: (word) => word.connectionCost,
  pn: (word) => word.connectionCost + word.wordCost,
};
const MACROS = { ...ENTRY_MACROS, ...SPACE_MACROS, ...PLACE_MACROS };
const ESCAPES: Record<string, string> = {
  0: '\0',
  a: '\x07',
  b: '\b',
  t: '\t',
  n: '\n',
  v: '\v',
  f: '\f',
  r: '\r',
  s: ' ',
  '\\': '\\',
};
const PIECE = /%(?:f|F(\\.|[^\\]))\[(\d+(?:,\d+)*)\]|%(ph.?|p?.?)|\\.?|[^%\\]+/gsu;

/** Compiles one of MeCab's format strings, such as `%m\t%f[7]\n`. */
export function compileTemplate(format: string): Template {
  const refuse = (piece: string): never => {
    const macros = Object.keys(MACROS).map((name) => `%${name}`);
    throw new UsageError(say('unknownMacro', { format, piece, macros: macros.join(' ') }));
  };
  const literal = (piece: string): string => (piece[0] === '\\' ? (ESCAPES[piece[1]] ?? refuse(piece)) : piece);
  const macros: string[] = [];
  const parts = Array.from(format.matchAll(PIECE), ([piece, separator, indexes, macro]): Part => {
    if (indexes) return featurePart(indexes.split(',').map(Number), separator ? literal(separator) : '\t');
    if (macro !== undefined) {
      macros.push(macro);
      return MACROS[macro] ?? refuse(piece);
    }
    const text = literal(piece);
    return () => text;
  });
  return {
    render: (word) => parts.reduce((text: string, part) => text + part(word), ''),
    showsSpace: macros.some((macro) => macro in SPACE_MACROS),
    showsPlace: macros.some((macro) => macro in PLACE_MACROS),
  };
}

/** As in MeCab, a `*` prints nothing, and no separator follows one. */
function featurePart(indexes: number[], separator: string): Part {
  return (word) => {
    const features = splitRow(word.features);
    let text = '';
    let afterValue = false;
    for (const index of indexes) {
      if (index >= features.length) {
        throw new InputError(say('missingFeature', { index, word: word.surface, count: features.length }));
      }
      const hasValue = features[index][0] !== '*';
      if (hasValue) text += (afterValue ? separator : '') + features[index];
      afterValue = hasValue;
    }
    return text;
  };
}
