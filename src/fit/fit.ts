import { InputError, UsageError } from '../base/errors.ts';
import {
  choice,
  flag,
  integer,
  names,
  type Option,
  onlyWith,
  refuseGiven,
  resolveOptions,
  SEED,
  text,
  type ValuesOf,
} from '../base/options.ts';
import type { Result } from '../base/result.ts';
import type { DecimalMark } from '../formats/numbers.ts';
import type { Sheet } from '../formats/sheet.ts';
import { type Data, type LinearFit, leastSquares, logisticRegression, rSquared } from '../learn/linear.ts';
import { bootstrapIntervals, bootstrapWeight } from '../learn/metrics.ts';
import { type Activation, createNetwork, type Network, predictWith, trainNetwork } from '../learn/network.ts';
import { seededRandom, shuffle } from '../math/random.ts';
import { type Encoded, encodeSheet, spreadOf, type Term, termName } from './encode.ts';
import { say } from './messages.ts';

const IN_NETWORK = { model: ['network'] };

export const FIT_OPTIONS = {
  target: text(say('targetHelp'), 'COLUMN'),
  inputs: names(say('inputsHelp')),
  model: {
    ...choice(say('modelHelp'), ['linear', 'logistic', 'network']),
    default: undefined as 'linear' | 'logistic' | 'network' | undefined,
  },
  decimal: {
    ...choice(say('decimalHelp'), ['point', 'comma']),
    default: undefined as DecimalMark | undefined,
  },
  solver: onlyWith({ model: [undefined, 'linear', 'logistic'] }, choice(say('solverHelp'), ['exact', 'descent'])),
  hidden: {
    ...names(say('hiddenHelp')),
    placeholder: 'N,N',
    needs: IN_NETWORK,
    expects: (value) =>
      Array.isArray(value) && value.length <= 8 && value.every((size) => /^\d{1,3}$/.test(size))
        ? undefined
        : say('hiddenRange'),
  } as Option<(string | number)[]>,
  activation: {
    ...choice(say('activationHelp'), ['tanh', 'sigmoid', 'relu']),
    default: undefined as Activation | undefined,
    needs: IN_NETWORK,
  },
  balance: flag(say('balanceHelp')),
  epochs: integer(say('epochsHelp'), 2000, 1, 1e6),
  rate: {
    description: say('rateHelp'),
    default: undefined,
    input: 'number',
    placeholder: 'R',
    expects: (value) => (Number(value) > 0 ? undefined : say('aboveZero')),
  } as Option<number | undefined>,
  seed: SEED,
};
type FitOptions = ValuesOf<typeof FIT_OPTIONS>;

/** A network over the terms in their own units. A regression is one with no hidden layer. */
export interface FittedModel extends Network {
  terms: Term[];
  classes: string[] | undefined;
}

export interface FitResult
  extends Result<
    { term: string; weight: number; low?: number; high?: number },
    { r2?: number; accuracy?: number; heldOut?: number; epochs?: number; rows: number; notes: string[] }
  > {
  model: FittedModel;
  curve: ReturnType<typeof trainNetwork>;
  /** A number, or each class's probability. */
  predict(row: Record<string, string | number>): number[];
}

const MAX_CLASSES = 100;
const MIN_ROWS_TO_HOLD_OUT = 60;
const BOOTSTRAP_WORK = 2e9;

/** A unit's weights and bias for the terms as the table has them. */
function inOwnUnits(unit: ArrayLike<number>, terms: Term[]): Float64Array {
  const weights = terms.map(({ scale }, term) => unit[term] / scale);
  return Float64Array.of(
    ...weights,
    weights.reduce((bias, weight, term) => bias - weight * terms[term].mean, unit[terms.length]),
  );
}

const unitOf = ({ slopes, intercept }: LinearFit): Float64Array => Float64Array.of(...slopes, intercept);

