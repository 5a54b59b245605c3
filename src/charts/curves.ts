import { dot, line, ruleX, ruleY, text } from '@observablehq/plot';
import type { ResultOf } from '../corpus/analysis.ts';
import { formatNumber } from '../formats/terminal.ts';
import type { coverage } from '../stats/coverage.ts';
import type { zipf } from '../stats/zipf.ts';
import { ACCENT, drawSvg, MUTED, SECOND, WIDTH } from './plot.ts';

/** Of rows that a log scale would draw on top of each other, only the first; and the last row. */
function thin<Row>(rows: Row[], positionOf: (row: Row) => number): Row[] {
  let next = 0;
  return rows.filter((row, index) => {
    const isKept = positionOf(row) >= next || index === rows.length - 1;
    if (isKept) next = positionOf(row) * 1.02;
    return isKept;
  });
}

function logAxis(label: string, largest: number): object {
  const ticks = Array.from({ length: Math.floor(Math.log10(Math.max(10, largest))) + 1 }, (_, power) => 10 ** power);
  return {
    type: 'log',
    label,
    labelArrow: false,
    grid: true,
    inset: 8,
    domain: [1, Math.max(10, largest)],
    ticks,
    tickFormat: formatNumber,
  };
}

const frameOf = (width: number): object => ({
  width,
  height: Math.round(width * 0.68),
  marginLeft: 64,
  marginBottom: 44,
  marginTop: 32,
  marginRight: 24,
});

/** Count against rank on log scales with the fitted line; for a spectrum, types against count. */
export function zipfChart({ rows, summary }: ResultOf<typeof zipf>, width = WIDTH): string {
  const spectrum = rows.flatMap((row) => ('types' in row ? [row] : []));
  if (spectrum.length > 0) {
    return drawSvg('Frequency spectrum', {
      ...frameOf(width),
      x: logAxis('Count', spectrum[spectrum.length - 1].count),
      y: logAxis('Words with that count', Math.max(...spectrum.map((row) => row.types))),
      marks: [
        dot(
          spectrum.filter(
            (row, index) => index < 300 || index % Math.ceil(spectrum.length / 500) === 0 || row.types > 2,
          ),
          { x: 'count', y: 'types', r: 2.5, fill: ACCENT, fillOpacity: 0.7 },
        ),
        text([`${Math.round(100 * summary.hapaxShare)}% of the words occur once`], { frameAnchor: 'top-right', dy: 8 }),
      ],
    });
  }
  const points = thin(
    rows.flatMap((row) => ('rank' in row ? [row] : [])),
    (row) => row.rank,
  );
  const fitted = [1, Math.max(1, summary.types)].map((rank) => ({
    rank,
    count: summary.constant / rank ** summary.exponent,
  }));
  return drawSvg("Zipf's law: count against rank", {
    ...frameOf(width),
    x: logAxis('Rank', summary.types),
    y: logAxis('Count', Math.max(points[0]?.count ?? 1, summary.constant)),
    marks: [
      line(
        fitted.map(({ rank, count }) =>
          count >= 1 ? { rank, count } : { rank: summary.constant ** (1 / summary.exponent), count: 1 },
        ),
        { x: 'rank', y: 'count', stroke: SECOND, strokeWidth: 2 },
      ),
      dot(points, { x: 'rank', y: 'count', r: 2.5, fill: ACCENT, fillOpacity: 0.7 }),
      text([`Exponent ${summary.exponent.toFixed(2)}, R² ${summary.r2.toFixed(3)}`], {
        frameAnchor: 'top-right',
        dy: 8,
        fill: SECOND,
        fontWeight: 600,
      }),
    ],
  });
}

/** The share of the text that the commonest words cover, with the target marked. */
export function coverageChart({ rows, summary }: ResultOf<typeof coverage>, width = WIDTH): string {
  const reached = rows.slice(summary.typesForTarget - 1, summary.typesForTarget);
  const guide = { stroke: MUTED, strokeDasharray: '3 4' };
  return drawSvg('Coverage of the text by its commonest words', {
    ...frameOf(width),
    x: logAxis('Commonest words', summary.types),
    y: { label: 'Share of the tokens', labelArrow: false, grid: true, domain: [0, 1], ticks: 5, tickFormat: '%' },
    marks: [
      ruleX(reached, { x: 'types', y1: 0, y2: 'coverage', ...guide }),
      ruleY(reached, { y: 'coverage', x1: 1, x2: 'types', ...guide }),
      line(
        thin(rows, (row) => row.types),
        { x: 'types', y: 'coverage', stroke: ACCENT, strokeWidth: 2.5 },
      ),
      dot(reached, { x: 'types', y: 'coverage', r: 4.5, fill: SECOND }),
      text(reached, {
        x: 'types',
        y: 'coverage',
        text: (row) => `${formatNumber(row.types)} words cover ${Math.round(100 * row.coverage)}%`,
        dx: -8,
        dy: -11,
        textAnchor: 'end',
        fill: SECOND,
        fontWeight: 600,
      }),
    ],
  });
}
