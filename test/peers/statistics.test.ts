// Needs SciPy and scikit-learn in the Python that PYTHON names, and quanteda in the R that RSCRIPT names.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { adjustedForMany, chiSquareTail, compareShares, shareInterval } from '../../src/math/significance.ts';
import { CLI, ROOT, run } from '../helpers.ts';

const folder = mkdtempSync(join(tmpdir(), 'kotolab-'));
afterAll(() => rmSync(folder, { recursive: true }));
const place = { cwd: folder, env: { ...process.env, LC_ALL: 'C.UTF-8' } };
const printedBy = (program, flags, input = '') => {
  const { stdout, stderr } = run(program, flags, input, place);
  return stdout ? JSON.parse(stdout) : expect.fail(stderr);
};
const python = (program, data = null) =>
  printedBy(
    process.env.PYTHON ?? 'python3',
    ['-c', `import json, sys\nfrom scipy import stats\ndata = json.load(sys.stdin)\n${program}`],
    JSON.stringify(data),
  );
const r = (program) =>
  printedBy(process.env.RSCRIPT ?? 'Rscript', [
    '-e',
    `${program}; cat("[", paste(format(shown, digits = 15), collapse = ","), "]")`,
  ]);
const kotolab = (command, ...flags) =>
  run(process.execPath, [CLI, command, join(ROOT, 'assets/sample.csv'), ...flags], '', place).stdout;
const rowsOf = (...words) => JSON.parse(kotolab(...words, '--format', 'json')).rows;
const near = (values, digits = 8) => values.map((value) => expect.closeTo(value, digits));

test("the tail of χ² is SciPy's, far out too", () => {
  const cases = [1, 2, 3, 10, 95, 2001]
    .flatMap((freedom) => [0.01, 0.9, 1.1, 1.5, 3].map((times) => [times * (freedom + 2), freedom]))
    .slice(0, -1);
  cases.push([1000, 1], [700, 9]);
  expect(cases.map(([chi2, freedom]) => Math.log(chiSquareTail(chi2, freedom)))).toEqual(
    near(python('print([float(stats.chi2.logsf(*one)) for one in data])', cases), 7),
  );
});

test("intervals and adjusted ps are SciPy's", () => {
  const ps = [0.2, 0.001, 0.04, 0.04, 0.9, 0.012];
  expect(adjustedForMany(ps)).toEqual(near(python('print(stats.false_discovery_control(data).tolist())', ps)));
  expect(shareInterval(7, 40)).toEqual(
    near(python("print([float(end) for end in stats.binomtest(7, 40).proportion_ci(method='wilson')])")),
  );
});

test.each([
  [
    [12, 30],
    [50, 70],
  ],
  [
    [12, 30, 9],
    [50, 70, 80],
  ],
])("the test of %j in %j is R's", (counts, totals) => {
  const { chi2, p, residuals } = compareShares(counts, totals);
  const expected = r(
    `x <- c(${counts}); found <- chisq.test(cbind(x, c(${totals}) - x)); shown <- c(found$statistic, found$p.value, found$stdres[, 1])`,
  );
  expect([chi2, p, ...residuals]).toEqual(near(expected));
});

test('quanteda and scikit-learn read the matrix back, in both forms', () => {
  for (const name of ['words.mtx', 'words.csv']) kotolab('matrix', '-o', name);
  const words = rowsOf('freq');
  const [{ word, count, documents }, tokens] = [words[0], words.reduce((sum, row) => sum + row.count, 0)];
  expect(
    r(`counts <- Matrix::readMM("words.mtx"); colnames(counts) <- readLines("words.words.txt", encoding = "UTF-8")
words <- quanteda::as.dfm(counts); quanteda::docvars(words) <- read.csv("words.documents.csv", fileEncoding = "UTF-8-BOM")
table <- read.csv("words.csv", fileEncoding = "UTF-8-BOM", check.names = FALSE)
shown <- c(dim(words), sum(words), quanteda::featfreq(words)["${word}"], quanteda::docfreq(words)["${word}"], quanteda::ndoc(quanteda::dfm_group(words, hotel)), sum(table[["${word}"]]))`),
  ).toEqual([300, words.length, tokens, count, documents, 3, count]);
  expect(
    python(`import csv, scipy.io
from sklearn.feature_extraction.text import TfidfTransformer
counts = scipy.io.mmread('words.mtx').tocsr()
dense = [[int(cell) for cell in row[-counts.shape[1]:]] for row in list(csv.reader(open('words.csv', encoding='utf-8-sig')))[1:]]
print(json.dumps([TfidfTransformer().fit_transform(counts).shape, counts.toarray().tolist() == dense]))`),
  ).toEqual([[300, words.length], true]);
});

test("the drivers are R's coefficients, with intervals close to its own", () => {
  const rules = ['--rules', join(ROOT, 'examples/hotel-rules.txt')];
  kotolab('matrix', ...rules, '-o', 'codes.csv');
  kotolab('matrix', '--all', '-o', 'all.mtx');
  const rows = rowsOf('drivers', ...rules, '--target', 'rating');
  const expected =
    r(`table <- read.csv("codes.csv", fileEncoding = "UTF-8-BOM", check.names = FALSE); size <- log1p(Matrix::rowSums(Matrix::readMM("all.mtx")))
fit <- lm(table$rating ~ as.matrix(table[c(${rows.map(({ word }) => `"${word}"`)})]) + size); shown <- t(cbind(coef(fit), confint(fit))[2:${rows.length + 1}, ])`);
  for (const [index, { effect, low, high }] of rows.entries()) {
    const [slope, theirLow, theirHigh] = expected.slice(3 * index);
    expect(effect).toBeCloseTo(slope, 8);
    expect((high - low) / (theirHigh - theirLow)).toSatisfy((ratio) => ratio > 0.99 && ratio < 1.3);
  }
  expect(rows.length).toBeGreaterThan(1);
});
