// Annotated sentences as our tokenizer cuts them, and scores against the annotators.

import { Labeller } from '../../src/learn/labeller.ts';
import type { Design, SequenceModel } from '../../src/learn/sequence.ts';
import type { Lesson } from '../../src/learn/sequence-training.ts';
import { seededRandom } from '../../src/math/random.ts';
import { forEachName, labelsOfName, NAME_TYPES } from '../../src/tokenize/names/labels.ts';
import type { Scanner } from '../../src/tokenize/tokenizer.ts';
import { type Annotated, annotated } from '../texts.ts';

/** Settings are chosen on the dev parts. With this flag those are learned from too, and their scores then mean nothing. */
export const trainingPart = (name: string): Annotated[] => [
  ...annotated(name),
  ...(process.argv.includes('--with-dev') ? annotated(name, 'dev') : []),
];

/** One sentence of an annotated text: its tokens' types in the scanner, and where each starts and ends. */
export interface Cut {
  source: Annotated;
  typeIds: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
}

export function cut(scanner: Scanner, texts: Annotated[]): Cut[] {
  return texts.flatMap((source) => {
    scanner.clear();
    scanner.scan(source.text, false, true);
    const { tokens, types, sentenceStarts } = scanner;
    return sentenceStarts.map((from, sentence) => {
      const [typeIds, starts] = [tokens.typeIds, tokens.starts].map((column) =>
        column.slice(from, sentenceStarts[sentence + 1] ?? tokens.count),
      );
      return { source, typeIds, starts, ends: starts.map((start, at) => start + types[typeIds[at]].surface.length) };
    });
  });
}

/** A name that ends inside a token takes all of it if the rest is a possessive. Otherwise its tokens teach nothing, as optional names do. */
export function nameLabels({ source, starts, ends }: Cut): number[] {
  const labels = new Array<number>(starts.length).fill(0);
  for (const [start, end, type] of source.entities) {
    const [from, to] = [ends.findIndex((one) => one > start), starts.findLastIndex((one) => one < end) + 1];
    if (from < 0 || to <= from) continue;
    const index = NAME_TYPES.indexOf(type as never);
    const fits = starts[from] === start && /^(?:['’]s)?$/i.test(source.text.slice(end, ends[to - 1]));
    labels.splice(
      from,
      to - from,
      ...(fits && index >= 0 ? labelsOfName(index, to - from) : new Array(to - from).fill(-1)),
    );
  }
  return labels;
}

/** What a model says of each lesson. */
export function predict(design: Design, weights: SequenceModel, lessons: Lesson[]): number[][] {
  const [ids, traits] = [new Map<number[], number>(), [] as number[][]];
  const labeller = new Labeller(design, weights, (item) => traits[item]);
  return lessons.map(({ items, setting }) => {
    for (const item of items) if (!ids.has(item)) ids.set(item, traits.push(item) - 1);
    const numbers = Int32Array.from(items, (item) => ids.get(item) as number);
    return [...labeller.label(numbers, 0, items.length, setting).subarray(0, items.length)];
  });
}

export function nameScores(cuts: Cut[], labels: number[][]): string {
  const isOptional = ({ entities }: Annotated, start: number, end: number): boolean =>
    entities.some((name) => name[2] === 'optional' && name[0] < end && start < name[1]);
  let [right, found] = [0, 0];
  for (const [sentence, { source, starts, ends }] of cuts.entries()) {
    forEachName(Uint8Array.from(labels[sentence]), starts.length, (from, to, type) => {
      const name = source.text.slice(starts[from], ends[to - 1]).replace(/['’]s$/i, '');
      if (isOptional(source, starts[from], ends[to - 1])) return;
      found++;
      right += Number(
        source.entities.some(
          (one) => String(one) === String([starts[from], starts[from] + name.length, NAME_TYPES[type]]),
        ),
      );
    });
  }
  const wanted = [...new Set(cuts.map(({ source }) => source))].flatMap((source) =>
    source.entities.filter(([start, end]) => !isOptional(source, start, end)),
  ).length;
  const percent = (share: number): string => (100 * share).toFixed(1);
  return `F1 ${percent((2 * right) / (found + wanted))}, precision ${percent(right / found)}, recall ${percent(right / wanted)}`;
}

/** Remembers each value by its key, so that like items share one array. */
export function shared<Value>(): (key: string, make: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, make) => known.get(key) ?? (known.set(key, make()).get(key) as Value);
}

const KEPT_NAMES = 0.3;
const random = seededRandom(1);
export const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
export const chance = (share: number): boolean => random() < share;

/**
 * Returns a function that gives the sentences that have names, each time with most of them replaced by others of their
 * type: `listedShare` of those from lists, and the rest from the other sentences. So a model meets names that no corpus has.
 */
export function renaming(
  texts: Annotated[],
  lists: Record<string, string[][]>,
  listedShare: number,
): () => Annotated[] {
  const named = texts.filter(
    ({ entities }) => entities.length > 0 && entities.every(([, , type]) => type !== 'optional'),
  );
  const namesOf = (wanted: string): string[] =>
    named.flatMap(({ text, entities }) =>
      entities.flatMap(([start, end, type]) => (type === wanted ? text.slice(start, end) : [])),
    );
  const known = Object.fromEntries(NAME_TYPES.map((type) => [type, [...new Set(namesOf(type))]]));
  const rename = ({ text, entities }: Annotated): Annotated => {
    const made: Annotated = { text: '', words: [], entities: [] };
    let copied = 0;
    for (const [start, end, type] of entities.toSorted((a, b) => a[0] - b[0])) {
      const other = pick(lists[type] && chance(listedShare) ? pick(lists[type]) : known[type]);
      const name = chance(KEPT_NAMES)
        ? text.slice(start, end)
        : /[a-z]/.test(text[start])
          ? other.toLowerCase()
          : other;
      made.text += text.slice(copied, start);
      made.entities.push([made.text.length, made.text.length + name.length, type]);
      made.text += name;
      copied = end;
    }
    return { ...made, text: made.text + text.slice(copied) };
  };
  return () => named.map(rename);
}
