import { InputError } from '../base/errors.ts';
import type { Result } from '../base/result.ts';
import { fitLine } from '../learn/linear.ts';
import { meanRanks } from '../math/agreement.ts';
import { type NamedText, readLines } from '../tokenize/dictionary/source.ts';
import { say } from './messages.ts';
import type { WordVectors } from './model.ts';

type Scored = { word: string; score: number };

/** The `top` words nearest to a direction; 0 is all. */
function nearest(model: WordVectors, unit: Float32Array, left: number[], top: number): Scored[] {
  const scores = model.cosines(unit);
  let best: number[] = [];
  let floor = -Infinity;
  const prune = (): void => {
    best = best.sort((a, b) => scores[b] - scores[a]).slice(0, top || undefined);
    floor = scores[best[best.length - 1]];
  };
  for (let index = 0; index < scores.length; index++) {
    if (scores[index] > floor && !left.includes(index) && best.push(index) === 4 * top) prune();
  }
  prune();
  return best.map((index) => ({ word: model.words[index], score: model.cosine(index, unit) }));
}

export function similar(model: WordVectors, word: string, { top = 10 } = {}): Result<Scored, { word: string }> {
  const index = model.indexOf(word);
  return {
    rows: nearest(model, model.unitVector(index), [index], top),
    summary: { word: model.words[index] },
    options: { word, top },
  };
}

function analogyOf(model: WordVectors, indexes: number[], top: number): Scored[] {
  const [a, b, c] = indexes.map((index) => model.unitVector(index));
  const target = b.map((value, at) => value - a[at] + c[at]);
  const length = Math.sqrt(target.reduce((total, value) => total + value * value, 0)) || 1;
  return nearest(
    model,
    target.map((value) => value / length),
    indexes,
    top,
  );
}

/** `a` is to `b` as `c` is to what? */
export function analogy(
  model: WordVectors,
  words: [a: string, b: string, c: string],
  { top = 10 } = {},
): Result<Scored> {
  return {
    rows: analogyOf(
      model,
      words.map((word) => model.indexOf(word)),
      top,
    ),
    summary: {},
    options: { words, top },
  };
}

export function cosineMatrix(model: WordVectors, indexes: number[]): number[][] {
  return indexes.map((index) => {
    const unit = model.unitVector(index);
    return indexes.map((other) => model.cosine(other, unit));
  });
}

/** The cosine of each two of the words. */
export function cosines(model: WordVectors, words: string[]): Result<{ word: string; other: string; score: number }> {
  const matrix = cosineMatrix(
    model,
    words.map((word) => model.indexOf(word)),
  );
  const rows = words.flatMap((word, i) =>
    words.slice(i + 1).map((other, j) => ({ word, other, score: matrix[i][i + 1 + j] })),
  );
  return { rows, summary: {}, options: { words } };
}

export type VectorScores =
  { spearman: number; covered: number; pairs: number } | { accuracy: number; covered: number; questions: number };

/** Scores a model on lines of two words and a rating, or of four words that make an analogy. */
export function evaluateVectors(model: WordVectors, file: NamedText): VectorScores {
  const rows: string[][] = [];
  const isRated = (fields: string[]): boolean => fields.length >= 3 && Number.isFinite(Number(fields[2] || NaN));
  let isFirst = true;
  readLines(file, (line) => {
    const fields = line
      .trim()
      .split(/\t/.test(line) ? '\t' : /[,;]/.test(line) ? /[,;]/ : / +/)
      .map((field) => field.trim());
    const isHeader = isFirst && !isRated(fields) && (fields.length < 4 || /^word/i.test(fields[0]));
    isFirst = false;
    if (/^[#:]/.test(line) || isHeader) return undefined;
    rows.push(fields);
    return (isRated(rows[0]) ? isRated(fields) : fields.length >= 4) ? undefined : say('badEvaluationLine');
  });
  const wordCount = rows.length > 0 && isRated(rows[0]) ? 2 : 4;
  const covered = rows
    .map((fields) => ({
      rating: Number(fields[2]),
      indexes: fields.slice(0, wordCount).map((word) => model.find(word) ?? -1),
    }))
    .filter(({ indexes }) => !indexes.includes(-1));
  if (covered.length === 0) throw new InputError(say('nothingToEvaluate', { lines: rows.length, name: file.name }));
  if (wordCount === 4) {
    // A model of lemmas has one vector for "walk" and "walked", and cannot be asked about those.
    const asked = covered.filter(({ indexes }) => new Set(indexes).size === 4);
    const right = asked.filter(
      ({ indexes }) => analogyOf(model, indexes.slice(0, 3), 1)[0]?.word === model.words[indexes[3]],
    );
    return { accuracy: right.length / Math.max(1, asked.length), covered: asked.length, questions: rows.length };
  }
  const { slope, r2 } = fitLine(
    meanRanks(covered.map(({ rating }) => rating)),
    meanRanks(covered.map(({ indexes: [a, b] }) => model.cosine(a, model.unitVector(b)))),
  );
  return { spearman: Math.sign(slope) * Math.sqrt(r2), covered: covered.length, pairs: rows.length };
}
