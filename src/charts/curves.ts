import type { ResultOf } from '../corpus/analysis.ts';
import { formatNumber } from '../formats/terminal.ts';
import type { coverage } from '../stats/coverage.ts';
import type { zipf } from '../stats/zipf.ts';
import { type Axis, chartWithAxes, percent } from './axes.ts';
import { say } from './messages.ts';
import { ACCENT, DASHED, dot, HALO, label, line, SECOND, WIDTH } from './svg.ts';

/** Of rows that a log scale would draw on top of each other, only the first; and the last row. */
function thin<Row>(rows: Row[], positionOf: (row: Row) => number): Row[] {
  let next = 0;
  return rows.filter((row, index) => {
    const isKept = positionOf(row) >= next || index === rows.length - 1;
    if (isKept) next = positionOf(row) * 1.02;
    return isKept;
  });
}

const logAxis = (title: string, largest: number): Axis => ({
  title,
  isLog: true,
  domain: [0.9, 1.2 * Math.max(10, largest)],
});
const NOTE = { ...HALO, fill: SECOND, 'font-weight': 600 };
const SEE_THROUGH = { 'fill-opacity': 0.7 };

/** Count against rank on log scales with the fitted line; for a spectrum, types against count. */
export function zipfChart({ rows, summary }: ResultOf<typeof zipf>, width = WIDTH): string {
  const spectrum = rows.filter((row) => 'types' in row);
  if (spectrum.length > 0) {
    const x = logAxis(say('count'), spectrum[spectrum.length - 1].count);
    const y = logAxis(say('wordsWithCount'), Math.max(...spectrum.map((row) => row.types)));
    return chartWithAxes(say('spectrum'), { width, x, y }, (at, corner) => [
      spectrum.map(({ count, types }) => dot(at(count, types), 2.5, ACCENT, SEE_THROUGH)),
      label(say('hapaxShare', { hapaxShare: percent(summary.hapaxShare) }), corner, 'end', NOTE),
    ]);
  }
  const points = thin(
    rows.filter((row) => 'rank' in row),
    (row) => row.rank,
  );
  const { constant, exponent, r2, types } = summary;
  const lastRank = Math.max(1, Math.min(types, constant ** (1 / exponent) || types));
  const axes = { x: logAxis(say('rank'), types), y: logAxis(say('count'), Math.max(points[0]?.count ?? 1, constant)) };
  return chartWithAxes(say('zipfTitle'), { width, ...axes }, (at, corner) => [
    line(
      [1, lastRank].map((rank) => at(rank, constant / rank ** exponent)),
      { stroke: SECOND, 'stroke-width': 2 },
    ),
    points.map(({ rank, count }) => dot(at(rank, count), 2.5, ACCENT, SEE_THROUGH)),
    label(say('zipfFit', { exponent: exponent.toFixed(2), r2: r2.toFixed(3) }), corner, 'end', NOTE),
  ]);
}

/** The share of the text that the commonest words cover, with the target marked. */
export function coverageChart({ rows, summary }: ResultOf<typeof coverage>, width = WIDTH): string {
  const x = logAxis(say('commonestWords'), summary.types);
  const y: Axis = { title: say('shareOfTokens'), domain: [0, 1], format: percent };
  return chartWithAxes(say('coverageTitle'), { width, x, y }, (at) => [
    line(
      thin(rows, (row) => row.types).map((row) => at(row.types, row.coverage)),
      { stroke: ACCENT, 'stroke-width': 2.5 },
    ),
    rows.slice(summary.typesForTarget - 1, summary.typesForTarget).map(({ types, coverage: share }) => {
      const spot = at(types, share);
      const isLeft = spot.x < width / 2;
      return [
        line([at(1, share), spot, at(types, 0)], DASHED),
        dot(spot, 4.5, SECOND),
        label(
          say('wordsCover', { types: formatNumber(types), share: percent(share) }),
          { x: spot.x + (isLeft ? 8 : -8), y: spot.y + (isLeft ? 12 : -12) },
          isLeft ? 'start' : 'end',
          NOTE,
        ),
      ];
    }),
  ]);
}
