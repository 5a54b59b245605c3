/** Rows of numbers, and how much each counts. */
export interface Data {
  inputs: ArrayLike<number>[];
  targets: ArrayLike<number>;
  weights?: ArrayLike<number>;
  /** For a network with one score: what is added to it, so that it learns only a correction. */
  offsets?: ArrayLike<number>;
}

export interface LinearFit {
  intercept: number;
  slopes: number[];
  /** The inputs that are constant, or that earlier ones already determine. Their slopes are 0. */
  redundant: number[];
}

const DEPENDENT = 1e-9;

/**
 * Gaussian elimination, in place, on the upper half of centred cross-products, to whose diagonal `ridge` is added. `solve` then
 * gives the slopes for any cross-products with a target. Those of redundant inputs are 0.
 */
export function eliminate(
  products: Float64Array[],
  ridge = 0,
): { redundant: number[]; solve(sums: ArrayLike<number>): number[] } {
  const width = products.length;
  const spreads = products.map((row, column) => row[column]);
  const isRedundant = products.map((own, a) => {
    if (own[a] <= DEPENDENT * spreads[a]) return true;
    own[a] += ridge;
    for (let b = a + 1; b < width; b++) {
      const [other, factor] = [products[b], own[b] / own[a]];
      for (let c = b; c < width; c++) other[c] -= factor * own[c];
    }
    return false;
  });
  const solve = (sums: ArrayLike<number>): number[] => {
    const slopes = Float64Array.from(sums);
    for (let a = 0; a < width; a++) {
      const [own, factor] = [products[a], isRedundant[a] ? 0 : slopes[a] / products[a][a]];
      for (let b = a + 1; factor !== 0 && b < width; b++) slopes[b] -= factor * own[b];
    }
    for (let a = width - 1; a >= 0; a--) {
      let rest = slopes[a];
      for (let b = a + 1; b < width; b++) rest -= products[a][b] * slopes[b];
      slopes[a] = isRedundant[a] ? 0 : rest / products[a][a];
    }
    return [...slopes];
  };
  return { redundant: [...isRedundant.keys()].filter((input) => isRedundant[input]), solve };
}

/** Weighted least squares in closed form, by elimination on the centred cross-products. `ridge` is added to their diagonal. */
export function leastSquares({ inputs, targets, weights }: Data, ridge = 0): LinearFit {
  const width = inputs[0].length;
  const means = new Float64Array(width + 1);
  const products = Array.from({ length: width }, () => new Float64Array(width + 1));
  const centred = new Float64Array(width + 1);
  // West's update: each row is centred on the mean so far, so one pass is enough and nothing cancels.
  for (let row = 0, total = 0; row < inputs.length; row++) {
    const input = inputs[row];
    const weight = weights ? weights[row] : 1;
    total += weight;
    const share = weight / total || 0;
    for (let column = 0; column < width; column++) centred[column] = input[column] - means[column];
    centred[width] = targets[row] - means[width];
    for (let column = 0; column <= width; column++) means[column] += share * centred[column];
    for (let a = 0; a < width; a++) {
      const own = products[a];
      const factor = weight * (1 - share) * centred[a];
      for (let b = a; b <= width; b++) own[b] += factor * centred[b];
    }
  }
  const { redundant, solve } = eliminate(products, ridge);
  const slopes = solve(products.map((row) => row[width]));
  return {
    intercept: slopes.reduce((rest, slope, column) => rest - slope * means[column], means[width]),
    slopes,
    redundant,
  };
}

export const linearValue = ({ intercept, slopes }: LinearFit, input: ArrayLike<number>): number =>
  slopes.reduce((total, slope, column) => total + slope * input[column], intercept);

export function rSquared(targets: ArrayLike<number>, predictions: ArrayLike<number>): number {
  let [mean, spread, error] = [0, 0, 0];
  for (let row = 0; row < targets.length; row++) mean += (targets[row] - mean) / (row + 1);
  for (let row = 0; row < targets.length; row++) {
    spread += (targets[row] - mean) ** 2;
    error += (targets[row] - predictions[row]) ** 2;
  }
  return spread > 0 ? Math.max(1 - error / spread, -Number.MAX_VALUE) : 1;
}

/** Keeps the weights finite where a plane separates the classes. Inputs are expected at unit scale. */
const LOGISTIC_RIDGE = 0.01;

/** Logistic regression on targets of 0 and 1, by least squares reweighted until it settles. */
export function logisticRegression(data: Data, start?: LinearFit): LinearFit {
  let fit = start ?? { intercept: 0, slopes: new Array<number>(data.inputs[0].length).fill(0), redundant: [] };
  for (let step = 0, moved = 1; step < 100 && moved >= 1e-7; step++) {
    const next = leastSquares({ inputs: data.inputs, ...workingData(data, fit, 1e-9) }, LOGISTIC_RIDGE);
    moved = distance(fit, next);
    fit = next;
  }
  return fit;
}

/** The least-squares problem whose answer is Newton's next step. A larger `leastSpread` makes the steps shorter. */
function workingData(
  { inputs, targets, weights }: Data,
  fit: LinearFit,
  leastSpread: number,
): { targets: number[]; weights: number[] } {
  const scores = inputs.map((input) => linearValue(fit, input));
  const shares = scores.map((score) => 1 / (1 + Math.exp(-score)));
  const spreads = shares.map((share) => Math.max(leastSpread, share * (1 - share)));
  return {
    targets: scores.map((score, row) => score + (targets[row] - shares[row]) / spreads[row]),
    weights: spreads.map((spread, row) => spread * (weights?.[row] ?? 1)),
  };
}

const distance = (a: LinearFit, b: LinearFit): number =>
  Math.max(Math.abs(a.intercept - b.intercept), ...a.slopes.map((slope, column) => Math.abs(slope - b.slopes[column])));

/**
 * The likeliest logistic weights under a normal prior, whose `strengths` are for the intercept and then each slope. Each
 * Newton step is least squares with one made-up row for each weight. Inputs are expected at unit scale.
 */
export function logisticWithPrior(
  { inputs, targets, weights }: Data,
  prior: LinearFit,
  strengths: number[],
): LinearFit {
  const centre = [prior.intercept, ...prior.slopes];
  // leastSquares has an intercept of its own, which one heavy row of zeros holds at zero.
  const rows = [
    ...inputs.map((input) => centre.map((_, at) => (at === 0 ? 1 : input[at - 1]))),
    ...[...centre, 0].map((_, row) => centre.map((_, at) => Number(at === row))),
  ];
  let fit = prior;
  for (let step = 0, moved = 1; step < 50 && moved > 1e-3; step++) {
    const working = workingData({ inputs, targets, weights }, fit, 0.01);
    const [intercept, ...slopes] = leastSquares({
      inputs: rows,
      targets: [...working.targets, ...centre, 0],
      weights: [...working.weights, ...strengths, 1e12],
    }).slopes;
    moved = distance(fit, { intercept, slopes, redundant: [] });
    fit = { intercept, slopes, redundant: [] };
  }
  return fit;
}

/** The least-squares line. With no spread in x it is flat. */
export function fitLine(
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
): { slope: number; intercept: number; r2: number } {
  if (xs.length === 0) return { slope: 0, intercept: 0, r2: 1 };
  const {
    intercept,
    slopes: [slope],
  } = leastSquares({ inputs: Array.from(xs, (x) => [x]), targets: ys });
  return {
    slope,
    intercept,
    r2: Math.max(
      0,
      rSquared(
        ys,
        Array.from(xs, (x) => intercept + slope * x),
      ),
    ),
  };
}
