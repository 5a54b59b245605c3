import type { SparseMatrix } from '../math/sparse.ts';

/** A feature is taken to have been in this many more texts, spread over the classes as all texts are. */
const PRIOR_TEXTS = 4;

/**
 * How much each feature tells of the class: the divergence of its texts' classes from those of all texts, over the
 * entropy of the classes. It is 0 for a feature that is spread evenly. `documents` counts each feature's texts.
 */
export function informationOf(
  { starts, columns }: SparseMatrix,
  labels: number[],
  documents: Float32Array,
): Float64Array {
  const rowsOfLabel: number[][] = [];
  for (const [row, label] of labels.entries()) if (!rowsOfLabel[label]?.push(row)) rowsOfLabel[label] = [row];
  // Each class is first taken to lack the feature, and corrected if it has it.
  const lacking = Float64Array.from(documents, (count) => {
    const ratio = PRIOR_TEXTS / (count + PRIOR_TEXTS);
    return ratio * Math.log(ratio);
  });
  const divergences = lacking.slice();
  const [counts, found] = [new Uint32Array(documents.length), new Uint32Array(documents.length)];
  let entropy = 0;
  for (const rows of Object.values(rowsOfLabel)) {
    const share = rows.length / labels.length;
    entropy -= share * Math.log(share);
    let foundCount = 0;
    for (const row of rows)
      for (let at = starts[row]; at < starts[row + 1]; at++)
        if (counts[columns[at]]++ === 0) found[foundCount++] = columns[at];
    for (const feature of found.subarray(0, foundCount)) {
      const own = (counts[feature] + PRIOR_TEXTS * share) / (documents[feature] + PRIOR_TEXTS);
      divergences[feature] += own * Math.log(own / share) - share * lacking[feature];
      counts[feature] = 0;
    }
  }
  return divergences.map((divergence) => Math.max(0, divergence) / (entropy || 1));
}