/** A number is learned at unit scale, and the last layer is scaled back. */
function descend(
  network: Network,
  data: Data,
  options: FitOptions,
  { isPlain, heldOut }: { isPlain: boolean; heldOut: number[] },
): FitResult['curve'] {
  const { mean, scale } = network.output === 'number' ? spreadOf(Array.from(data.targets)) : { mean: 0, scale: 1 };
  const held = new Set(heldOut);
  const rows = [...data.inputs.keys()].filter((row) => !held.has(row));
  const rate = options.rate ?? (isPlain ? 1 / (1 + data.inputs[0].length) : network.layers.length === 1 ? 0.05 : 0.01);
  const curve = trainNetwork(
    network,
    { ...data, targets: Array.from(data.targets, (target) => (target - mean) / scale) },
    { ...options, rate, rows, heldOut, isPlain },
  );
  for (const unit of network.layers[network.layers.length - 1])
    unit.set(unit.map((weight, at) => weight * scale + (at + 1 === unit.length ? mean : 0)));
  return curve;
}

function fitRegression(
  { terms, notes, classes }: Encoded,
  data: Data,
  options: FitOptions,
): { network: Network; curve: FitResult['curve']; intervals: [number, number][] } {
  const solve = (weighted: Data, start?: LinearFit): LinearFit =>
    classes ? logisticRegression(weighted, start) : leastSquares(weighted);
  const { redundant } = leastSquares(data);
  for (const term of redundant) {
    const isBaseline =
      terms[term].value !== undefined &&
      terms[term + 1]?.column !== terms[term].column &&
      terms[term - 1]?.column === terms[term].column;
    const why = data.inputs.every((input) => input[term] === data.inputs[0][term])
      ? say('isConstant')
      : isBaseline
        ? say('isBaseline')
        : say('isCollinear');
    notes.push(say('zeroWeight', { term: termName(terms[term]), why }));
  }
  const reduced = {
    ...data,
    inputs: data.inputs.map((input) =>
      Float64Array.from(input, (value, term) => (redundant.includes(term) ? 0 : value)),
    ),
  };
  const best = solve(reduced);
  const network = createNetwork(
    [terms.length, 1],
    { activation: 'tanh', output: classes ? 'odds' : 'number' },
    options.seed,
  );
  const curve = options.solver === 'descent' ? descend(network, reduced, options, { isPlain: true, heldOut: [] }) : [];
  if (options.solver === 'exact') network.layers[0][0].set(unitOf(best));
  else if (curve.length === options.epochs) notes.push(say('notSettled', { epochs: options.epochs }));
  const rounds = Math.max(
    100,
    Math.min(1000, Math.floor(BOOTSTRAP_WORK / (20 * data.inputs.length * (terms.length + 3) ** 2))),
  );
  const draw = (random: () => number): number[] => {
    const weights = data.inputs.map((_, row) => (data.weights?.[row] ?? 1) * bootstrapWeight(1, random));
    return [...inOwnUnits(unitOf(solve({ ...reduced, weights }, best)), terms)];
  };
  return { network, curve, intervals: bootstrapIntervals(draw, rounds, options.seed) };
}

/** Some options make sense only for some targets. */
function refuseUnused(
  { balance, solver, epochs, rate }: FitOptions,
  classes: string[] | undefined,
  isRegression: boolean,
): void {
  if (!classes && balance) refuseGiven({ balance }, ['balance'], say('onNumericTarget'));
  if (!isRegression && solver === 'descent') refuseGiven({ solver }, ['solver'], say('onManyClasses'));
  const descent = { rate, epochs: epochs === FIT_OPTIONS.epochs.default ? undefined : epochs };
  if (isRegression && solver === 'exact') refuseGiven(descent, ['rate', 'epochs'], say('onExactFit'));
}

/** With no hidden layer, an activation is that of the one unit that there is. */
function hiddenSizesOf({ model, hidden, activation }: FitOptions, classes: string[] | undefined): number[] {
  const sizes = model === 'network' ? (hidden.length > 0 ? hidden : [30]).map(Number).filter(Boolean) : [];
  if (sizes.length > 0 || activation === undefined) return sizes;
  // A number needs the unit's output scaled to its own range.
  if (!classes) return [1];
  if (classes.length > 2 || activation === 'relu') throw new UsageError(say('unitNeedsTwoClasses'));
  return [];
}

