import type { PlainCode } from '../base/locale.ts';
import type { ForgettingCurves, RecallEvaluation } from '../recall/analyses.ts';
import { type Axis, chartWithAxes, MARGINS, percent } from './axes.ts';
import { say } from './messages.ts';
import { ACCENT, colourOf, DASHED, dot, element, HALO, label, line, PALETTE, WIDTH } from './svg.ts';

const MEMORIES: Record<string, PlainCode<typeof say>> = {
  fresh: 'freshMemory',
  young: 'youngMemory',
  settled: 'settledMemory',
  old: 'oldMemory',
};
const MIN_REVIEWS = 5;
const BINS = 10;
const BARS = 40;

const fromTenth = (title: string, lowest: number): Axis => ({
  title,
  domain: [Math.min(0.8, Math.floor(10 * lowest) / 10), 1],
  format: percent,
});

/** A line for each strength of memory, and a dot for what happened at each gap, as large as its number of reviews. */
export function forgettingChart({ rows, summary: { curves } }: ForgettingCurves): string {
  const most = Math.max(...rows.map(({ reviews }) => reviews));
  const dots = rows.filter(({ reviews }) => reviews >= Math.min(MIN_REVIEWS, most));
  const y = fromTenth(
    say('recallAxis'),
    Math.min(...dots.map((row) => row.observed), ...curves.map(({ points }) => points[points.length - 1][1])) - 0.02,
  );
  const x: Axis = {
    title: say('daysAxis'),
    isLog: true,
    domain: [0.4, 1.2 * Math.max(...curves[0].points.map(([days]) => days))],
  };
  const colour = (memory: string): string => colourOf(Object.keys(MEMORIES).indexOf(memory));
  return chartWithAxes(say('forgettingTitle'), { width: WIDTH, x, y }, (at) => [
    curves.map(({ memory, points }) =>
      line(
        points.map((point) => at(...point)),
        { stroke: colour(memory), 'stroke-width': 2.2 },
      ),
    ),
    dots.map(({ memory, days, observed, reviews }) =>
      dot(at(Math.max(0.5, days), observed), 2.5 + 8 * Math.sqrt(reviews / most), colour(memory), {
        'fill-opacity': 0.55,
      }),
    ),
    curves.map(({ memory }, index) =>
      label(
        say(MEMORIES[memory]),
        { x: MARGINS.left + 10, y: at(1, y.domain[0]).y - 18 * (curves.length - index) },
        'start',
        { ...HALO, fill: colour(memory), 'font-weight': 600 },
      ),
    ),
  ]);
}

/** Predicted against observed recall in tenths of the test reviews, over a histogram of the right and the wrong answers. */
export function calibrationChart({ rows, summary }: RecallEvaluation): string {
  const sorted = rows.toSorted((a, b) => a.predicted - b.predicted);
  const binCount = Math.max(1, Math.min(BINS, Math.floor(rows.length / 20)));
  const bins = Array.from({ length: binCount }, (_, bin): [number, number] => {
    const own = sorted.slice((bin * rows.length) / binCount, ((bin + 1) * rows.length) / binCount);
    return [
      own.reduce((total, row) => total + row.predicted, 0) / own.length,
      own.filter((row) => row.recalled).length / own.length,
    ];
  });
  const x = fromTenth(say('predictedRecall'), Math.min(sorted[0].predicted, ...bins.map(([, observed]) => observed)));
  const [low] = x.domain;
  const step = (1 - low) / BARS;
  const counts = Array.from({ length: BARS }, () => [0, 0]);
  for (const { predicted, recalled } of rows)
    counts[Math.min(BARS - 1, Math.floor((predicted - low) / step))][Number(recalled)]++;
  const tallest = Math.max(...counts.map(([wrong, right]) => wrong + right));
  const { constant, fsrs } = summary.baselines;
  const [wrongColour, rightColour] = [PALETTE[3], PALETTE[2]];
  const notes: [string, string?][] = [
    [
      say('logLosses', {
        ours: summary.logLoss.toFixed(3),
        fsrs: fsrs.logLoss.toFixed(3),
        constant: constant.logLoss.toFixed(3),
      }),
    ],
    [say('calibrationAxis'), ACCENT],
    [say('rightAnswers'), rightColour],
    [say('wrongAnswers'), wrongColour],
  ];
  return chartWithAxes(
    say('calibrationTitle'),
    { width: WIDTH, x, y: { ...x, title: say('observedRecall') } },
    (at, corner) => [
      counts.map(([wrong, right], bar) => {
        const [foot, next] = [at(low + bar * step, low), at(low + (bar + 1) * step, low)];
        const piece = (from: number, count: number, fill: string): string =>
          element('rect', {
            x: foot.x,
            y: foot.y - (130 * (from + count)) / tallest,
            width: next.x - foot.x - 1,
            height: (130 * count) / tallest,
            fill,
            'fill-opacity': 0.65,
          });
        return [piece(0, wrong, wrongColour), piece(wrong, right, rightColour)];
      }),
      line([at(low, low), at(1, 1)], DASHED),
      line(
        bins.map((bin) => at(...bin)),
        { stroke: ACCENT, 'stroke-width': 2 },
      ),
      bins.map((bin) => dot(at(...bin), 4, ACCENT)),
      notes.map(([text, fill], index) =>
        label(text, { x: MARGINS.left + 10, y: corner.y + 18 * index }, 'start', {
          ...HALO,

          fill,
          'font-weight': 600,
        }),
      ),
    ],
  );
}
