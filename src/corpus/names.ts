// People, places and organisations, as a layer.

import { lastAtMost } from '../base/arrays.ts';
import { memo } from '../base/memo.ts';
import { bareName, labelsOfName, NAME_TYPES, type NameType } from '../tokenize/names/labels.ts';
import { TextNames } from '../tokenize/names/text-names.ts';
import { TAGS } from '../tokenize/tags.ts';
import { typeOf } from '../tokenize/types.ts';
import { type Batch, countTypes, forEachDocument, lineOf } from './batch.ts';
import { type Annotator, type Layer, layerOf } from './layers.ts';
import { foldWord, type Lists, WordLists } from './word-lists.ts';

/** A span for each name, with its place in NAME_TYPES. Each document is one text. */
const NAMES: Annotator<Required<Layer<'types'>>> = {
  layerName: 'names',
  annotate(batch) {
    const { tokens, sentenceStarts } = batch;
    const finder = new TextNames(batch.types);
    const [starts, ends, types]: number[][] = [[], [], []];
    forEachDocument(batch, (_, from, to) => {
      const sentences = sentenceStarts.subarray(lastAtMost(sentenceStarts, from), lastAtMost(sentenceStarts, to) + 1);
      for (const name of finder.find(tokens, sentences)) {
        starts.push(name.from);
        ends.push(name.to);
        types.push(name.type);
      }
    });
    return {
      spans: { starts: new Uint32Array(starts), ends: new Uint32Array(ends) },
      columns: { types: new Uint8Array(types) },
    };
  },
};

const marked = memo<Batch, Batch>();

/** `batch`, with types of their own for the tokens of names. `plain` is the same text before any types were marked. */
export function withNames(batch: Batch, plain: Batch): Batch {
  return marked(batch, '', () => {
    const { spans, columns } = layerOf(plain, NAMES);
    const [types, tokens, nameLabels] = [batch.types.slice(), batch.tokens.slice(), batch.types.map(() => 0)];
    const marks = new Map<number, number>();
    spans.starts.forEach((start, name) => {
      for (const [at, label] of labelsOfName(columns.types[name], spans.ends[name] - start).entries()) {
        const key = 16 * tokens[start + at] + label;
        if (!marks.has(key)) {
          marks.set(key, types.push(types[tokens[start + at]]) - 1);
          nameLabels.push(label);
        }
        tokens[start + at] = marks.get(key) as number;
      }
    });
    return { ...batch, types, tokens, typeCounts: countTypes(tokens, types.length), nameLabels };
  });
}

export interface Name {
  name: string;
  type: NameType;
  starts: number[];
  ends: number[];
}

/** Each name in its commonest spelling, with its places; the commonest first. */
export function findNames(corpus: Batch, choice: Lists): Name[] {
  const { spans, columns } = layerOf(corpus, NAMES);
  const lists = new WordLists(choice);
  const names = new Map<string, Omit<Name, 'name'> & { spellings: Map<string, number> }>();
  spans.starts.forEach((start, index) => {
    const written = bareName(lineOf(corpus, start, spans.ends[index]));
    if (lists.stops({ surface: written, lemma: written })) return;
    const spelling = lists.synonymOf({ surface: written, lemma: written }) ?? written;
    const type = NAME_TYPES[columns.types[index]];
    const key = `${type} ${foldWord(spelling)}`;
    const name = names.get(key) ?? { type, starts: [] as number[], ends: [] as number[], spellings: new Map() };
    names.set(key, name);
    name.starts.push(start);
    name.ends.push(spans.ends[index]);
    name.spellings.set(spelling, (name.spellings.get(spelling) ?? 0) + 1);
  });
  return Array.from(names.values(), ({ spellings, ...name }) => ({
    name: [...spellings].sort(([, a], [, b]) => b - a)[0][0],
    ...name,
  })).sort((a, b) => b.starts.length - a.starts.length || (a.name < b.name ? -1 : 1));
}

/** A word that only a name's own places have, whatever else is spelt like it. */
export const wordOfName = ({ name, type }: Name): string => `[${type}]${name}`;

/** The corpus with the first token of each of these names as that word, and the rest of it as no word. */
export function withNamesAsWords(corpus: Batch, names: Name[]): Batch {
  if (names.length === 0) return corpus;
  const [types, tokens] = [[...corpus.types, typeOf('', '', TAGS.symbol)], corpus.tokens.slice()];
  for (const name of names) {
    const type = types.push(typeOf(wordOfName(name), wordOfName(name), TAGS.name)) - 1;
    for (const [use, start] of name.starts.entries())
      tokens.fill(corpus.types.length, start, name.ends[use])[start] = type;
  }
  return { ...corpus, types, tokens, typeCounts: countTypes(tokens, types.length) };
}
