import { highestAt } from '../base/arrays.ts';
import { Products } from '../math/products.ts';
import { type SparseMatrix, transpose } from '../math/sparse.ts';
import { CLASS_COUNT } from './classes.ts';

/** How many of the commonest words move in each round. */
const ROUNDS = [3000, 3000, 3000, Infinity];
/** The commonest words start in classes of their own, and the rest are dealt out among the others. */
const OWN_CLASSES = 128;
/** A word's company is the classes after it, and then the classes before it. */
const COMPANY = 2 * CLASS_COUNT;
/** Added to every count. It empties the classes that a small text cannot fill. */
const SMOOTHING = 4;

/** For each kind of company and each class, the log of that company's share in all that the class keeps. */
function describeClasses({ starts, columns, values }: SparseMatrix, classes: Uint8Array, shares: Float32Array): void {
  shares.fill(SMOOTHING);
  for (let word = 0; word < classes.length; word++) {
    const own = classes[word];
    for (let at = starts[word]; at < starts[word + 1]; at++)
      shares[(CLASS_COUNT + own) * CLASS_COUNT + classes[columns[at]]] += values[at];
  }
  const totals = new Float64Array(CLASS_COUNT);
  for (let at = 0; at < CLASS_COUNT ** 2; at++)
    shares[at] = shares[(CLASS_COUNT + (at % CLASS_COUNT)) * CLASS_COUNT + Math.floor(at / CLASS_COUNT)];
  for (let at = 0; at < shares.length; at++) totals[at % CLASS_COUNT] += shares[at];
  for (let at = 0; at < shares.length; at++) shares[at] = Math.log(shares[at] / totals[at % CLASS_COUNT]);
}

/** Sorts words into classes as k-means would: round after round, each joins the class that best explains the classes beside it. */
export function clusterWords(followers: SparseMatrix, ranks: Uint32Array): Uint8Array {
  const sides = [followers, transpose(followers, ranks.length)];
  const classes = Uint8Array.from(ranks, (rank) =>
    rank < OWN_CLASSES ? rank : OWN_CLASSES + (rank % (CLASS_COUNT - OWN_CLASSES)),
  );
  const products = new Products((COMPANY + 1) * CLASS_COUNT + 2 * COMPANY, CLASS_COUNT);
  const [shares, scores] = [products.floats(COMPANY * CLASS_COUNT), products.floats(CLASS_COUNT)];
  const company = { columns: products.integers(COMPANY), values: products.floats(COMPANY) };
  const sums = new Float32Array(COMPANY);
  const bestClass = (word: number): number => {
    let count = 0;
    for (let side = 0; side < sides.length; side++) {
      const { starts, columns, values } = sides[side];
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        const kind = side * CLASS_COUNT + classes[columns[at]];
        if (sums[kind] === 0) company.columns[count++] = kind;
        sums[kind] += values[at];
      }
    }
    for (let at = 0; at < count; at++) {
      company.values[at] = sums[company.columns[at]];
      sums[company.columns[at]] = 0;
    }
    products.addRows(scores.fill(0), 0, company, 0, count, shares);
    return highestAt(scores);
  };
  for (const limit of ROUNDS) {
    describeClasses(followers, classes, shares);
    classes.set(classes.map((own, word) => (ranks[word] < limit ? bestClass(word) : own)));
  }
  return classes;
}
