/** How strongly two things go together, from their joint count, their own counts and the total. */
export type Measure = (joint: number, first: number, second: number, total: number) => number;

/** The log-likelihood ratio over the four cells; negative when the two meet less often than chance has it. */
export const g2: Measure = (joint, first, second, total) => {
  const term = (observed: number, row: number, column: number): number =>
    observed > 0 ? observed * Math.log((observed * total) / (row * column)) : 0;
  const size =
    term(joint, first, second) +
    term(first - joint, first, total - second) +
    term(second - joint, total - first, second) +
    term(total - first - second + joint, total - first, total - second);
  return 2 * Math.max(0, size) * (joint * total < first * second ? -1 : 1);
};

export const logDice = (joint: number, first: number, second: number): number =>
  14 + Math.log2((2 * joint) / (first + second));
export const jaccard = (joint: number, first: number, second: number): number => joint / (first + second - joint);

export const MEASURES = {
  logdice: { formula: '14 + log2(2O / (f1 + f2))', score: logDice },
  count: { formula: 'O', score: (joint) => joint },
  mi: {
    formula: 'log2(O / E), E = f1 f2 / N',
    score: (joint, first, second, total) => Math.log2((joint * total) / (first * second)),
  },
  t: {
    formula: '(O - E) / sqrt(O), E = f1 f2 / N',
    score: (joint, first, second, total) => (joint - (first * second) / total) / Math.sqrt(joint),
  },
  g2: { formula: '2 sum(O ln(O / E)) over four cells, negative if O < E = f1 f2 / N', score: g2 },
  jaccard: { formula: 'O / (f1 + f2 - O)', score: jaccard },
} satisfies Record<string, { formula: string; score: Measure }>;
