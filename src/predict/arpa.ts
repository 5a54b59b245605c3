import { withRoom } from '../base/arrays.ts';
import { InputError, lineError } from '../base/errors.ts';
import { say } from './messages.ts';
import { childOf, LanguageModel, type Level, sortVocabulary } from './model.ts';
import { makeWord, SPECIAL_WORDS, type Word } from './words.ts';

const LINES_AT_ONCE = 4096;

/** The model as ARPA text, in pieces. */
export function* writeArpa({ texts, levels, step }: LanguageModel): Generator<string> {
  const number = (cost: number): string => String(Number((0 - cost * step).toFixed(6)));
  yield `\\data\\\n${levels.map(({ words }, index) => `ngram ${index + 1}=${words.length}\n`).join('')}`;
  for (const [length, { words, costs, backoffs }] of levels.entries()) {
    // The n-gram at each shorter length that the current one starts with.
    const nodes = new Int32Array(length + 1);
    let text = `\n\\${length + 1}-grams:\n`;
    for (let node = 0; node < words.length; node++) {
      let gram = texts[words[node]];
      nodes[length] = node;
      for (let shorter = length - 1; shorter >= 0; shorter--) {
        while (levels[shorter].childStarts[nodes[shorter] + 1] <= nodes[shorter + 1]) nodes[shorter]++;
        gram = `${texts[levels[shorter].words[nodes[shorter]]]} ${gram}`;
      }
      text += `${number(costs[node])}\t${gram}${length + 1 < levels.length ? `\t${number(backoffs[node])}` : ''}\n`;
      if (node % LINES_AT_ONCE > 0) continue;
      yield text;
      text = '';
    }
    yield text;
  }
  yield '\n\\end\\\n';
}

/** Reads ARPA text that comes in blocks of whole lines. */
export async function readArpa(blocks: AsyncIterable<string>, name: string): Promise<LanguageModel> {
  const declared: number[] = [];
  const levels: Level[] = [];
  const ids = new Map<string, number>();
  let vocabulary: (Word & { cost: number; backoff: number })[] = [];
  // Of the section being read: parent, word, cost and back-off cost for each line.
  let rows = new Float64Array(1024);
  let count = 0;
  let length = -1;
  let line = 0;
  const refuse = (problem: string): never => {
    throw lineError(name, line, problem);
  };

  const endSection = (): void => {
    if (length < 1) return;
    if (count !== declared[length - 1])
      refuse(say('wrongNgramCount', { count, length, declared: declared[length - 1] }));
    if (length === 1) {
      const missing = SPECIAL_WORDS.filter((special) => !vocabulary.some((word) => word.id === special));
      vocabulary = sortVocabulary([
        ...vocabulary,
        ...missing.map((special) => ({ ...makeWord(special), cost: 99, backoff: 0 })),
      ]);
      rows = Float64Array.from(vocabulary.flatMap(({ cost, backoff }, id) => [0, id, cost, backoff]));
      count = vocabulary.length;
      for (const [id, { text }] of vocabulary.entries()) ids.set(text, id);
    }
    const order = new Uint32Array(count)
      .map((_, row) => 4 * row)
      .sort((a, b) => rows[a] - rows[b] || rows[a + 1] - rows[b + 1]);
    if (length > 1) {
      const childStarts = new Uint32Array(levels[length - 2].words.length + 1);
      for (const row of order) childStarts[rows[row] + 1]++;
      for (let parent = 1; parent < childStarts.length; parent++) childStarts[parent] += childStarts[parent - 1];
      levels[length - 2].childStarts = childStarts;
    }
    const column = (offset: number): Float32Array => Float32Array.from(order, (row) => rows[row + offset]);
    levels.push({
      words: order.map((row) => rows[row + 1]),
      costs: column(2),
      backoffs: column(3),
      childStarts: new Uint32Array(1),
    });
    count = 0;
  };

  const addGram = (text: string): void => {
    const [probability, ...fields] = text.split(/[ \t]+/);
    const [cost, backoff] = [probability, fields[length] ?? '0'].map((field) =>
      /^-inf/i.test(field) ? 99 : 0 - Number(field),
    );
    if (fields.length < length || fields.length > length + 1 || !Number.isFinite(cost + backoff)) {
      refuse(say('badNgramLine', { length }));
    }
    if (length === 1) vocabulary.push({ ...makeWord(fields[0]), cost, backoff });
    else {
      const words = fields.slice(0, length).map((word) => ids.get(word) ?? refuse(say('unknownUnigram', { word })));
      let parent = words[0];
      for (let next = 1; next < length - 1 && parent >= 0; next++) parent = childOf(levels, next, parent, words[next]);
      if (parent < 0) refuse(say('unknownContext', { length: length - 1 }));
      rows = withRoom(rows, 4 * count + 4);
      rows.set([parent, words[length - 1], cost, backoff], 4 * count);
    }
    count++;
  };

  for await (const block of blocks) {
    for (const raw of block.slice(0, -1).split('\n')) {
      line++;
      const text = raw.replace(/^[ \t]+|[ \t\r]+$/g, '');
      if (length < 0 || text === '') length = text === '\\data\\' ? 0 : length;
      else if (text === '\\end\\' && length === declared.length && length > 0) {
        endSection();
        return new LanguageModel(
          vocabulary.map((word) => word.text),
          vocabulary.map((word) => word.keys),
          levels,
          1,
        );
      } else if (text === `\\${length + 1}-grams:`) {
        endSection();
        length++;
      } else if (length > 0) addGram(text);
      else declared.push(Number((/^ngram\s+\d+\s*=\s*(\d+)$/.exec(text) ?? refuse(say('badArpaHeader')))[1]));
    }
  }
  throw new InputError(length < 0 ? say('notLanguageModel', { name }) : say('truncatedArpa', { name }));
}
