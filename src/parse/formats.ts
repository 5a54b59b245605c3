import { InputError } from '../base/errors.ts';
import { memoByText } from '../base/memo.ts';
import { escapeMarkup, quoteDot } from '../formats/escape.ts';
import type { WordType } from '../tokenize/types.ts';
import { say } from './messages.ts';
import type { Chunk } from './parser.ts';
import { mainWordsOf } from './trees.ts';

/** A word, with its features as MeCab printed them if it came from there, and CaboCha's tag for names, such as B-PERSON or O. */
export type PrintedWord = WordType & { features?: string; nameTag?: string };
export type PrintedChunk = Pick<Chunk<PrintedWord>, 'tokens' | 'head' | 'score'>;

/** A drawing grows with the square of the sentence. */
const MAX_DRAWN_CHUNKS = 1000;

export function checkDrawable(chunks: unknown[]): void {
  if (chunks.length <= MAX_DRAWN_CHUNKS) return;
  throw new InputError(say('tooLongToDraw', { chunks: chunks.length, limit: MAX_DRAWN_CHUNKS }));
}

const quoted = (field: string): string => (/[",]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field || '*');

const levelsOf = memoByText((pos) => `${pos}-*-*-*`.split('-', 4).map(quoted).join());

function featuresOfWord({ features, pos, conjugation, form, lemma, reading }: PrintedWord): string {
  return features ?? `${levelsOf(pos)},${quoted(conjugation)},${quoted(form)},${quoted(lemma)},${quoted(reading)},*`;
}

const textOfChunk = ({ tokens }: PrintedChunk): string => tokens.map((token) => token.surface).join('');

/** A name stands between tags, which close at the end of its chunk. */
const textWithNames = ({ tokens }: PrintedChunk): string =>
  tokens
    .map(({ surface, nameTag = 'O' }, at) => {
      const type = nameTag.slice(2);
      const [opens, closes] = [at === 0 || nameTag[0] === 'B', tokens[at + 1]?.nameTag?.[0] !== 'I'];
      return type ? `${opens ? `<${type}>` : ''}${surface}${closes ? `</${type}>` : ''}` : surface;
    })
    .join('');

/** CaboCha's -f0. */
export function formatTree(chunks: PrintedChunk[]): string {
  checkDrawable(chunks);
  const texts = chunks.map(textWithNames);
  const widths = texts.map((text) => [...text].reduce((width, character) => width + (character < '\x80' ? 1 : 2), 0));
  const widest = Math.max(0, ...widths);
  const hasDependent = chunks.map(() => false);
  const lines = chunks.map(({ head }, index) => {
    let line = ' '.repeat(widest - widths[index] + 2 * index) + texts[index];
    for (let later = index + 1; later < chunks.length; later++) {
      line += later === head ? '-D' : hasDependent[later] ? ' |' : later > head ? '  ' : '--';
    }
    hasDependent[head] = true;
    return `${line}\n`;
  });
  return `${lines.join('')}EOS\n`;
}

export const formatWords = (words: PrintedWord[]): string =>
  words.map((word) => `${word.surface}\t${featuresOfWord(word)}${word.nameTag ? `\t${word.nameTag}` : ''}\n`).join('');

/** CaboCha's -f1. */
export function formatLattice(chunks: PrintedChunk[]): string {
  const blocks = chunks.map(({ tokens, head, score }, index) => {
    const { headIndex, functionIndex } = mainWordsOf(tokens);
    return `* ${index} ${head}D ${headIndex}/${functionIndex} ${score.toFixed(6)}\n${formatWords(tokens)}`;
  });
  return `${blocks.join('')}EOS\n`;
}

/** Each chunk with the sentence-wide numbers of its first, head and function words. */
function numbered(
  chunks: PrintedChunk[],
): (PrintedChunk & { first: number; headWord: number; functionWord: number })[] {
  let next = 0;
  return chunks.map((chunk) => {
    const { headIndex, functionIndex } = mainWordsOf(chunk.tokens);
    const first = next;
    next += chunk.tokens.length;
    return { ...chunk, first, headWord: first + headIndex, functionWord: first + functionIndex };
  });
}

/** CaboCha's -f3. */
export function formatXml(chunks: PrintedChunk[]): string {
  const elements = numbered(chunks).map(({ tokens, head, score, first, headWord, functionWord }, index) => {
    const words = tokens.map(
      (word, offset) =>
        `  <tok id="${first + offset}" feature="${escapeMarkup(featuresOfWord(word))}"${word.nameTag ? ` ne="${word.nameTag}"` : ''}>${escapeMarkup(word.surface)}</tok>\n`,
    );
    return ` <chunk id="${index}" link="${head}" rel="D" score="${score.toFixed(6)}" head="${headWord}" func="${functionWord}">\n${words.join('')} </chunk>\n`;
  });
  return `<sentence>\n${elements.join('')}</sentence>\n`;
}

/** CaboCha's -f4. */
export function formatConll(chunks: PrintedChunk[]): string {
  const all = numbered(chunks);
  const lines = all.flatMap(({ tokens, head, first, headWord, functionWord }) =>
    tokens.map((word, offset) => {
      const id = first + offset;
      const marks = [offset === 0 && 'begin_chunk', id === headWord && 'head', id === functionWord && 'func'].map(
        (mark) => (mark ? `|${mark}=1` : ''),
      );
      if (word.nameTag) marks.push(`|ne=${word.nameTag}`);
      const [target, label] =
        offset + 1 < tokens.length ? [id + 2, '_'] : head < 0 ? [0, '_'] : [all[head].headWord + 1, 'D'];
      return `${[id + 1, word.surface, word.lemma, word.pos.split('-')[0], word.pos, `feature=${featuresOfWord(word)}${marks.join('')}`, target, label, '_', '_'].join('\t')}\n`;
    }),
  );
  return `${lines.join('')}\n`;
}

/** A graph for Graphviz, with an arrow from each chunk to its head. */
export function formatDot(chunks: PrintedChunk[]): string {
  const lines = chunks.map((chunk, index) => {
    // Graphviz measures Japanese too narrow, so the width is given, in inches.
    const node = `  n${index} [label=${quoteDot(textOfChunk(chunk))}, width=${(0.2 * textOfChunk(chunk).length + 0.3).toFixed(2)}];\n`;
    return chunk.head < 0 ? node : `${node}  n${index} -> n${chunk.head};\n`;
  });
  return `digraph sentence {\n  node [shape=box, style=rounded, fontname="sans-serif"];\n${lines.join('')}}\n`;
}

export const TREE_FORMATS = {
  tree: formatTree,
  lattice: formatLattice,
  xml: formatXml,
  conll: formatConll,
  dot: formatDot,
};