/** Fits linear or logistic regression, or a small network, to a table. */
export function fitSheet(sheet: Sheet, given: Partial<FitOptions>): FitResult {
  const options = resolveOptions(FIT_OPTIONS, given);
  const { target, activation } = options;
  if (target === undefined) throw new UsageError(say('needsTarget'));
  let encoded = encodeSheet(sheet, { ...options, target }, options.model === 'logistic');
  if (options.model === 'network' && new Set(encoded.targets).size === 2)
    encoded = encodeSheet(sheet, { ...options, target }, true);
  const { terms, inputs, targets, classes, notes } = encoded;
  if (options.model === 'linear' && classes) throw new InputError(say('targetHasWords', { example: classes[0] }));
  if (classes && classes.length > MAX_CLASSES)
    throw new InputError(say('tooManyClasses', { count: classes.length, limit: MAX_CLASSES }));
  const sizes = classes?.map((_, label) => targets.filter((target) => target === label).length);
  const data = {
    inputs,
    targets,
    weights:
      options.balance && sizes ? targets.map((label) => targets.length / sizes.length / sizes[label]) : undefined,
  };

  const isRegression = options.model !== 'network' && (classes?.length ?? 2) === 2;
  refuseUnused(options, classes, isRegression);
  const hidden = hiddenSizesOf(options, classes);
  const heldOut =
    isRegression || inputs.length < MIN_ROWS_TO_HOLD_OUT
      ? []
      : shuffle([...inputs.keys()], seededRandom(options.seed)).slice(0, inputs.length / 5);
  const output = !classes ? 'number' : classes.length === 2 ? 'odds' : 'classes';
  const fresh = createNetwork(
    [terms.length, ...hidden, output === 'classes' ? (classes as string[]).length : 1],
    { activation: activation ?? 'tanh', output },
    options.seed,
  );
  const { network, curve, intervals } = isRegression
    ? fitRegression(encoded, data, options)
    : { network: fresh, curve: descend(fresh, data, options, { isPlain: false, heldOut }), intervals: undefined };

  const scoreOn = (rows: number[]): number => {
    const outputs = rows.map((row) => predictWith(network, inputs[row]));
    if (!classes)
      return rSquared(
        rows.map((row) => targets[row]),
        outputs.map(([value]) => value),
      );
    return (
      outputs.filter((shares, index) => shares.indexOf(Math.max(...shares)) === targets[rows[index]]).length /
      rows.length
    );
  };
  const score = scoreOn([...inputs.keys()]);
  const distinct = new Set(inputs.map((input) => input.join())).size;
  if (score > 0.99 && distinct > 2 && distinct <= terms.length) {
    notes.push(say('memorised'));
  }
  const [first, ...rest] = network.layers;
  const model = { ...network, layers: [first.map((unit) => inOwnUnits(unit, terms)), ...rest], terms, classes };
  // (1 + tanh(x)) / 2 is the sigmoid of 2x.
  if (activation === 'tanh' && rest.length === 0)
    Object.assign(model, { output: 'tanh', layers: [[model.layers[0][0].map((weight) => weight / 2)]] });
  const rows = model.layers[0].flatMap((unit, index) => {
    const owner = first.length === 1 ? '' : ` → ${rest.length > 0 ? `unit ${index + 1}` : classes?.[index]}`;
    return [terms.length, ...terms.keys()].map((term) => ({
      term: (term < terms.length ? termName(terms[term]) : '(intercept)') + owner,
      weight: unit[term],
      ...(intervals && { low: intervals[term][0], high: intervals[term][1] }),
    }));
  });
  if (classes && model.output === 'tanh') notes.push(say('unitSigns', { positive: classes[1], negative: classes[0] }));
  else if (classes?.length === 2) notes.push(say('oddsOf', { positive: classes[1], negative: classes[0] }));
  const summary = {
    [classes ? 'accuracy' : 'r2']: score,
    ...(heldOut.length > 0 && { heldOut: scoreOn(heldOut) }),
    ...(curve.length > 0 && { epochs: curve.length }),
    rows: inputs.length,
    notes,
  };
  const predict: FitResult['predict'] = (row) =>
    predictWith(
      model,
      terms.map(({ column, value }) =>
        value === undefined ? Number(row[column]) : Number(String(row[column]) === value),
      ),
    );
  return { rows, summary, options, model, curve, predict };
}

/** The same for records with the same keys. */
export function fit(
  records: Record<string, string | number | boolean | null | undefined>[],
  options: Partial<FitOptions>,
): FitResult {
  const columns = Object.keys(records[0] ?? {});
  return fitSheet(
    {
      name: say('theTable'),
      columns,
      rows: records.map((record) => columns.map((column) => String(record[column] ?? ''))),
      rowNumbers: records.map((_, row) => row + 1),
    },
    options,
  );
}
